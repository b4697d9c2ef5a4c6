cause: [Breach of Express Warranty]
parties:
- {name: Copperwren Brewing Co., role: plaintiff}
- {name: 'Halvard Tankworks, LLC', role: defendant}
- {name: 'Seamright Welding, Inc.', role: third_party}
claims:
- words: [express warranty]
  by: Copperwren Brewing Co.
  amount: 212750
- words: [negligent misrepresentation]
  by: Copperwren Brewing Co.
  amount: null
- words: [account stated]
  by: Halvard Tankworks, LLC
  amount: 38400
- words: [contractual indemnity]
  by: Halvard Tankworks, LLC
  amount: null
- words: [attorney's fees]
  by: Copperwren Brewing Co.
  amount: null
  optional: true
witnesses:
- {name: Tamsin Oyelaran, party: Copperwren Brewing Co.}
- {name: Piet Vandersloot, party: Copperwren Brewing Co.}
- {name: Nils Overgaard, party: 'Halvard Tankworks, LLC'}
- {name: Corinne Abascal, party: 'Halvard Tankworks, LLC'}
- {name: Wade Tuckett, party: 'Seamright Welding, Inc.'}
exhibits:
- words: [Purchase Agreement]
  party: Copperwren Brewing Co.
- words: [Notice of Defects]
  party: Copperwren Brewing Co.
- words: [Final Invoice]
  party: Halvard Tankworks, LLC
- words: [Master Subcontract]
  party: Halvard Tankworks, LLC
