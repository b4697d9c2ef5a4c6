format: moot-case/2
id: dahlia-cellar
title: Okafor v. Tern Hollow Cold Storage
procedure: us-civil-bench
event_date: 2025-01-18
hearing_date: 2025-10-06
parties:
  - {id: okafor, name: Maren Okafor, role: plaintiff, pleading: The warehouse ignored a cold alarm and let her breeding stock of dahlias freeze.}
  - {id: tern, name: Tern Hollow Cold Storage, role: defendant, pleading: "It responded promptly, the tubers were already rotting, and the owner had agreed to a cap on liability."}
claims:
  - id: bailment
    title: Negligent bailment
    by: okafor
    against: [tern]
    amount: 38400
    elements:
      - {id: slow-response, statement: The warehouse failed to respond to the temperature alarm within a reasonable time.}
      - {id: cold-killed, statement: Freezing in the warehouse killed the tubers.}
  - id: limitation
    title: Agreed limitation of liability
    by: tern
    defeats: [bailment]
    elements:
      - {id: accepted-cap, statement: Okafor agreed to limit the warehouse's liability before storing the tubers.}
agreed:
  - Maren Okafor delivered sixty crates of dahlia tubers to Tern Hollow on November 9, 2024.
  - The crates were kept in Room C for a fee of $210 a month.
  - Dahlia tubers do not survive more than three hours below 28 degrees.
exhibits:
  - id: monitor
    label: Exhibit 1
    party: okafor
    title: Room C monitor report for January 18
    text: An alert was sent to the duty phone at 11:20 p.m. and went unacknowledged until 6:05 a.m. The room stood at 22 degrees for five hours. The sensor was last calibrated in October.
  - id: lab
    label: Exhibit 2
    party: okafor
    title: Plant clinic report
    text: Forty tubers were received on January 23. Thirty-seven had died of ice crystals rupturing otherwise healthy tissue. The other three had advanced crown rot that predated January.
witnesses:
  - id: maren
    name: Maren Okafor
    party: okafor
    role: The plaintiff, a dahlia breeder
    statement:
      - I have bred dahlias for fourteen years and sell them by mail order. I rented space because my own barn roof had collapsed.
      - My nephew Felix helped me dig the crop in a very wet week. I threw out two crates for mold before we loaded the truck.
      - At the loading dock I signed nothing, and nobody mentioned any ceiling on what they would pay. I first saw the fifty-dollar-a-crate clause on an invoice that came in December. I paid that invoice without complaint.
      - When I visited on January 5, every tuber I handled was firm and sound. I opened only ten of the crates that day.
      - The warehouse telephoned me on January 20, and I drove over that afternoon. The tubers were glassy and ran with water when I squeezed them, as frosted ones do.
      - I had let my crop insurance lapse in August. I have since had to refund ninety customers.
  - id: pruitt
    name: Dale Pruitt
    party: tern
    role: The warehouse's duty manager
    statement:
      - I have managed Tern Hollow for six years. Most of what we store is apples, and we had never taken flowers before.
      - I checked Ms. Okafor's crates in myself. Our practice is to have each customer sign a card accepting a limit on claims. We were out of cards that day, and I never raised the limit with her.
      - Around Christmas I noticed a sour smell from her bottom pallet. I did not tell her about it.
      - On the night of January 18 I was the only person on call. Company policy is to attend any alarm within thirty minutes. I had left the duty phone in my pickup and did not see the alert until six the next morning.
      - Once I saw it, I reached the building in twelve minutes. An outside air damper had jammed open, and there was frost on her crates. I forced the damper shut with a broom handle.
      - Bexley Refrigeration replaced the damper motor two days later. I have no training in plant diseases.
