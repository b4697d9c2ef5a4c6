cause: [Conspiracy to Commit Health Care Fraud]
parties:
- {name: United States of America, role: prosecution}
- {name: Corwin T. Abernathy, role: defendant}
- {name: Lucinda Mae Farrow, role: defendant}
claims:
- words: [Conspiracy to Commit]
  by: United States of America
  amount: null
- words: [Health Care Fraud, Aiding and Abetting]
  by: United States of America
  amount: null
- words: [Aggravated Identity Theft]
  by: United States of America
  amount: null
- words: [False Statement]
  by: United States of America
  amount: null
- words: [Forfeiture]
  by: United States of America
  optional: true
witnesses:
- {name: Terrence Oyama, party: United States of America}
- {name: Priyanka Raghunathan, party: United States of America}
- {name: Odell Pruitt, party: United States of America}
- {name: Shawna Kettering, party: United States of America}
- {name: Boyd Lachance, party: Corwin T. Abernathy}
- {name: Helen Wojcik, party: Corwin T. Abernathy}
- {name: Corwin T. Abernathy, party: Corwin T. Abernathy, optional: true}
exhibits:
- words: [enrollment application]
  party: United States of America
- words: [Claims data]
  party: United States of America
- words: [Physician order]
  party: United States of America
- words: [Delivery ticket]
  party: United States of America
- words: [license signature]
  party: United States of America
- words: [Text messages]
  party: United States of America
- words: [Audio recording]
  party: United States of America
- words: [purchase invoices]
  party: Corwin T. Abernathy
- words: [mileage logs]
  party: Corwin T. Abernathy
- words: [plea agreement]
  party: Corwin T. Abernathy
stipulations:
- words: [health care benefit program]
- words: [ending in 0147]
- words: [regularly conducted activity]
