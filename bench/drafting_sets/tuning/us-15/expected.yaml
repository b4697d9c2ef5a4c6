parties:
- {name: Thaddeus Okafor-Lind, role: appellant}
- {name: City of Port Merriam, role: appellee}
claims:
- words: [amplified music, content-based restriction, First Amendment]
  by: Thaddeus Okafor-Lind
  amount: null
- words: [pole camera, Fourth Amendment, warrantless use]
  by: Thaddeus Okafor-Lind
  amount: null
exhibits:
- words: [Ordinance 19-44]
- words: [Letter refusing the exemption]
- words: [Still images]
