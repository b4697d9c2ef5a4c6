cause: [Arson in the Second Degree]
parties:
  - {name: State of Alder, role: prosecution}
  - {name: Jesse Corrigan, role: defendant}
claims:
  - {words: [arson in the second degree], by: State of Alder, amount: null}
  - {words: [insurance fraud], by: State of Alder, amount: null}
  - {words: [reckless endangerment], by: State of Alder, amount: null}
witnesses:
  - {name: Carmen Ruiz, party: State of Alder}
  - {name: Harold Bellamy, party: State of Alder}
  - {name: Folasade Oyelaran, party: State of Alder}
  - {name: Jesse Corrigan, party: Jesse Corrigan}
  - {name: Minh Tran, party: Jesse Corrigan}
exhibits:
  - {words: [floor plan], party: State of Alder}
  - {words: [laboratory report], party: State of Alder}
  - {words: [notice of default], party: State of Alder}
  - {words: [proof of loss], party: State of Alder}
  - {words: [rewiring estimate], party: Jesse Corrigan}
  - {words: [hardware store receipt], party: Jesse Corrigan}
stipulations:
  - {words: [first 911 call]}
  - {words: [sole beneficiary]}
  - {words: [chain of custody]}
  - {words: [interview was voluntary]}
