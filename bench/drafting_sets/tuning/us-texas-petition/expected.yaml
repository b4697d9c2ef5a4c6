cause: [sworn account]
parties: [{name: "Gulf Star Welding Supply, Ltd.", role: plaintiff}, {name: Raymond Tibbs, role: defendant}]
claims:
  - {words: [sworn account], by: "Gulf Star Welding Supply, Ltd.", amount: 19400}
  - {words: [quantum meruit], by: "Gulf Star Welding Supply, Ltd.", amount: 19400}
witnesses: [{name: Lorna Vickery, party: "Gulf Star Welding Supply, Ltd."}]
exhibits: [{words: [credit application], party: "Gulf Star Welding Supply, Ltd."}, {words: [invoices], party: "Gulf Star Welding Supply, Ltd."}]
