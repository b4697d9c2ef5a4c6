format: moot-template/2
id: fraud
title: {en: Fraud, zh: 诈骗}
procedure: prc-criminal
cause: 诈骗罪
fits: ^诈骗罪$
told_by: 诈骗|骗得|骗取
claims:
  - {elements: [act, intent, value], law: [cl266]}
elements:
  - {id: act, statement: "{against}虚构事实或者隐瞒真相，骗得被害人的财物", law: [cl266, cp55]}
  - {id: intent, statement: "{against}具有非法占有的目的", law: [cl266]}
  - {id: value, statement: "骗得的财物数额较大", law: [cl266]}
