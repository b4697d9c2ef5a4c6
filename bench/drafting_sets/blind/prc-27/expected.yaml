cause: [提供劳务者受害责任纠纷]
parties:
- {name: 訾永福, role: plaintiff}
- {name: 靳广利, role: defendant}
- {name: 槐川县筑禾装饰有限公司, role: defendant}
claims:
- words: [医疗费]
  by: 訾永福
  amount: 46210.5
- words: [误工费]
  by: 訾永福
  amount: 32400
- words: [护理费]
  by: 訾永福
  amount: 10800
- words: [伙食补助]
  by: 訾永福
  amount: 2100
- words: [残疾赔偿金]
  by: 訾永福
  amount: 98600
- words: [鉴定费]
  by: 訾永福
  amount: 2450
- words: [精神损害]
  by: 訾永福
  amount: 5000
witnesses:
- {name: 俞满仓, party: 訾永福}
- {name: 郜小军, party: 靳广利}
exhibits:
- words: [住院病案]
  party: 訾永福
- words: [收费票据]
  party: 訾永福
- words: [鉴定意见书]
  party: 訾永福
- words: [转账截图]
  party: 訾永福
- words: [踏板照片]
  party: 訾永福
- words: [公示报告]
  party: 訾永福
- words: [收条]
  party: 靳广利
- words: [购货小票]
  party: 靳广利
