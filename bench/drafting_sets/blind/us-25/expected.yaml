cause: [First Amendment retaliation, '1983', civil rights]
parties:
- {name: Lucian Abernethy-Cole, role: appellant}
- {name: City of Port Sable, role: appellee}
- {name: Dana Kostrzewa, role: appellee}
claims:
- words: [private citizen, city lifeguard]
  by: Lucian Abernethy-Cole
  amount: null
- words: [qualified immunity]
  by: Lucian Abernethy-Cole
  amount: null
- words: [leave to amend, abused its discretion]
  by: Lucian Abernethy-Cole
  amount: null
exhibits:
- words: [termination letter]
  optional: true
