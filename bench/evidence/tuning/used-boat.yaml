format: moot-case/2
id: used-boat
title: Whitlock v. Serrano
procedure: us-civil-bench
event_date: 2024-05-04
hearing_date: 2025-07-21
parties:
- id: whitlock
  name: Howard Whitlock
  role: plaintiff
  pleading: Serrano hid a cracked engine block when he sold the boat.
- id: serrano
  name: Luis Serrano
  role: defendant
  pleading: The boat was sold as is and Whitlock declined an inspection.
claims:
- id: fraud
  title: Fraud
  by: whitlock
  against:
  - serrano
  amount: 13200
  elements:
  - id: knew
    statement: Serrano knew that the engine block was cracked.
  - id: 'false'
    statement: Serrano misrepresented the condition of the engine.
  - id: relied
    statement: Whitlock reasonably relied on what Serrano told him.
agreed:
- Luis Serrano sold Howard Whitlock a 2012 cabin cruiser on May 4, 2024, for $27,000.
witnesses:
- id: whitlock
  name: Howard Whitlock
  party: whitlock
  role: The plaintiff, a retired accountant
  statement:
  - I retired in 2023 after thirty-five years as an accountant. I had never owned a boat.
  - My wife spotted the advertisement online. It said that the engine "runs like new" and asked $30,000.
  - I went to see the boat twice. It was on a trailer in Mr. Serrano's driveway both times, so we never took it out on
    the water.
  - I asked him point-blank whether the engine had ever had trouble. He looked me in the eye and said never.
  - He started it for about a minute with a garden hose attached. It sounded fine to me.
  - My son-in-law urged me to hire a surveyor. That would have cost $600, and I decided against it.
  - I paid with a cashier's check. The bill of sale has the words "as is" above my signature, and I read them before signing.
  - We launched on Memorial Day. Twenty minutes out, the engine overheated and died, and the Coast Guard towed us in.
  - I called Mr. Serrano that evening. He hung up on me.
  - The boat has been in storage ever since, at $150 a month. I have not had it repaired or tried to sell it.
- id: kemp
  name: Joanne Kemp
  party: whitlock
  role: A marine mechanic
  statement:
  - I own Kemp Marine Service and have repaired boat engines for twenty-two years. I learned the trade in the Navy.
  - Luis Serrano brought the cruiser to my shop in March 2024 because there was water in the oil.
  - I found a five-inch crack in the engine block. It is the kind of damage you get when an engine is not drained before
    winter.
  - I showed him the crack and told him that the engine had to be replaced. I quoted $13,200. He said that he would think
    about it and took the boat away.
  - I gave him the estimate orally. My only record is an entry in my appointment book.
  - In June Mr. Whitlock had the same boat hauled to me. I recognized it right away.
  - The crack had been filled with epoxy and painted over. I cannot say who did that.
  - An ordinary buyer would not have noticed the patch, but any competent surveyor would have.
  - The hull and the electronics were in good condition.
  - Mr. Serrano posted a one-star review of my shop last fall. Mr. Whitlock is paying me $100 an hour for my time today.
