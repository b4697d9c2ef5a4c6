format: moot-template/2
id: fair-use
title: {en: Copyright infringement and fair use, zh: 版权侵权与合理使用}
procedure: us-civil-bench
cause: Copyright infringement
fits: (?i)^(?:direct )?copyright infringement$
told_by: (?i)\b(?:copyright|fair use)
claims:
  - {elements: [valid, copied], law: [s501, feist]}
elements:
  - {id: valid, statement: "{by} owns a valid copyright in the work", law: [s410, feist]}
  - {id: copied, statement: "{against} copied original elements of the work", law: [s106, feist]}
