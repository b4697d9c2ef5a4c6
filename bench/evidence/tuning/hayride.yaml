format: moot-case/2
id: hayride
title: Marisol Okonkwo v. Cedar Hollow Orchards, Inc.
procedure: us-civil-jury
cause: Negligence; Negligent Training and Supervision
event_date: '2023-10-14'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: 'Plaintiff lives in Bramwell County. Defendant is a Tallgrass corporation that runs an orchard open to the paying
    public.

    On October 14, 2023, Plaintiff bought a ticket for Defendant''s Moonlight Hayride.

    At about 7:40 p.m. the wagon separated from its tractor, rolled backward and overturned, throwing Plaintiff to the ground.

    Plaintiff underwent two operations and could not work for five months.

    Defendant owed its guests reasonable care. It breached that duty by using a worn hitch pin, by omitting safety chains
    and by overloading the wagon.

    As a direct result Plaintiff was injured, and she asks for damages on this count of $285,000.

    Defendant put a nineteen-year-old seasonal worker at the wheel after twenty minutes of instruction, and did not watch
    his work.

    Plaintiff asks for damages on this count in an amount to be proved at trial.

    WHEREFORE, Plaintiff prays for judgment as stated above and for her costs.'
  name: Marisol Okonkwo
  aliases:
  - Okonkwo
- id: defendant
  role: defendant
  pleading: 'Defendant admits paragraphs 1 and 2, and admits that the wagon overturned. It denies everything else.

    Comparative fault. Plaintiff stood up in a moving wagon after being told to sit.

    Assumption of risk. Plaintiff was warned of the risks of farm activities before she boarded.'
  name: Cedar Hollow Orchards, Inc.
  aliases:
  - Cedar Hollow Orchards
claims:
- id: claim-1
  title: Negligence
  by: plaintiff
  elements:
  - id: element-1
    statement: Cedar Hollow Orchards, Inc. failed to use the reasonable care owed to Marisol Okonkwo
  - id: element-2
    statement: That failure caused the injury to Marisol Okonkwo
  - id: element-3
    statement: Marisol Okonkwo suffered the loss claimed
  amount: 285000
- id: claim-2
  title: Negligent Training and Supervision
  by: plaintiff
  elements:
  - id: element-4
    statement: Cedar Hollow Orchards, Inc. failed to use reasonable care in choosing, training or supervising the person
      responsible
  - element-2
  - element-3
- id: defence-1
  title: Comparative fault
  by: defendant
  elements:
  - id: element-5
    statement: Plaintiff stood up in a moving wagon after being told to sit
  defeats:
  - claim-1
  reduces_by: 0
- id: defence-2
  title: Assumption of risk
  by: defendant
  elements:
  - id: element-6
    statement: Plaintiff was warned of the risks of farm activities before she boarded
  defeats:
  - claim-1
  - claim-2
agreed:
- Defendant owned and maintained the tractor and wagon at all relevant times.
- Colby Strand was acting within the scope of his employment on October 14, 2023.
- Sunset that day was at 6:47 p.m., and half an inch of rain had fallen since noon.
- Plaintiff's medical treatment was reasonable and necessary.
- All exhibits are authentic. Other objections are preserved.
- Each witness reviewed his or her statement on the morning of trial and made no changes.
- The wagon overturned.
exhibits:
- id: exhibit-1
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit 1
  title: Hayride Ticket Stub
  text: 'Hayride Ticket Stub

    MOONLIGHT HAYRIDE - ADMIT ONE ADULT - $14.00 - 10/14/23 7:30 PM - Ride at your own risk.'
- id: exhibit-2
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit 2
  title: Wagon Maintenance Log
  text: 'Wagon Maintenance Log

    Date | Unit | Note

    08/28/23 | Wagon 2 | Greased bearings. TM

    09/22/23 | Wagon 2 | Pin grooved, needs replacing. No chains. TM'
- id: exhibit-3
  party: plaintiff
  kind: electronic
  exchanged: true
  label: Exhibit 3
  title: Text Messages of October 9, 2023
  text: 'Text Messages of October 9, 2023

    Teddy: still need that pin for #2

    Gwen: Looked OK to me. After the festival.'
- id: exhibit-4
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit 4
  title: Sign at Boarding Area
  text: 'Sign at Boarding Area

    REMAIN SEATED AT ALL TIMES. LIMIT 18 RIDERS.'
- id: exhibit-5
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit 5
  title: Curriculum Vitae of Dr. Venkataraman
  text: 'Curriculum Vitae of Dr. Venkataraman

    Ph.D., Agricultural Engineering, 2004. Professor, Tallgrass State University, 2012 to present. Licensed professional
    engineer.'
witnesses:
- id: witness-1
  party: plaintiff
  name: Marisol Okonkwo
  role: plaintiff
  statement:
  - I am thirty-eight and I clean teeth for a living, so my hands are my job. I took my niece Lucia to the orchard for her
    ninth birthday. The wagon was so full that she sat on my lap. Halfway up the hill I heard a bang and saw the tractor's
    lights getting smaller. I got up to put Lucia on the floor. Then we went over.
  - I had my phone out earlier in the ride. I do not remember any sign. My surgeon, Dr. Feld, says that my grip will never
    come all the way back.
- id: witness-2
  party: defendant
  name: Gwen Halvorsen
  role: orchard manager
  statement:
  - My father planted this orchard and I have managed it since 2011. We have carried some ninety thousand riders without
    an injury. Teddy complained about everything, but I did look at that pin myself and it seemed sound. New drivers ride
    the route with me once before they take guests.
- id: witness-3
  party: plaintiff
  name: Teddy Marchetti
  role: former mechanic
  statement:
  - I fixed equipment at Cedar Hollow for six seasons. In September I wrote in the log (Exhibit 2) that the pin on Wagon
    2 was worn. I texted Gwen about it again five days before the accident. She told me to wait. I was let go in November.
    They said it was for lateness, and I was late some, but I know the real reason.
- id: witness-4
  party: defendant
  name: Colby Strand
  role: tractor driver
  statement:
  - I have driven tractors on my uncle's place since I was twelve. I told everybody to stay seated, like I do on every trip.
    At the foot of the grade I looked back and saw a lady in a yellow coat standing with her phone up. I hollered at her.
    The tires slipped, then grabbed, and that is when the pin let go.
- id: witness-5
  party: plaintiff
  name: Priya Venkataraman
  role: engineer
  statement:
  - I teach agricultural engineering at Tallgrass State. Plaintiff's lawyers pay me $350 an hour. I measured the broken
    pin and found that it had lost nearly a third of its cross-section before it failed. A pair of chains costing sixty
    dollars would have held the wagon. I did not visit the hill, and I cannot say whether a seated rider would have been
    thrown.
- id: witness-6
  party: defendant
  name: Ansel Whitcomb
  role: passenger
  statement:
  - I am a retired mail carrier and sat across from Ms. Okonkwo. She was up and down the whole ride taking pictures. The
    wagon tipped slowly, and those of us who were sitting just slid into the hay. I had taken off my glasses because of
    the drizzle. I have bought cider from the Halvorsens for thirty years.
