format: moot-case/2
id: crossroads-collision
title: People v. Varga
procedure: us-criminal-bench
event_date: 2025-03-08
hearing_date: 2025-12-01
parties:
- id: people
  name: The People
  role: prosecution
  pleading: Varga drove drunk through a red light and injured a cyclist.
- id: varga
  name: Nina Varga
  role: defendant
  pleading: Varga was sober and the light was yellow.
claims:
- id: impaired
  title: Driving while impaired
  by: people
  against:
  - varga
  elements:
  - id: impaired
    statement: Varga was impaired by alcohol when she drove.
  - id: red
    statement: Varga entered the intersection against a red light.
  - id: drove
    statement: Varga was driving the car that hit the cyclist.
agreed:
- On March 8, 2025, a car driven by Nina Varga struck a cyclist, Sam Okoro, at Fifth and Alder.
- The speed limit on Alder Street is 30 miles per hour.
witnesses:
- id: varga
  name: Nina Varga
  party: varga
  role: The defendant, a dental hygienist
  statement:
  - I am thirty-one and work as a dental hygienist. I have held a license since I was sixteen and have had one speeding
    ticket, in 2020.
  - On Saturday, March 8, I went to a birthday dinner for my friend Priya at Luca's Trattoria. I got there at seven and
    stayed until about 10:45.
  - I had two glasses of red wine with a plate of pasta. The second glass was finished by nine. After that I switched
    to water.
  - That morning I had taken an antihistamine for hay fever. The label warns against mixing it with alcohol, but I had
    not read it.
  - Priya offered to call me a cab. I told her I felt fine.
  - I drove home alone along Alder Street at about thirty-five miles an hour. The radio was on, and my phone was in my
    purse.
  - The light at Fifth turned yellow just as I reached the crosswalk. I thought it was safer to keep going.
  - The cyclist came from my right. He wore dark clothes and had no headlamp. I braked as hard as I could, but it was
    too late.
  - I pulled over at once and stayed with him until the paramedics came.
  - Officer Dunn had me stand on one leg. I was in three-inch heels and shaking, and I put my foot down twice.
  - I told the officer that I had had only one drink. That was not true. I was frightened.
  - I agreed to a blood test at the station, and my brother picked me up at four in the morning.
- id: lindqvist
  name: Anders Lindqvist
  party: people
  role: A forensic toxicologist
  statement:
  - I am a senior toxicologist at the state crime laboratory. I hold a doctorate in pharmacology from Ohio State. I am
    not a medical doctor.
  - I have testified about sixty times, always for the prosecution. I am on salary and am paid nothing extra for coming
    to court.
  - The laboratory received two vials of Ms. Varga's blood on March 12. The seals were unbroken.
  - According to the log, the blood was drawn at 1:10 a.m., a little over two hours after the crash. The vials then sat
    in an unrefrigerated locker for three days.
  - Warm storage can allow fermentation, which produces alcohol. The vials contained a preservative, however, and I saw
    no sign that it had occurred.
  - I tested one vial by gas chromatography. The result was 0.07 percent. The other vial has never been opened.
  - The instrument had been calibrated that morning by my assistant.
  - Working backward, I estimate that her level at the time of driving was between 0.09 and 0.11. That estimate assumes
    that she had fully absorbed the alcohol.
  - In my opinion two glasses of wine cannot account for the result. It would take at least four.
  - I never met or examined Ms. Varga. I took her weight from her driver's license, and I do not know what she ate.
  - I did not screen the sample for other drugs.
