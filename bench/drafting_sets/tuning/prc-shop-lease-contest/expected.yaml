cause: [房屋租赁合同纠纷, 租赁合同纠纷]
parties:
  - {name: 云川市汇澜商业管理有限公司, role: plaintiff}
  - {name: 岑晓棠, role: defendant}
claims:
  - {words: [解除], by: 云川市汇澜商业管理有限公司, amount: null}
  - {words: [腾退], by: 云川市汇澜商业管理有限公司, amount: null}
  - {words: [租金], by: 云川市汇澜商业管理有限公司, amount: 72000}
  - {words: [违约金], by: 云川市汇澜商业管理有限公司, amount: 14400}
  - {words: [保证金], by: 岑晓棠, amount: 36000}
  - {words: [装修残值], by: 岑晓棠, amount: 95000}
  - {words: [原料报废], by: 岑晓棠, amount: 8600}
witnesses:
  - {name: 卓一帆, party: 云川市汇澜商业管理有限公司}
  - {name: 麦嘉欣, party: 岑晓棠}
exhibits:
  - {words: [商铺租赁合同], party: 云川市汇澜商业管理有限公司}
  - {words: [催款函], party: 云川市汇澜商业管理有限公司}
  - {words: [解除通知], party: 云川市汇澜商业管理有限公司}
  - {words: [保证金收据], party: 岑晓棠}
  - {words: [围挡照片], party: 岑晓棠}
  - {words: [营业报表], party: 岑晓棠}
  - {words: [结算单], party: 岑晓棠}
stipulations:
  - {words: [签订合同, 月租金]}
  - {words: [已交纳履约保证金]}
  - {words: [围挡于]}
