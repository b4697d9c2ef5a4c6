format: moot-template/1
id: sale-of-goods
title: 买卖合同（出卖人索要货款）
procedure: prc-civil
cause: 买卖合同纠纷
cues: [买卖合同, 货款, 供货, 送货单, 购销, 交货]
unless: [消费者, 房屋买卖, 商品房, 二手房, 十倍, 三倍, 退还…款, 退回…款]
include: [_prc-penalty, _prc-paid, _prc-limitation, _prc-challenges]
claims:
  - {id: main, title: 支付货款, by: first, elements: [sale-agreed, goods-delivered, price-due], money: optional, cues: [货款, 价款],
    law: [cc595, cc626], order: "被告{second}于本判决生效之日起十日内支付原告{first}货款{amount}"}
  - {id: penalty, title: 支付违约金, by: first, elements: price-due, requires: main, secondary: true, money: required, cues: [违约金], law: cc585,
    order: "被告{second}于本判决生效之日起十日内支付原告{first}违约金{amount}"}
  - {id: late, title: 逾期付款责任, by: first, elements: price-due, requires: main, secondary: true, cues: [违约金, 利息, 逾期付款], law: [cc577, cc585],
    order: "被告{second}向原告{first}承担逾期付款的违约责任（以实欠货款为基数计算）"}
  - {id: quality, title: 质量不合格的抗辩, by: second, against: main, elements: [defective, notified], money: optional, law: [cc615, cc617, cc621],
    cues: [质量, 不合格, 瑕疵, 减少价款]}
elements:
  - id: sale-agreed
    burden: first
    presumed: true
    law: cc595
    statement: 原、被告之间存在买卖合同关系
    denial: 被告不是本案买卖合同的买受人
    issue: 双方是否存在买卖合同关系
    topic: 订货的经过
    shown_by: 合同、订单或者对账单
    cues: [合同关系, 买受人]
    helps: [买卖合同, 购销合同, 采购合同, 订单, 订购, 签订]
    hurts: [未签订, 不存在…合同, 无权代理, 个人行为, 不是…相对方]
    affirmed: [买卖合同成立, 被告向原告订了货]
    denied: [没有买卖关系, 货不是被告订的]
    pro: [{title: 合同可由交易行为认定, speech: 买卖合同不以书面为限，可以结合订货、收货和结算的情况认定。, cues: [事实买卖关系, 交易习惯, 已经实际履行]}]
    con: [{title: 合同只约束当事人, speech: 合同只约束订立它的当事人，原告应当证明订货的人有权代表被告。, cues: [合同相对性, 没有授权, 没有盖章]}]
  - id: goods-delivered
    burden: first
    usual: true
    presumed: true
    law: cc595
    statement: 原告已按约交付货物
    denial: 原告未按约交付货物
    issue: 原告是否按约交付货物
    topic: 送货和签收
    shown_by: 经签收的送货单
    cues: [交货, 收货]
    helps: [送货单, 签收, 发货, 供货, 交付, 入库]
    hurts: [未收到, 没有收到, 短少, 未交付, 非…员工]
    affirmed: [货已经送到, 被告签收了货物]
    denied: [没有收到货, 数量不足]
    pro: [{title: 收货后未提异议可印证交付, speech: 是否交付，应当结合单据和被告事后是否催货、是否提出异议来判断。, cues: [从未催过货, 当时没有异议, 货已经用掉]}]
    con: [{title: 交付须有被告的签收, speech: 交付的事实和数量应由出卖人证明，未经被告确认的单据不够。, cues: [签收人身份不明, 发票不能证明交货, 单方制作的单据]}]
  - id: price-due
    burden: first
    law: [cc626, cc628]
    statement: 货款{sum}已到支付期限
    denial: 原告主张的货款未经确定或者尚未到期
    issue: 货款的数额和支付期限
    topic: 对账和催款
    shown_by: 对账单或者欠条
    cues: [付款期限, 付款条件]
    helps: [对账, 尚欠, 拖欠, 付款期限, 余款, 欠条, 催款, 催要, 到期]
    hurts: [未对账, 未结算, 未到期, 条件…未成就, 未开…发票]
    affirmed: [货款已经到期, 欠款数额清楚]
    denied: [付款条件没有成就, 账还没有对清]
    pro: [{title: 期限不明的应于收货时付款, speech: 买受人应按约定的时间付款；时间不能确定的，应在收货的同时付款。, cues: [货到就应付款, 开票不是付款条件, 早已过了账期]}]
    con: [{title: 数额和付款条件须由原告证明, speech: 欠款的数额和付款条件已经成就，都应由原告证明。, cues: [没有结算, 单价有争议, 还没有验收]}]
  - id: defective
    burden: second
    law: [cc615, cc617]
    statement: 货物不符合约定的质量要求
    denial: 货物符合约定的质量要求
    issue: 货物是否存在质量问题
    topic: 货物的质量
    shown_by: 检验报告
    cues: [质量]
    helps: [不合格, 质量问题, 瑕疵, 检测报告, 检验报告, 退货, 维修, 故障, 更换, 不达标]
    hurts: [验收合格, 合格证, 已使用]
    affirmed: [货物有质量问题, 产品不达标]
    denied: [货物质量合格, 没有质量问题]
    pro: [{title: 交付不合格即属违约, speech: 出卖人应按约定的质量交货；不符合的，买受人可以请求退货或者减少价款。, cues: [不符合合同标准, 有权减价, 无法正常使用]}]
    con: [{title: 质量问题须证明于交付时存在, speech: 被告应当证明有问题的正是本案货物，而且问题在交付时已经存在。, cues: [单方送检, 样品来源不明, 保管使用不当]}]
  - id: notified
    burden: second
    law: cc621
    statement: 被告在检验期限或者合理期限内提出了质量异议
    denial: 被告未及时提出质量异议
    issue: 被告是否及时提出质量异议
    topic: 提出异议的时间
    cues: [检验期, 异议期]
    helps: [通知, 提出异议, 反映, 发函]
    hurts: [未提出…异议, 从未提出, 逾期提出]
    affirmed: [发现后马上通知了原告]
    denied: [过了检验期才提出, 从未提过质量异议]
    pro: [{title: 合理期限从能够发现时起算, speech: 没有约定检验期限的，通知的合理期限从发现或者应当发现问题时起算。, cues: [隐蔽瑕疵, 使用后才能发现, 仍在质保期]}]
    con: [{title: 怠于通知视为合格, speech: 买受人没有在期限内通知的，视为货物的质量符合约定。, cues: [视为验收合格, 被起诉才说有问题, 没有书面异议]}]
authorities:
  - {id: cc595, dated: 2021-01-01, citation: 《中华人民共和国民法典》第五百九十五条, summary: 界定买卖合同：一方移转所有权，另一方付价款。}
  - {id: cc615, dated: 2021-01-01, citation: 《中华人民共和国民法典》第六百一十五条, summary: 所交货物须符合约定的质量和出卖人的质量说明。}
  - {id: cc617, dated: 2021-01-01, citation: 《中华人民共和国民法典》第六百一十七条, summary: 货物质量不符的，买受人可以追究违约责任。}
  - {id: cc621, dated: 2021-01-01, citation: 《中华人民共和国民法典》第六百二十一条, summary: 买受人须在检验期限或合理期限内通知不符，否则视为符合约定。}
  - {id: cc626, dated: 2021-01-01, citation: 《中华人民共和国民法典》第六百二十六条, summary: 买受人按约定的数额和方式付款。}
  - {id: cc628, dated: 2021-01-01, citation: 《中华人民共和国民法典》第六百二十八条, summary: 按约定时间付款；不能确定的，收货时付款。}
  - {id: cc577, dated: 2021-01-01, citation: 《中华人民共和国民法典》第五百七十七条, summary: 不履行或履行不合约定的，须继续履行、补救或赔偿。}
