format: moot-template/1
id: dismissal
title: 违法解除劳动合同（劳动者起诉）
procedure: prc-civil
cause: 劳动合同纠纷
cues: [解除…劳动合同, 解除…劳动关系, 违法解除, 辞退, 开除, 解雇]
include: [_prc-challenges]
note: 本模板假定已经过劳动仲裁，且由劳动者作为原告。
claims:
  - {id: main, title: 违法解除劳动合同赔偿金, by: first, elements: dismissed, money: optional, cues: [赔偿金], law: [lc87, lc47],
    order: "被告{second}于本判决生效之日起十日内支付原告{first}违法解除劳动合同赔偿金{amount}"}
  - {id: lawful, title: 解除合法的抗辩, by: second, against: main, elements: [cause, rules-valid, union], law: [lc39, lc40, ld44]}
  - {id: limitation, title: 仲裁时效抗辩, by: second, against: main, elements: time-barred, law: la27, cues: [时效]}
elements:
  - id: dismissed
    burden: first
    law: lc87
    statement: 被告单方解除了与原告的劳动合同
    denial: 劳动合同并非由被告单方解除
    issue: 劳动合同是否由被告单方解除
    topic: 离职的经过
    shown_by: 劳动合同和解除通知
    cues: [劳动关系, 离职]
    helps: [解除…通知, 辞退, 开除, 单方解除, 入职, 劳动合同书]
    hurts: [自行离职, 辞职, 协商一致, 自动离职]
    affirmed: [是公司辞退了原告]
    denied: [原告是自己辞职的]
    pro: [{title: 解除的意思出自用人单位, speech: 被告主张劳动者自行离职的，应当提供辞职申请或者催告返岗的记录。, cues: [没有辞职信, 公司不让上班, 停缴社保]}]
    con: [{title: 解除的事实须由劳动者证明, speech: 劳动者主张被辞退，应当先证明用人单位作出过解除的意思表示。, cues: [公司从未通知解除, 自己不来上班]}]
  - id: cause
    burden: second
    usual: true
    law: [lc39, lc40, ld44]
    statement: 被告据以解除的事由属实并达到法定程度
    denial: 被告据以解除的事由不成立
    issue: 解除事由是否成立
    topic: 被指违纪的事情
    shown_by: 考勤、违纪或者考核的记录
    cues: [解除事由, 解除理由]
    helps: [严重违反, 旷工, 违纪, 失职, 不能胜任, 考勤, 警告]
    hurts: [请假, 病假, 批准, 不存在, 无故解除, 没有…依据, 调岗]
    affirmed: [原告严重违纪, 解除有事实依据]
    denied: [原告没有违纪, 解除没有正当理由]
    pro: [{title: 严重违纪可以解除, speech: 劳动者严重违反规章制度或者严重失职的，用人单位可以解除合同，无须支付赔偿金。, cues: [用工管理权, 屡教不改, 影响生产秩序]}]
    con: [{title: 解除事由由用人单位证明, speech: 解除所依据的事实及其严重程度，都应由用人单位证明，并以解除时告知的理由为限。, cues: [情节不严重, 事后补的理由, 处罚过重, 单位负举证责任]}]
  - id: rules-valid
    burden: second
    law: lc4
    statement: 解除所依据的制度或者标准合法有效并已告知原告
    denial: 解除所依据的制度或者标准不能约束原告
    issue: 解除依据是否合法有效并已告知
    topic: 规章制度的制定和告知
    shown_by: 规章制度及其民主程序、公示或者签收记录
    cues: [规章制度, 员工手册, 民主程序]
    helps: [签收, 公示, 职工代表, 培训]
    hurts: [未公示, 未告知, 从未见过, 未经民主]
    affirmed: [原告签收过员工手册]
    denied: [制度没有公示, 没有经过民主程序]
    pro: [{title: 已告知的制度约束劳动者, speech: 经民主程序制定并已告知的规章制度，对劳动者有约束力。, cues: [原告明知规定, 基本劳动纪律]}]
    con: [{title: 制度须经民主程序并公示, speech: 涉及劳动者切身利益的制度，须经职工讨论并公示或者告知，才能作为解除的依据。, cues: [单方制定, 没有签字确认]}]
  - id: union
    burden: second
    law: [lc43, ld47]
    statement: 被告的解除符合通知工会的程序要求
    denial: 被告的解除违反通知工会的程序要求
    issue: 解除程序是否合法
    topic: 通知工会的情况
    cues: [工会, 解除程序]
    helps: [已通知工会, 工会…同意, 征求工会, 未建立工会]
    hurts: [未通知工会, 未…工会, 程序违法]
    affirmed: [已经通知工会]
    denied: [没有事先通知工会]
    pro: [{title: 程序可以在起诉前补正, speech: 通知工会的要求针对已经建立工会的单位，而且可以在起诉前补正。, cues: [公司没有工会, 已经补正程序]}]
    con: [{title: 单方解除须事先通知工会, speech: 建立了工会的单位单方解除合同，应当事先把理由通知工会，否则应付赔偿金。, cues: [没有工会意见, 起诉前也未补正]}]
  - id: time-barred
    burden: second
    law: la27
    statement: 原告申请仲裁已超过一年的时效期间
    denial: 原告申请仲裁未超过时效期间
    issue: 是否超过仲裁时效
    cues: [时效]
    helps: [超过…时效]
    hurts: [中断, 投诉]
    pro: [{title: 仲裁时效为一年, speech: 仲裁时效为一年，从知道或者应当知道权利被侵害之日起算。, cues: [一年内没有申请]}]
    con: [{title: 时效因主张权利而中断, speech: 劳动者主张权利或者请求有关部门救济的，仲裁时效中断。, cues: [一直在维权, 时效重新计算]}]
authorities:
  - {id: lc4, dated: 2013-07-01, citation: 《中华人民共和国劳动合同法》第四条, summary: 涉及劳动者切身利益的制度须经职工讨论协商，并公示或告知。}
  - {id: lc39, dated: 2013-07-01, citation: 《中华人民共和国劳动合同法》第三十九条, summary: 列举单位可因劳动者过错而解除的情形，如严重违纪、严重失职。}
  - {id: lc40, dated: 2013-07-01, citation: 《中华人民共和国劳动合同法》第四十条, summary: 因伤病、不胜任或客观情况变化而解除的，须提前三十日通知或多付一个月工资。}
  - {id: lc43, dated: 2013-07-01, citation: 《中华人民共和国劳动合同法》第四十三条, summary: 单方解除前须把理由通知工会。}
  - {id: lc47, dated: 2013-07-01, citation: 《中华人民共和国劳动合同法》第四十七条, summary: 经济补偿按工作年限计，每满一年为一个月工资。}
  - {id: lc87, dated: 2013-07-01, citation: 《中华人民共和国劳动合同法》第八十七条, summary: 违法解除的赔偿金是经济补偿的二倍。}
  - {id: ld44, dated: 2021-01-01, citation: 《最高人民法院关于审理劳动争议案件适用法律问题的解释（一）》第四十四条, summary: 因单位的辞退、解除等决定发生争议的，由单位举证。}
  - {id: ld47, dated: 2021-01-01, citation: 《最高人民法院关于审理劳动争议案件适用法律问题的解释（一）》第四十七条, summary: 有工会的单位未事先通知工会而解除的，应付赔偿金，起诉前已补正的除外。}
  - {id: la27, dated: 2008-05-01, citation: 《中华人民共和国劳动争议调解仲裁法》第二十七条, summary: 仲裁时效一年，可以中断、中止。}
