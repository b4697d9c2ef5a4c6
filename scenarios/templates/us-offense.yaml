format: moot-template/2
id: us-offense
title: {en: Another offense, zh: 其他罪名（通用）}
procedure: us-criminal-bench
cause: The offense charged
fits: .
general: true
stands_in: true
claims:
  - {named: '(?i)^(?!.*attempt).*murder', elements: [killed, meant-to-kill]}
  - {named: '(?i)involuntary manslaughter|(?:negligent|reckless|vehicular) homicide', elements: [killed, reckless]}
  - {named: '(?i)manslaughter', elements: [killed, meant-harm]}
  - {named: '(?i)assault|battery', elements: [struck, intentional]}
  - {named: '(?i)arson', elements: [fire, deliberate]}
  - {named: '(?i)burglary', elements: [entered, purpose]}
  - {named: '(?i)robbery', elements: [took, force]}
  - {named: '(?i)^(?!.*identity).*(?:theft|larceny|shoplifting)', elements: [took, deprive]}
  - {named: '(?i)mischief|vandalism|criminal damage', elements: [damaged, intentional]}
  - {named: '(?i)\b(?:DUI|DWI)\b|under the influence|while intoxicated', elements: [drove, impaired]}
  - {named: '(?i)hit.and.run|leaving the scene', elements: [drove, knew, fled]}
  - {named: '(?i)reckless driving', elements: [drove, reckless]}
  - {named: '(?i)tampering with (?:physical )?evidence', elements: [concealed, impair]}
elements:
  - {id: killed, statement: "{against} caused the death of the victim"}
  - {id: meant-to-kill, statement: "{against} intended to kill"}
  - {id: meant-harm, statement: "{against} intended to kill or to cause serious harm"}
  - {id: reckless, statement: "{against} acted recklessly"}
  - {id: struck, statement: "{against} struck another person"}
  - {id: intentional, statement: "{against} did so intentionally"}
  - {id: fire, statement: "{against} started the fire"}
  - {id: deliberate, statement: "The fire was set deliberately"}
  - {id: entered, statement: "{against} entered the building without permission"}
  - {id: purpose, statement: "{against} intended to commit a crime inside"}
  - {id: took, statement: "{against} took the property of another"}
  - {id: force, statement: "{against} used force or threats to take it"}
  - {id: deprive, statement: "{against} intended to deprive the owner of it"}
  - {id: damaged, statement: "{against} damaged the property of another"}
  - {id: drove, statement: "{against} was driving"}
  - {id: impaired, statement: "{against} was under the influence"}
  - {id: knew, statement: "{against} knew that there had been a collision"}
  - {id: fled, statement: "{against} left the scene"}
  - {id: concealed, statement: "{against} altered, hid or destroyed evidence"}
  - {id: impair, statement: "{against} intended to keep it from an investigation"}
