format: moot-template/2
id: prc-injury
title: {en: Intentional injury, zh: 故意伤害}
procedure: prc-criminal
cause: 故意伤害罪
fits: ^故意伤害罪$
told_by: 故意伤害|轻伤|重伤|殴打
claims:
  - {elements: [act, intent, injury], law: [cl234]}
elements:
  - {id: act, statement: "{against}伤害了被害人的身体", law: [cl234, cp55]}
  - {id: intent, statement: "{against}具有伤害的故意", law: [cl14]}
  - {id: injury, statement: "该行为造成被害人轻伤以上的后果", law: [cl234]}
