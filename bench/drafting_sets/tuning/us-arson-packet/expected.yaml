cause: [Arson]
parties: [{name: State of Marlow, role: prosecution}, {name: Devin Ostrander, role: defendant}]
claims:
  - {words: [arson in the second degree], by: State of Marlow, amount: null}
  - {words: [insurance fraud], by: State of Marlow, amount: null}
witnesses:
  - {name: Pilar Quintero, party: State of Marlow}
  - {name: Hollis Brandt, party: State of Marlow}
  - {name: Devin Ostrander, party: Devin Ostrander}
  - {name: Noor Haddad, party: Devin Ostrander}
exhibits: [{words: [diagram]}, {words: [policy]}, {words: [letter to the landlord]}]
stipulations: [{words: [was a building]}, {words: [put out by]}, {words: [true copy of the policy]}, {words: [those on the policy]}]
