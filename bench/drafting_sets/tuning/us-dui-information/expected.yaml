cause: [Criminal vehicular operation]
parties:
  - {name: State of Wendover, role: prosecution}
  - {name: Colleen Marie Vasquez, role: defendant}
claims:
  - {words: [vehicular operation], by: State of Wendover, amount: null}
  - {words: [after revocation], by: State of Wendover, amount: null}
witnesses:
  - {name: Ian Fairweather, party: State of Wendover}
  - {name: Noor Haddad, party: State of Wendover}
exhibits:
  - {words: [breath test], party: State of Wendover}
  - {words: [squad video], party: State of Wendover}
  - {words: [driving record], party: State of Wendover}
