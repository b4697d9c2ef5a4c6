cause: [房屋租赁合同纠纷]
parties: [{name: 邹德明, role: plaintiff}, {name: 澄江市拾光餐饮管理有限公司, role: defendant}]
claims:
  - {words: [解除], by: 邹德明, amount: null}
  - {words: [租金], by: 邹德明, amount: 120000}
  - {words: [违约金], by: 邹德明, amount: 24000}
  - {words: [占有使用费], by: 邹德明, amount: null}
  - {words: [押金], by: 澄江市拾光餐饮管理有限公司, amount: 40000}
  - {words: [装修损失], by: 澄江市拾光餐饮管理有限公司, amount: 85000}
  - {words: [停业损失], by: 澄江市拾光餐饮管理有限公司, amount: 30000}
witnesses: [{name: 石磊, party: 邹德明}, {name: 姚菁, party: 澄江市拾光餐饮管理有限公司}]
exhibits:
  - {words: [商铺租赁合同], party: 邹德明}
  - {words: [催款函], party: 邹德明}
  - {words: [现场照片], party: 澄江市拾光餐饮管理有限公司}
  - {words: [装修合同], party: 澄江市拾光餐饮管理有限公司}
stipulations: [{words: [月租金]}, {words: [已交押金]}, {words: [未付租金]}]
