cause: [房屋租赁合同纠纷]
parties:
  - {name: 锦沙栖云商业管理有限公司, role: plaintiff}
  - {name: 锦沙市拾味餐饮有限公司, role: defendant}
  - {name: 廖晓棠, role: defendant}
claims:
  - {words: [解除], by: 锦沙栖云商业管理有限公司, amount: null}
  - {words: [腾退], by: 锦沙栖云商业管理有限公司, amount: null}
  - {words: [租金], by: 锦沙栖云商业管理有限公司, amount: 192000}
  - {words: [物业服务费], by: 锦沙栖云商业管理有限公司, amount: 14400}
  - {words: [违约金], by: 锦沙栖云商业管理有限公司, amount: 64000}
  - {words: [连带], by: 锦沙栖云商业管理有限公司, amount: null}
  - {words: [履约保证金], by: 锦沙市拾味餐饮有限公司, amount: 96000}
  - {words: [停业损失], by: 锦沙市拾味餐饮有限公司, amount: 135000}
  - {words: [装修残值], by: 锦沙市拾味餐饮有限公司, amount: 210000}
witnesses:
  - {name: 罗启航, party: 锦沙栖云商业管理有限公司}
  - {name: 尹大勇, party: 锦沙市拾味餐饮有限公司}
exhibits:
  - {words: [商铺租赁合同], party: 锦沙栖云商业管理有限公司}
  - {words: [担保函], party: 锦沙栖云商业管理有限公司}
  - {words: [催款通知], party: 锦沙栖云商业管理有限公司}
  - {words: [用电明细], party: 锦沙栖云商业管理有限公司}
  - {words: [保证金收据], party: 锦沙市拾味餐饮有限公司}
  - {words: [现场视频], party: 锦沙市拾味餐饮有限公司}
  - {words: [结算书], party: 锦沙市拾味餐饮有限公司}
stipulations:
  - {words: [交付使用]}
  - {words: [已交纳履约保证金]}
  - {words: [未再支付]}
