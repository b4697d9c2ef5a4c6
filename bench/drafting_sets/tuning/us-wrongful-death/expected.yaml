cause: [Wrongful death]
parties:
  - {name: Karin Lindqvist, role: plaintiff}
  - {name: "Parkhaven Care Center, Inc.", role: defendant}
claims:
  - {words: [wrongful death], by: Karin Lindqvist, amount: 750000}
  - {words: [survival], by: Karin Lindqvist, amount: 125000}
witnesses:
  - {name: Karin Lindqvist, party: Karin Lindqvist}
  - {name: Obinna Eze, party: "Parkhaven Care Center, Inc."}
exhibits:
  - {words: [care plan]}
  - {words: [shift log]}
stipulations:
  - {words: [was a resident]}
  - {words: [business record]}
