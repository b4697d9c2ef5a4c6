format: moot-case/2
id: boat-works
title: State of Marlow v. Devin Ostrander
procedure: us-criminal-jury
cause: Arson in the Second Degree; Insurance Fraud
event_date: '2024-10-12'
hearing_date: '2026-12-31'
parties:
- id: prosecution
  role: prosecution
  pleading: 'On or about October 12, 2024, in Tern County, Devin Ostrander intentionally damaged a building by starting
    a fire.

    On or about October 20, 2024, Devin Ostrander presented a claim for $410,000 to Harbor Mutual, knowing that it was false.'
  name: State of Marlow
- id: defendant
  role: defendant
  name: Devin Ostrander
  aliases:
  - Ostrander
claims:
- id: claim-1
  title: Arson in the Second Degree
  by: prosecution
  against:
  - defendant
  elements:
  - id: element-1
    statement: Devin Ostrander started a fire
  - id: element-2
    statement: The fire damaged a building
  - id: element-3
    statement: Devin Ostrander intended to damage the building
- id: claim-2
  title: Insurance Fraud
  by: prosecution
  against:
  - defendant
  elements:
  - id: element-4
    statement: Devin Ostrander presented a claim to an insurer
  - id: element-5
    statement: Devin Ostrander knew that the claim was false
agreed:
- The Boat Works was a building within the meaning of the Penal Code.
- The fire was reported at 11:42 p.m. on October 12, 2024, and was put out by 3:00 a.m. the next day.
- Exhibit 2 is a true copy of the policy in force on that night.
- 'All signatures are authentic, including: a. those on the affidavits; and b. those on the policy.'
exhibits:
- id: exhibit-1
  party: prosecution
  kind: document
  exchanged: true
  label: Exhibit 1
  title: Diagram of the Paint Shop
  text: 'DIAGRAM OF THE PAINT SHOP

    Point A is beside the door. Point B is under the bench, fourteen feet away.'
- id: exhibit-2
  party: prosecution
  kind: document
  exchanged: true
  label: Exhibit 2
  title: Harbor Mutual Policy Declarations
  text: 'HARBOR MUTUAL POLICY DECLARATIONS

    Insured: Ostrander Boat Works

    Limit: $410,000, raised from $250,000 on August 1, 2024'
- id: exhibit-3
  party: prosecution
  kind: document
  exchanged: true
  label: Exhibit 3
  title: Letter to the Landlord
  text: The lights flicker whenever the compressor runs. Please send an electrician.
witnesses:
- id: witness-1
  party: prosecution
  name: Pilar Quintero
  role: Fire Marshal
  statement:
  - My name is Pilar Quintero. I am the Fire Marshal of Tern County, and I have investigated more than four hundred fires
    in nineteen years.
  - I reached the Boat Works at 12:20 a.m. I found two separate points of origin on the floor of the paint shop, and a red
    fuel can behind the door. Exhibit 1 is my diagram.
  - The breaker panel showed no sign of arcing. In my opinion the fire was set.
- id: witness-2
  party: defendant
  name: Devin Ostrander
  role: Defendant
  statement:
  - I built that business with my own hands. I was at home by ten that night.
  - I had complained to the landlord about the wiring three times.
- id: witness-3
  party: prosecution
  name: Hollis Brandt
  role: Night Watchman
  statement:
  - I work nights at the marina next door. At about 11:15 I saw a grey truck at the Boat Works gate. Mr. Ostrander drives
    a grey truck.
  - I was not wearing my glasses, and the light over the gate had been out since the summer.
  - I smelled smoke twenty minutes later and called for help.
- id: witness-4
  party: defendant
  name: Noor Haddad
  role: Electrical Engineer
  statement:
  - I am a professor of electrical engineering. I found a beaded copper conductor in the debris.
