cause: [Disability Discrimination]
parties:
  - {name: Delphine Abernathy, role: plaintiff}
  - {name: 'Solano Cold Storage, Inc.', role: defendant}
  - {name: Grant Kimbrough, role: defendant}
claims:
  - {words: [disability discrimination], by: Delphine Abernathy, amount: null}
  - {words: [failure to accommodate], by: Delphine Abernathy, amount: null}
  - {words: [unpaid overtime], by: Delphine Abernathy, amount: 21840}
  - {words: [defamation], by: Delphine Abernathy, amount: 75000}
  - {words: [punitive damages], by: Delphine Abernathy, amount: null, optional: true}
  - {words: [attorney's fees], by: Delphine Abernathy, amount: null, optional: true}
witnesses:
  - {name: Delphine Abernathy, party: Delphine Abernathy}
  - {name: Yusuf Karaca, party: Delphine Abernathy}
  - {name: Bonnie Stroud, party: Delphine Abernathy}
  - {name: Grant Kimbrough, party: ['Solano Cold Storage, Inc.', Grant Kimbrough]}
  - {name: Lorna Pascual, party: ['Solano Cold Storage, Inc.', Grant Kimbrough]}
exhibits:
  - {words: [right-to-sue notice], party: Delphine Abernathy}
  - {words: [work restriction note], party: Delphine Abernathy}
  - {words: [requesting desk move], party: Delphine Abernathy}
  - {words: [badge swipe data], party: Delphine Abernathy}
  - {words: [employee handbook], party: ['Solano Cold Storage, Inc.', Grant Kimbrough]}
  - {words: [temperature logs], party: ['Solano Cold Storage, Inc.', Grant Kimbrough]}
  - {words: [final written warning], party: ['Solano Cold Storage, Inc.', Grant Kimbrough]}
stipulations:
  - {words: [hired on March 2]}
  - {words: [regular rate of pay]}
  - {words: [five or more employees]}
