cause: [Burglary]
parties:
  - {name: Commonwealth of Essery, role: prosecution}
  - {name: Jordan Blakemore, role: defendant}
claims:
  - {words: [burglary], by: Commonwealth of Essery, amount: null}
  - {words: [theft by unlawful], by: Commonwealth of Essery, amount: null}
witnesses:
  - {name: Dale Pruitt, party: Commonwealth of Essery}
  - {name: Avery Sandoval, party: Commonwealth of Essery}
  - {name: Jordan Blakemore, party: Jordan Blakemore}
  - {name: Quinn Albrecht, party: Jordan Blakemore}
exhibits:
  - {words: [keypad log]}
  - {words: [diner receipt]}
  - {words: [map of the campus]}
stipulations:
  - {words: [violin is worth]}
  - {words: [signed under oath]}
