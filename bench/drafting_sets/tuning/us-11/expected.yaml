cause: [Aggravated Arson]
parties:
- {name: State of Caldera, role: prosecution}
- {name: Jordan Pelletier, role: defendant}
claims:
- words: [Aggravated Arson]
  by: State of Caldera
  amount: null
- words: [Insurance Fraud]
  by: State of Caldera
  amount: null
- words: [Reckless Endangerment]
  by: State of Caldera
  amount: null
witnesses:
- {name: Marlowe Achterberg, party: State of Caldera}
- {name: Sam Okonjo, party: State of Caldera}
- {name: Casey Villalobos, party: State of Caldera}
- {name: Jordan Pelletier, party: Jordan Pelletier}
- {name: Robin Tsukamoto, party: Jordan Pelletier}
- {name: Quinn Hardesty, party: Jordan Pelletier}
exhibits:
- words: [Floor plan]
- words: [laboratory report]
- words: [Notice of default]
- words: [Policy endorsement]
- words: [proof of loss]
- words: [Rehearsal report]
- words: [Photographs of the dimmer rack]
  optional: true
stipulations:
- words: [authentic copies]
- words: [first 911 call]
- words: [second-degree burns]
- words: [chain of custody]
- words: [waived the privilege]
