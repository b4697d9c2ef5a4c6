cause: [医疗损害责任纠纷]
parties:
  - {name: 蒙彩凤, role: plaintiff}
  - {name: 桂川市第三人民医院, role: defendant}
claims:
  - {words: [医疗费], by: 蒙彩凤, amount: 52400}
  - {words: [误工费], by: 蒙彩凤, amount: 18000}
  - {words: [残疾赔偿金], by: 蒙彩凤, amount: 106000}
  - {words: [精神损害], by: 蒙彩凤, amount: 10000}
witnesses:
  - {name: 韦海, party: 蒙彩凤}
  - {name: 覃丽华, party: 桂川市第三人民医院}
exhibits:
  - {words: [住院病历], party: 蒙彩凤}
  - {words: [鉴定意见书], party: 蒙彩凤}
stipulations:
  - {words: [8月3日]}
  - {words: [垫付]}
