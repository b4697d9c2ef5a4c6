cause: [Excessive force]
parties:
  - {name: Terrence Mbeki, role: plaintiff}
  - {name: City of Lowmarsh, role: defendant}
  - {name: Brett Kowalczyk, role: defendant}
claims:
  - {words: [excessive force], by: Terrence Mbeki, amount: null}
  - {words: [municipal liability], by: Terrence Mbeki, amount: null}
  - {words: [battery], by: Terrence Mbeki, amount: null}
witnesses:
  - {name: Terrence Mbeki, party: Terrence Mbeki}
  - {name: Lena Marsh, party: Terrence Mbeki}
  - {name: Brett Kowalczyk, party: [City of Lowmarsh, Brett Kowalczyk]}
exhibits:
  - {words: [x-ray], party: Terrence Mbeki}
  - {words: [internal affairs], party: Terrence Mbeki}
  - {words: [body camera], party: [City of Lowmarsh, Brett Kowalczyk]}
