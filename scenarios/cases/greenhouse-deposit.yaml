# yaml-language-server: $schema=../case.schema.json
format: moot-case/2
id: greenhouse-deposit
title: United States v. Dray
procedure: us-criminal-bench
court: United States District Court for the District of North Tallis
docket: No. 25-cr-0214
cause: Wire fraud
event_date: 2024-04-15
hearing_date: 2025-11-18
summary: >-
  Calvin Dray, a greenhouse builder, emailed a grower that her steel had been ordered and that the mill needed
  $84,000. She wired the money. No order had been accepted, no greenhouse was built, and his company closed that
  summer. The government calls it fraud. Dray says that he believed the order was in and that his business simply
  failed.

agreed:
  - >-
    Calvin Dray owned Dray Glasshouse LLC, which in March 2024 contracted to build a greenhouse for Lucia Ibarra for
    $210,000.
  - On April 15, 2024, Ibarra wired $84,000 to the company, from a bank in one state to a bank in another.
  - Keel Steel never made or shipped a frame for Ibarra.
  - The company closed in August 2024, and the greenhouse was never built.

bench:
  - id: castellan
    name: Robert Castellan
    concern: What the defendant knew on the day that he asked for the money

claims:
  - id: wire-fraud
    by: government
    elements: [falsehood, material, intent, wire]
    law: [s1343]
    title: Wire fraud
    order: >-
      The Court finds Calvin Dray guilty of wire fraud under 18 U.S.C. § 1343
    refusal: The Court finds Calvin Dray not guilty

elements:
  - id: falsehood
    burden: government
    law: [s1343]
    statement: Dray made a false representation to obtain the payment
    denial: Dray did not make a false representation to obtain the payment
    issue: whether Dray made a false representation

  - id: material
    burden: government
    law: [s1343]
    statement: the representation was material to Ibarra's decision to pay
    denial: the representation was not material to Ibarra's decision to pay
    issue: whether the representation was material

  - id: intent
    burden: government
    law: [s1343]
    statement: Dray acted with intent to defraud
    denial: Dray did not act with intent to defraud
    issue: whether Dray intended to defraud Ibarra

  - id: wire
    burden: government
    admitted: true
    law: [s1343]
    statement: Dray caused an interstate wire to be sent for the payment
    denial: Dray did not cause an interstate wire to be sent for the payment
    issue: whether an interstate wire was used

authorities:
  - id: s1343
    dated: 2008-01-07
    citation: 18 U.S.C. § 1343
    summary: >-
      It is a crime, punishable by up to twenty years, to send or cause an interstate wire in order to carry out a
      scheme to defraud or to get money by false representations or promises.
    aliases: [wire fraud statute]

  - id: fifth
    dated: 1791-12-15
    citation: U.S. Const. amend. V
    summary: An accused cannot be forced to testify against himself, or be deprived of liberty without due process.
    aliases: [Fifth Amendment]

parties:
  - id: government
    role: prosecution
    name: United States
    counsel: Dana Whitfield
    aliases: [the government, the prosecution, the prosecutor, the United States]
    pleading: >-
      Count One. In April 2024 Calvin Dray devised a scheme to obtain money from Lucia Ibarra by falsely representing
      that her steel had been ordered and that the mill required payment. To execute it he caused an interstate wire
      of $84,000 on April 15, 2024, in violation of 18 U.S.C. § 1343.
    position: >-
      The government charges that Dray obtained $84,000 by wire by falsely stating that steel had been ordered.
    brief: >-
      Intent is the case. Prove that he knew of the credit hold before he wrote, and where the money went. You need
      Joan Pell for both, and she lays the foundation for the mill's notice and the bank ledger. Prove everything in
      your own case, since Dray need not testify. If he does, line 6 of his statement contradicts any claim that he
      first heard of the hold in May.

      Weak points: Pell has immunity for writing herself checks, and her statement says that she left the notice on
      his desk, although she now remembers handing it to him. Ibarra received $10,000 back. The contract made the
      deposit due in April anyway.

      The defense has not seen Dray's text to his brother. Its first half is good for you and its second half is good
      for him. The casino photograph and the old customer complaint will draw sound objections.
    opening:
      - >-
        On April 15, Calvin Dray told Lucia Ibarra that her steel was ordered and the mill needed her money. The
        evidence will show that the mill had already refused the order, that he knew it, and that her $84,000 went to
        his other debts within nine days.
      - >-
        This case is about one email. You will hear that it was false when Mr. Dray wrote it, that Ms. Ibarra paid
        because of it, and that not a dollar reached the mill. A failing business is no crime, but lying to get money
        for it is.
    closing:
      - He needed her money, and he lied to get it. The United States asks the Court to find him guilty.
      - >-
        Hoping to make it good later is no defense to taking money by a lie. The evidence proves wire fraud beyond a
        reasonable doubt.
  - id: defendant
    role: defendant
    name: Calvin Dray
    counsel: Isaac Feld
    aliases: [Dray, Mr. Dray, Calvin, the accused, the builder, the defense]
    pleading: >-
      Calvin Dray pleads not guilty. He had sent the mill a purchase order and believed that it stood. The deposit was
      due under the contract. He began the work, tried to save the company and repaid what he could. He stipulates to
      the interstate wire.
    position: Dray contends that he believed the order had been placed and always meant to build the greenhouse.
    brief: >-
      Aim at reasonable doubt on intent. Pell is the only witness who says that he saw the credit hold in time: bring
      out her immunity and confront her with line 5, which says that she left it on his desk. Ibarra will admit the
      site work and the refund.

      Whether to call Dray is your hardest choice. He can authenticate the purchase order and explain himself, but he
      now insists that he first heard of the hold in May, and line 6 of his statement admits a call from the mill on
      April 12. He has told you that he knew the account was in trouble and thought he could talk the mill round.

      The government has not seen his loan application. It shows him pledging his house to finish the job, but it also
      lists the steel as not yet ordered.
    opening:
      - >-
        Calvin Dray built greenhouses for nineteen years, and he meant to build this one. The evidence will show work
        on the site and money paid back. It will also show that the claim that he knew of any credit hold rests on a
        bookkeeper with reasons of her own.
      - >-
        Ms. Ibarra lost money, and she has a contract claim for it. But the government must prove that Mr. Dray set
        out to cheat her. Watch what he did after he was paid, because it is not what a swindler does.
    closing:
      - A broken promise is not a fraud, and suspicion is not proof. We ask the Court to find Mr. Dray not guilty.
      - >-
        The government has proved that a business failed. It has not proved a crime beyond a reasonable doubt, and the
        Court should acquit.

exhibits:
  - id: email
    party: government
    kind: electronic
    about: [falsehood, material]
    exchanged: true
    foundation: [ibarra-email]
    label: Exhibit 1
    title: Dray's email of April 15
    aliases: [the email, April 15 email, his message, payment request, Ex. 1]
    purpose: Dray told Ibarra that the steel was ordered and the mill needed payment
    text: >-
      Dray to Ibarra, April 15, 2024, 8:12 a.m.: "Good news, your steel is ordered and in the mill's queue. They need
      the $84,000 today to hold the slot. Wire details below."
    comment: The email shows what he said and nothing of what he knew.
    defects:
      - ground: hearsay
        effect: exclude
        excuse: party_opponent
        speech: The email is an out-of-court statement.
        response: It is the defendant's own statement, offered against him.
        reason: No exclusion from the rule against hearsay was invoked

  - id: hold
    party: government
    kind: document
    about: [falsehood, intent]
    exchanged: true
    foundation: [pell-notice]
    label: Exhibit 2
    title: The mill's credit-hold notice
    aliases: [credit hold, hold notice, mill's letter, Keel notice, rejection notice, Ex. 2]
    purpose: the mill had refused the order five days before the email
    text: >-
      Keel Steel to Dray Glasshouse, Accounts Payable, April 10, 2024: "Purchase order 771 (Ibarra) is declined. No
      order will be accepted until your overdue balance of $61,300 is paid." Stamped received April 11.
    comment: The notice is addressed to accounts payable, and nothing on it shows that Mr. Dray saw it.

  - id: ledger
    party: government
    kind: document
    about: [intent]
    exchanged: true
    foundation: [pell-ledger]
    label: Exhibit 3
    title: The company's bank ledger
    aliases: [ledger, bank records, account records, the books, cash book, Ex. 3]
    purpose: the deposit was spent on other things within nine days
    text: >-
      Balance on April 14: $1,140. April 15: $84,000 from Ibarra. By April 24: $38,000 to an overdue bank loan,
      $27,500 to payroll, $11,000 to Dray personally, $6,800 for concrete at the Ibarra site. Nothing to Keel Steel.
    comment: Nearly all of it went to keep the business running, and some to this very job.
    defects:
      - ground: hearsay
        effect: exclude
        excuse: business_record
        cured_by: [pell-ledger]
        speech: The ledger is a set of out-of-court entries offered for their truth.
        response: It is a business record, made at the time and kept in the regular course by the bookkeeper.
        reason: The ledger was not shown to be a record of regularly conducted activity

  - id: text
    party: government
    kind: electronic
    about: [intent]
    risky: true
    foundation: [pell-text]
    label: Exhibit 4
    title: Dray's text to his brother
    aliases: [text message, the text, message to his brother, company phone message, Ex. 4]
    purpose: Dray planned to use the deposit for other debts
    text: >-
      April 14, 2024, from Dray's company phone: "Ibarra money will get the bank off my back. Then the county pays in
      May, I square up with Keel and she gets her house on time."
    comment: The same message says that she will get her greenhouse on time.

  - id: photo
    party: government
    kind: audiovisual
    about: [intent]
    label: Exhibit 5
    title: Casino photograph
    aliases: [casino photo, photograph, gambling picture, the picture, Ex. 5]
    purpose: Dray was at a casino while the job stood idle
    text: >-
      A photograph posted in July 2024 shows Dray at a casino table with a drink, at his nephew's birthday party. No
      stake or source of money is shown.
    defects:
      - ground: prejudice
        effect: exclude
        speech: >-
          A party photograph taken three months later traces no money. Its only use is to make Mr. Dray look bad, and
          Federal Rule of Evidence 403 excludes it.
        response: It shows how he was living while Ms. Ibarra waited.
        reason: The photograph traces no money, and its slight value is substantially outweighed by unfair prejudice

  - id: contract
    party: defendant
    kind: document
    about: [material]
    exchanged: true
    stipulated: true
    label: Exhibit A
    title: The construction contract
    aliases: [contract, the agreement, greenhouse contract, payment schedule, Ex. A]
    purpose: the deposit was due in April and was not restricted
    text: >-
      Contract of March 20, 2024, for $210,000. Clause 4: "A deposit of $84,000 is payable on placement of the steel
      order, and in any case by April 30." Nothing requires the deposit to be kept apart.
    comment: On April 15 the deposit was due only if the steel order had been placed.

  - id: order
    party: defendant
    kind: document
    about: [falsehood, intent]
    exchanged: true
    foundation: [dray-order]
    label: Exhibit B
    title: Purchase order 771
    aliases: [purchase order, PO 771, order form, steel order, Ex. B]
    purpose: Dray sent the mill an order a week before the email
    text: >-
      Purchase order 771, April 8, 2024, signed by Dray and sent to Keel Steel: one galvanized frame to the Ibarra
      drawings, $79,600. The box for the mill's acceptance is blank.
    comment: The box for the mill's acceptance is blank.

  - id: loan
    party: defendant
    kind: document
    about: [intent]
    risky: true
    foundation: [dray-loan]
    label: Exhibit C
    title: Dray's loan application
    aliases: [loan application, second mortgage, home loan, mortgage papers, Ex. C]
    purpose: Dray offered his house as security to finish the job
    text: >-
      Application of May 2, 2024, for $90,000 secured on Dray's home. Purpose: "Complete Ibarra greenhouse. Steel not
      yet ordered, supplier hold since April 10." Declined June 3.
    comment: In his own hand it says that the steel was not yet ordered.

  - id: reference
    party: defendant
    kind: document
    about: [intent]
    label: Exhibit D
    title: A customer's letter
    aliases: [reference letter, customer letter, testimonial, letter of support, Ex. D]
    purpose: Dray finished another job at a loss
    text: >-
      Unsworn letter of September 2025 from a nursery owner who is not a witness: "Calvin finished our greenhouse in
      2022 although it cost him money. He would never cheat anybody."
    defects:
      - ground: hearsay
        effect: exclude
        speech: That is an unsworn letter from someone who is not here to be cross-examined, offered for its truth.
        response: It goes to Mr. Dray's honesty, which he is entitled to put in issue.
        reason: The letter is an out-of-court statement offered for its truth, within no exception

witnesses:
  - id: ibarra
    party: government
    name: Lucia Ibarra
    role: The customer, a tomato grower
    aliases: [Ibarra, Ms. Ibarra, Lucia, the grower, the customer, the victim]
    statement:
      - I grow tomatoes on twelve acres.
      - In March 2024 I hired Calvin Dray to build a greenhouse.
      - I told him that I would pay nothing until the steel was ordered.
      - On April 15 I received his email and wired $84,000 within two hours.
      - I would not have paid that day had I known that the mill had refused the order.
      - His crew graded the site and poured footings in late April.
      - In May and June he told me that the mill was running behind.
      - He sent back $10,000 in July, before I went to the police.
      - I never visited his office or saw his books.
      - I have sued him for the rest.
    testimony:
      - id: ibarra-intro
        helps: government
        lines: [1, 2]
        topic: Her business and the contract
        ask: What do you do, and how do you know the defendant?
        lead: You hired the defendant to build a greenhouse, correct?
        answer: I grow tomatoes on twelve acres. In March 2024 I hired Calvin Dray to build me a greenhouse.
      - id: ibarra-email
        helps: government
        about: [falsehood]
        lines: [4]
        topic: A message of April 15
        ask: Do you recognize Exhibit 1, and what is it?
        lead: Exhibit 1 is the email that he sent you on April 15, correct?
        answer: Exhibit 1 is the email I got from Mr. Dray on April 15, from the address he always used.
      - id: ibarra-relied
        helps: government
        about: [material]
        lines: [3, 4, 5]
        topic: Her decision to pay
        ask: Why did you wire the money that day?
        lead: You paid because he said that the steel was ordered, correct?
        answer: >-
          I had told him I would pay nothing until the steel was ordered. He wrote that it was, so I wired the money
          within two hours.
      - id: ibarra-stalled
        helps: government
        about: [intent]
        lines: [7]
        topic: Later conversations
        ask: What did Mr. Dray tell you when the steel did not arrive?
        lead: He told you in May and June that the mill was running behind, correct?
        answer: >-
          In May and again in June he told me the mill was running behind. He never said that there was no order.
        objection:
          ground: hearsay
          excuse: party_opponent
          response: These are the defendant's own words, offered against him.
      - id: ibarra-office
        helps: government
        about: [intent]
        lines: [9]
        topic: Events in Dray's office
        ask: Although you were never there, what went on in his office when the mill's notice arrived?
        lead: He read the mill's notice in his office and hid it, didn't he?
        answer: He read it and stuck it in a drawer. That has to be what happened.
        objection:
          ground: knowledge
          response: She dealt with his office for months.
      - id: ibarra-family
        helps: government
        about: [intent]
        topic: Effects on her family
        ask: Tell the Court how your sick husband and your children have suffered through all this.
        lead: Your husband spent his last months in tears over this, didn't he?
        answer: My husband was dying that summer, and he spent his last months crying over that empty field.
        objection:
          ground: prejudice
          response: It shows the consequences of the offense.
      - id: ibarra-footings
        helps: defendant
        about: [intent]
        lines: [6]
        topic: Work on the site
        ask: What work was done on your land after you paid?
        lead: His crew graded your site and poured the footings after you paid, correct?
        answer: His crew came for about two weeks after I paid. They graded the site and poured the footings.
        evasion: Nothing that I can grow a tomato in.
      - id: ibarra-refund
        helps: defendant
        about: [intent]
        lines: [8]
        topic: Money returned
        ask: What money, if any, did Mr. Dray return?
        lead: He sent back $10,000 before you ever went to the police, correct?
        answer: He sent back $10,000 in July, before I had gone to the police or a lawyer.
        evasion: I am still out most of my savings.

  - id: pell
    party: government
    name: Joan Pell
    role: The company's former bookkeeper
    aliases: [Pell, Ms. Pell, Joan, the bookkeeper, the accountant]
    statement:
      - I kept the books of Dray Glasshouse from 2018 until it closed.
      - I entered every payment in the ledger on the day it was made, as a regular practice.
      - By April 2024 we were behind with the bank and the mill.
      - The mill's notice came on April 11, and I stamped it.
      - I left it on Calvin's desk. He was out on a job, and I do not know when he read it.
      - Calvin decided who was paid out of the Ibarra deposit.
      - The county owed us $120,000, due in May. It disputed the bill and never paid.
      - I kept the company phones after we closed and gave them to the agents.
      - I wrote myself $7,200 in checks without permission.
      - The government has agreed not to prosecute me if I testify.
    testimony:
      - id: pell-intro
        helps: government
        lines: [1]
        topic: Her job
        ask: What was your job at Dray Glasshouse?
        lead: You were the company's bookkeeper, correct?
        answer: I was the bookkeeper from 2018 until the company closed. I opened the mail and kept the accounts.
      - id: pell-notice
        helps: government
        about: [falsehood]
        lines: [4]
        topic: Mail from the mill
        ask: Do you recognize Exhibit 2, and when did it arrive?
        lead: Exhibit 2 is the notice that you stamped on April 11, correct?
        answer: >-
          Exhibit 2 is the notice from Keel Steel. It came on April 11, and that is my stamp. The mill never did
          accept the order.
      - id: pell-handed
        helps: government
        about: [intent]
        lines: [5]
        topic: What became of the notice
        ask: What did you do with the notice?
        lead: You gave the notice to Mr. Dray on April 11, correct?
        answer: I put it in Calvin's hand that same afternoon and watched him read it.
        impeachment:
          id: pell-desk
          lines: [5]
          ask: >-
            In your signed statement you said that you left it on his desk and do not know when he read it, didn't
            you?
          answer: That is what the statement says. I signed it.
      - id: pell-ledger
        helps: government
        about: [intent]
        lines: [2, 6]
        topic: The accounts
        ask: What is Exhibit 3, and how was it kept?
        lead: Exhibit 3 is the ledger that you kept daily in the regular course of business, correct?
        answer: >-
          Exhibit 3 is our bank ledger. I entered each payment on the day it was made, as I always did, and Calvin
          chose who got paid.
      - id: pell-text
        helps: government
        about: [intent]
        lines: [8]
        topic: The company phones
        ask: Do you recognize Exhibit 4, and where did it come from?
        lead: Exhibit 4 is a text from Mr. Dray's company phone, correct?
        answer: >-
          Exhibit 4 is a text from Calvin's company phone, which only he used. I saw it there when I gave the phones
          to the agents.
      - id: pell-type
        helps: government
        about: [intent]
        topic: Dray's past dealings
        ask: What kind of man is Mr. Dray when it comes to other people's money?
        lead: He is the sort of man who has always cheated customers, isn't he?
        answer: He has always been a corner-cutter. He shorted a customer back in 2019, too.
        objection:
          ground: character
          response: It shows how he does business.
      - id: pell-county
        helps: defendant
        about: [intent]
        lines: [7]
        topic: Money owed to the company
        ask: What money was the company expecting that spring?
        lead: In April the county owed the company $120,000, due in May, correct?
        answer: >-
          The county owed us $120,000, due in May, and we all expected it. It would have cleared the debt to the mill
          with plenty to spare.
        evasion: There was always something supposed to be coming in.
      - id: pell-deal
        helps: defendant
        about: [intent]
        lines: [9, 10]
        topic: Her arrangement with the government
        ask: What agreement do you have with the government?
        lead: You took $7,200 from the company, and you will not be prosecuted if you testify, correct?
        answer: >-
          I wrote myself $7,200 in checks without permission. The government has agreed not to prosecute me if I
          testify.
        evasion: I was asked to come and tell the truth.

  - id: dray
    party: defendant
    accused: true
    is_party: true
    name: Calvin Dray
    role: The accused, a greenhouse builder
    aliases: [Dray, Mr. Dray, Calvin, the defendant, the accused]
    statement:
      - I built greenhouses for nineteen years and finished more than a hundred.
      - I sent Keel Steel purchase order 771 on April 8.
      - Keel had filled every order of mine for eleven years, even when I was behind.
      - I was on job sites most of that week and did not go through my desk.
      - I wrote to Ms. Ibarra on April 15.
      - Keel's salesman phoned on April 12 and mentioned a hold, which I took for a formality.
      - Keel had not asked me for $84,000 or given me a slot.
      - I took $11,000 as four months of back pay.
      - I told my foreman on April 16 that I meant to have her frame up by July.
      - In May I applied for a loan on my house to finish the job.
      - I lost the business and my savings.
    testimony:
      - id: dray-intro
        helps: defendant
        lines: [1]
        topic: His trade
        ask: What has your work been, Mr. Dray?
        lead: You built greenhouses for nineteen years, correct?
        answer: >-
          I built greenhouses for nineteen years. I finished more than a hundred, and this is the only one I did not.
      - id: dray-order
        helps: defendant
        about: [falsehood, intent]
        lines: [2, 3]
        topic: The steel
        ask: Do you recognize Exhibit B, and what did you do with it?
        lead: Exhibit B is the purchase order that you sent on April 8, correct?
        answer: >-
          Exhibit B is the purchase order I signed and sent on April 8. Keel had filled every order of mine for eleven
          years, even when I was behind.
      - id: dray-unaware
        helps: defendant
        about: [intent]
        lines: [4, 6]
        topic: When he learned of the hold
        ask: When did you first learn of the credit hold?
        lead: You say that you knew of no hold when you wrote the email, correct?
        answer: I heard nothing about any hold until May. When I wrote that email I thought the order was in.
        impeachment:
          id: dray-call
          lines: [6]
          ask: >-
            In your signed statement you said that Keel's salesman phoned on April 12 and mentioned a hold, didn't
            you?
          answer: I did say that. I did not think he meant it.
      - id: dray-plan
        helps: defendant
        about: [intent]
        lines: [9]
        topic: A talk with his foreman
        ask: What did you tell your foreman about your plans for the job?
        lead: You told your foreman on April 16 that you meant to have her frame up by July, correct?
        answer: The day after she paid, I told my foreman, "I mean to have her frame up by July, so book the crane."
        objection:
          ground: hearsay
          excuse: state_of_mind
          response: It states his intent at the time, which Federal Rule of Evidence 803(3) admits.
      - id: dray-loan
        helps: defendant
        about: [intent]
        lines: [10]
        topic: Efforts to raise money
        ask: What is Exhibit C, and why did you fill it in?
        lead: Exhibit C is your application for a loan on your house, correct?
        answer: Exhibit C is my application for a loan on my own house. I wanted the money to finish her greenhouse.
      - id: dray-slot
        helps: government
        about: [intent, falsehood]
        lines: [7]
        topic: What the mill had asked for
        ask: Who at the mill told you that it needed $84,000 that day?
        lead: Nobody at the mill had asked for $84,000 or given you a slot, had they?
        answer: >-
          Nobody at Keel had asked for $84,000 or given me a slot. That was my way of hurrying the payment along.
        evasion: Mills always want their money up front.
      - id: dray-pay
        helps: government
        about: [intent]
        lines: [8]
        topic: Payments to himself
        ask: How much of the deposit went to you?
        lead: You paid yourself $11,000 out of her deposit, correct?
        answer: I took $11,000 of it. I had not drawn pay for four months.
        evasion: Everything went through the company account.

arguments:
  - id: g-false
    party: government
    element: falsehood
    weight: 8
    evidence: [email, hold]
    law: [s1343]
    answers: [d-ordered]
    title: The mill had already refused the order
    speech: >-
      On April 15 Mr. Dray wrote that the steel was ordered and in the mill's queue. The mill had declined that order
      in writing five days earlier, so there was no order and no queue.
    finding: Dray wrote that the steel was in the mill's queue five days after the mill had declined the order.

  - id: g-never
    party: government
    element: falsehood
    weight: 4
    evidence: [pell-notice]
    title: The order was never accepted
    speech: >-
      The company's own bookkeeper told the Court that the mill never accepted the order. A request that the supplier
      turns down does not put steel in anyone's queue.
    finding: The bookkeeper confirmed that the mill never accepted the order.

  - id: g-relied
    party: government
    element: material
    weight: 8
    evidence: [ibarra-relied]
    answers: [d-due]
    title: She paid because of the email
    speech: >-
      Ms. Ibarra had told him that she would pay nothing until the steel was ordered. He gave her exactly that
      assurance, and the money moved within two hours.
    finding: Ibarra had made the order a condition of paying and paid within two hours of the email.

  - id: g-knew
    party: government
    element: intent
    weight: 4
    evidence: [pell-handed]
    title: He had read the notice
    speech: >-
      Ms. Pell put the mill's notice in his hand the afternoon it came and watched him read it. He knew where he stood
      with the mill when he took Ms. Ibarra's money.
    finding: Pell testified that Dray read the mill's refusal four days before his email.

  - id: g-spent
    party: government
    element: intent
    weight: 8
    evidence: [ledger]
    title: The money went everywhere but the mill
    speech: >-
      The ledger shows that he never sent the mill a cent. With $1,140 in the bank, he spent her deposit in nine days,
      including $38,000 on an old loan and $11,000 on himself.
    finding: Dray spent the deposit within nine days, largely on other debts and himself, and paid the mill nothing.

  - id: g-lulled
    party: government
    element: intent
    weight: 5
    evidence: [ibarra-stalled]
    answers: [d-refund]
    title: He covered it up
    speech: >-
      In May and again in June he told Ms. Ibarra that the mill was running behind on a frame that it never made. An
      honest mistake gets corrected; he kept her quiet for as long as he could.
    finding: Dray twice blamed delay at the mill and never disclosed that there was no order.

  - id: g-text
    party: government
    element: intent
    weight: 4
    evidence: [text]
    title: He had already earmarked her money
    speech: >-
      The day before she paid, he told his brother that her money would get the bank off his back. He knew where it
      was going before he had it.
    finding: Dray wrote on April 14 that the deposit would go to his bank.

  - id: g-invented
    party: government
    element: intent
    weight: 3
    evidence: [dray-slot]
    title: He invented the deadline
    speech: >-
      Mr. Dray admitted that nobody at the mill had asked for $84,000 or given him a slot. He made that up to hurry
      her money along.
    finding: Dray admitted that he invented the mill's demand to hasten payment.

  - id: g-call
    party: government
    element: intent
    weight: 3
    evidence: [dray-call]
    title: He knew of the hold on April 12
    speech: >-
      He swore here that he heard of no hold until May. His signed statement admits that the mill phoned him about it
      on April 12, three days before the email.
    finding: Dray's denial of knowledge contradicts his statement that the mill called on April 12.

  - id: g-application
    party: government
    element: intent
    weight: 4
    evidence: [loan]
    answers: [d-house]
    title: His application admits that there was no order
    speech: >-
      On May 2 he told a lender that the steel was not yet ordered and had been on hold since April 10. He gave the
      lender the truth that he withheld from his customer.
    finding: Dray's loan application states that the steel was unordered and on hold since April 10.

  - id: d-ordered
    party: defendant
    element: falsehood
    weight: 4
    evidence: [order]
    title: He had sent a purchase order
    speech: >-
      Mr. Dray signed and sent purchase order 771 a week before the email. When a builder says that the steel is
      ordered, that is what he means.
    finding: Dray had sent the mill a purchase order on April 8.

  - id: d-due
    party: defendant
    element: material
    weight: 3
    evidence: [contract]
    title: The deposit was due anyway
    speech: >-
      Clause 4 made the $84,000 payable by April 30 whether or not any steel was ordered. The email moved by fifteen
      days a payment that she already owed.
    finding: The contract required the deposit by April 30 in any event.

  - id: d-work
    party: defendant
    element: intent
    weight: 3
    evidence: [ibarra-footings]
    title: He started building
    speech: >-
      After he had the money, Mr. Dray sent a crew for two weeks to grade the site and pour the footings. A man who
      means to take the money and run does not pour concrete.
    finding: Dray's crew graded the site and poured footings after the payment.

  - id: d-refund
    party: defendant
    element: intent
    weight: 2
    evidence: [ibarra-refund]
    title: He paid back what he could
    speech: >-
      A month before his company closed, and before Ms. Ibarra had gone to the police, Mr. Dray sent back $10,000.
      That is the act of a debtor who means to make good.
    finding: Dray returned $10,000 before any complaint was made.

  - id: d-county
    party: defendant
    element: intent
    weight: 3
    evidence: [pell-county]
    title: He expected the county's payment
    speech: >-
      The county owed the company $120,000, due in May, and even the government's witness expected it. With that money
      coming, he had every reason to think that he could deliver.
    finding: The company was expecting $120,000 from the county in May.

  - id: d-desk
    party: defendant
    element: intent
    weight: 1
    evidence: [pell-desk]
    answers: [g-knew]
    title: Pell's account has changed
    speech: >-
      Ms. Pell now says that she watched him read the notice. Her signed statement says that she left it on his desk
      and does not know when he read it, and that difference is reasonable doubt.
    finding: Pell's testimony that Dray read the notice contradicts her signed statement.

  - id: d-immunity
    party: defendant
    element: intent
    weight: 1
    evidence: [pell-deal]
    answers: [g-knew]
    title: Pell is testifying for immunity
    speech: >-
      The government's inside witness took $7,200 from this company and avoids prosecution only by testifying. Her
      word should be weighed accordingly.
    finding: Pell took company money and testified under a promise not to prosecute.

  - id: d-plan
    party: defendant
    element: intent
    weight: 3
    evidence: [dray-plan]
    title: He was planning the build
    speech: >-
      The day after the wire, Mr. Dray told his foreman to book the crane and have her frame up by July. He had no
      audience to impress, and he meant to build it.
    finding: Dray told his foreman on April 16 to prepare to raise the frame by July.

  - id: d-house
    party: defendant
    element: intent
    weight: 4
    evidence: [loan]
    title: He offered his own house
    speech: >-
      Mr. Dray applied to mortgage his own home to finish this greenhouse. People do not stake their houses on a job
      that they set out to steal from.
    finding: Dray applied for a loan on his home to complete the work.

  - id: d-on-time
    party: defendant
    element: intent
    weight: 4
    evidence: [text]
    answers: [g-text]
    title: His private message shows that he meant to deliver
    speech: >-
      Read the whole text: he squares up with the mill and "she gets her house on time." That is his private mind on
      April 14, and it is a plan to perform.
    finding: Dray's private message anticipated that Ibarra would get her greenhouse on time.

questions:
  - id: q-breach
    to: government
    element: intent
    kind: best_point
    argument: g-spent
    text: Builders fail with deposits in hand every year. What makes this a crime and not a breach of contract?
    answer: >-
      Where the money went, Your Honor. He took it for her greenhouse, sent the mill nothing, and spent it in nine
      days, nearly all on a loan, payroll and himself.

  - id: q-anyway
    to: government
    element: material
    kind: clarification
    argument: g-relied
    text: The deposit was due by the end of April in any case. Why did this email matter?
    answer: >-
      She had told him that she would pay nothing until the steel was ordered, Your Honor, and she paid within two
      hours of hearing that it was.

  - id: q-faith
    to: defendant
    element: intent
    kind: record
    argument: d-work
    text: Your client need prove nothing, counsel, but what in this record do you say raises a doubt about intent?
    answer: >-
      What he did once he had the money, Your Honor. He sent a crew for two weeks to grade the site and pour the
      footings.

  - id: q-true
    to: defendant
    element: falsehood
    kind: clarification
    argument: d-ordered
    text: In what sense do you say that the steel had been ordered on April 15?
    answer: >-
      He had signed and sent the mill a purchase order on April 8, Your Honor, which is what a builder means by
      ordered.
