cause: [Breach of lease]
parties:
  - {name: "1400 Canal Partners, L.P.", role: plaintiff}
  - {name: "Brightwater Yoga Studio, Inc.", role: defendant}
  - {name: Ingrid Solheim, role: defendant}
claims:
  - {words: [breach of lease], by: "1400 Canal Partners, L.P.", amount: 55800}
  - {words: [breach of guaranty], by: "1400 Canal Partners, L.P.", amount: 30000}
  - {words: [constructive eviction], by: "Brightwater Yoga Studio, Inc.", amount: 18750}
witnesses:
  - {name: Ingrid Solheim, party: ["Brightwater Yoga Studio, Inc.", Ingrid Solheim]}
  - {name: Marcus Oyelaran, party: ["Brightwater Yoga Studio, Inc.", Ingrid Solheim]}
  - {name: Fenella Drummond, party: ["Brightwater Yoga Studio, Inc.", Ingrid Solheim]}
exhibits:
  - {words: [lease], party: "1400 Canal Partners, L.P."}
  - {words: [guaranty], party: "1400 Canal Partners, L.P."}
stipulations:
  - {words: [lease is authentic]}
  - {words: [returned the keys]}
