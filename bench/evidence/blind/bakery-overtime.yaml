format: moot-case/2
id: bakery-overtime
title: Tran v. Millbrook Bakery
procedure: us-civil-bench
event_date: 2025-04-25
hearing_date: 2025-12-09
parties:
- id: tran
  name: Linh Tran
  role: plaintiff
  pleading: She worked overtime without pay and was fired for complaining about it.
- id: millbrook
  name: Millbrook Bakery
  role: defendant
  pleading: She was paid what she was owed and lost her job because the shop closed.
claims:
- id: overtime
  title: Unpaid overtime
  by: tran
  against:
  - millbrook
  amount: 5200
  elements:
  - id: over-forty
    statement: Tran regularly worked more than forty hours a week.
  - id: not-paid
    statement: Millbrook did not pay Tran for her hours over forty.
- id: retaliation
  title: Retaliatory discharge
  by: tran
  against:
  - millbrook
  amount: 14000
  elements:
  - id: complained
    statement: Tran complained to Millbrook about unpaid overtime.
  - id: fired-because
    statement: Millbrook dismissed Tran because of her complaint.
agreed:
- Linh Tran was an hourly baker at Millbrook's Canal Street shop from September 2024 until April 25, 2025.
- Her rate was $18 an hour.
exhibits:
- id: clock
  label: Exhibit 1
  party: tran
  title: Time clock and payroll summary
  text: Clocked hours were between 46 and 49 in each of 28 weeks. Hours paid in each of those weeks were 40. Overtime paid to date is $0.00.
- id: email
  label: Exhibit 2
  party: tran
  title: Email from Tran to the owner, April 7
  text: Mr. Pappas, I am working about 47 hours every week and only getting paid for 40. Please pay me the overtime I am owed.
- id: notice
  label: Exhibit 3
  party: millbrook
  title: Letter from Millbrook to its landlord, February 20
  text: We will not renew the Canal Street lease and will close that shop on April 25. All five positions there will end on that date. Please advise where to leave the keys.
witnesses:
- id: linh
  name: Linh Tran
  party: tran
  role: The plaintiff
  statement:
  - I started at four in the morning, six days a week, and seldom left before noon. My check was the same every week however long I stayed. Now and then I forgot to clock out for my break.
  - I wrote to Mr. Pappas about it on April 7. He barely spoke to me afterward, and eighteen days later I was let go. The other four at Canal Street lost their jobs the same day, and none of them had complained.
- id: pappas
  name: George Pappas
  party: millbrook
  role: The bakery's owner
  statement:
  - My family has run the bakery for thirty years, and I do the payroll myself. I paid the scheduled forty hours because I never approved any more. I think some of the staff clocked in and then sat over coffee.
  - I read her email and did not answer it. I had decided in February to close Canal Street and lay off everyone there, because it was losing money. Nobody was transferred, and nobody has been hired since.
