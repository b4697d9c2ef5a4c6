cause: [Conspiracy to Commit Mail Fraud]
parties:
- {name: United States of America, role: prosecution}
- {name: Renata Solvik, role: defendant}
- {name: Curtis Mayhall, role: defendant}
claims:
- words: [mail fraud]
  by: United States of America
  amount: null
- words: [identity theft]
  by: United States of America
  amount: null
- words: [money laundering]
  by: United States of America
  amount: null
- words: [forfeiture notice, forfeit all property]
  by: United States of America
  amount: null
  optional: true
witnesses:
- {name: Leland Marchetti, party: United States of America}
- {name: Harriet Bellweather, party: United States of America}
- {name: Suresh Pillay, party: United States of America}
- {name: Odile Brannock, party: Renata Solvik}
- {name: Felix Adeyemi, party: Renata Solvik}
exhibits:
- words: [Vendor setup form]
  party: United States of America
- words: [Hauling invoices]
  party: United States of America
- words: [Bank statements]
  party: United States of America
- words: [bill of sale]
  party: United States of America
- words: [Text messages]
  party: United States of America
- words: [Summary chart]
  party: United States of America
- words: [password memo]
  party: Renata Solvik
- words: [2022 timecards]
  party: Renata Solvik
stipulations:
- words: [checks were delivered]
- words: [federally insured]
