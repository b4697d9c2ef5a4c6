cause: [机动车交通事故责任纠纷]
parties:
  - {name: 覃秀兰, role: plaintiff}
  - {name: 罗志鹏, role: defendant}
  - {name: 华岳财产保险股份有限公司桂川中心支公司, role: defendant}
claims:
  - {words: [医疗费], by: 覃秀兰, amount: 43280.5}
  - {words: [误工费], by: 覃秀兰, amount: 18000}
  - {words: [护理费], by: 覃秀兰, amount: 9600}
  - {words: [残疾赔偿金], by: 覃秀兰, amount: 20600}
  - {words: [精神损害], by: 覃秀兰, amount: 5000}
  - {words: [先行赔付], by: 覃秀兰, amount: null}
witnesses: [{name: 莫小燕, party: 覃秀兰}]
exhibits:
  - {words: [事故认定书], party: 覃秀兰}
  - {words: [住院病历], party: 覃秀兰}
  - {words: [鉴定意见书], party: 覃秀兰}
  - {words: [转账凭证], party: 华岳财产保险股份有限公司桂川中心支公司}
  - {words: [保险条款], party: 华岳财产保险股份有限公司桂川中心支公司}
