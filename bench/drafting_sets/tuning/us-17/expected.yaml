cause: [Negligence]
parties:
  - {name: Marisol Okonkwo, role: plaintiff}
  - {name: 'Cedar Hollow Orchards, Inc.', role: defendant}
claims:
  - {words: [negligence], by: Marisol Okonkwo, amount: 285000}
  - {words: [negligent training, training and supervision], by: Marisol Okonkwo, amount: null}
witnesses:
  - {name: Marisol Okonkwo, party: Marisol Okonkwo}
  - {name: Teddy Marchetti, party: Marisol Okonkwo}
  - {name: Priya Venkataraman, party: Marisol Okonkwo}
  - {name: Gwen Halvorsen, party: 'Cedar Hollow Orchards, Inc.'}
  - {name: Colby Strand, party: 'Cedar Hollow Orchards, Inc.'}
  - {name: Ansel Whitcomb, party: 'Cedar Hollow Orchards, Inc.'}
exhibits:
  - {words: [ticket stub]}
  - {words: [maintenance log]}
  - {words: [text messages]}
  - {words: [sign at boarding area]}
  - {words: [curriculum vitae]}
stipulations:
  - {words: [owned and maintained]}
  - {words: [scope of his employment]}
  - {words: [half an inch of rain]}
  - {words: [reasonable and necessary]}
  - {words: [exhibits are authentic]}
  - {words: [made no changes]}
