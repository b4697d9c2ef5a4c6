format: moot-template/2
id: work-done
title: {en: Work done (the contractor sues for the price), zh: 承揽、装修、施工（索要报酬或工程款）}
procedure: prc-civil
cause: 承揽合同纠纷
fits: (?:承揽|加工|定作|修理|装修|施工|分包)合同
claims:
  - {named: "^(?:支付|给付)(?!.*(?:利息|违约金|损失)).*(?:增项|新增|增加|合同外).*[款费]", elements: [ordered, done], law: [cc509, contract60]}
  - {named: "^(?:支付|给付|清偿)(?!.*(?:利息|违约金|损失|质保|保修)).*(?:[程修尾余价欠]款|报酬|[工作理]费)", elements: [agreed, done, due], law: [cc509, contract60]}
  - {named: 优先受偿, after: ., law: [cc807]}
elements:
  - {id: agreed, statement: "{by}与{against}订立了合同", law: [cc465, contract44]}
  - {id: ordered, statement: "{against}要求或者同意了合同之外的增项", law: [cc509, contract60]}
  - {id: done, statement: "{by}已经完工，并向{against}交付使用", law: [cc509, contract60]}
  - {id: due, statement: 约定的付款条件已经成就，价款尚未付清, law: [cc509, contract60]}
