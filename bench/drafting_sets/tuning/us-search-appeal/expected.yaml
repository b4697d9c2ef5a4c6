parties:
  - {name: Ramona Teague, role: appellant}
  - {name: United States of America, role: appellee}
claims:
  - {words: [pole camera], by: Ramona Teague, amount: null}
  - {words: [good-faith], by: Ramona Teague, amount: null}
