format: moot-case/2
id: blind-prc-1
title: 宁州恒茂印务有限公司诉宁州青禾茶业有限公司定作合同纠纷案
procedure: prc-civil
event_date: 2024-09-06
hearing_date: 2025-04-15
parties:
  - {id: hengmao, name: 恒茂印务公司, role: plaintiff, pleading: 恒茂印务公司按约交付了合格的礼盒，青禾茶业公司拖欠价款十四万元。}
  - {id: qinghe, name: 青禾茶业公司, role: defendant, pleading: 下单的员工没有授权，礼盒迟延交付且有色差，欠款数额不对。}
claims:
  - id: price
    title: 支付定作价款
    by: hengmao
    against: [qinghe]
    amount: 140000
    elements:
      - {id: contract, statement: 恒茂印务公司与青禾茶业公司之间成立了礼盒定作合同。}
      - {id: on-time, statement: 恒茂印务公司在约定期限内交付了礼盒。}
      - {id: quality, statement: 恒茂印务公司交付的礼盒质量符合约定。}
      - {id: unpaid, statement: 青禾茶业公司尚欠价款十四万元。}
agreed:
  - 2024年9月6日，恒茂印务公司将一万只礼盒送到青禾茶业公司仓库。
  - 青禾茶业公司于2024年8月5日支付了六万元预付款。
  - 罗晓雯是青禾茶业公司的采购员。
exhibits:
  - {id: order, label: 证据一, party: hengmao, title: 定作单, stipulated: true, text: 2024年8月2日。定作中秋礼盒一万只，单价二十元，总价二十万元。9月1日前交货，颜色以封样为准。质量异议应在收货后七日内提出。定作方由罗晓雯签字，未加盖公章。}
  - {id: chat, label: 证据二, party: hengmao, title: 微信记录, stipulated: true, text: 8月26日罗晓雯发消息：我们要改商标位置，交货可以推迟到9月8日。10月12日罗晓雯发消息：礼盒颜色偏暗，老板要求扣款。}
  - {id: test, label: 证据三, party: qinghe, title: 检测报告, stipulated: true, text: 2024年11月青禾茶业公司单方送检礼盒五十只，其中十二只色差超出标准。礼盒尺寸和纸张均合格。}
  - {id: transfer, label: 证据四, party: qinghe, title: 转账凭证, stipulated: true, text: 2024年9月20日，青禾茶业公司向孟庆山个人账户转账二万元，备注栏空白。}
witnesses:
  - id: meng
    name: 孟庆山
    party: hengmao
    role: 恒茂印务公司业务经理
    statement:
      - 我是恒茂印务公司的业务经理。此前三笔订单都是罗晓雯签字，青禾茶业公司都付了款。这批礼盒是我亲自送的货。仓库管理员当场抽查了五箱，没有提出问题。
      - 我收到的二万元是另一笔茶叶标签的货款。那笔标签业务没有书面合同。我在10月催过两次款。封样被我们车间弄丢了。
  - id: tang
    name: 唐立新
    party: qinghe
    role: 青禾茶业公司仓库管理员
    statement:
      - 我负责青禾茶业公司的仓库。公司规定十万元以上的订单要总经理批准。这项规定没有告诉过恒茂印务公司。收货那天是晚上，仓库光线很暗。我在送货单上签了字。
      - 装茶叶时我发现部分礼盒颜色发暗。公司已经用掉八千只礼盒。剩下的二千只还在仓库。有两家客户因为包装颜色退了货。
