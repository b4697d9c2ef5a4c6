format: moot-case/2
id: hardware-shoplifting
title: State v. Mercer
procedure: us-criminal-bench
event_date: 2025-03-15
hearing_date: 2025-08-05
parties:
- id: state
  name: The State
  role: prosecution
  pleading: Mercer left a hardware store with a tool kit worth more than $500, meaning not to pay.
- id: mercer
  name: Dwight Mercer
  role: defendant
  pleading: He forgot the kit was in his cart, and it was worth less than the State says.
claims:
- id: theft
  title: Felony retail theft
  by: state
  against:
  - mercer
  elements:
  - id: took-unpaid
    statement: Mercer took the tool kit out of the store without paying for it.
  - id: intent-steal
    statement: Mercer intended to steal the tool kit.
  - id: over-500
    statement: The tool kit was worth more than $500.
agreed:
- Dwight Mercer shopped at Granger Hardware on the afternoon of March 15, 2025.
- The store recovered the tool kit undamaged.
exhibits:
- id: receipt
  label: Exhibit 1
  party: state
  title: Register receipt, lane 3
  text: Two bags of mulch were rung up at 2:47 p.m., for a total of $9.58. No other item was scanned. Payment was in cash.
- id: video
  label: Exhibit 2
  party: state
  title: Log of store video
  text: At 2:36 Mercer cuts the security cable from a tool kit with pliers and drops it behind a shelf. At 2:41 he lays two bags of mulch over the kit. At 2:49 he pushes the cart through the exit with the kit still in it.
- id: price
  label: Exhibit 3
  party: mercer
  title: Store price record
  text: Item 44810 is a cordless drill and driver kit. Its selling price on March 15 was $379, unchanged since January.
witnesses:
- id: ocampo
  name: Renee Ocampo
  party: state
  role: The store's loss prevention officer
  statement:
  - I have worked in loss prevention for five years. I noticed Mr. Mercer because he kept looking up at the cameras. I lost sight of him for about a minute in the garden section.
  - I stopped him in the parking lot and found the kit under the mulch. He said he was sorry and that he had planned to sell it to make rent. I wrote $599 in my report from memory. I later learned that is the price of a larger kit, not this one.
- id: lorna
  name: Lorna Mercer
  party: mercer
  role: The defendant's wife
  statement:
  - Dwight and I have been married for nineteen years. He was laid off in January and has been sleeping badly. He is absent-minded and has twice left his wallet at the gas station.
  - I sent him out that day for mulch. I was not at the store. The next week I saw the same kit at two other stores for under $400.
