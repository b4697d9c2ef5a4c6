cause: [Breach of Contract]
parties:
- {name: 'Halvorsen Ridge Cellars, Inc.', role: plaintiff}
- {name: 'TrueFill Mobile Bottling, LLC', role: defendant}
claims:
- words: [Breach of Contract]
  by: Halvorsen Ridge Cellars, Inc.
  amount: 188500
- words: [Negligence]
  by: Halvorsen Ridge Cellars, Inc.
  amount: 29000
- words: [Conversion]
  by: Halvorsen Ridge Cellars, Inc.
  amount: 14400
- words: [Action on Account]
  by: TrueFill Mobile Bottling, LLC
  amount: 23275
- words: [Defamation]
  by: TrueFill Mobile Bottling, LLC
  amount: null
- words: [prejudgment interest]
  by: Halvorsen Ridge Cellars, Inc.
  optional: true
- words: [attorney fees]
  by: Halvorsen Ridge Cellars, Inc.
  optional: true
- words: [attorney fees]
  by: TrueFill Mobile Bottling, LLC
  optional: true
witnesses:
- {name: Ines M. Quiroga, party: 'Halvorsen Ridge Cellars, Inc.'}
- {name: Dwayne Bellweather, party: 'TrueFill Mobile Bottling, LLC'}
exhibits:
- words: [Bottling Services Agreement]
  party: Halvorsen Ridge Cellars, Inc.
- words: [laboratory report]
  party: Halvorsen Ridge Cellars, Inc.
- words: [demand letter]
  party: Halvorsen Ridge Cellars, Inc.
- words: [cellar notebook]
  party: Halvorsen Ridge Cellars, Inc.
- words: [statement of account]
  party: TrueFill Mobile Bottling, LLC
- words: [listserv post]
  party: TrueFill Mobile Bottling, LLC
- words: [sanitation log]
  party: TrueFill Mobile Bottling, LLC
