cause: [房屋租赁合同纠纷]
parties:
- {name: 惠子昂, role: plaintiff}
- {name: 党晓楠, role: plaintiff}
- {name: 西安半糖时光餐饮管理有限公司, role: defendant}
- {name: 西安坊里物业服务有限公司, role: third_party}
claims:
- words: [解除]
  by: [惠子昂, 党晓楠]
  amount: null
- words: [腾退, 返还商铺]
  by: [惠子昂, 党晓楠]
  amount: null
- words: [租金]
  by: [惠子昂, 党晓楠]
  amount: 108000
- words: [违约金]
  by: [惠子昂, 党晓楠]
  amount: 36000
- words: [设备损失]
  by: 西安半糖时光餐饮管理有限公司
  amount: 68000
- words: [停业损失]
  by: 西安半糖时光餐饮管理有限公司
  amount: 90000
- words: [押金]
  by: 西安半糖时光餐饮管理有限公司
  amount: 54000
witnesses:
- name: 雒建设
  party: [惠子昂, 党晓楠]
- {name: 米若兰, party: 西安半糖时光餐饮管理有限公司}
exhibits:
- words: [不动产权证书]
  party: [惠子昂, 党晓楠]
- words: [商铺租赁合同]
  party: [惠子昂, 党晓楠]
- words: [律师函]
  party: [惠子昂, 党晓楠]
- words: [现场视频]
  party: 西安半糖时光餐饮管理有限公司
- words: [通话录音]
  party: 西安半糖时光餐饮管理有限公司
- words: [购置发票]
  party: 西安半糖时光餐饮管理有限公司
- words: [巡查记录]
  party: 西安坊里物业服务有限公司
stipulations:
- words: [当日交付押金]
- words: [降暴雨]
- words: [钥匙现仍由其持有]
