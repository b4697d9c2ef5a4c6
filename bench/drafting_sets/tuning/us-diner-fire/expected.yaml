cause: [Arson]
parties:
  - {name: State of Westmark, role: prosecution}
  - {name: Desmond Arthur Yoakum, role: defendant}
claims:
  - {words: [arson in the second degree, arson], by: State of Westmark, amount: null}
  - {words: [insurance fraud], by: State of Westmark, amount: null}
  - {words: [reckless endangerment], by: State of Westmark, amount: null}
witnesses:
  - {name: Ingrid Solheim, party: State of Westmark}
  - {name: Paloma Reyes, party: State of Westmark}
  - {name: Curtis Vandermolen, party: State of Westmark}
  - {name: Maureen Yoakum-Bell, party: Desmond Arthur Yoakum}
  - {name: Otis Greenlaw, party: Desmond Arthur Yoakum}
exhibits:
  - {words: [origin and cause], party: State of Westmark}
  - {words: [proof of loss], party: State of Westmark}
  - {words: [gas station receipt], party: State of Westmark}
  - {words: [written estimate], party: Desmond Arthur Yoakum}
  - {words: [doorbell camera], party: Desmond Arthur Yoakum}
stipulations:
  - {words: [policy was in force]}
  - {words: [chain of custody]}
