format: moot-template/2
id: negligence
title: {en: Negligence, zh: 过失侵权}
procedure: us-civil-bench
cause: Negligence
fits: (?i)^(?:ordinary |general )?negligence$
told_by: (?i)\b(?:negligen|reasonable care|injur|accident|slipped|tripped|fell\b|collision|rear-ended|careless)
claims:
  - {elements: [careless, causation, harm]}
elements:
  - {id: careless, statement: "{against} failed to use the reasonable care owed to {by}"}
  - {id: causation, statement: "This failure caused the injury to {by}"}
  - {id: harm, statement: "{by} suffered the loss claimed"}
