cause: [Negligence]
parties:
- {name: Marisol Trevane, role: plaintiff}
- {name: 'High Larch Adventures, Inc.', role: defendant}
- {name: Desmond Quillen, role: defendant}
claims:
- words: [negligence]
  by: Marisol Trevane
  amount: 340000
- words: [negligent training]
  by: Marisol Trevane
  amount: null
- words: [punitive damages]
  by: Marisol Trevane
  amount: null
  optional: true
witnesses:
- {name: Marisol Trevane, party: Marisol Trevane}
- {name: Anselm Okoro, party: Marisol Trevane}
- name: Desmond Quillen
  party: ['High Larch Adventures, Inc.', Desmond Quillen]
- name: Bettina Rausch
  party: ['High Larch Adventures, Inc.', Desmond Quillen]
exhibits:
- words: [Participant Waiver]
- words: [Diagram of Line 4]
- words: [Inspection Log]
- words: [Training Checklist]
- words: [Emergency Department Summary]
stipulations:
- words: [scope of his employment]
- words: [medical bills are reasonable]
- words: [weather was clear]
- words: [exhibits are authentic]
