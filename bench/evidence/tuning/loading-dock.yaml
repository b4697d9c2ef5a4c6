format: moot-case/2
id: loading-dock
title: Ruiz v. Halden Freight
procedure: us-civil-bench
event_date: 2024-11-12
hearing_date: 2025-10-06
parties:
- id: ruiz
  name: Marta Ruiz
  role: plaintiff
  pleading: A Halden forklift reversed into her with no alarm sounding.
- id: halden
  name: Halden Freight
  role: defendant
  pleading: Ruiz left the marked walkway while looking at her phone.
claims:
- id: negligence
  title: Negligence
  by: ruiz
  against:
  - halden
  amount: 85000
  elements:
  - id: careless
    statement: Halden ran a forklift whose reversing alarm did not work.
  - id: injury
    statement: The forklift injured Ruiz.
- id: own-defence
  title: Ruiz failed to take reasonable care for her own safety
  by: halden
  against:
  - ruiz
  defeats:
  - negligence
  elements:
  - id: own
    statement: Ruiz failed to take reasonable care for her own safety.
agreed:
- Marta Ruiz was struck by a forklift at Halden Freight's Dover Road warehouse on November 12, 2024.
- Ruiz's medical bills total $31,400.
- Owen Pike was Halden's dock supervisor that day.
exhibits:
- id: log
  label: Exhibit 1
  party: ruiz
  title: Maintenance log
  text: 'November 4: reversing alarm on forklift 7 is dead. Part ordered. November 15: alarm replaced.'
  stipulated: true
witnesses:
- id: ruiz
  name: Marta Ruiz
  party: ruiz
  role: The plaintiff, a delivery driver
  statement:
  - I am 43 years old and live in Easton with my two sons. I have driven a delivery van for Swift Parcel since 2016.
  - I had delivered to the Halden warehouse about a dozen times before the accident. Nobody there ever gave me a safety
    briefing.
  - On November 12, 2024, I arrived at about 4:30 in the afternoon. It was raining and already getting dark.
  - I parked at bay three and walked toward the office to get a signature. The yellow walkway was blocked by a stack of
    pallets, so I stepped around them.
  - I was carrying a clipboard. My phone was in the van. I had left my orange vest on the passenger seat.
  - I heard no horn or alarm. The forklift backed into me from my left and knocked me to the concrete.
  - The driver, Kyle Benn, jumped down and ran over. He said, "I'm sorry, the beeper has been out all week."
  - An ambulance took me to Mercy Hospital. My left ankle was broken in two places.
  - Dr. Shah operated the next morning and put in a plate and six screws. I stayed in the hospital for three nights.
  - I was off work for four months and lost $14,800 in wages. I returned in March 2025 on light duty.
  - I was told to attend twenty sessions of physical therapy. I went to only twelve because I could not afford the bus
    fare and the co-pay.
  - I sprained the same ankle playing soccer in 2019. It healed within a few weeks.
  - I still cannot run, and the ankle aches in cold weather.
- id: pike
  name: Owen Pike
  party: halden
  role: Halden's dock supervisor
  statement:
  - I have worked for Halden Freight for eleven years, the last five as dock supervisor. I am in charge of nine employees.
  - Visitors must wear a reflective vest and stay on the yellow walkway. A sign at the gate says so.
  - On November 4, Kyle Benn reported that the reversing alarm on forklift 7 had stopped working. I ordered a replacement
    that same day.
  - I kept the forklift in service because we were short of machines before the holidays. I told Kyle to sound his horn
    whenever he backed up.
  - Company policy requires a defective forklift to be tagged and parked. I did not tell my manager, Lena Frost, about
    the alarm.
  - When the accident happened I was in the office, on a call with a customer. I did not see the collision.
  - I heard a scream and reached Ms. Ruiz in less than a minute. She was lying about ten feet outside the walkway. She
    had no vest on.
  - I called 911 and covered her with my jacket.
  - There were pallets on the walkway. They had been unloaded around noon and should have been moved.
  - The camera over bay three records over itself every seven days. I did not save the video.
  - Kyle passed a drug test that evening. His forklift certificate had expired in August.
  - I wrote the incident report two days later. I received a written warning in December.
