format: moot-template/2
id: theft
title: {en: Theft, zh: 盗窃}
procedure: prc-criminal
cause: 盗窃罪
fits: ^盗窃罪$
told_by: 盗窃|窃取|盗走
claims:
  - {elements: [act, intent, value], law: [cl264]}
elements:
  - {id: act, statement: "{against}窃取了他人的财物", law: [cl264, cp55]}
  - {id: intent, statement: "{against}具有非法占有的目的", law: [cl264]}
  - {id: value, statement: "涉案财物数额较大，或者具有多次、入户、携带凶器盗窃或扒窃的情形", law: [cl264, theft1]}
