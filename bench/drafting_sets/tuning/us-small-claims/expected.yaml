parties: [{name: Denise Achebe, role: plaintiff}, {name: "Lone Mesa Property Management, LLC", role: defendant}]
claims:
  - {words: [security deposit], by: Denise Achebe, amount: 2850}
  - {words: [property damage, counterclaim], by: "Lone Mesa Property Management, LLC", amount: 640}
witnesses:
  - {name: Paul Achebe, party: Denise Achebe}
  - {name: Nora Quist, party: Denise Achebe}
  - {name: Hector Ruiz, party: "Lone Mesa Property Management, LLC"}
exhibits:
  - {words: [lease], party: Denise Achebe}
  - {words: [photos], party: Denise Achebe}
  - {words: [demand letter], party: Denise Achebe}
  - {words: [carpet invoice], party: "Lone Mesa Property Management, LLC"}
  - {words: [checklist], party: "Lone Mesa Property Management, LLC"}
