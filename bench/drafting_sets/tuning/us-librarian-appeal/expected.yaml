# The papers name no count or offence as the cause, so it is left out.
parties:
  - {name: Nadia Feroze, role: appellant}
  - {name: City of Port Anselm, role: appellee}
  - {name: Warren Tully, role: appellee}
claims:
  - {words: [First Amendment, fires a librarian], by: Nadia Feroze, amount: null}
  - {words: [Fourth Amendment, warrantless search], by: Nadia Feroze, amount: null}
  - {words: [qualified immunity], by: Nadia Feroze, amount: null}
exhibits:
  - {words: [staff handbook], optional: true}
  - {words: [draft script], optional: true}
