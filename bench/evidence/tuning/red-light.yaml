format: moot-case/2
id: red-light
title: Osei v. Brandt
procedure: us-civil-bench
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: plaintiff
  name: Kofi Osei
  pleading: Ms. Brandt ran a red light while texting and struck Mr. Osei's van. The crash injured his neck.
  role: plaintiff
- id: defendant
  name: Julia Brandt
  pleading: Ms. Brandt had a green light. Mr. Osei's neck trouble dates from years before the collision.
  role: defendant
claims:
- id: claim
  title: Negligence
  by: plaintiff
  against:
  - defendant
  elements:
  - id: red
    statement: Brandt drove through a red light.
  - id: phone
    statement: Brandt was using her phone while driving.
  - id: neck
    statement: The collision caused Osei's neck injury.
agreed:
- The two vehicles collided at Oak and Ninth on June 1, 2024.
- The weather was clear and the road was dry.
exhibits:
- id: x1
  label: Exhibit 1
  party: plaintiff
  title: Phone records
  text: The account holder is Julia Brandt. No calls or messages were sent or received between 4 and 5 p.m. The plan renews monthly.
- id: x2
  label: Exhibit 2
  party: defendant
  title: Chiropractor's chart
  text: In 2022 Mr. Osei was treated fourteen times for chronic neck pain. He paid by credit card.
witnesses:
- id: w1
  name: Nora Field
  party: plaintiff
  role: A pedestrian
  statement:
  - I work at the bank on the corner. I do not know either driver. I was waiting to cross Ninth Street. The signal facing the blue sedan was red when Ms. Brandt went through it.
  - I could not see what she had in her hands. I gave my name to the officer.
- id: w2
  name: Kofi Osei
  party: plaintiff
  role: The plaintiff
  statement:
  - I deliver furniture for a living. I was on my last run of the day. My head whipped sideways when she hit me. I could not turn my neck the next morning.
  - My doctor says that the crash herniated a disc. The van belongs to my employer.
- id: w3
  name: Julia Brandt
  party: defendant
  role: The defendant
  statement:
  - I was driving home from my mother's. I have used that road for ten years. My phone was zipped in my bag on the back seat. I do not remember the color of the light.
  - My airbag went off.
