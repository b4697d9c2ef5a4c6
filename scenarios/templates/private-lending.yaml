format: moot-template/1
id: private-lending
title: 民间借贷
procedure: prc-civil
cause: 民间借贷纠纷
cues: [民间借贷, 借款, 借条, 出借, 还本付息, 借给, 借了, 还钱]
include: [_prc-limitation, _prc-challenges]
claims:
  - {id: main, title: 返还借款本金, by: first, elements: [loan-agreed, delivered, due], money: optional, cues: [本金, 偿还, 归还, 返还],
    law: [cc667, cc675, cc679], order: "被告{second}于本判决生效之日起十日内返还原告{first}借款本金{amount}"}
  - {id: interest, title: 支付利息, by: first, elements: interest-owed, requires: main, secondary: true, cues: [利息], law: [cc676, lend25],
    order: "被告{second}于本判决生效之日起十日内向原告{first}支付利息（以实欠本金为基数，在原告请求和法定利率上限的范围内计算）"}
  - {id: prepaid, title: 预扣利息的抗辩, by: second, against: main, elements: prepaid, money: required, law: [cc670, lend26],
    cues: [预先扣除, 预扣, 砍头息, 先扣]}
  - {id: repaid, title: 已付款项应抵扣本金的抗辩, by: second, against: main, elements: repaid, money: optional, law: [lend15, cc561],
    cues: [已归还, 已经归还, 已偿还, 已经偿还, 已还, 还清, 本金中扣减, 抵扣本金, 冲抵本金, 抵充本金]}
  - {id: hardship, title: 不可抗力免责的抗辩, by: second, against: interest, elements: excused, law: cc590, cues: [不可抗力]}
elements:
  - id: loan-agreed
    burden: first
    law: [cc667, lend16]
    statement: 原、被告之间存在借款{sum}的合意
    denial: 原、被告之间不存在借款合意
    issue: 双方是否存在借款合意
    topic: 双方商量借款的经过
    shown_by: 借条、借款合同或者商量借款的聊天记录
    cues: [借贷关系, 款项性质, 合意, 意思表示]
    helps: [借条, 借据, 欠条, 借款合同, 向原告借, 借了, 协商借款, 承认欠款, 周转]
    hurts: [投资, 合作, 合伙, 赠与, 入股, 货款, 非借款, 不是借款, 项目]
    affirmed: [这笔钱是借款, 借贷关系成立, 被告向原告借钱]
    denied: [这笔钱不是借款, 是投资款不是借款, 借贷关系不成立]
    pro: [{title: 主张款项另有性质的一方应当举证, speech: 被告抗辩款项属于其他法律关系的，应当就该关系提供证据，仅作解释不够。, cues: [没有投资协议, 没有约定分红和风险, 被告应当举证, 固定期限还本就是借款]}]
    con: [{title: 资金往来不等于借贷, speech: 资金往来可以有多种原因。被告提供相应证据后，借贷关系的成立仍应由原告证明。, cues: [转账不能证明借贷, 举证责任回到原告, 不能排除其他法律关系, 真伪不明]}]
  - id: delivered
    burden: first
    usual: true
    law: [cc679, lend15]
    statement: 原告已向被告交付借款{sum}
    denial: 原告未向被告交付借款
    issue: 借款是否已经实际交付
    topic: 款项的交付
    shown_by: 转账凭证或者收条
    cues: [交付, 出借义务, 到账]
    helps: [转账, 汇款, 收条, 确认收到, 实际交付, 回单, 回执]
    hurts: [未收到, 没有收到, 未交付, 未实际, 没有交付, 案外人]
    affirmed: [钱已经给了被告, 被告收到了借款]
    denied: [被告没有收到钱, 借款没有实际交付]
    pro: [{title: 交付应结合凭证和事后言行认定, speech: 借款是否交付，应当结合金额、交付方式和双方事后的言行综合判断。, cues: [事后从未提出没收到, 符合交易习惯, 金额时间吻合]}]
    con: [{title: 借款自实际提供时才成立, speech: 自然人之间的借款合同自提供借款时成立，交付的事实须由原告证明。, cues: [实践合同, 光有借条不够, 没有交付凭证]}]
  - id: due
    burden: first
    presumed: true
    law: cc675
    statement: 还款期限已经届满
    denial: 还款期限尚未届满
    issue: 还款期限是否届满
    topic: 还款期限和催款
    cues: [还款期限, 还款日]
    helps: [到期, 届满, 催收, 催要, 催款, 还款日期]
    hurts: [展期, 未到期, 尚未届满, 延期]
    affirmed: [借款已经到期, 早该还钱了]
    denied: [借款还没到期, 已经同意延期]
    pro: [{title: 到期或经催告即应返还, speech: 约定了期限的，到期即应返还；没有约定的，出借人可以催告在合理期限内返还。, cues: [多次催要仍不归还, 至今一分钱没还, 过了还款日, 起诉就是催告, 已给足合理期限]}]
    con: [{title: 期限应以双方最后的约定为准, speech: 还款期限应以双方最后的约定为准，没有约定的还应给予合理期限。, cues: [原告同意宽限, 没有给合理期限, 期限已经变更]}]
  - id: interest-owed
    burden: first
    law: [cc676, lend25, lend28]
    statement: 被告应当支付利息
    denial: 原告的利息请求没有依据
    issue: 被告应否支付利息
    topic: 利息的约定
    cues: [逾期利息, 利率约定, 四倍]
    helps: [年利率, 月利率, 月息, 按月付息, 逾期…利息]
    hurts: [未约定利息, 没有约定利息, 无息, 过高, 高利, 并非…协商, 酌情降低]
    affirmed: [约定了利息, 利率没有超过上限]
    denied: [没有约定利息, 利率过高]
    pro: [{title: 法定上限内的利息应予支持, speech: 约定利率不超过合同成立时一年期贷款市场报价利率四倍的，应予支持；没有约定的，也可以主张逾期利息。, cues: [没有超过四倍LPR, 逾期就应付息, 资金占用损失]}]
    con: [{title: 利息须有明确约定且不超上限, speech: 自然人之间对利息没有约定或者约定不明的，视为没有借期利息；超过法定上限的部分也不受保护。, cues: [利息约定不明, 视为没有利息, 超过四倍LPR]}]
  - id: prepaid
    burden: second
    law: [cc670, lend26]
    statement: 原告出借时预先扣除了利息{sum}
    denial: 原告足额交付了借款，没有预先扣除利息
    issue: 原告是否预先扣除了利息{sum}
    topic: 出借时是否扣了利息
    shown_by: 实收金额的银行记录，或者当场返还利息的凭证
    cues: [本金数额, 实际借款数额]
    helps: [预先扣除, 预扣, 砍头息, 实际收到, 实收]
    hurts: [足额, 全额, 转账金额, 确认收到, 转账凭证, 实际交付]
    affirmed: [存在砍头息, 利息先扣掉了, 实际到手少于约定]
    denied: [不存在砍头息, 没有预扣利息, 借款全额到账]
    pro: [{title: 预扣的利息不能计入本金, speech: 利息不得预先在本金中扣除，预先扣除的，应按实际借款数额认定本金。账面金额不等于借款人实际可以支配的金额。, cues: [法律禁止砍头息, 按实际到手的钱算本金, 第六百七十条, 账面金额不等于实收]}]
    con: [{title: 凭证载明的金额一般即为本金, speech: 债权凭证载明的借款金额一般认定为本金。被告主张预扣利息，应当提供少收或者返还款项的凭证。, cues: [没有预扣的证据, 以合同金额为准, 没有返还记录, 口说无凭]}]
  - id: repaid
    burden: second
    law: [lend15, cc561]
    statement: 被告已付的款项{sum}应当抵扣本金
    denial: 被告所称已付的款项{sum}不应抵扣本金
    issue: 被告已付的款项{sum}应否抵扣本金
    topic: 还款的情况
    shown_by: 还款凭证
    cues: [抵扣, 抵充, 扣减]
    helps: [已归还, 已经归还, 已偿还, 已还, 还清, 本金中扣减, 还款凭证, 还款记录]
    hurts: [分文未还, 未按约还款, 支付利息…元, 每月利息, 未归还]
    affirmed: [已经还过钱了, 应当扣减]
    denied: [不应扣减, 本金分文未还]
    pro: [{title: 超出应付利息的款项应抵本金, speech: 已付款项超出当时应付利息的部分，应当抵充本金。, cues: [多付的要冲本金, 不能重复计算, 还了就应当扣]}]
    con: [{title: 还款须有证据且先抵利息, speech: 主张还款的一方应当举证；给付不足以清偿全部债务的，除另有约定外先抵利息、后抵本金。, cues: [先息后本, 付的是利息不是本金, 利息不能冲抵本金, 按约支付的利息, 没有还款凭证]}]
  - id: excused
    burden: second
    law: cc590
    statement: 被告逾期系不可抗力所致，可以免除相应责任
    denial: 被告逾期不能以不可抗力免责
    issue: 被告能否以不可抗力免除逾期责任
    topic: 没有按期还款的原因
    cues: [免责, 还款能力]
    helps: [不可抗力, 不可预见, 拆迁, 疫情, 灾害, 亏损, 停业]
    hurts: [商业风险, 经营风险, 推脱]
    affirmed: [属于不可抗力, 不是恶意拖欠]
    denied: [不构成不可抗力, 经营困难不能免责]
    pro: [{title: 应按不可抗力的影响减免责任, speech: 因不可抗力不能履行的，应当根据其影响部分或者全部免除责任。, cues: [无法预见无法避免, 客观原因造成, 应当减免利息]}]
    con: [{title: 经营困难不免除金钱债务, speech: 经营困难属于商业风险，并不使金钱债务不能履行；主张不可抗力还须及时通知并提供证明。, cues: [金钱债务不适用不可抗力, 属于商业风险, 没有及时通知]}]
authorities:
  - {id: cc667, dated: 2021-01-01, citation: 《中华人民共和国民法典》第六百六十七条, summary: 界定借款合同：一方借入款项，到期还本并付息。}
  - {id: cc670, dated: 2021-01-01, citation: 《中华人民共和国民法典》第六百七十条, summary: 不得从本金中先扣利息；先扣的，按实际借到的数额还本计息。}
  - {id: cc675, dated: 2021-01-01, citation: 《中华人民共和国民法典》第六百七十五条, summary: 有期限的按期还；期限不能确定的，出借人可催告在合理期限内还。}
  - {id: cc676, dated: 2021-01-01, citation: 《中华人民共和国民法典》第六百七十六条, summary: 逾期还款须按约定或国家规定付逾期利息。}
  - {id: cc679, dated: 2021-01-01, citation: 《中华人民共和国民法典》第六百七十九条, summary: 个人之间的借款，出借人实际提供款项时合同才成立。}
  - {id: cc561, dated: 2021-01-01, citation: 《中华人民共和国民法典》第五百六十一条, summary: 付款不足时，除另有约定外，依次抵费用、利息、本金。}
  - {id: cc590, dated: 2021-01-01, citation: 《中华人民共和国民法典》第五百九十条, summary: 因不可抗力不能履行的，按其影响免责，但须及时通知并证明；迟延之后才发生的不免责。}
  - {id: lend15, dated: 2021-01-01, citation: 《最高人民法院关于审理民间借贷案件适用法律若干问题的规定》第十五条, summary: 主张已还款的被告须举证；被告合理说明借贷并未实际发生的，法院综合判断。}
  - {id: lend16, dated: 2021-01-01, citation: 《最高人民法院关于审理民间借贷案件适用法律若干问题的规定》第十六条, summary: 原告只有转账凭证而被告称系偿还其他债务的，被告先举证，其后仍由原告证明借贷关系成立。}
  - {id: lend25, dated: 2021-01-01, citation: 《最高人民法院关于审理民间借贷案件适用法律若干问题的规定》第二十五条, summary: 约定利率的上限是合同成立时一年期贷款市场报价利率的四倍。}
  - {id: lend26, dated: 2021-01-01, citation: 《最高人民法院关于审理民间借贷案件适用法律若干问题的规定》第二十六条, summary: 凭证上的金额一般就是本金；先扣了利息的，以实际出借额为本金。}
  - {id: lend28, dated: 2021-01-01, citation: 《最高人民法院关于审理民间借贷案件适用法律若干问题的规定》第二十八条, summary: 逾期利率从约定，受四倍上限约束；没有约定的，按借期利率或一年期贷款市场报价利率计。}
