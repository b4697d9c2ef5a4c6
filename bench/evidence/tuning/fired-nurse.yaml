format: moot-case/2
id: fired-nurse
title: Castellanos v. Maple Ridge Care Home
procedure: us-civil-bench
event_date: 2024-06-14
hearing_date: 2025-08-11
parties:
- id: luis
  name: Luis Castellanos
  role: plaintiff
  pleading: Mr. Castellanos reported understaffing to the state health department. Maple Ridge learned of it and fired
    him nine days later in retaliation.
- id: maple
  name: Maple Ridge Care Home
  role: defendant
  pleading: Maple Ridge dismissed the plaintiff for repeated lateness and a medication error. Its director did not know
    who had made the report.
claims:
- id: retaliation
  title: Retaliatory discharge
  by: luis
  against:
  - maple
  elements:
  - id: report
    statement: the plaintiff reported a safety violation to the state
  - id: knew
    statement: the employer knew of the plaintiff's report
  - id: motive
    statement: the plaintiff was fired because of his report
agreed:
- Maple Ridge employed Luis Castellanos as a nurse from 2020 until June 14, 2024.
- On June 5, 2024, Mr. Castellanos filed a complaint about night staffing with the Department of Health.
exhibits:
- id: review
  label: Exhibit 1
  party: luis
  title: Annual review
  text: 'Luis exceeds expectations in every category and is recommended for a raise. Next review: April 2025.'
- id: warning
  label: Exhibit A
  party: maple
  title: Written warning
  text: You have clocked in late six times since March 1. Any further lateness may result in termination. A copy of this
    notice will be placed in your file.
witnesses:
- id: plaintiff
  name: Luis Castellanos
  party: luis
  role: The plaintiff
  statement:
  - I graduated from nursing school in 2018. On most nights I was the only nurse for forty-two residents. After a resident
    lay on the floor for an hour, I called the state hotline. I did not give the inspectors permission to use my name.
  - Two days after the inspection, Mrs. Holloway called me into her office. She asked why I had gone behind her back.
    She was red in the face and shaking. It is true that I once gave a resident the wrong dose of insulin. I have applied
    for fourteen jobs since then.
- id: aide
  name: Bree Tanaka
  party: luis
  role: A nursing aide
  statement:
  - Luis and I worked the same shift for three years. On June 10, while I was restocking the linen closet, I overheard
    Mrs. Holloway on the phone. She said, "I know it was Luis, and I want him gone." Other nurses came in late all the
    time and nobody was ever fired for it. Luis is a close friend of mine.
- id: holloway
  name: Janet Holloway
  party: maple
  role: The home's director
  statement:
  - As director, I am responsible for all hiring and discipline. The inspectors refused to tell us who had complained.
    I had no idea that it was Mr. Castellanos until this lawsuit was filed.
  - I decided to let him go in late May, before any complaint was made. The insulin error could have killed someone. I
    did not put that decision in writing. The inspection cost us a $15,000 fine, and I was angry about it.
