format: moot-case/2
id: used-pickup
title: Delgado v. Ridgeway Motors
procedure: us-civil-bench
event_date: 2025-02-08
hearing_date: 2025-10-14
parties:
- id: delgado
  name: Marisol Delgado
  role: plaintiff
  pleading: The dealer sold her a flood-damaged pickup on the assurance that it had never been in water.
- id: ridgeway
  name: Ridgeway Motors
  role: defendant
  pleading: It made no such promise and did not know the truck's history.
claims:
- id: fraud
  title: Fraudulent misrepresentation
  by: delgado
  against:
  - ridgeway
  amount: 9500
  elements:
  - id: represented
    statement: Ridgeway told Delgado that the truck had never been flooded.
  - id: dealer-knew
    statement: Ridgeway knew before the sale that the truck had been flooded.
  - id: relied
    statement: Delgado relied on Ridgeway's statement in deciding to buy.
  - id: worth-less
    statement: The truck was worth less than Delgado paid for it.
agreed:
- Marisol Delgado bought a 2019 pickup from Ridgeway Motors for $24,500 on February 8, 2025.
- The truck had been partly submerged in Louisiana in 2023.
exhibits:
- id: texts
  label: Exhibit 1
  party: delgado
  title: Text messages of February 7
  text: 'Delgado, 4:12 p.m.: Any flood or wreck history on the gray one? Kyle at Ridgeway, 4:20 p.m.: Never been in water, never been hit. Delgado, 4:22 p.m.: That was my one worry, so I will take it.'
- id: auction
  label: Exhibit 2
  party: delgado
  title: Auction purchase slip, January 14
  text: 'Lot 318, sold to Ridgeway Motors, $13,200. Announced conditions: FLOOD DAMAGE, initialed by buyer''s agent R. Stroud. Payment is due within two business days.'
- id: order
  label: Exhibit 3
  party: ridgeway
  title: Buyer's order
  text: The cash price is $24,500. The vehicle is sold AS IS, and Buyer has not relied on any statement not written here.
witnesses:
- id: marisol
  name: Marisol Delgado
  party: delgado
  role: The plaintiff, a landscaper
  statement:
  - I run a two-person landscaping business and needed a truck before spring. My brother lost a car to flood corrosion, so I asked about water before anything else.
  - Kyle assured me again on the lot that this one had never been flooded. I would not have bought it otherwise. I did not take it to a mechanic first, and I signed the order without reading it. In April the dashboard went dark on the highway.
- id: haas
  name: Peter Haas
  party: delgado
  role: A mechanic and vehicle appraiser
  statement:
  - I have repaired and appraised trucks for twenty-two years. Ms. Delgado is paying me $400 for my time. I examined the pickup on April 22.
  - There was dried silt under the carpet and corrosion through the wiring harness. In that condition it would have fetched no more than $15,000 in February. The engine itself runs well.
- id: stroud
  name: Ray Stroud
  party: ridgeway
  role: The dealership's owner
  statement:
  - I have owned Ridgeway Motors since 2009 and do all the auction buying myself. I bought eleven vehicles on January 14. I heard the auctioneer call this one a flood truck, and I bid lower because of it.
  - The title came to us with no brand on it. I tell my salesmen not to make promises about history. Kyle left us in May, and I was not there when he dealt with Ms. Delgado.
