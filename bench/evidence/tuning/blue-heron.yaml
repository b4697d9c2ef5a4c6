format: moot-case/2
id: blue-heron
title: State of Alder v. Jesse Corrigan
procedure: us-criminal-bench
cause: Arson in the Second Degree; Insurance Fraud; Reckless Endangerment
event_date: '2024-01-21'
hearing_date: '2026-12-31'
parties:
- id: prosecution
  role: prosecution
  pleading: 'Leona Whitfield, District Attorney, informs the Court that:

    Count 1: Arson in the Second Degree (Alder Code § 14-302). On or about January 21, 2024, in Hollis County, the defendant
    intentionally damaged by fire a building at 88 Canal Street, known as the Blue Heron Diner, a Class B felony.

    Count 2: Insurance Fraud (Alder Code § 19-117). On or about February 2, 2024, the defendant, with intent to defraud,
    presented to Granite Shield Casualty a claim for $340,000 falsely stating that the cause of the fire was unknown to
    him, a Class C felony.

    Count 3: Reckless Endangerment (Alder Code § 11-210). On or about January 21, 2024, the defendant recklessly created
    a substantial risk of serious injury to Harold Bellamy, who was asleep next door, a Class A misdemeanor.

    All against the peace and dignity of the State. The defendant has pleaded not guilty to each count.'
  name: State of Alder
- id: defendant
  role: defendant
  name: Jesse Corrigan
  aliases:
  - Corrigan
claims:
- id: claim-1
  title: Arson in the Second Degree
  by: prosecution
  elements:
  - id: element-1
    statement: The defendant intentionally damaged by fire a building at 88 Canal Street, known as the Blue Heron Diner
- id: claim-2
  title: Insurance Fraud
  by: prosecution
  elements:
  - id: element-2
    statement: The defendant, with intent to defraud, presented to Granite Shield Casualty a claim for $340,000 falsely
      stating that the cause of the fire was unknown to him
- id: claim-3
  title: Reckless Endangerment
  by: prosecution
  elements:
  - id: element-3
    statement: The defendant recklessly created a substantial risk of serious injury to Harold Bellamy, who was asleep next
      door
agreed:
- The first 911 call was received at 2:14 a.m. on January 21, 2024.
- The defendant was the sole beneficiary of the policy on the diner.
- The chain of custody of all debris samples is intact.
- The defendant's interview was voluntary, and no motion to suppress will be heard.
exhibits:
- id: exhibit-1
  party: prosecution
  kind: document
  exchanged: true
  label: State's Exhibit 1
  title: Floor plan of the diner
  text: Floor plan of the diner
- id: exhibit-2
  party: prosecution
  kind: expert
  exchanged: true
  label: State's Exhibit 2
  title: Laboratory report on debris samples
  text: Laboratory report on debris samples
- id: exhibit-3
  party: prosecution
  kind: document
  exchanged: true
  label: State's Exhibit 3
  title: Notice of default, January 8, 2024
  text: Notice of default, January 8, 2024
- id: exhibit-4
  party: prosecution
  kind: document
  exchanged: true
  label: State's Exhibit 4
  title: Sworn proof of loss, February 2, 2024
  text: Sworn proof of loss, February 2, 2024
- id: exhibit-5
  party: defendant
  kind: document
  exchanged: true
  label: Defense Exhibit A
  title: Rewiring estimate from Tran Electric
  text: Rewiring estimate from Tran Electric
- id: exhibit-6
  party: defendant
  kind: document
  exchanged: true
  label: Defense Exhibit B
  title: Hardware store receipt for heater
  text: Hardware store receipt for heater
witnesses:
- id: witness-1
  party: prosecution
  name: Carmen Ruiz
  role: Deputy
  statement:
  - I have investigated some four hundred fires. This one began on the storeroom floor, eleven feet from the nearest outlet.
    Two of my three samples tested positive for kerosene. Both doors were locked when Captain Moss and Engine 6 arrived.
    I ruled out an electrical cause, although the panel was hauled away before an engineer could look at it.
- id: witness-2
  party: prosecution
  name: Harold Bellamy
  statement:
  - Over the shoe repair, right next to the diner.
  - 'Q: What woke you? A: A truck door, about ten to two. I saw a green pickup in the alley, like Jesse''s.'
  - 'Q: Did you see the driver''s face? A: No. Just a tall fellow in a cap. Twenty minutes later my room was full of smoke.'
- id: witness-3
  party: prosecution
  name: Folasade Oyelaran
  role: Loan officer at Hollis Savings
  statement:
  - I am a loan officer at Hollis Savings. Mr. Corrigan was four payments behind. On January 8 I sent him a notice of default
    giving him thirty days. He phoned and said that the place was worth more to him as a parking lot. He laughed when he
    said it.
- id: witness-4
  party: defendant
  name: Jesse Corrigan
  statement:
  - My mother opened the Blue Heron and I would never burn it. I closed at ten, drove home and slept until the phone rang.
    We kept a kerosene heater in the storeroom because the pipes froze. The breakers had been tripping since Thanksgiving.
    I raised my coverage in December because my agent told me to.
- id: witness-5
  party: prosecution
  name: Minh Tran
  role: Master electrician
  statement:
  - I am a master electrician. In December I looked at the diner's wiring and found scorched insulation above the storeroom
    ceiling. I wrote Jesse an estimate and told him not to put it off. We bowl on the same team.
