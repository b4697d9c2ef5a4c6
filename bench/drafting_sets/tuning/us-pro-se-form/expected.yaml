cause: [Breach of contract]
parties:
  - {name: Yolanda Briggs, role: plaintiff}
  - {name: Kessler Auto Body LLC, role: defendant}
claims:
  - {words: [breach of contract], by: Yolanda Briggs, amount: 3850}
witnesses:
  - {name: Curtis Briggs, party: Yolanda Briggs}
  - {name: Ana Petrosyan, party: Yolanda Briggs}
exhibits:
  - {words: [repair invoice], party: Yolanda Briggs}
  - {words: [photos], party: Yolanda Briggs}
  - {words: [estimate], party: Yolanda Briggs}
