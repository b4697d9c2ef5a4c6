format: moot-case/2
id: giant-pumpkin
title: State v. Hatch
procedure: us-criminal-bench
event_date: 2024-10-05
hearing_date: 2025-04-22
parties:
  - {id: state, name: The State, role: prosecution, pleading: Hatch won a weigh-off with a pumpkin he knew had been filled with water.}
  - {id: hatch, name: Wendell Hatch, role: defendant, pleading: Any water seeped in naturally and he knew nothing of it.}
claims:
  - id: deception
    title: Theft by deception
    by: state
    against: [hatch]
    elements:
      - {id: weight-added, statement: Water had been put into the pumpkin artificially before it was weighed.}
      - {id: hatch-knew, statement: Hatch knew of the added water when he entered the pumpkin.}
agreed:
  - Wendell Hatch's pumpkin weighed 1,874 pounds at the Alder County weigh-off on October 5, 2024.
  - Hatch received the first prize of $9,000.
  - The runner-up was 41 pounds lighter.
exhibits:
  - id: analysis
    label: Exhibit 1
    party: state
    title: State laboratory report
    text: The liquid from the cavity was chlorinated tap water, which could not have come from rain or from the plant. The rind had a drilled hole sealed with silicone. No usable fingerprints were found on the seal.
  - id: discharge
    label: Exhibit 2
    party: hatch
    title: Hospital discharge note
    text: Wendell Hatch was an inpatient from September 26 until 8 a.m. on October 5. He underwent a hip replacement. A review is due in six weeks.
witnesses:
  - id: lindqvist
    name: Greta Lindqvist
    party: state
    role: Head judge of the weigh-off
    statement:
      - I am a retired science teacher and have judged the contest for sixteen years. My brother grew the runner-up.
      - I inspected the Hatch entry for three minutes before the weighing and saw no hole. A forklift then put it on the scale.
      - When we cut it open for seeds the next morning, twelve gallons of water ran out. Under the stem I found a plug of silicone painted orange.
      - The pumpkin had spent the night in a locked barn, and I had the only key. I saved a sample in a pickle jar and gave it to Deputy Amory.
      - Mr. Hatch had seemed nervous at the scale and asked whether the winner would be cut open. I never saw him touch the pumpkin.
  - id: colby
    name: Colby Renn
    party: hatch
    role: The defendant's hired gardener
    statement:
      - I am twenty years old and have tended Mr. Hatch's patch for two summers. He pays me eighteen dollars an hour and promised me a tenth of any prize.
      - He was in the hospital for the last nine days, and I looked after the patch alone. It rained hard that week, and I have heard that pumpkins can take in water through a crack.
      - On the night before the contest I drilled the pumpkin and ran the garden hose into it. It was my own idea, and I never told Mr. Hatch. I wanted the money for a motorcycle.
      - I hauled it to the fair on a borrowed trailer. Mr. Hatch came straight from the hospital and stayed in his wheelchair, well away from the pumpkin.
      - At first I told the deputy that I knew nothing, which was a lie. I still live rent-free above Mr. Hatch's garage.
