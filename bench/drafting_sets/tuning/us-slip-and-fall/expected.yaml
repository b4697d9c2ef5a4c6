cause: [Premises liability]
parties:
  - {name: Denise Okonjo-Pratt, role: plaintiff}
  - {name: Walter Pratt, role: plaintiff}
  - {name: "Goodbarn Markets, Inc.", role: defendant}
  - {name: Shine-Rite Janitorial LLC, role: defendant}
claims:
  - {words: [premises liability], by: Denise Okonjo-Pratt, amount: 283214.6}
  - {words: [negligent hiring], by: Denise Okonjo-Pratt, amount: null}
  - {words: [consortium], by: Walter Pratt, amount: 50000}
witnesses:
  - {name: Hollis Nakagawa, party: "Goodbarn Markets, Inc."}
  - {name: Priya Venkataraman, party: "Goodbarn Markets, Inc."}
  - {name: Tamsin Rourke, party: [Denise Okonjo-Pratt, Walter Pratt]}
exhibits:
  - {words: [incident report], party: [Denise Okonjo-Pratt, Walter Pratt]}
  - {words: [ledger, medical bills], party: [Denise Okonjo-Pratt, Walter Pratt]}
  - {words: [sweep log], party: "Goodbarn Markets, Inc."}
  - {words: [surveillance video], party: "Goodbarn Markets, Inc."}
