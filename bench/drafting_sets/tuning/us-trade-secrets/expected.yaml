cause: [Misappropriation]
parties:
  - {name: Heliotrope Analytics Corp., role: plaintiff}
  - {name: Sunil D'Souza, role: defendant}
  - {name: "Fernworks AI, LLC", role: defendant}
claims:
  - {words: [misappropriation], by: Heliotrope Analytics Corp., amount: 1200000}
  - {words: [breach of contract], by: Heliotrope Analytics Corp., amount: 40000}
  - {words: [tortious interference], by: Heliotrope Analytics Corp., amount: null}
witnesses:
  - {name: Agnes Whitcombe, party: Heliotrope Analytics Corp.}
  - {name: Rafael Ortúzar, party: Heliotrope Analytics Corp.}
  - {name: Sunil D'Souza, party: [Sunil D'Souza, "Fernworks AI, LLC"]}
  - {name: Mei-Ling Zhou, party: [Sunil D'Souza, "Fernworks AI, LLC"]}
exhibits:
  - {words: [confidentiality agreement], party: Heliotrope Analytics Corp.}
  - {words: [usb device], party: Heliotrope Analytics Corp.}
  - {words: [commit history], party: [Sunil D'Souza, "Fernworks AI, LLC"]}
