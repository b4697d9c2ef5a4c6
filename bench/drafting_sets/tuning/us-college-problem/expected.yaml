cause: [Negligence]
parties: [{name: Jo Marchetti, role: plaintiff}, {name: "Summit Ridge Outfitters, Inc.", role: defendant}]
claims: [{words: [negligence], by: Jo Marchetti, amount: 350000}]
witnesses:
  - {name: Jo Marchetti, party: Jo Marchetti}
  - {name: Kip Halvorsen, party: Jo Marchetti}
  - {name: Ari Lindqvist, party: "Summit Ridge Outfitters, Inc."}
exhibits: [{words: [release]}, {words: [gauge report]}]
stipulations: [{words: [cubic feet]}, {words: [signed the release]}]
