cause: [民间借贷纠纷]
parties:
  - {name: 温启铭, role: plaintiff}
  - {name: 祁卫东, role: defendant}
  - {name: 冀原市谷丰粮油贸易有限公司, role: defendant}
claims:
  - {words: [本金], by: 温启铭, amount: 450000}
  - {words: [利息], by: 温启铭, amount: 54000}
  - {words: [连带, 担保权利], by: 温启铭, amount: null}
  - {words: [律师费, 实现债权的费用], by: 温启铭, amount: 18000}
witnesses:
  - {name: 郝连生, party: 祁卫东}
exhibits:
  - {words: [借款合同], party: 温启铭}
  - {words: [转账回单], party: 温启铭}
  - {words: [保证书], party: 温启铭}
  - {words: [股东会决议], party: 温启铭}
  - {words: [委托代理合同, 律师费发票], party: 温启铭}
  - {words: [取款凭条], party: 祁卫东}
  - {words: [通话录音], party: 祁卫东}
  - {words: [证人证言, 书面证言], party: 祁卫东, optional: true}
