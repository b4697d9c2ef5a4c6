parties: [{name: Corinne Albrecht, role: appellant}, {name: United States of America, role: appellee}]
claims:
  - {words: [pole-camera surveillance], by: Corinne Albrecht, amount: null}
  - {words: [ten-year-old conviction], by: Corinne Albrecht, amount: null}
