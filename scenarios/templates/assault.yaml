format: moot-template/2
id: assault
title: {en: 'Assault, and self-defense', zh: 殴击与正当防卫}
procedure: us-criminal-bench
cause: Assault
fits: (?i)^(?:simple )?(?:assault|battery|assault and battery|assault by striking)$
told_by: (?i)\b(?:assault|punched|shoved|slapped)
claims:
  - {elements: [struck, intentional]}
elements:
  - {id: struck, statement: "{against} struck another person"}
  - {id: intentional, statement: "{against} did so intentionally"}
