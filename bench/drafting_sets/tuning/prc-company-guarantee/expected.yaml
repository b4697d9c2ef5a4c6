cause: [民间借贷纠纷]
parties:
  - {name: 宿庆华, role: plaintiff}
  - {name: 逄志刚, role: defendant}
  - {name: 郇丽娜, role: defendant}
  - {name: 潍坊丰垄农机销售有限公司, role: defendant}
  - {name: 臧玉海, role: third_party}
claims:
  - {words: [本金], by: 宿庆华, amount: 650000}
  - {words: [利息], by: 宿庆华, amount: 78000}
  - {words: [连带保证, 担保权利], by: 宿庆华, amount: null}
  - {words: [律师代理费, 实现债权的费用], by: 宿庆华, amount: 26000}
witnesses:
  - {name: 邴秀云, party: 潍坊丰垄农机销售有限公司}
exhibits:
  - {words: [借款合同], party: 宿庆华}
  - {words: [电子回单], party: 宿庆华}
  - {words: [保证函], party: 宿庆华}
  - {words: [微信聊天记录], party: 宿庆华}
  - {words: [委托代理合同], party: 宿庆华}
  - {words: [资金流水], party: 逄志刚}
  - {words: [通话录音], party: 逄志刚}
  - {words: [公司章程], party: 潍坊丰垄农机销售有限公司}
  - {words: [印章使用登记], party: 潍坊丰垄农机销售有限公司}
