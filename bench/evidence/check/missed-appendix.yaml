format: moot-case/2
id: missed-appendix
title: Nolan v. Pryce
procedure: us-civil-bench
event_date: 2025-03-01
hearing_date: 2025-11-10
parties:
- id: plaintiff
  name: Erin Nolan
  role: plaintiff
  pleading: Dr. Pryce sent Ms. Nolan home without examining her abdomen or ordering tests. Her appendix burst two days later,
    and she spent nine days in the hospital.
- id: defendant
  name: Alan Pryce
  role: defendant
  pleading: Dr. Pryce examined Ms. Nolan properly, and her symptoms pointed to a stomach virus. She ignored his advice to
    return. She would have needed surgery in any event.
claims:
- id: claim
  title: Medical negligence
  by: plaintiff
  against:
  - defendant
  elements:
  - id: breach
    statement: Dr. Pryce's treatment fell below the standard of care.
  - id: cause
    statement: The delay in diagnosis caused Ms. Nolan's appendix to rupture.
  - id: damages
    statement: Ms. Nolan suffered damages.
agreed:
- Erin Nolan saw Dr. Alan Pryce at his clinic on March 1, 2025.
exhibits:
- id: x1
  label: Exhibit 1
  party: defendant
  title: Clinic chart
  text: The patient reports nausea since last night. The abdomen is soft and not tender. She is advised to return at once
    if the pain worsens.
- id: x2
  label: Exhibit 2
  party: plaintiff
  title: Hospital bill
  text: The patient was admitted on March 3 and discharged on March 12. Total charges are $61,300.
witnesses:
- id: w1
  name: Erin Nolan
  party: plaintiff
  role: The plaintiff
  statement:
  - I am thirty-one and drive a school bus. I told him that I had a sharp pain low on my right side. He never touched my
    stomach. The whole visit lasted four minutes.
  - My mother took me to the emergency room on Monday. I was off work for seven weeks without pay. I still have a six-inch
    scar.
- id: w2
  name: Mina Shah
  party: plaintiff
  role: A surgeon
  statement:
  - I have practiced general surgery since 2004. Any competent physician would have ordered a blood count and a scan. The
    appendix was still intact on March 1. An operation that day would have prevented the rupture. I have testified in about
    twenty cases.
- id: w3
  name: Alan Pryce
  party: defendant
  role: The defendant
  statement:
  - I am a family doctor. A stomach virus was going around town that week. I pressed on her abdomen and she did not flinch.
  - I wrote the chart entry on March 4, after I heard about the surgery. Some appendixes perforate within hours no matter
    what is done. I was sorry to hear what happened.
