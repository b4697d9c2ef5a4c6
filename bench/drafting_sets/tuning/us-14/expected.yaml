cause: [Failure to Accommodate]
parties:
- {name: Nadia El-Khoury, role: plaintiff}
- {name: Summit & Plains Freight Co., role: defendant}
claims:
- words: [Failure to Accommodate]
  by: Nadia El-Khoury
  amount: null
- words: [FMLA Retaliation]
  by: Nadia El-Khoury
  amount: 84350
- words: [Unpaid Vacation Wages, Wage Claim Act]
  by: Nadia El-Khoury
  amount: 3912.5
- words: [liquidated damages]
  by: Nadia El-Khoury
  optional: true
- words: [punitive damages]
  by: Nadia El-Khoury
  optional: true
- words: [reinstatement]
  by: Nadia El-Khoury
  optional: true
- words: [attorney fees]
  by: Nadia El-Khoury
  optional: true
witnesses:
- {name: Nadia El-Khoury, party: Nadia El-Khoury}
- {name: Anselm Gruber, party: Nadia El-Khoury}
- {name: Renata Sikes, party: Nadia El-Khoury}
- {name: Douglas Van Horne, party: Summit & Plains Freight Co.}
- {name: Mei-Ling Carstairs, party: Summit & Plains Freight Co.}
exhibits:
- words: [Employee handbook]
  party: [Nadia El-Khoury, Summit & Plains Freight Co.]
- words: [Termination letter]
  party: [Nadia El-Khoury, Summit & Plains Freight Co.]
- words: [Work restriction note]
  party: Nadia El-Khoury
- words: [Job posting]
  party: Nadia El-Khoury
- words: [Performance reviews]
  party: Nadia El-Khoury
- words: [Incident report]
  party: Summit & Plains Freight Co.
- words: [accrual ledger]
  party: Summit & Plains Freight Co.
stipulations:
- words: [Summit employed Plaintiff]
- words: [more than 500 employees]
- words: [epilepsy is a disability]
- words: [took approved leave]
- words: [final rate of pay]
