cause: [First Amendment retaliation, '1983', private citizen]
parties:
  - {name: Tamsin Lindqvist, role: appellant}
  - {name: City of Prairie Forge, role: appellee}
  - {name: Owen Brackett, role: appellee}
claims:
  - {words: [private citizen, water plant chemist, citizen speech], by: Tamsin Lindqvist, amount: null}
  - {words: [qualified immunity], by: Tamsin Lindqvist, amount: null}
  - {words: [final policymaker, City is liable], by: Tamsin Lindqvist, amount: null}
witnesses:
  - {name: Tamsin Lindqvist, party: Tamsin Lindqvist}
  - {name: Owen Brackett, party: [City of Prairie Forge, Owen Brackett]}
exhibits:
  - {words: [job description], party: Tamsin Lindqvist}
  - {words: [letter to the editor], party: Tamsin Lindqvist}
  - {words: [termination notice], party: Tamsin Lindqvist}
  - {words: [media contact policy], party: [City of Prairie Forge, Owen Brackett]}
stipulations:
  - {words: [from June 2012]}
  - {words: [matter of public concern]}
  - {words: [color of state law]}
