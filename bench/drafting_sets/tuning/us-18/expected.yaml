cause: [Conspiracy to Commit Wire Fraud]
parties:
  - {name: United States of America, role: prosecution}
  - {name: Darren J. Pellerin, role: defendant}
  - {name: Yvette M. Sokoloff, role: defendant}
claims:
  - {words: [conspiracy to commit], by: United States of America, amount: null}
  - {words: [wire fraud], by: United States of America, amount: null}
  - {words: [money laundering], by: United States of America, amount: null}
  - {words: [false statement], by: United States of America, amount: null}
  - {words: [forfeiture, forfeit all proceeds], by: United States of America, amount: [612480, null], optional: true}
witnesses:
  - {name: Marcus Thibodeaux, party: United States of America}
  - {name: Noreen Vandenberg, party: United States of America}
  - {name: Luis Arredondo, party: United States of America}
  - {name: Hannah Quist, party: United States of America}
  - {name: Walter Ostrowski, party: Darren J. Pellerin}
  - {name: Bethany Kroll, party: Darren J. Pellerin}
  - {name: Emil Rasmussen, party: Yvette M. Sokoloff}
exhibits:
  - {words: [Northgate invoices], party: United States of America}
  - {words: [purchasing policy], party: United States of America}
  - {words: [bank statements], party: United States of America}
  - {words: [bill of sale], party: United States of America}
  - {words: [audio recording], party: United States of America}
  - {words: [summary chart], party: United States of America}
  - {words: [east wing roof], party: Darren J. Pellerin}
  - {words: [promissory note], party: Darren J. Pellerin}
  - {words: [audiology report], party: Yvette M. Sokoloff}
stipulations:
  - {words: [passed through a server]}
  - {words: [federally insured]}
  - {words: [part of the executive]}
