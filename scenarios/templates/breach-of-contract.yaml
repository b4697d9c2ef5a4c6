format: moot-template/2
id: breach-of-contract
title: {en: Breach of contract, zh: 违约}
procedure: us-civil-bench
cause: Breach of contract
fits: (?i)^breach of (?:(?:written|oral|express|the|an?) )*(?:\w+ )?(?:contract|agreement|lease)$
told_by: (?i)\b(?:contract|agreement|agreed to|invoice|hired|sold|deposit|lease|loan|lent)
claims:
  - {elements: [contract, breach, damages]}
elements:
  - {id: contract, statement: "{by} and {against} made a binding contract"}
  - {id: breach, statement: "{against} failed to perform as promised"}
  - {id: damages, statement: "The breach caused {by} the loss claimed"}
