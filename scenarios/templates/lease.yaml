format: moot-template/2
id: lease
title: {en: Lease (the landlord sues for rent), zh: 租赁合同（出租人索要租金）}
procedure: prc-civil
cause: 租赁合同纠纷
fits: (?<!融资)租赁合同
told_by: 租金|房租|租赁|房东|押金|租给
claims:
  - {named: "^(?:支付|给付|补交)(?!.*(?:利息|违约金)).*(?:租金|房租)", elements: [agreed, unpaid], law: [cc703, cc721, contract226]}
  - {named: "腾[退空房]|搬[离出]|[返交]还.{0,8}(?:房|商铺|厂|场地|租赁物)(?!款|租)|占有使用费|占用费", after: 解除, elements: [holding], law: [cc566]}
  - {named: "腾[退空房]|搬[离出]|[返交]还.{0,8}(?:房|商铺|厂|场地|租赁物)(?!款|租)|占有使用费|占用费", elements: [over, holding], law: [cc733]}
elements:
  - {id: agreed, statement: "{by}与{against}之间存在租赁合同关系", law: [cc703]}
  - {id: unpaid, statement: "{against}拖欠租金", law: [cc721, contract226]}
  - {id: over, statement: 租赁合同已经到期或者解除, law: [cc733]}
  - {id: holding, statement: "{against}仍占用租赁物", law: [cc733]}
