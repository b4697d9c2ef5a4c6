cause: [Negligence]
parties:
  - {name: Eunice Drummond, role: plaintiff}
  - {name: Harold Drummond, role: plaintiff}
  - {name: "Maumee Gardens Apartments, L.P.", role: defendant}
  - {name: "Corvid Property Management, Inc.", role: defendant}
  - {name: "Lakeline Elevator Service, LLC", role: third_party}
claims:
  - {words: [negligence], by: Eunice Drummond, amount: null}
  - {words: [Landlord-Tenant Act], by: Eunice Drummond, amount: null}
  - {words: [loss of consortium], by: Harold Drummond, amount: null}
  - {words: [contractual indemnification], by: "Maumee Gardens Apartments, L.P.", amount: null}
  - {words: [breach of maintenance contract], by: "Maumee Gardens Apartments, L.P.", amount: 16480}
witnesses:
  - {name: Eunice Drummond, party: [Eunice Drummond, Harold Drummond]}
  - {name: Harold Drummond, party: [Eunice Drummond, Harold Drummond]}
  - {name: Anil Chaudhary, party: [Eunice Drummond, Harold Drummond]}
  - {name: Stuart Ingersoll, party: "Maumee Gardens Apartments, L.P."}
  - {name: Keisha Lamont, party: "Corvid Property Management, Inc."}
  - {name: Bogdan Petrescu, party: "Lakeline Elevator Service, LLC"}
exhibits:
  - {words: [residential lease], party: [Eunice Drummond, Harold Drummond, "Maumee Gardens Apartments, L.P.", "Corvid Property Management, Inc.", "Lakeline Elevator Service, LLC"]}
  - {words: [surveillance video], party: [Eunice Drummond, Harold Drummond]}
  - {words: [tenant petition], party: [Eunice Drummond, Harold Drummond]}
  - {words: [hospital records], party: [Eunice Drummond, Harold Drummond]}
  - {words: [maintenance agreement], party: "Maumee Gardens Apartments, L.P."}
  - {words: [work order history], party: "Corvid Property Management, Inc."}
  - {words: [repair proposal], party: "Lakeline Elevator Service, LLC"}
stipulations:
  - {words: [owned the building since 2011]}
  - {words: [fell in the east elevator]}
  - {words: [reasonable and necessary]}
