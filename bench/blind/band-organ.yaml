format: moot-case/2
id: band-organ
title: Voss v. Pelican Pier Amusements
procedure: us-civil-bench
event_date: 2025-05-16
hearing_date: 2025-12-02
parties:
  - {id: voss, name: Anton Voss, role: plaintiff, pleading: He restored the carousel organ and did extra work on request but was not paid.}
  - {id: pier, name: Pelican Pier Amusements, role: defendant, pleading: The organ did not play properly and nobody ordered new bellows.}
claims:
  - id: balance
    title: Unpaid contract balance
    by: voss
    against: [pier]
    amount: 17000
    elements:
      - {id: played-properly, statement: The organ was in proper playing order when Voss delivered it.}
  - id: extras
    title: Payment for additional work
    by: voss
    against: [pier]
    amount: 4600
    elements:
      - {id: bellows-approved, statement: The pier authorized Voss to replace the bellows at extra cost.}
agreed:
  - The pier hired Anton Voss to restore its 1922 carousel organ for $29,000 and paid $12,000 in advance.
  - Voss returned the organ on May 16, 2025.
  - General manager Lucia Ferrante had charge of the pier's purchasing.
exhibits:
  - id: ticket
    label: Exhibit 1
    party: voss
    title: Delivery ticket signed by Lucia Ferrante
    text: One band organ and nine music rolls were received. All pipes sounded in tune on a full test.
  - id: email
    label: Exhibit 2
    party: pier
    title: Email from Ferrante to Voss, March 4
    text: Thank you for the photographs. Do not replace the bellows, as we will not pay anything above the contract price. Please use the north gate when you deliver.
witnesses:
  - id: anton
    name: Anton Voss
    party: voss
    role: The plaintiff, a restorer of mechanical organs
    statement:
      - I learned my trade in Antwerp and have restored thirty-one fairground organs. I work alone in a converted dairy.
      - In February I found that mice had chewed the bellows. I quoted $4,600 for new ones made of sheepskin.
      - Ms. Ferrante wrote back refusing, and she never told me she had changed her mind. A ride operator named Gus later remarked that the pier would surely want the job done right. I went ahead on my own judgment.
      - I delivered the organ two weeks late because I had pneumonia. On delivery I played it for forty minutes, and every note spoke cleanly.
      - One valve had stuck in my shop the day before, and I freed it rather than replace it. I warned the staff to keep the cabinet covered at night.
      - I have not been allowed back on the pier since. I am behind on my workshop rent.
  - id: ferrante
    name: Lucia Ferrante
    party: pier
    role: The pier's general manager
    statement:
      - I have run the pier since 2018. I was a bookkeeper before that, and I cannot read music.
      - I turned down the new bellows because the board had frozen our budget. Gus only runs the ride and has no authority to order anything.
      - I listened to the whole test on delivery day and heard nothing wrong. I signed the ticket in the carousel house.
      - A storm blew in on May 21, and our crew had left the organ uncovered all night in the spray. The tarpaulin was still in the shed.
      - On May 24, our opening day, seven pipes were silent and another droned without stopping. We ran the carousel to recorded music for the rest of the summer.
      - I first complained to Mr. Voss on June 10, after his second bill arrived. We have not had another restorer look at the organ.
