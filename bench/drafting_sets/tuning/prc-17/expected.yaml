cause: [机动车交通事故责任纠纷]
parties:
  - {name: 蒋素琴, role: plaintiff}
  - {name: 段志鹏, role: defendant}
  - {name: 宁川捷顺物流有限公司, role: defendant}
  - {name: 安澜财产保险股份有限公司宁川中心支公司, role: defendant}
claims:
  - {words: [医疗费], by: 蒋素琴, amount: 58326.4}
  - {words: [伙食补助费], by: 蒋素琴, amount: 1050}
  - {words: [营养费], by: 蒋素琴, amount: 2700}
  - {words: [护理费], by: 蒋素琴, amount: 10800}
  - {words: [误工费], by: 蒋素琴, amount: 24000}
  - {words: [残疾赔偿金], by: 蒋素琴, amount: 126422}
  - {words: [精神损害], by: 蒋素琴, amount: 5000}
  - {words: [交通费], by: 蒋素琴, amount: 800}
  - {words: [鉴定费], by: 蒋素琴, amount: 2860}
witnesses:
  - {name: 葛春梅, party: 蒋素琴}
  - {name: 邵国栋, party: 蒋素琴}
exhibits:
  - {words: [事故认定书], party: 蒋素琴}
  - {words: [行驶证, 保险单], party: 蒋素琴}
  - {words: [住院病案], party: 蒋素琴}
  - {words: [医疗费票据], party: 蒋素琴}
  - {words: [鉴定意见书], party: 蒋素琴}
  - {words: [银行流水], party: 蒋素琴}
  - {words: [投保人声明, 免责条款], party: 安澜财产保险股份有限公司宁川中心支公司}
  - {words: [用药审核表], party: 安澜财产保险股份有限公司宁川中心支公司}
