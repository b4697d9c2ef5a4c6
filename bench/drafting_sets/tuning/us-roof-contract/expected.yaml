cause: [Breach of contract]
parties:
  - {name: Hartsock Roofing Co., role: plaintiff}
  - {name: St. Brendan's Academy, role: defendant}
claims:
  - {words: [breach of contract], by: Hartsock Roofing Co., amount: 72400}
  - {words: [unjust enrichment], by: Hartsock Roofing Co., amount: 11900}
witnesses:
  - {name: Russell Hartsock, party: Hartsock Roofing Co.}
  - {name: Mary Agnes Doyle, party: St. Brendan's Academy}
exhibits:
  - {words: [contract], party: Hartsock Roofing Co.}
stipulations:
  - {words: [contract price]}
  - {words: [has paid]}
