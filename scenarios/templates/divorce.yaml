format: moot-template/2
id: divorce
title: {en: Divorce, zh: 离婚}
procedure: prc-civil
cause: 离婚纠纷
fits: ^离婚纠纷
claims:
  - {named: "离婚|解除婚姻", elements: [broken], law: [cc1079]}
  - {named: "损害|过错", after: 离婚|解除婚姻, elements: [fault], law: [cc1091]}
  - {named: 抚养, after: 离婚|解除婚姻, elements: [raising], law: [cc1085]}
  - {named: "分割|折价|财产|归.*所有", after: 离婚|解除婚姻, elements: [shared], law: [cc1087]}
elements:
  - {id: broken, statement: 夫妻感情确已破裂, law: [cc1079]}
  - {id: fault, statement: "{against}有家庭暴力、与他人同居等重大过错", law: [cc1091]}
  - {id: raising, statement: "子女宜由{by}直接抚养"}
  - {id: shared, statement: 诉争财产是夫妻共同财产, law: [cc1087]}
