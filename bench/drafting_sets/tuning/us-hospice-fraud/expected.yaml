cause: [Wire fraud]
parties:
  - {name: United States of America, role: prosecution}
  - {name: Lorna K. Pruitt, role: defendant}
claims:
  - {words: [wire fraud], by: United States of America, amount: null}   # Count One
  - {words: [wire fraud], by: United States of America, amount: null}   # Count Two
  - {words: [identity theft], by: United States of America, amount: null}
  - {words: [false statement], by: United States of America, amount: null}
  - {words: [forfeiture allegation, money judgment, forfeiture], by: United States of America, amount: [287400, null], optional: true}
witnesses:
  - {name: Gordon Thackeray, party: United States of America}
  - {name: Denise Okonkwo, party: United States of America}
  - {name: Hollis Varga, party: United States of America}
  - {name: Mei-Ling Sorensen, party: United States of America}
  - {name: Yvette Broussard, party: Lorna K. Pruitt}
  - {name: Caleb Nordstrom, party: Lorna K. Pruitt}
exhibits:
  - {words: [vendor setup form], party: United States of America}
  - {words: [linen invoices], party: United States of America}
  - {words: [signature card], party: United States of America}
  - {words: [wire confirmations], party: United States of America}
  - {words: [audio recording], party: United States of America}
  - {words: [transcript prepared], party: United States of America}
  - {words: [summary chart], party: United States of America}
  - {words: [just sign it for me, email headed], party: Lorna K. Pruitt}
  - {words: [equipment lease], party: Lorna K. Pruitt}
  - {words: [performance reviews], party: Lorna K. Pruitt}
stipulations:
  - {words: [computer server]}
  - {words: [regularly conducted activity]}
