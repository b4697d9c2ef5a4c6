format: moot-case/2
id: diner-fire
title: State v. Kessler
procedure: us-criminal-bench
event_date: 2025-03-01
hearing_date: 2025-11-10
parties:
- id: prosecution
  name: The State
  role: prosecution
  pleading: Martin Kessler, deep in debt, set fire to his own diner with gasoline in order to collect the insurance.
- id: defendant
  name: Martin Kessler
  role: defendant
  pleading: The fire began in faulty wiring behind the fryer. Mr. Kessler was at his brother's house all night.
claims:
- id: claim
  title: Arson
  by: prosecution
  against:
  - defendant
  elements:
  - id: set
    statement: The fire was deliberately set.
  - id: who
    statement: Kessler started the fire.
  - id: insurance
    statement: Kessler acted in order to collect insurance money.
agreed:
- The Bluebird Diner burned at about 2 a.m. on March 1, 2025.
- Martin Kessler owned the diner.
exhibits:
- id: x1
  label: Exhibit 1
  party: prosecution
  title: Laboratory report
  text: Four samples of flooring were received in sealed cans. Gasoline was detected in three of the four samples.
- id: x2
  label: Exhibit 2
  party: prosecution
  title: Insurance endorsement
  text: On February 10 the insured raised the fire coverage from $200,000 to $450,000. The premium is payable quarterly.
- id: x3
  label: Exhibit 3
  party: defendant
  title: Electrical inspection notice
  text: The premises were inspected on January 8. The outlet behind the fryer is scorched and overloaded.
witnesses:
- id: w1
  name: Dana Ruiz
  party: prosecution
  role: The fire marshal
  statement:
  - I have investigated more than three hundred fires. I arrived at six that morning. The fire started in two separate places,
    the dining room and the office. I found no sign of an electrical fault.
  - The doors were locked and had not been forced. Mr. Kessler's eyebrows were singed when I interviewed him. He filed his
    claim before noon that day.
- id: w2
  name: Lou Abbott
  party: prosecution
  role: A baker
  statement:
  - I run the bakery across the street. At about a quarter to two I saw Martin come out of the back door carrying a red
    can. The streetlight on that corner was out. He had told me that the bank was about to foreclose.
- id: w3
  name: Greg Kessler
  party: defendant
  role: The defendant's brother
  statement:
  - I teach high school history. Martin came over for dinner and slept on my couch. I went to bed at eleven and did not
    see him again until seven. He loved that diner and had just ordered a new grill. His truck was parked in a different
    spot in the morning.
