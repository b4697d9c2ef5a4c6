cause: [物业服务合同纠纷]
parties:
  - {name: 澄江市安和物业服务有限公司, role: plaintiff}
  - {name: 卞秀兰, role: defendant}
claims:
  - {words: [物业费], by: 澄江市安和物业服务有限公司, amount: 12960}
  - {words: [水电费], by: 澄江市安和物业服务有限公司, amount: 864}
  - {words: [违约金], by: 澄江市安和物业服务有限公司, amount: 1296}
witnesses:
  - {name: 邢大伟, party: 卞秀兰}
  - {name: 苗青, party: 卞秀兰}
exhibits:
  - {words: [前期物业服务合同], party: 澄江市安和物业服务有限公司}
  - {words: [入住登记表], party: 澄江市安和物业服务有限公司}
  - {words: [催费通知单], party: 澄江市安和物业服务有限公司}
  - {words: [漏水照片], party: 卞秀兰}
  - {words: [报修记录], party: 卞秀兰}
stipulations:
  - {words: [120平方米]}
  - {words: [收费标准]}
