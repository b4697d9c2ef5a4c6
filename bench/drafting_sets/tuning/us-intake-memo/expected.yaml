cause: [negligence]
parties: [{name: Rosalind Achterberg, role: plaintiff}, {name: "Fenwick Marine Services, Inc.", role: defendant}]
claims: [{words: [negligence], by: Rosalind Achterberg, amount: 46000}, {words: [conversion], by: Rosalind Achterberg, amount: 5200}]
witnesses:
  - {name: Rosalind Achterberg, party: Rosalind Achterberg}
  - {name: Tobiah Crane, party: Rosalind Achterberg}
  - {name: Lou Fenwick, party: "Fenwick Marine Services, Inc."}
exhibits: [{words: [storage agreement], party: Rosalind Achterberg}, {words: [survey report], party: Rosalind Achterberg}]
