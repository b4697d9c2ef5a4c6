cause: [房屋买卖合同纠纷]
parties:
- {name: 戚闻莺, role: appellant}
- {name: 蔺守成, role: appellee}
- {name: 栖浦安巷房产经纪有限公司, role: third_party}
claims:
- words: [撤销一审判决]
  by: 戚闻莺
  amount: null
- words: [定金]
  by: 戚闻莺
  amount: 150000
- words: [中介服务费]
  by: 戚闻莺
  amount: 36000
witnesses:
- {name: 庾晓峰, party: 戚闻莺}
exhibits:
- words: [抵押登记]
  party: 戚闻莺
- words: [退件说明]
  party: 戚闻莺
- words: [通话录音]
  party: 戚闻莺
- words: [结清证明]
  party: 蔺守成
- words: [短信记录]
  party: 蔺守成
stipulations:
- words: [签订买卖合同]
- words: [支付定金]
- words: [至今登记]
