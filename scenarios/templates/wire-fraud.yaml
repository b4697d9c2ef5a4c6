format: moot-template/2
id: wire-fraud
title: {en: Wire fraud, zh: 电信欺诈}
procedure: us-criminal-bench
cause: Wire fraud
fits: (?i)^wire fraud$
told_by: (?i)\bwire fraud
claims:
  - {elements: [scheme, intent, wire], law: [s1343]}
elements:
  - {id: scheme, statement: "{against} devised a scheme to get money or property by false pretenses", law: [s1343]}
  - {id: intent, statement: "{against} intended to defraud", law: [s1343]}
  - {id: wire, statement: An interstate wire was used to carry out the scheme, law: [s1343]}
