format: moot-template/1
id: overtime
title: 加班费（劳动者起诉）
procedure: prc-civil
cause: 追索劳动报酬纠纷
cues: [加班费, 加班工资, 加班, 延长工作时间, 考勤, 追索劳动报酬]
include: [_prc-challenges]
note: 本模板假定已经过劳动仲裁，且由劳动者作为原告。
claims:
  - {id: main, title: 支付加班费, by: first, elements: [worked, arranged], money: optional, cues: [加班费, 加班工资], law: [ll44, lc31],
    order: "被告{second}于本判决生效之日起十日内支付原告{first}加班费{amount}"}
  - {id: paid, title: 已经支付或者补休的抗辩, by: second, against: main, elements: paid, money: optional, law: ll44,
    cues: [已支付, 已经支付, 已足额, 包含…加班费, 补休, 调休]}
  - {id: late, title: 仲裁时效抗辩, by: second, against: main, elements: out-of-time, law: arb27, cues: [时效]}
elements:
  - id: worked
    burden: first
    usual: true
    law: ld42
    statement: 原告存在加班的事实
    denial: 原告主张的加班事实不能认定
    issue: 是否存在加班的事实
    topic: 上下班的时间
    shown_by: 考勤记录或者工作记录
    cues: [加班, 工作时间]
    helps: [考勤, 打卡, 排班, 下班后, 休息日, 节假日, 工作记录]
    hurts: [没有加班, 不存在加班, 值班, 滞留, 偶尔]
    affirmed: [原告确实加了班, 下班后还在工作]
    denied: [原告没有加班, 打卡不等于加班]
    pro: [{title: 掌握考勤而不提供的承担不利后果, speech: 有证据表明用人单位掌握加班的证据而不提供的，应由用人单位承担不利后果。, cues: [考勤在公司手里, 拒不提供考勤, 不利后果]}]
    con: [{title: 加班事实须由劳动者证明, speech: 主张加班费的劳动者，应当证明加班事实的存在。, cues: [在岗不等于工作, 时长无法确定, 谁主张谁举证]}]
  - id: arranged
    burden: first
    law: [ll44, lc31]
    statement: 加班系被告安排
    denial: 加班并非被告安排
    issue: 加班是否系被告安排
    topic: 工作任务由谁布置
    shown_by: 排班表或者布置工作的记录
    cues: [安排, 审批]
    helps: [安排, 布置, 要求, 通知, 排班, 主管]
    hurts: [自愿, 未经…审批, 未申请, 未履行…手续, 自行]
    affirmed: [是公司让加的班, 领导安排了工作]
    denied: [是原告自己留下来的, 没有经过加班审批]
    pro: [{title: 实际安排了加班就应付费, speech: 用人单位实际安排了加班的，就应当支付加班费，不能只看有没有审批手续。, cues: [变相强迫加班, 公司明知, 接受了工作成果]}]
    con: [{title: 加班费以单位安排为前提, speech: 加班费以用人单位安排加班为前提，劳动者自行延长在岗时间的不在其列。, cues: [有审批制度, 个人原因, 没有人要求]}]
  - id: paid
    burden: second
    law: ll44
    statement: 被告已就加班支付报酬{sum}或者安排补休
    denial: 被告未足额支付加班费，也未安排补休
    issue: 被告是否已经支付加班费或者安排补休
    shown_by: 工资表或者调休记录
    cues: [工资构成]
    helps: [已支付, 工资表, 工资条, 补休, 调休, 包含]
    hurts: [未支付, 未足额, 从未]
    pro: [{title: 已付和已补休的不再重复计算, speech: 已经发放的加班费应当扣除；休息日加班已经补休的，不再支付。, cues: [工资里已经发了, 已经调休]}]
    con: [{title: 补休只能抵休息日加班, speech: 法律只就休息日加班规定了补休，延时加班和法定休假日加班仍应支付报酬。, cues: [节假日不能调休, 低于法定标准]}]
  - id: out-of-time
    burden: second
    law: arb27
    statement: 原告的请求已超过仲裁时效
    denial: 原告的请求未超过仲裁时效
    issue: 原告的请求是否超过仲裁时效
    cues: [时效]
    helps: [超过…时效, 超过一年]
    hurts: [在职, 中断]
    pro: [{title: 离职后须在一年内提出, speech: 劳动关系终止的，追索劳动报酬应当自终止之日起一年内提出。, cues: [离职已经一年多]}]
    con: [{title: 在职期间不受一年的限制, speech: 劳动关系存续期间因拖欠劳动报酬发生争议的，不受一年仲裁时效的限制。, cues: [从离职时起算, 特殊时效]}]
authorities:
  - {id: ll44, dated: 2018-12-29, citation: 《中华人民共和国劳动法》第四十四条, summary: 延时、休息日（未补休）、法定休假日加班，分别按不低于工资的一倍半、两倍、三倍支付。}
  - {id: lc31, dated: 2013-07-01, citation: 《中华人民共和国劳动合同法》第三十一条, summary: 不得强迫或变相强迫加班；安排加班须付加班费。}
  - {id: ld42, dated: 2021-01-01, citation: 《最高人民法院关于审理劳动争议案件适用法律问题的解释（一）》第四十二条,
    summary: 加班事实由劳动者证明；能证明单位掌握证据而不提供的，单位承担不利后果。}
  - {id: arb27, dated: 2008-05-01, citation: 《中华人民共和国劳动争议调解仲裁法》第二十七条, summary: 仲裁时效一年；在职期间的欠薪争议不受此限，离职的自离职起算。}
