format: moot-case/2
id: borrowed-truck
title: People v. Tate
procedure: us-criminal-bench
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: prosecution
  name: The People
  pleading: Dylan Tate took his uncle's pickup truck without permission and meant to keep it. He was stopped two hundred miles away.
  role: prosecution
- id: defendant
  name: Dylan Tate
  pleading: His uncle had lent him the truck. He was going to bring it back on Sunday.
  role: defendant
claims:
- id: claim
  title: Vehicle theft
  by: prosecution
  against:
  - defendant
  elements:
  - id: took
    statement: Tate drove the truck away.
  - id: consent
    statement: The owner did not consent to the taking.
  - id: intent
    statement: Tate intended to deprive the owner of the truck permanently.
agreed:
- The truck is a 2018 Ford registered to Carl Tate.
- Dylan Tate is Carl Tate's nephew.
exhibits:
- id: x1
  label: Exhibit 1
  party: prosecution
  title: Online listing
  text: Posted June 2 by Dylan Tate. Ford pickup for sale, cash only, no title, must go today.
witnesses:
- id: w1
  name: Carl Tate
  party: prosecution
  role: The owner
  statement:
  - I grow soybeans outside Marion. Dylan stayed with us that spring. I keep the keys on a hook in the kitchen. I never gave him permission to take the truck.
  - When I woke up, both he and the truck were gone. I reported it stolen at noon.
- id: w2
  name: Trooper Ana Diaz
  party: prosecution
  role: The arresting officer
  statement:
  - I have patrolled the interstate since 2017. On June 3 I stopped the Ford for speeding. Dylan Tate was behind the wheel. The license plates had been swapped for another car's.
  - He was polite throughout.
- id: w3
  name: Becca Lowe
  party: defendant
  role: The defendant's girlfriend
  statement:
  - Dylan and I met in high school. He picked me up in the truck on Saturday morning. He told me that he had to return it by Sunday night. We went to see my cousin's new baby.
  - I have never met his uncle.
