cause: [overtime]
parties: [{name: Priyanka Raghunathan, role: plaintiff}, {name: "Northgate Diagnostics, Inc.", role: defendant}, {name: Thomas J. Wexler, role: defendant}]
claims:
  - {words: [overtime], by: Priyanka Raghunathan, amount: 23062.5}
  - {words: [retaliation], by: Priyanka Raghunathan, amount: 41000}
  - {words: [defamation], by: Priyanka Raghunathan, amount: 100000}
witnesses: [{name: Chidi Okafor, party: "Northgate Diagnostics, Inc."}, {name: Marcus Bell, party: Priyanka Raghunathan}]
exhibits:
  - {words: [offer letter], party: Priyanka Raghunathan}
  - {words: [email], party: Priyanka Raghunathan}
  - {words: [time records], party: "Northgate Diagnostics, Inc."}
  - {words: [termination notice], party: "Northgate Diagnostics, Inc."}
stipulations: [{words: [employed Plaintiff]}, {words: [engaged in commerce]}]
