format: moot-case/2
id: roof-deposit
title: Novak v. Ridgeline Roofing
procedure: us-civil-bench
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: plaintiff
  name: Petra Novak
  pleading: Ridgeline agreed to replace Ms. Novak's roof by May 1. She paid a $7,000 deposit. Ridgeline never began the work and has kept her money.
  role: plaintiff
- id: defendant
  name: Ridgeline Roofing
  pleading: No completion date was ever agreed. Ms. Novak turned the crew away, and the deposit was spent on materials.
  role: defendant
claims:
- id: claim
  title: Breach of contract
  by: plaintiff
  against:
  - defendant
  elements:
  - id: date
    statement: Ridgeline promised to finish the roof by May 1.
  - id: paid
    statement: Novak paid the deposit.
  - id: breach
    statement: Ridgeline did not replace the roof.
- id: prevented-defence
  title: Novak prevented Ridgeline from doing the work
  by: defendant
  against:
  - plaintiff
  defeats:
  - claim
  elements:
  - id: prevented
    statement: Novak prevented Ridgeline from doing the work.
agreed:
- Petra Novak owns the house at 9 Quarry Lane.
- Ridgeline Roofing is a licensed contractor.
exhibits:
- id: x1
  label: Exhibit 1
  party: plaintiff
  title: Signed proposal
  text: 'Tear off and replace asphalt shingles, $15,500. All work will be completed no later than May 1. Color: slate gray.'
- id: x2
  label: Exhibit 2
  party: plaintiff
  title: Bank statement
  text: 'March 3: check 1182 to Ridgeline Roofing for $7,000 cleared. March 5: City Water, $64.'
witnesses:
- id: w1
  name: Petra Novak
  party: plaintiff
  role: The homeowner
  statement:
  - I teach chemistry at the high school. I found Ridgeline through a flyer. Mr. Doyle came out in February and measured the house. I handed him a check the day we signed.
  - Not one shingle has been touched. I called his office eleven times in April. I never told his crew to leave. I still keep buckets in the attic.
- id: w2
  name: Sean Doyle
  party: defendant
  role: Ridgeline's owner
  statement:
  - I started the company with my brother in 2010. We had the wettest spring that I can remember. I tell all my customers that dates depend on the weather. I did receive her check.
  - My foreman told me that her gate was locked on April 20. I was not there myself. We have not been back to the house since. We have nine employees.
