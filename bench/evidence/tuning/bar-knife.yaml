format: moot-case/2
id: bar-knife
title: State v. Harlan
procedure: us-criminal-bench
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: prosecution
  name: The State
  pleading: Outside the Anchor Tavern, Wade Harlan stabbed Luis Soto with a folding knife after threatening him. Soto suffered a punctured lung.
  role: prosecution
- id: defendant
  name: Wade Harlan
  pleading: Mr. Harlan acted in self-defense. Soto attacked him first with a pool cue.
  role: defendant
claims:
- id: claim
  title: Aggravated assault
  by: prosecution
  against:
  - defendant
  elements:
  - id: stab
    statement: Harlan stabbed Soto with a knife.
  - id: serious
    statement: Soto suffered serious bodily injury.
  - id: unjustified
    statement: Harlan did not act in self-defense.
agreed:
- Both men were at the Anchor Tavern on the night of June 1, 2024.
- The tavern closes at 2 a.m.
exhibits:
- id: x1
  label: Exhibit 1
  party: prosecution
  title: Surgeon's note
  text: The patient has a four-centimeter wound to the left chest with a collapsed lung. Without surgery he would probably have died. Follow up in two weeks.
- id: x2
  label: Exhibit 2
  party: prosecution
  title: Laboratory report
  text: The blood on the folding knife matches Luis Soto. A thumbprint on the handle matches Wade Harlan. The items were resealed after testing.
witnesses:
- id: w1
  name: Gail Munro
  party: prosecution
  role: The bartender
  statement:
  - I have tended bar at the Anchor for eight years. It was a slow night. The two of them argued about a bet on a pool game. I followed them out to the parking lot.
  - Soto swung a pool cue at Harlan's head before Harlan did anything. I saw Harlan push a blade into his chest. I ran inside and dialed 911.
- id: w2
  name: Wade Harlan
  party: defendant
  role: The defendant
  statement:
  - I am a welder and have two children. I had three beers that evening. I carry a pocketknife for work. I was backed against my truck and thought he would kill me.
  - I jabbed at him once. I waited for the police to come.
