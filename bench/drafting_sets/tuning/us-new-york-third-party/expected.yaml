cause: [Breach of express warranty]
parties:
  - {name: Anselm Drakos, role: plaintiff}
  - {name: Halloran and Sons Roofing Corp., role: defendant}
  - {name: Apex Membrane Co., role: third_party}
claims:
  - {words: [express warranty], by: Anselm Drakos, amount: 57250}
  - {words: [General Business Law], by: Anselm Drakos, amount: 1000}
  - {words: [unpaid balance], by: Halloran and Sons Roofing Corp., amount: 8400}
  - {words: [indemnification], by: Halloran and Sons Roofing Corp., amount: null}
witnesses: [{name: Bernadette Kowalczyk, party: Halloran and Sons Roofing Corp.}]
exhibits:
  - {words: [contract], party: Anselm Drakos}
  - {words: [inspection checklist], party: Halloran and Sons Roofing Corp.}
