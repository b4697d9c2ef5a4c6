cause: [机动车交通事故责任纠纷]
parties:
- {name: 覃秀莲, role: plaintiff}
- {name: 农志鹏, role: defendant}
- {name: 南宁捷象同城货运有限公司, role: defendant}
- {name: 桂海财产保险股份有限公司南宁中心支公司, role: defendant}
claims:
- words: [医疗费]
  by: 覃秀莲
  amount: 52318.46
- words: [伙食补助费]
  by: 覃秀莲
  amount: 2300
- words: [护理费]
  by: 覃秀莲
  amount: 10800
- words: [误工费]
  by: 覃秀莲
  amount: 21600
- words: [残疾赔偿金]
  by: 覃秀莲
  amount: 83000
- words: [鉴定费]
  by: 覃秀莲
  amount: 2500
- words: [精神损害抚慰金]
  by: 覃秀莲
  amount: 5000
witnesses:
- {name: 蒙桂芳, party: 覃秀莲}
- {name: 班小虎, party: 农志鹏}
exhibits:
- words: [交通事故认定书]
  party: 覃秀莲
- words: [住院病历]
  party: 覃秀莲
- words: [医疗费票据]
  party: 覃秀莲
- words: [鉴定意见书]
  party: 覃秀莲
- words: [工资转账记录]
  party: 覃秀莲
- words: [派单记录]
  party: 农志鹏
- words: [车辆租赁协议]
  party: 南宁捷象同城货运有限公司
- words: [保险条款]
  party: 桂海财产保险股份有限公司南宁中心支公司
- words: [投保人声明]
  party: 桂海财产保险股份有限公司南宁中心支公司
stipulations:
- words: [登记在捷象公司名下]
- words: [保险期间内]
- words: [住院治疗23天]
