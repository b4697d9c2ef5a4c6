format: moot-case/2
id: apartment-deposit
title: Nwosu v. Hallam
procedure: us-civil-bench
event_date: 2025-06-30
hearing_date: 2025-11-12
parties:
- id: nwosu
  name: Chidi Nwosu
  role: plaintiff
  pleading: His landlord kept the whole security deposit although he left the apartment in good order.
- id: hallam
  name: Doris Hallam
  role: defendant
  pleading: She sent a statement in time and used the deposit to replace a carpet the tenant ruined.
claims:
- id: deposit
  title: Return of security deposit
  by: nwosu
  against:
  - hallam
  amount: 1800
  elements:
  - id: paid-deposit
    statement: Nwosu paid Hallam a security deposit of $1,800.
  - id: no-statement
    statement: Hallam failed to send an itemized statement within thirty days after the tenancy ended.
- id: damage
  title: Damage beyond ordinary wear
  by: hallam
  defeats:
  - deposit
  elements:
  - id: ruined-carpet
    statement: Nwosu damaged the carpet beyond ordinary wear and tear.
agreed:
- Chidi Nwosu rented Apartment 2B from Doris Hallam from July 1, 2022 to June 30, 2025.
- Hallam has returned no money to Nwosu.
exhibits:
- id: lease
  label: Exhibit 1
  party: nwosu
  title: Lease, paragraphs 4 and 5
  text: Landlord acknowledges receipt of $1,800 from Tenant as security. Within thirty days after the term ends, Landlord shall mail Tenant the deposit or an itemized statement of deductions. No deduction shall be made for ordinary wear and tear.
- id: checklist
  label: Exhibit 2
  party: nwosu
  title: Move-in checklist signed by both parties
  text: Kitchen appliances are clean and working. Living room carpet is worn, with a large dark stain by the window and a burn near the door. Two keys were issued.
- id: postal
  label: Exhibit 3
  party: hallam
  title: Certified mail record
  text: The article was addressed to C. Nwosu, 88 Fenwick Street. It was accepted for mailing on July 18, 2025 and delivered on July 21.
witnesses:
- id: chidi
  name: Chidi Nwosu
  party: nwosu
  role: The plaintiff, a pharmacy technician
  statement:
  - I lived in the apartment alone for three years and was late with the rent twice. I gave Mrs. Hallam a cashier's check for the $1,800 deposit the day I signed.
  - The stain and the burn were there when I moved in. I did keep a cat for the last year without asking her. I vacuumed before I left but did not shampoo the carpet. Her list of deductions reached me at my new address on July 21. I thought $1,800 for that carpet was outrageous.
- id: doris
  name: Doris Hallam
  party: hallam
  role: The defendant, the building's owner
  statement:
  - I am a widow and manage the six apartments myself. I put his deposit in my regular checking account. I typed up each deduction and mailed the list on July 18.
  - The carpet was eleven years old. After he left I found it stained and burned, and I did not think I could show the place that way. Looking at the checklist now, I agree those are the same two marks, and I found no others. I took no photographs before the installers hauled it off.
