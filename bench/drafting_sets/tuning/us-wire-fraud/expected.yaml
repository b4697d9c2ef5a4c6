cause: [Conspiracy to commit wire fraud]
parties:
  - {name: United States of America, role: prosecution}
  - {name: Gregor Hallam, role: defendant}
  - {name: Pauline Ashby, role: defendant}
claims:
  - {words: [conspiracy], by: United States of America, amount: null}
  - {words: [identity theft], by: United States of America, amount: null}
witnesses:
  - {name: Dana Whitfield, party: United States of America}
  - {name: Leonard Achebe, party: United States of America}
exhibits:
  - {words: [offering memorandum], party: United States of America}
  - {words: [wire records], party: United States of America}
