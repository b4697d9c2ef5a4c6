cause: [装饰装修合同纠纷]
parties:
  - {name: 成都栖木装饰工程有限公司, role: appellant}
  - {name: 闵若岚, role: appellee}
claims:
  - {words: [修复费用, 原判第二项], by: 成都栖木装饰工程有限公司, amount: [63500, null]}
  - {words: [违约金, 原判第三项], by: 成都栖木装饰工程有限公司, amount: [9000, 27000, 36000, null]}
witnesses:
  - {name: 苟明礼, party: 成都栖木装饰工程有限公司}
exhibits:
  - {words: [出入登记簿], party: 成都栖木装饰工程有限公司}
  - {words: [物流签收单], party: 成都栖木装饰工程有限公司}
  - {words: [施工合同], optional: true}
  - {words: [鉴定意见书], optional: true}
  - {words: [民事判决], optional: true}
