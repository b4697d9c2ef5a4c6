cause: [Breach of Contract]
parties:
  - {name: Brightwater Millwork Corp., role: plaintiff}
  - {name: 'Stone Ridge Inn, LLC', role: defendant}
  - {name: Calvin Ashby, role: defendant}
claims:
  - {words: [breach of contract], by: Brightwater Millwork Corp., amount: 142750}
  - {words: [account stated], by: Brightwater Millwork Corp., amount: 142750}
  - {words: [enforcement of guaranty], by: Brightwater Millwork Corp., amount: 100000}
  - {words: [express warranty], by: 'Stone Ridge Inn, LLC', amount: 88400}
  - {words: [conversion], by: 'Stone Ridge Inn, LLC', amount: null}
  - {words: [interest from], by: Brightwater Millwork Corp., amount: null, optional: true}
witnesses:
  - {name: Henrik Dahlgren, party: Brightwater Millwork Corp.}
  - {name: Opal Fontaine, party: Brightwater Millwork Corp.}
  - {name: Calvin Ashby, party: ['Stone Ridge Inn, LLC', Calvin Ashby]}
  - {name: Sunil Mehrotra, party: ['Stone Ridge Inn, LLC', Calvin Ashby]}
exhibits:
  - {words: [fabrication agreement], party: Brightwater Millwork Corp.}
  - {words: [personal guaranty], party: Brightwater Millwork Corp.}
  - {words: [statement of account], party: Brightwater Millwork Corp.}
  - {words: [water infiltration report], party: ['Stone Ridge Inn, LLC', Calvin Ashby]}
  - {words: [demand letter], party: ['Stone Ridge Inn, LLC', Calvin Ashby]}
