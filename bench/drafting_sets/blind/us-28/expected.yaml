cause: [Arson]
parties:
- {name: State of Ansley, role: prosecution}
- {name: Emmett James Ruddock, role: defendant}
claims:
- words: [arson in the second degree]
  by: State of Ansley
  amount: null
- words: [reckless endangerment]
  by: State of Ansley
  amount: null
witnesses:
- {name: Theodora Blaylock, party: State of Ansley}
- {name: Jonah Pruitt, party: State of Ansley}
- {name: Ramon Escalera, party: State of Ansley}
- {name: Lucinda Varga, party: Emmett James Ruddock}
- {name: Otis Ruddock, party: Emmett James Ruddock}
exhibits:
- words: [gasoline can]
  party: State of Ansley
- words: [surveillance video]
  party: State of Ansley
- words: [debris analysis]
  party: State of Ansley
- words: [diner receipt]
  party: Emmett James Ruddock
- words: [inspection citation]
  party: Emmett James Ruddock
stipulations:
- words: [did not consent]
