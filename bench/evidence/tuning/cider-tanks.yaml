format: moot-case/2
id: cider-tanks
title: Halloran Stainless Works, LLC v. Two Herons Cider Co.
procedure: us-civil-jury
cause: Breach of Contract; Quantum Meruit; Replevin
event_date: '2024-02-06'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: 'Halloran fabricates beverage tanks in Nampa, Idaho. Its only member, Bridget Halloran, is a citizen of Idaho.

    Defendant Two Herons Cider Co. ("Two Herons") is incorporated in Oregon and has its principal place of business in Hood
    River.

    The Court has jurisdiction under 28 U.S.C. § 1332 because the parties are diverse and more than $75,000 is in controversy.

    On February 6, 2024, the parties signed an Equipment Purchase Agreement for eight jacketed fermenters at a price of
    $318,000. A true copy is attached as Exhibit A.

    Two Herons paid a deposit of $159,000. The balance was due thirty days after delivery.

    Halloran delivered the fermenters on August 19, 2024. Two Herons'' cellar manager signed a Delivery Receipt (Exhibit
    B) that noted no defects.

    At Two Herons'' request, Halloran''s crew stayed six more days to run glycol piping, which the Agreement does not cover.
    Halloran billed that work on Invoice No. 2291, attached as Exhibit C.

    Halloran also lent Two Herons a portable chiller for the harvest. Two Herons has refused to give it back and has paid
    nothing since the deposit.

    Halloran realleges paragraphs 1 through 8.

    Halloran performed all of its obligations. Two Herons breached the Agreement by failing to pay the balance, to Halloran''s
    damage in the amount of $159,000.

    Two Herons asked for and accepted the piping work, knowing that Halloran expected to be paid. Its reasonable value is
    $21,750.

    Halloran owns the chiller, serial number PC-40417, and is entitled to its immediate possession.

    On its First Claim, for $159,000;

    On its Second Claim, for $21,750;

    On its Third Claim, for return of the chiller;

    For prejudgment interest and attorney fees under section 14 of the Agreement; and

    For costs and such other relief as is just.'
  name: Halloran Stainless Works, LLC
  aliases:
  - Halloran
  - Halloran Stainless Works
- id: defendant
  role: defendant
  pleading: 'As to paragraph 6, Two Herons admits that eight tanks arrived on August 19, 2024, and denies that signing for
    them was an acceptance.

    As to paragraphs 7 and 8, Two Herons admits that it holds the chiller, says that the piping was included in the price,
    and denies the rest.

    Two Herons denies paragraphs 9 through 12 and every allegation not expressly admitted.

    First Defense – Prior Material Breach. Halloran delivered nonconforming goods, which excused further payment.

    Second Defense – Setoff. Any sum owed to Halloran must be reduced by Two Herons’ losses.

    The Agreement warrants that each tank is made of Type 316L steel and will be free from defects in welding for two years.

    In October 2024 the cooling jackets of three tanks leaked glycol into 5,400 gallons of cider, all of which had to be
    destroyed.

    Two Herons revoked its acceptance by a Notice of Revocation dated October 28, 2024, attached as Exhibit 1.

    Testing showed that the jackets are of a cheaper steel. The Metallurgical Test Report is attached as Exhibit 2.

    The tanks were not as warranted. Two Herons has lost $204,300 in spoiled product and repairs.

    In December 2024 Halloran telephoned two of Two Herons’ apple growers and told them falsely that Two Herons was about
    to close. One of them stopped deliveries. Two Herons has been damaged in an amount to be proven at trial.

    WHEREFORE, Two Herons asks that the Complaint be dismissed, that it have judgment on its counterclaims, and that it
    recover its costs.'
  name: Two Herons Cider Co.
  aliases:
  - Two Herons
  - Two Herons Cider
claims:
- id: claim-1
  title: Breach of Contract
  by: plaintiff
  elements:
  - id: element-1
    statement: Halloran Stainless Works, LLC and Two Herons Cider Co. made a binding contract
  - id: element-2
    statement: Two Herons Cider Co. failed to perform as promised
  - id: element-3
    statement: The breach caused Halloran Stainless Works, LLC the loss claimed
  amount: 159000
- id: claim-2
  title: Quantum Meruit
  by: plaintiff
  elements:
  - id: element-4
    statement: Two Herons Cider Co. received the goods, work or money of Halloran Stainless Works, LLC
  - id: element-5
    statement: Two Herons Cider Co. has not paid what they were fairly worth
  amount: 21750
- id: claim-3
  title: Replevin
  by: plaintiff
  elements:
  - id: element-6
    statement: Halloran Stainless Works, LLC owned the property
  - id: element-7
    statement: Two Herons Cider Co. kept or took the property without permission
- id: claim-4
  title: Breach of Express Warranty
  by: defendant
  elements:
  - id: element-8
    statement: Halloran Stainless Works, LLC gave Two Herons Cider Co. a warranty
  - id: element-9
    statement: What Halloran Stainless Works, LLC supplied did not conform to the warranty
  - id: element-10
    statement: Two Herons Cider Co. suffered the loss claimed
  amount: 204300
- id: claim-5
  title: Intentional Interference with Economic Relations
  by: defendant
  elements:
  - id: element-11
    statement: Halloran Stainless Works, LLC intentionally and improperly disrupted a contract or business relationship
      of Two Herons Cider Co.
  - element-10
- id: defence-1
  title: Prior Material Breach
  by: defendant
  elements:
  - id: element-12
    statement: Halloran delivered nonconforming goods, which excused further payment
  defeats:
  - claim-1
  - claim-2
  - claim-3
- id: defence-2
  title: Setoff
  by: defendant
  elements:
  - id: element-13
    statement: Any sum owed to Halloran must be reduced by Two Herons’ losses
  defeats:
  - claim-1
  reduces_by: 0
agreed:
- Halloran fabricates beverage tanks in Nampa, Idaho. Its only member, Bridget Halloran, is a citizen of Idaho.
- Defendant Two Herons Cider Co. ("Two Herons") is incorporated in Oregon and has its principal place of business in Hood
  River.
- On February 6, 2024, the parties signed an Equipment Purchase Agreement for eight jacketed fermenters at a price of $318,000.
  A true copy is attached as Exhibit A.
- Two Herons paid a deposit of $159,000. The balance was due thirty days after delivery.
- Eight tanks arrived on August 19, 2024.
- Two Herons Cider Co. holds the chiller, says that the piping was included in the price.
exhibits:
- id: exhibit-1
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit A
  title: Equipment Purchase Agreement
  text: On February 6, 2024, the parties signed an Equipment Purchase Agreement for eight jacketed fermenters at a price
    of $318,000.
- id: exhibit-2
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit B
  title: Delivery Receipt
  text: Halloran delivered the fermenters on August 19, 2024. Two Herons' cellar manager signed a Delivery Receipt (Exhibit
    B) that noted no defects.
- id: exhibit-3
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit C
  title: Invoice No. 2291
  text: At Two Herons' request, Halloran's crew stayed six more days to run glycol piping, which the Agreement does not
    cover.
- id: exhibit-4
  party: defendant
  kind: document
  exchanged: true
  label: Exhibit 1
  title: Notice of Revocation
  text: Notice of Revocation
- id: exhibit-5
  party: defendant
  kind: document
  exchanged: true
  label: Exhibit 2
  title: Metallurgical Test Report
  text: Testing showed that the jackets are of a cheaper steel.
witnesses:
- id: witness-1
  party: plaintiff
  name: Bridget Halloran
  role: Owner of and manage the plaintiff
  statement:
  - I own and manage the plaintiff. I have welded stainless steel for twenty-six years and make this declaration from my
    own knowledge.
  - I negotiated the Agreement with Colm Devereux, the president of Two Herons. He struck piping from our quote to save
    money, saying that his brother-in-law would do it.
  - We tested each jacket at 45 psi before it left our shop. Each held. A plate on every tank gives a working limit of 15
    psi.
  - On the day of delivery Mr. Devereux told me that his brother-in-law had backed out and asked us to stay. I said that
    it would be time and materials, and he said, "Whatever it takes."
  - When I visited on November 4, 2024, the pressure regulator that we had installed was lying on a bench. The gauge on
    the line read 38 psi.
  - I did call two growers in December. I asked only whether they were being paid.
- id: witness-2
  party: defendant
  name: Tomás Nakagawa
  statement:
  - I have been cellar manager for defendant Two Herons Cider Co. since 2019.
  - I signed for the tanks while they were still wrapped in plastic on the truck. The driver said that he could not unload
    until I did.
  - On October 14, 2024, I found that the glycol reservoir was forty gallons low. Samples from tanks 2, 5 and 6 were tinted
    pink and tasted sweet.
  - When we drained those tanks I saw rust and pinholes along the inside seams.
  - I removed the regulator on October 20, after the leaks, because it was chattering. Until then the line never ran above
    15 psi when I looked at it. We do not record pressures.
  - Nobody told me that the piping would cost extra. Halloran's foreman said that it was all part of the job.
- id: witness-3
  party: defendant
  name: Vandana S. Rao
  role: Metallurgist
  statement:
  - I am a metallurgist. Counsel for Two Herons retained me to find out why three fermenters leaked. I am paid $350 an hour
    whatever the outcome.
  - On January 9, 2025, I cut two coupons from each of the three tanks and examined them by X-ray fluorescence and under
    a microscope.
  - The coupons contain less than 0.4 percent molybdenum. Type 316L contains at least 2 percent. The material is consistent
    with Type 304.
  - The welds show heavy oxidation on the root side, which happens when they are made without a purge of inert gas. Pitting
    began at those welds.
  - I saw none of the bulging that I would expect from overpressure, although I did not test the five tanks that remain
    in use. My findings are set out in the report already filed as Exhibit 2.
