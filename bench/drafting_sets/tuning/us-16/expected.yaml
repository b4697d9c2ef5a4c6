cause: [Premises Liability]
parties:
- {name: Marguerite Delacroix, role: plaintiff}
- {name: Henri Delacroix, role: plaintiff}
- {name: 'Kaaterskill Commons Associates, L.P.', role: defendant}
- {name: Vertex Lift Service Corp., role: defendant}
- {name: 'Norrland Controls, Inc.', role: third_party}
claims:
- words: [Premises Liability]
  by: Marguerite Delacroix
  amount: null
- words: [Negligent Maintenance]
  by: Marguerite Delacroix
  amount: null
- words: [Loss of Consortium]
  by: Henri Delacroix
  amount: null
- words: [Common-Law Contribution, Contribution]
  by: Vertex Lift Service Corp.
  amount: null
- words: [Implied Warranty]
  by: Vertex Lift Service Corp.
  amount: 41760
witnesses:
- name: Marguerite Delacroix
  party: [Marguerite Delacroix, Henri Delacroix]
- name: Henri Delacroix
  party: [Marguerite Delacroix, Henri Delacroix]
- name: Yolanda Brisk
  party: [Marguerite Delacroix, Henri Delacroix]
- {name: Colm Feeney, party: 'Kaaterskill Commons Associates, L.P.'}
- {name: Raymond Tkachuk, party: Vertex Lift Service Corp.}
exhibits:
- words: [maintenance contract]
  party: [Marguerite Delacroix, Henri Delacroix]
- words: [notice of violation]
  party: [Marguerite Delacroix, Henri Delacroix]
- words: [service ticket]
  party: [Marguerite Delacroix, Henri Delacroix]
- words: [purchase order]
  party: Vertex Lift Service Corp.
- words: [recall bulletin]
  party: Vertex Lift Service Corp.
- words: [appointment card]
  optional: true
