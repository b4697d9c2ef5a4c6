format: moot-case/2
id: wedding-caterer
title: Fenwick Catering v. Adler
procedure: us-civil-bench
event_date: 2024-06-15
hearing_date: 2025-05-12
parties:
- id: fenwick
  name: Fenwick Catering
  role: plaintiff
  pleading: Adler has not paid the balance for her daughter's wedding dinner.
- id: adler
  name: Ruth Adler
  role: defendant
  pleading: The dinner was late and was not the one that she ordered.
claims:
- id: price
  title: Breach of contract
  by: fenwick
  against:
  - adler
  amount: 12500
  elements:
  - id: performed
    statement: Fenwick substantially performed the contract.
  - id: unpaid
    statement: Adler did not pay the balance.
  - id: contract
    statement: The parties made a contract for the wedding dinner.
agreed:
- Ruth Adler and Fenwick Catering signed a contract on February 2, 2024, for a price of $18,500.
- Adler paid a deposit of $6,000.
witnesses:
- id: fenwick
  name: Paul Fenwick
  party: fenwick
  role: The owner of Fenwick Catering
  statement:
  - I opened Fenwick Catering in 2009 after training as a chef in Chicago. We handle about forty weddings a year.
  - Mrs. Adler came to a tasting in January. She chose salmon as the main course, for 150 guests.
  - I drafted the contract myself. It says that dinner will be served at seven and that any change to the menu must be
    in writing.
  - On June 13 my supplier told me that he had no salmon. I decided to use trout, which costs about the same.
  - I phoned the wedding planner, Gina Moss, and she said that trout would be fine. I never contacted Mrs. Adler directly,
    and I put nothing in writing.
  - On the wedding day one of our two vans broke down on Route 9. We got to the hall ninety minutes late.
  - I had promised ten servers but brought eight, since two had called in sick.
  - Dinner went out at a quarter past eight. Every guest was fed.
  - Nobody complained to me that evening. The groom shook my hand and tipped the staff $300.
  - I mailed the final invoice on June 20. Mrs. Adler has paid none of it.
  - In July I offered to take $1,000 off the bill. She refused.
  - The county health department fined us once, in 2021, for a faulty refrigerator.
- id: moss
  name: Gina Moss
  party: adler
  role: The wedding planner
  statement:
  - Gina Moss has been a wedding planner for six years. She was hired by Ruth Adler in December 2023 for a flat fee of
    $3,500.
  - Ms. Moss recommended Fenwick Catering, having worked with it on four earlier weddings. She receives no commission
    from caterers.
  - She had no authority to change the menu. Only Mrs. Adler could do that.
  - Two days before the wedding, Paul Fenwick called her while she was driving. He mentioned a problem with the fish.
    She told him that she would check with the family.
  - She forgot to pass the message on.
  - The ceremony ended at five. The guests waited on the terrace with nothing to eat, and about twenty of them left before
    dinner.
  - Ms. Moss tasted the trout and found it cold. She did not try the dessert.
  - She saw Mrs. Adler crying in the coat room at around nine.
  - The band had to be kept for an extra hour, which cost $800.
  - Ms. Moss and Mrs. Adler belong to the same tennis club and have been friends since college.
