format: moot-case/2
id: wet-floor
title: Ames v. Corner Market
procedure: us-civil-bench
event_date: 2025-01-10
hearing_date: 2025-09-15
parties:
  - { id: ames, name: Rita Ames, role: plaintiff, pleading: The store mopped an aisle and gave no warning. }
  - { id: market, name: Corner Market, role: defendant, pleading: A warning sign stood in the aisle. }
claims:
  - id: negligence
    title: Negligence
    by: ames
    amount: 12000
    elements:
      - { id: wet, statement: The floor of aisle four was wet from mopping. }
      - { id: no-warning, statement: The store gave no warning of the wet floor. }
agreed:
  - Rita Ames fell in aisle four at noon on January 10, 2025.
  - Rita Ames paid $12,000 for surgery on her wrist.
exhibits:
  - id: photo
    label: Exhibit 1
    party: ames
    title: Photograph
    text: The floor of aisle four is wet and no warning sign is in view.
    stipulated: true
witnesses:
  - id: rita
    name: Rita Ames
    party: ames
    role: The plaintiff
    statement:
      - I went to the store for milk. The floor of aisle four was wet. I saw no warning sign.
  - id: boyd
    name: Tom Boyd
    party: market
    role: The store's clerk
    statement:
      - I mopped the floor of aisle four at about noon. I fetched the warning sign after Ms. Ames fell.
