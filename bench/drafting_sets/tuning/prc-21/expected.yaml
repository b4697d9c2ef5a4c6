cause: [买卖合同纠纷]
parties:
  - {name: 瓯宁瑞丰鞋业有限公司, role: appellant}
  - {name: 闽泰新材料科技有限公司, role: appellee}
claims:
  - {words: [判决第二项, 违约金], by: 瓯宁瑞丰鞋业有限公司, amount: null}
  - {words: [扣减, 判决第一项], by: 瓯宁瑞丰鞋业有限公司, amount: [168000, null]}
witnesses:
  - {name: 潘如海, party: 瓯宁瑞丰鞋业有限公司}
  - {name: 洪嘉树, party: 闽泰新材料科技有限公司}
exhibits:
  - {words: [检测报告], party: 瓯宁瑞丰鞋业有限公司}
  - {words: [退货函], party: 瓯宁瑞丰鞋业有限公司}
  - {words: [封样照片], party: 瓯宁瑞丰鞋业有限公司}
  - {words: [对账单], party: 闽泰新材料科技有限公司}
  - {words: [检验合格单], party: 闽泰新材料科技有限公司}
  - {words: [采购合同], optional: true}
stipulations:
  - {words: [采购合同]}
  - {words: [均已交付]}
  - {words: [已经支付]}
  - {words: [首次书面]}
