format: moot-case/2
id: elm-street-collision
title: Brandt v. Sorrell
procedure: us-civil-bench
event_date: 2024-11-19
hearing_date: 2025-09-23
parties:
- id: brandt
  name: Ellen Brandt
  role: plaintiff
  pleading: The defendant ran a red light and struck her car, breaking her wrist and injuring her back.
- id: sorrell
  name: Travis Sorrell
  role: defendant
  pleading: The light was yellow, the plaintiff was speeding, and her back trouble is old.
claims:
- id: negligence
  title: Negligence
  by: brandt
  against:
  - sorrell
  amount: 42000
  elements:
  - id: ran-red
    statement: Sorrell entered the intersection against a red light.
  - id: wrist-injury
    statement: The collision caused Brandt's broken wrist.
- id: fault
  title: Contributory negligence
  by: sorrell
  defeats:
  - negligence
  elements:
  - id: speeding
    statement: Brandt was driving above the speed limit.
agreed:
- The parties' cars collided at Elm Street and Ninth Avenue at 5:40 p.m. on November 19, 2024.
- Brandt was on Elm Street, where the limit is 35 miles per hour, and Sorrell was on Ninth Avenue.
exhibits:
- id: camera
  label: Exhibit 1
  party: brandt
  title: City traffic camera log
  text: At 17:40:02 the Ninth Avenue signal turned red. At 17:40:06 Sorrell's van crossed the stop line, four seconds into the red phase. No signal faults were logged that day.
- id: er
  label: Exhibit 2
  party: brandt
  title: Emergency department note
  text: Patient is a 52-year-old restrained driver brought in by ambulance at 6:15 p.m. X-ray shows an acute fracture of the left wrist, consistent with airbag impact. History includes chronic low back pain.
- id: recorder
  label: Exhibit 3
  party: sorrell
  title: Event data download from Brandt's car
  text: Speed during the five seconds before impact was 31 to 32 mph. The brake was applied 0.4 seconds before impact. The driver's airbag deployed.
witnesses:
- id: ellen
  name: Ellen Brandt
  party: brandt
  role: The plaintiff, a dental hygienist
  statement:
  - I was on my way to collect my son from practice and was about ten minutes late. I was going a little over thirty, as I always do on Elm. My light had been green for a moment when I reached the corner.
  - The airbag threw my left hand against the window, and I felt the bone snap. I had cleaned teeth all that day with no trouble in either hand. I have seen a chiropractor for my back since 2019. I was off work for eleven weeks.
- id: travis
  name: Travis Sorrell
  party: sorrell
  role: The defendant, a flooring installer
  statement:
  - I have driven for eighteen years with one ticket. I had been working since six that morning. The light was yellow the last time I looked at it. Then I glanced down at my navigation screen for a few seconds.
  - Her car seemed to come out of nowhere, so I figure she was going fast. I did not actually see it until we hit. She was holding her left arm when she got out.
