parties: [{name: Halvard School District No. 9, role: appellant}, {name: Naomi Esterhazy, role: appellee}]
claims:
  - {words: [off campus], by: Halvard School District No. 9, amount: null}
  - {words: [vague], by: Halvard School District No. 9, amount: null}
