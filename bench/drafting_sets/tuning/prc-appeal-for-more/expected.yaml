cause: [商品房预售合同纠纷]
parties: [{name: 师文博, role: appellant}, {name: 北岭市安居置业有限公司, role: appellee}]
claims:
  - {words: [撤销], by: 师文博, amount: null}
  - {words: [违约金], by: 师文博, amount: 87600}
  - {words: [租金损失], by: 师文博, amount: 24000}
exhibits: [{words: [复工通知], party: 师文博}, {words: [租赁合同], party: 师文博}, {words: [停工令], party: 北岭市安居置业有限公司}]
