cause: [Aggravated assault]
parties:
  - {name: State of Marren, role: prosecution}
  - {name: Devon Achterling, role: defendant}
claims:
  - {words: [aggravated assault], by: State of Marren, amount: null}
  - {words: [criminal mischief], by: State of Marren, amount: null}
witnesses:
  - {name: Lyle Pemberton, party: State of Marren}
  - {name: Carla Nunez, party: State of Marren}
  - {name: Devon Achterling, party: Devon Achterling}
  - {name: Robin Sato, party: Devon Achterling}
exhibits:
  - {words: [emergency room]}
  - {words: [photograph of the bat]}
  - {words: [text messages]}
stipulations:
  - {words: [fair picture]}
  - {words: [nine stitches]}
