cause: [商品房预售合同纠纷]
parties:
  - {name: 佟立新, role: plaintiff}
  - {name: 那晓云, role: plaintiff}
  - {name: 江州恒璟置业有限公司, role: defendant}
claims:
  - {words: [解除], by: [佟立新, 那晓云], amount: null}
  - {words: [购房款], by: [佟立新, 那晓云], amount: 1568000}
  - {words: [利息], by: [佟立新, 那晓云], amount: [172480, null]}
  - {words: [租房损失], by: [佟立新, 那晓云], amount: 48000}
witnesses:
  - {name: 栾守信, party: 江州恒璟置业有限公司}
exhibits:
  - {words: [商品房买卖合同], party: [佟立新, 那晓云]}
  - {words: [购房款发票], party: [佟立新, 那晓云]}
  - {words: [租赁合同], party: [佟立新, 那晓云]}
  - {words: [停工通知], party: 江州恒璟置业有限公司}
  - {words: [监理日志], party: 江州恒璟置业有限公司}
  - {words: [告知书], party: 江州恒璟置业有限公司}
