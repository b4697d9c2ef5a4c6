format: moot-template/2
id: unjust-enrichment
title: {en: Unjust enrichment, zh: 不当得利}
procedure: prc-civil
cause: 不当得利纠纷
fits: 不当得利
claims:
  - {named: "^(?!.*利息).*[返退归]还", elements: [received, groundless], law: [cc985]}
elements:
  - {id: received, statement: "{against}收到了{by}的财物", law: [cc985]}
  - {id: groundless, statement: "{against}取得该财物没有法律根据", law: [cc985]}
