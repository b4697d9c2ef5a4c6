format: moot-case/2
id: late-flour
title: Bright Loaf Bakery v. Tolliver Mills
procedure: us-civil-bench
event_date: 2024-11-18
hearing_date: 2025-09-22
parties:
- id: bakery
  name: Bright Loaf Bakery
  role: plaintiff
  pleading: Tolliver Mills agreed to deliver two tons of flour by November 18. It delivered nine days late, and the bakery
    lost its Thanksgiving orders.
- id: mills
  name: Tolliver Mills
  role: defendant
  pleading: November 18 was only an estimate. The bakery agreed to a later delivery and lost nothing, because it bought
    flour elsewhere.
claims:
- id: breach
  title: Breach of contract
  by: bakery
  against:
  - mills
  amount: 21000
  elements:
  - id: deadline
    statement: Tolliver Mills promised to deliver the flour by November 18.
  - id: late
    statement: Tolliver Mills did not deliver the flour on time.
  - id: loss
    statement: The bakery lost profits because of the delay.
agreed:
- The flour arrived at the bakery on November 27, 2024.
- Both parties are merchants doing business in Carver County.
exhibits:
- id: order
  label: Exhibit 1
  party: bakery
  title: Order confirmation
  text: Order 7714 is for 4,000 pounds of bread flour at $0.62 a pound. Delivery is guaranteed no later than November
    18. Payment is due thirty days after invoice.
- id: terms
  label: Exhibit A
  party: mills
  title: Standard terms of sale
  text: All delivery dates are estimates and are not binding on the seller. Pallets remain the property of the seller.
witnesses:
- id: nadia
  name: Nadia Petrov
  party: bakery
  role: The bakery's owner
  statement:
  - My name is Nadia Petrov, and I opened Bright Loaf in 2016. Thanksgiving week is our busiest time of the year.
  - In October I phoned Glenn Sayer, the sales manager at Tolliver. I explained that I could not take the flour any later
    than the 18th. Glenn gave me his word that it would be there. Nothing came on the 18th.
  - By the 22nd our bins were empty, and I had to cancel 340 pie and roll orders. Two restaurants took their business
    elsewhere. I did manage to buy a few sacks from a wholesale club. One of our two ovens was also out of service that
    week.
- id: cpa
  name: Howard Lim
  party: bakery
  role: An accountant
  statement:
  - I am a certified public accountant with twenty years of experience. I reviewed the bakery's sales records for the
    past three Novembers. In my opinion, the cancelled orders cost the bakery about $21,000 in profit. I am being paid
    $250 an hour for my work on this case.
- id: sayer
  name: Glenn Sayer
  party: mills
  role: Sales manager at Tolliver Mills
  statement:
  - I handle about sixty commercial accounts for Tolliver Mills. I never guarantee a delivery date over the phone. What
    I told Ms. Petrov was that we would do our best.
  - Our main roller broke down on November 12, which put every order a week behind. I called her on the 15th, and she
    said the following week would be fine. I signed the order confirmation myself without reading it. When I drove past
    the bakery on November 25, the shelves were full and there was a line out the door.
