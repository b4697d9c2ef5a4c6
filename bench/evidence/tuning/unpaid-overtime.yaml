format: moot-case/2
id: unpaid-overtime
title: Cruz v. Bayside Hotel
procedure: us-civil-bench
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: plaintiff
  name: Elena Cruz
  pleading: Ms. Cruz worked more than forty hours a week. Her supervisor knew it and altered her time cards. She was paid nothing for the extra hours.
  role: plaintiff
- id: defendant
  name: Bayside Hotel
  pleading: Ms. Cruz never worked overtime. If she stayed late, no manager was aware of it.
  role: defendant
claims:
- id: claim
  title: Unpaid overtime
  by: plaintiff
  against:
  - defendant
  elements:
  - id: hours
    statement: Cruz worked more than forty hours a week.
  - id: knew
    statement: The hotel knew of the extra hours.
  - id: unpaid
    statement: The hotel did not pay her for overtime.
agreed:
- Cruz was a housekeeper at the hotel throughout 2023.
- The hotel has 140 rooms.
exhibits:
- id: x1
  label: Exhibit 1
  party: plaintiff
  title: Door badge report
  text: Cruz's badge shows an average of 51 hours a week in the building. The report was printed on April 2.
- id: x2
  label: Exhibit 2
  party: defendant
  title: Payroll summary
  text: Every pay stub for 2023 lists exactly forty hours. No overtime wages were paid. Wages go out by direct deposit.
witnesses:
- id: w1
  name: Elena Cruz
  party: plaintiff
  role: The plaintiff
  statement:
  - I came to this city in 2015. I was given eighteen rooms a day. Most days I clocked out at four and kept cleaning until six. My check was the same no matter how long I stayed.
  - I liked the other housekeepers. I now work at a hospital.
- id: w2
  name: Greg Olson
  party: defendant
  role: The housekeeping manager
  statement:
  - I have a degree in hospitality. My office is in the basement. I leave at three every day. I had no idea that she was staying late.
  - She never complained to me about her hours. She was a careful worker.
