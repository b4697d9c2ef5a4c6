cause: [Breach of contract]
parties: [{name: "Kestrel Freight Lines, Inc.", role: plaintiff}, {name: Millbrook Cold Storage LLC, role: defendant}]
claims:
  - {words: [breach of contract], by: "Kestrel Freight Lines, Inc.", amount: 64310.5}
  - {words: [account stated], by: "Kestrel Freight Lines, Inc.", amount: 64310.5}
  - {words: [negligence], by: Millbrook Cold Storage LLC, amount: 28000}
witnesses:
  - {name: Odalys Ferrer, party: "Kestrel Freight Lines, Inc."}
  - {name: Ray Dunleavy, party: "Kestrel Freight Lines, Inc."}
  - {name: Simone Achterberg, party: Millbrook Cold Storage LLC}
exhibits:
  - {words: [carrier agreement], party: "Kestrel Freight Lines, Inc."}
  - {words: [statement of account], party: "Kestrel Freight Lines, Inc."}
  - {words: [temperature log], party: Millbrook Cold Storage LLC}
  - {words: [photographs], party: Millbrook Cold Storage LLC}
stipulations: [{words: [signed a carrier agreement]}, {words: [delivered nineteen loads]}, {words: [paid nothing]}]
