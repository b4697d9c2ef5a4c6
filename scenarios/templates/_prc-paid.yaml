claims:
  - {id: paid, title: 已经清偿的抗辩, by: second, against: main, elements: paid, money: optional, law: cpl67,
    cues: [已经支付, 已支付, 已付清, 已经付清, 已结清, 已付款]}
elements:
  - id: paid
    burden: second
    law: cpl67
    statement: 被告所称已付的款项{sum}应予扣除
    denial: 被告所称已付的款项{sum}不应扣除
    issue: 被告所称已付的款项{sum}应否扣除
    shown_by: 付款凭证或者收据
    cues: [扣除, 抵扣]
    helps: [已支付, 已经支付, 已付, 付清, 结清, 付款凭证, 收据]
    hurts: [分文未付, 其他款项, 另一笔]
    affirmed: [已经付过钱了, 应当扣除已付款]
    denied: [没有付过这笔钱, 那笔钱与本案无关]
    pro: [{title: 已清偿的部分不能重复主张, speech: 债务在已经清偿的范围内消灭。原告说该款另有用途的，应当说明是哪一笔债务。, cues: [不能重复收钱, 没有别的债务, 付了就应当扣]}]
    con: [{title: 付款须与本案债务对应, speech: 主张已经清偿的一方，应当证明付款的事实，以及所付的正是本案债务。, cues: [对不上本案的账, 付的是别的钱, 没有付款凭证]}]
authorities:
  - {id: cpl67, dated: 2024-01-01, citation: 《中华人民共和国民事诉讼法》第六十七条, summary: 谁提出主张，谁提供证据。}
