cause: [wrongful death]
parties: [{name: Estela Montalvo, role: plaintiff}, {name: "Suncoast Pool & Spa, Inc.", role: defendant}, {name: Dwight Kemper, role: defendant}]
claims:
  - {words: [wrongful death], by: Estela Montalvo, amount: 1500000}
  - {words: [misrepresentation], by: Estela Montalvo, amount: 3900}
  - {words: [indemnity], by: Dwight Kemper, amount: null}
witnesses: [{name: Estela Montalvo, party: Estela Montalvo}, {name: Harold Nkemelu, party: Estela Montalvo}]
exhibits: [{words: [work order], party: Estela Montalvo}, {words: [examiner], party: Estela Montalvo}, {words: [photographs], party: Estela Montalvo}]
