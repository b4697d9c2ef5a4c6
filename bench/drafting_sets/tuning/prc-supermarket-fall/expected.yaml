cause: [违反安全保障义务责任纠纷]
parties:
  - {name: 邵桂芬, role: plaintiff}
  - {name: 常州悦禾生活超市有限公司, role: defendant}
claims:
  - {words: [医疗费], by: 邵桂芬, amount: 46382.5}
  - {words: [护理费], by: 邵桂芬, amount: 10800}
  - {words: [误工费], by: 邵桂芬, amount: 21000}
  - {words: [残疾赔偿金], by: 邵桂芬, amount: 126400}
  - {words: [精神损害], by: 邵桂芬, amount: 5000}
witnesses:
  - {name: 恽小梅, party: 邵桂芬}
  - {name: 郝长顺, party: 常州悦禾生活超市有限公司}
exhibits:
  - {words: [购物小票], party: 邵桂芬}
  - {words: [现场照片], party: 邵桂芬}
  - {words: [门诊病历, 出院记录], party: 邵桂芬}
  - {words: [医疗费发票], party: 邵桂芬}
  - {words: [鉴定意见书], party: 邵桂芬}
  - {words: [误工证明], party: 邵桂芬}
  - {words: [保洁记录], party: 常州悦禾生活超市有限公司}
  - {words: [监控录像], party: 常州悦禾生活超市有限公司}
  - {words: [转账凭证], party: 常州悦禾生活超市有限公司}
