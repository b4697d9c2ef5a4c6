format: moot-template/2
id: suppression-appeal
title: {en: Appeal from a refusal to suppress a search, zh: 就不予排除搜查所得证据上诉}
procedure: us-appeal
cause: Appeal from a conviction (Fourth Amendment)
claims:
  - {elements: [search, excepted], law: [fourth]}
elements:
  - {id: search, statement: The government conducted a search, law: [fourth]}
  - {id: excepted, statement: An exception to the warrant requirement applies, on_opponent: true}
