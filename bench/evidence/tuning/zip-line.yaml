format: moot-case/2
id: zip-line
title: Marlowe Adeyemi v. Kestrel Ridge Adventures, Inc.
procedure: us-civil-jury
cause: Negligence; Fraudulent Misrepresentation
event_date: '2024-06-14'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: 'Plaintiff resides in Bluestem County. Defendant is a Tallgrass corporation that runs an outdoor recreation
    park in this county.

    On June 14, 2024, Plaintiff paid $89 for a canopy tour.

    The brake block on the Raptor line failed, and Plaintiff struck Platform 6 at about 25 miles per hour.

    Plaintiff underwent two operations and was out of work for five months.

    Defendant owed its guests reasonable care in maintaining its equipment. It breached that duty by leaving a frayed brake
    cord in service and by staffing the platform with a single guide who had not finished training.

    As a proximate result Plaintiff has been damaged in the sum of $412,000.

    Defendant told the public that every line was inspected each morning, knowing that this was untrue and intending that
    guests rely on it.

    Plaintiff did rely on it, and was damaged in an amount to be proved at trial.

    WHEREFORE, Plaintiff asks for judgment on each cause of action, for punitive damages, and for costs.'
  name: Marlowe Adeyemi
  aliases:
  - Adeyemi
- id: defendant
  role: defendant
  pleading: 'Defendant admits paragraphs 1 and 2 and denies paragraphs 3 through 8.

    First Affirmative Defense (Comparative Fault). Plaintiff''s own carelessness was the greater cause of the collision.

    Second Affirmative Defense (Release). Plaintiff assumed the risk in writing.'
  name: Kestrel Ridge Adventures, Inc.
  aliases:
  - Kestrel Ridge Adventures
claims:
- id: claim-1
  title: Negligence
  by: plaintiff
  elements:
  - id: element-1
    statement: Kestrel Ridge Adventures, Inc. failed to use the reasonable care owed to Marlowe Adeyemi
  - id: element-2
    statement: That failure caused the injury to Marlowe Adeyemi
  - id: element-3
    statement: Marlowe Adeyemi suffered the loss claimed
  amount: 412000
- id: claim-2
  title: Fraudulent Misrepresentation
  by: plaintiff
  elements:
  - id: element-4
    statement: Kestrel Ridge Adventures, Inc. made a false statement of fact
  - id: element-5
    statement: Kestrel Ridge Adventures, Inc. knew that the statement was untrue
  - id: element-6
    statement: Marlowe Adeyemi reasonably relied on the statement
  - element-3
- id: defence-1
  title: Comparative Fault
  by: defendant
  elements:
  - id: element-7
    statement: Plaintiff's own carelessness was the greater cause of the collision
  defeats:
  - claim-1
  reduces_by: 0
- id: defence-2
  title: Release
  by: defendant
  elements:
  - id: element-8
    statement: Plaintiff assumed the risk in writing
  defeats:
  - claim-1
  - claim-2
agreed:
- Jurisdiction and venue are proper in Bluestem County.
- All exhibits are authentic copies of the originals. Other objections are reserved.
- At all relevant times Jules Ferraro and Dakota Lindqvist were employees of the Defendant acting within the scope of their
  employment.
- The Plaintiff's phone was destroyed in the collision and no data could be recovered from it.
- The weather was dry and calm on the afternoon of June 14, 2024.
- Plaintiff resides in Bluestem County. Defendant is a Tallgrass corporation that runs an outdoor recreation park in this
  county.
- On June 14, 2024, Plaintiff paid $89 for a canopy tour.
exhibits:
- id: exhibit-1
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit 1
  title: Participant Waiver
  text: Participant Waiver
- id: exhibit-2
  party: defendant
  kind: document
  exchanged: true
  label: Exhibit 2
  title: Daily Inspection Log, June 2024
  text: Daily Inspection Log, June 2024
- id: exhibit-3
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit 3
  title: Photograph of brake cord
  text: Photograph of brake cord
- id: exhibit-4
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit 4
  title: Park brochure
  text: Park brochure
- id: exhibit-6
  party: plaintiff
  kind: electronic
  exchanged: true
  label: Exhibit 5
  title: Text messages between Ferraro and Lindqvist
  text: June 11, 2024
- id: exhibit-5
  party: defendant
  kind: document
  exchanged: true
  label: Exhibit 6
  title: Diagram of Platform 6
  text: Diagram of Platform 6
witnesses:
- id: witness-1
  party: plaintiff
  name: Marlowe Adeyemi
  statement:
  - My name is Marlowe Adeyemi. I clean teeth for a living, or I did until my wrist was pinned. I am afraid of heights,
    and I only went because my cousin Tobias Adeyemi showed me the brochure, Exhibit 4. It says "Every line, every morning."
    I read that twice. I signed Exhibit 1 on a tablet with a line of people behind me. The safety talk took perhaps four
    minutes.
  - I had my phone in a chest pocket on the Raptor. I had taken it out on the earlier lines, but I do not remember doing
    so on that one. I saw the guide wave, I heard a snap, and the platform came at me. I woke in the ambulance. I spent
    nine days in the hospital and still cannot stand for a full shift.
- id: witness-2
  party: defendant
  name: Dakota Lindqvist
  statement:
  - I have been operations manager at Kestrel Ridge for seven years. We have had 90,000 riders and, before this, nothing
    worse than a sprain. I keep the log, Exhibit 2. The blanks on June 12 and 13 mean that I forgot to write, not that I
    forgot to look. After Jules texted me I climbed up and felt the cord. The outer sheath was fuzzy but the core was sound.
    Our owner, Walt Brenneman, had told me to watch spending, but he has never refused me a safety part.
- id: witness-3
  party: plaintiff
  name: Jules Ferraro
  statement:
  - I am nineteen and was a guide for six weeks. Guides are meant to have forty hours of training. I had sixteen. On June
    11 I saw white strands coming out of the brake cord and texted Dakota. Exhibit 5 is our exchange. Dakota wrote that
    a new cord was on order and to keep the tours moving.
  - On the 14th I was alone on Platform 6. The rider came in fast. I gave the slow signal, maybe a second late. The cord
    parted when the trolley hit the block. I was fired on July 1, supposedly for being late. I did post online that I hoped
    the place would be sued out of business. I was upset.
- id: witness-4
  party: defendant
  name: Remy Castellanos
  statement:
  - I teach middle school science and was on the same tour. We were told at least three times to keep a gloved hand free
    to brake. I rode the Raptor just before the Plaintiff and stopped gently. From the stairs marked on Exhibit 6 I saw
    the Plaintiff coming with one arm stretched out, holding something shiny. The sun was in my eyes. The park later sent
    me a free season pass.
- id: witness-5
  party: plaintiff
  name: Quinn Halvorsen
  statement:
  - I hold a doctorate in mechanical engineering and have investigated thirty amusement ride accidents, nearly all for plaintiffs.
    I charge $400 an hour. The cord in Exhibit 3 had lost over half its strength through sunlight and abrasion. That takes
    months and is plain to anyone who looks. Industry practice calls for a backup brake that needs no action by the rider.
    The Raptor had none. In my opinion a sound cord would have stopped this rider with or without hand braking. I did not
    visit the site.
- id: witness-6
  party: defendant
  name: Sasha Whitlock
  statement:
  - I have built and certified aerial courses for twenty-two years. I certified this one in March 2024 and found nothing
    wrong. A hand-braked line is safe if the rider does as told. The block is designed for arrivals of up to fifteen miles
    per hour, and at twenty-five even a new cord might have parted. The park pays my company about $12,000 a year.
