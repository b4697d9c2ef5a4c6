cause: [中介合同纠纷]
parties:
- {name: 青岛栖霞里置业顾问有限公司, role: appellant}
- {name: 逄雪宁, role: appellee}
claims:
- words: [中介费, 判决第一项]
  by: 青岛栖霞里置业顾问有限公司
  amount: [46000, null]
- words: [定金损失, 判决第二项]
  by: 青岛栖霞里置业顾问有限公司
  amount: [null, 60000]
exhibits:
- words: [催缴通知]
  party: 青岛栖霞里置业顾问有限公司
- words: [恢复执行裁定书]
  party: 青岛栖霞里置业顾问有限公司
- words: [房屋买卖合同]
  optional: true
- words: [居间服务协议]
  optional: true
- words: [登记查询结果]
  optional: true
- words: [微信聊天记录]
  optional: true
- words: [终结本次执行]
  optional: true
- words: [民事判决, 一审判决]
  optional: true
