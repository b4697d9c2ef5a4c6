format: moot-case/2
id: wet-aisle
title: Ames v. Corner Market
procedure: us-civil-bench
event_date: 2025-01-10
hearing_date: 2025-09-15
cause: Negligence
parties:
  - {id: ames, name: Rita Ames, role: plaintiff, pleading: The store mopped an aisle and gave no warning.}
  - id: market
    name: Corner Market
    role: defendant
    pleading: A cone stood at the end of the aisle, and the wet floor was plain to see.
    brief: Lean on the cone by the freezers. Boyd fetched the sign too late, so keep him off that if you can.
claims:
  - id: negligence
    title: Negligence
    by: ames
    against: [market]
    amount: 12000
    elements:
      - {id: no-warning, statement: The store gave no warning of the wet floor.}
agreed:
  - Rita Ames slipped in aisle four at noon on January 10, 2025, and broke her wrist.
exhibits:
  - {id: photo, label: Exhibit 1, party: ames, title: Photograph of aisle four, text: The floor is wet and no sign is in view., stipulated: true}
witnesses:
  - id: boyd
    name: Tom Boyd
    party: market
    role: The store's clerk
    statement:
      - I mopped aisle four ten minutes before Ms. Ames fell.
      - I put an orange cone by the freezers, at the far end of the aisle.
      - I fetched the wet floor sign from the stockroom after she fell.
      - I did not see her fall.
