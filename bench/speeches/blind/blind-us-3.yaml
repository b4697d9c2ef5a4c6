format: moot-case/2
id: blind-us-3
title: State v. Dunmore
procedure: us-criminal-bench
event_date: 2024-10-19
hearing_date: 2025-07-14
parties:
  - {id: state, name: The State, role: prosecution, pleading: "Carla Dunmore set fire to her failing furniture shop to collect the insurance."}
  - {id: dunmore, name: Carla Dunmore, role: defendant, pleading: "The fire was an accident, and Carla Dunmore was at her sister's house when it began."}
claims:
  - id: arson
    title: Arson to defraud an insurer
    by: state
    against: [dunmore]
    elements:
      - {id: incendiary, statement: The fire at the furniture shop was set deliberately.}
      - {id: identity, statement: Carla Dunmore was the person who started the fire.}
      - {id: insured, statement: The furniture shop was insured against fire on the night it burned.}
      - {id: intent, statement: Carla Dunmore intended to defraud the insurer.}
agreed:
  - Carla Dunmore owned the furniture shop on Mill Road.
  - The fire was reported at 10:35 p.m. on October 19, 2024.
  - Nobody was injured in the fire.
exhibits:
  - {id: policy, label: Exhibit 1, party: state, title: Insurance policy, stipulated: true, text: "Granite Mutual insures the shop against fire through December 31, 2024. On September 27, 2024, at Carla Dunmore's request, the limit was raised from $150,000 to $400,000."}
  - {id: lab, label: Exhibit 2, party: state, title: Laboratory report, stipulated: true, text: "Kerosene was found in floor samples from the office and the showroom. No kerosene was found on Carla Dunmore's clothes or shoes."}
  - {id: bank, label: Exhibit A, party: dunmore, title: Letter from the bank, stipulated: true, text: "September 20, 2024. Your mortgage is four months overdue. To refinance, the bank requires you to raise your fire coverage to $400,000."}
witnesses:
  - id: reyes
    name: Owen Reyes
    party: state
    role: Fire marshal
    statement:
      - I have investigated fires for sixteen years. This fire began in two separate places, the office and the showroom. I found no electrical fault. A kerosene heater stood in the showroom.
      - The doors were locked and showed no sign of forced entry. Ms. Dunmore and a former employee each had a key. I never interviewed the former employee. Ms. Dunmore filed her insurance claim two days after the fire.
  - id: whitlock
    name: Hal Whitlock
    party: state
    role: A neighbor
    statement:
      - I live across the road from the shop. At about 10:15 p.m. I saw a green pickup leave the shop's lot. Ms. Dunmore drives a green pickup. I could not see the driver's face. I did not read the license plate.
      - I was about eighty yards away. The day before the fire I saw Ms. Dunmore carry her family photographs out of the shop. I called 911 when I saw the flames.
  - id: june
    name: June Dunmore
    party: dunmore
    role: The defendant's sister
    statement:
      - I am Carla's sister. I live twenty-five miles from the shop. Carla came to my house for dinner at seven that evening. We watched a movie together. I went to bed at 9:30 p.m. Carla was on my couch when the police called at midnight.
      - I did not hear her truck leave. Carla had brought the family photographs for our mother's birthday album.
