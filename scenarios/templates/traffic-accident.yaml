format: moot-template/2
id: traffic-accident
title: {en: Road accident, zh: 机动车交通事故}
procedure: prc-civil
cause: 机动车交通事故责任纠纷
fits: 机动车交通事故
told_by: 交通事故|交警|追尾|交强险
claims:
  - {named: '保险|(?:交强|三者)险(?!.*\d元)', elements: [insured], law: [cc1213]}
  - {named: '修理|维修|修复|车辆|贬值|财[产物]|施救|拖车|停运|装修', elements: [fault, loss], law: [cc1165, cc1184, tort6, tort19, cc1208, tort48]}
  - {named: 医疗|医药|护理|误工|营养|伙食|残疾|伤残|死亡|丧葬|治疗, elements: [fault, loss], law: [cc1165, cc1179, tort6, tort16, cc1208, tort48]}
  - {named: 赔偿|赔付|承担.*费, elements: [fault, loss], law: [cc1165, tort6, cc1208, tort48]}
elements:
  - {id: fault, statement: "{against}对事故的发生负有责任", law: [cc1165, tort6]}
  - {id: loss, statement: "{by}因此遭受了所主张的损失（{sought}）"}
  - {id: insured, statement: 事故车辆已经投保，事故属于保险责任范围, law: [cc1213]}
