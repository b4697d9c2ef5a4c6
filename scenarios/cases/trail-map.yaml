# yaml-language-server: $schema=../case.schema.json
format: moot-case/2
id: trail-map
title: Quill v. Switchback Brewing Co.
procedure: us-civil-bench
court: United States District Court for the District of North Tallis
docket: No. 24-cv-1187
cause: Copyright infringement
event_date: 2024-05-06
hearing_date: 2025-10-21
summary: >-
  An illustrator drew a poster map of Tamarack Ridge. A brewery paid her $1,500 and later printed the map on 90,000
  beer cans. She says that the money bought a taproom mural and nothing more. The brewery says that she gave it
  permission to use the map for the launch, that it took only geography, and that its use was fair.

agreed:
  - Nora Quill first published the poster Tamarack Ridge in Four Seasons in April 2022.
  - On January 18, 2024, Quill met Dale Brandt, the owner of Switchback Brewing Co., at its taproom.
  - Switchback paid Quill $1,500 on January 22, 2024, and she sent it a digital file of the map.
  - From May 6, 2024, Switchback sold 90,000 cans of Ridge Runner ale. It gave five cents a can to a trail charity.
  - The parties signed no license agreement.
  - Quill has elected statutory damages.

bench:
  - id: amari
    name: Helen Amari
    concern: What the parties said and did before there was a dispute

claims:
  - id: infringement
    by: plaintiff
    elements: [valid, copied]
    amount: 24000
    law: [s501, s106, feist, s504]
    title: Copyright infringement
    order: Switchback Brewing Co. shall pay Nora Quill statutory damages of {amount}

  - id: enhanced
    by: plaintiff
    elements: [willful]
    requires: [infringement]
    secondary: true
    amount: 21000
    law: [s504]
    title: Increased damages for willfulness
    order: The award is increased by {amount} for willful infringement

  - id: license-defense
    by: defendant
    elements: [licensed]
    defeats: [infringement]
    law: [s106, s204]
    title: License

  - id: fair-use-defense
    by: defendant
    elements: [fair]
    defeats: [infringement]
    law: [s107]
    title: Fair use

elements:
  - id: valid
    burden: plaintiff
    law: [s410, feist]
    statement: Quill owns a valid copyright in the map
    denial: Quill does not own a valid copyright in the map
    issue: whether Quill owns a valid copyright in the map
    cues: [ownership, validity, holds the copyright, registered copyright, her own creation, authorship,
      copyrightable, original enough to protect, owns the poster]
    affirmed: [she owns the copyright, the copyright is valid, she is the author, the map is her original work,
      the artwork is protected, she holds the rights]
    denied: [the copyright is invalid, she does not own the map, the map is not original, a map cannot be copyrighted,
      ownership is unproved, she has no rights in it]

  - id: copied
    burden: plaintiff
    law: [feist, s102]
    statement: Switchback copied original expression from the map
    denial: Switchback did not copy original expression from the map
    issue: whether Switchback copied original expression from the map
    cues: [copying, reproduced its creative features, took only geography, facts are free, lookalike,
      same fox and teacup lake, substantial similarity, ripped off the artwork, protected expression was taken]
    affirmed: [the brewery copied her artwork, the label reproduces her drawing, they lifted her illustration,
      the works are substantially similar, they stole the design, protected expression was taken]
    denied: [nothing protectable was copied, the label is a different design, only facts were taken,
      the works are not substantially similar, we did not steal her art, there was no copying]

  - id: licensed
    burden: defendant
    law: [s106, s204]
    statement: Quill licensed Switchback to use the map on its cans
    denial: Quill did not license Switchback to use the map on its cans
    issue: whether Quill licensed the use of the map on the cans
    cues: [permission, consent, license, said yes to the cans, okayed the cans, mural only, scope of the deal,
      approved the mock-up, gave us the right to print, went beyond what she allowed]
    affirmed: [she gave permission, the brewery had a license, she agreed to the cans, the use was authorized,
      there was an implied license, she consented to the label, the deal covered packaging]
    denied: [she never gave permission, there was no license for cans, she did not consent, the use was unauthorized,
      they exceeded the license, she never agreed to packaging]

  - id: fair
    burden: defendant
    law: [s107]
    statement: the use of the map on the cans was a fair use
    denial: the use of the map on the cans was not a fair use
    issue: whether the use of the map on the cans was fair
    cues: [fair use, transformative purpose, commercial use, four factors, market harm, section 107,
      selling beer is not commentary, charity for the trails, took the whole work]
    affirmed: [this is fair use, the four factors favor the brewery, the use was transformative,
      section 107 protects the label, the use was fair, fair use excuses the copying]
    denied: [this is not fair use, the four factors favor the artist, nothing was transformed,
      section 107 does not apply, the use was unfair, the fair use defense fails]

  - id: willful
    burden: plaintiff
    law: [s504]
    statement: Switchback infringed willfully
    denial: Switchback did not infringe willfully
    issue: whether any infringement was willful
    cues: [willfulness, knew it was infringing, reckless disregard, innocent mistake, on purpose, deliberate,
      acted in good faith, warned and went ahead, enhanced damages, honestly thought it was allowed]
    affirmed: [the infringement was deliberate, they knew it was wrong, the brewery acted recklessly,
      Brandt did it on purpose, they knowingly infringed, it was intentional]
    denied: [it was an honest mistake, the brewery acted in good faith, it was not deliberate,
      Brandt did not know it was wrong, any infringement was innocent, it was a misunderstanding]

authorities:
  - id: s102
    dated: 1978-01-01
    citation: 17 U.S.C. § 102
    summary: Original pictorial and graphic works are protected once fixed. Ideas, systems and discoveries are not.

  - id: s106
    dated: 1978-01-01
    citation: 17 U.S.C. § 106
    summary: Only the owner may reproduce, adapt or distribute a work, or authorize someone else to do so.

  - id: s107
    dated: 1978-01-01
    citation: 17 U.S.C. § 107
    summary: >-
      A fair use does not infringe. The court weighs the use's purpose and whether it is commercial, the kind of work,
      how much was taken, and the effect on the work's potential market.

  - id: s204
    dated: 1978-01-01
    citation: 17 U.S.C. § 204(a)
    summary: >-
      A transfer of copyright ownership needs a signed writing. The provision speaks only of transfers of ownership.

  - id: s410
    dated: 1978-01-01
    citation: 17 U.S.C. § 410(c)
    summary: >-
      A registration made within five years of first publication is prima facie evidence that the copyright is valid
      and that the certificate is accurate.

  - id: s501
    dated: 1978-01-01
    citation: 17 U.S.C. § 501(a)
    summary: A person who violates one of the owner's exclusive rights is an infringer.

  - id: s504
    dated: 1978-01-01
    citation: 17 U.S.C. § 504(c)
    summary: >-
      An owner may elect statutory damages of $750 to $30,000 a work, which may rise to $150,000 if the owner proves
      willfulness.

  - id: feist
    dated: 1991-03-27
    citation: Feist Publications, Inc. v. Rural Telephone Service Co., 499 U.S. 340 (1991)
    summary: >-
      Infringement requires a valid copyright and the copying of original parts of the work. Originality needs only
      independent creation and a little creativity, but facts are free for anyone to use.
    aliases: [Feist]

parties:
  - id: plaintiff
    role: plaintiff
    name: Nora Quill
    counsel: Miriam Adeyemi
    aliases: [Quill, Ms. Quill, Nora, the artist, the illustrator, the copyright owner]
    pleading: >-
      Quill drew and registered Tamarack Ridge in Four Seasons. She allowed Switchback to enlarge it for one taproom
      wall. Switchback instead reproduced it on 90,000 cans, knowing that it had no right to. She seeks $24,000 in
      statutory damages and a further $21,000 for willfulness.
    position: >-
      Quill contends that she licensed one mural, and that Switchback willfully reproduced her map on 90,000 cans.
    brief: >-
      The case turns on the license, on which Switchback has the burden. Put in the certificate and the can, then use
      the invoice, the price of her packaging licenses, and Teo Marsh's account of what Brandt told him. Brandt's
      statement says that he cannot recall whether cans came up; impeach him if he now remembers.

      Weak points: Quill saw a can mock-up in March and answered "Looks great!" She will say that she never saw a can
      design, but line 8 of her statement says otherwise. She waited eleven weeks after the launch to complain. Marsh
      was fired and is owed a bonus.

      Switchback has not seen the cider license. It shows her packaging rate, but it also shows that she let another
      customer print on a handshake. Brandt's settlement offer is protected and will draw an objection.
    opening:
      - >-
        Nora Quill spent five months drawing Tamarack Ridge. The evidence will show that she sold Switchback the right
        to put it on one wall, and that Switchback put it on 90,000 cans. You will hear from the brewery's own
        designer that he warned the owner and was told to go ahead.
      - >-
        This case is about the difference between a mural and a product line. Ms. Quill's invoice says taproom mural,
        and $1,500 is a mural price. We will show that Switchback knew it needed more rights and chose not to ask.
    closing:
      - Switchback paid for a wall and took a product line. We ask for judgment for Ms. Quill and statutory damages.
      - Permission was Switchback's to prove, and it has not proved it. The Court should enter judgment for Ms. Quill.
  - id: defendant
    role: defendant
    name: Switchback Brewing Co.
    counsel: Colin Reyes
    aliases: [Switchback, the brewery, the brewer, the beer company, Switchback Brewing]
    pleading: >-
      Switchback denies copying protectable expression: the label shows the geography of a public park. Quill in any
      event licensed the map for the Ridge Runner launch, supplied a production file and approved the can. The use,
      which promoted and funded trail repair, was also fair. Switchback acted in good faith throughout.
    position: >-
      Switchback contends that it took only geography, that Quill licensed and approved the label, and that the use
      was fair.
    brief: >-
      Lead with the license: the March email, the layered file and Quill's silence after the launch. Fair use is a
      long shot for a beer label. If Quill denies seeing a can design, confront her with line 8 of her statement.
      Bring out Marsh's firing.

      Weak points: Brandt now believes that he mentioned cans in January, but his statement says that he cannot
      recall. He paid the invoice without reading it. Marsh did ask him about rights.

      Quill has not seen Brandt's planner. It says "cans" on the day of the meeting, but with a question mark and a
      reminder to ask the price. It is also his own out-of-court statement.
    opening:
      - >-
        Switchback paid Ms. Quill for artwork to launch a beer. The evidence will show that she sent a production
        file, saw the can before it was printed, and wrote back that it looked great. She objected only after the beer
        had sold well.
      - >-
        A small brewery hired a local artist, paid her bill and showed her the result in advance. You will see her
        answer in her own words. The evidence will show permission, and a label that helped repair the very trails it
        depicts.
    closing:
      - An artist who approves a can cannot later sue over it. We ask for judgment for Switchback.
      - Switchback asked, paid and showed its work. The Court should find the use authorized and dismiss the claim.

exhibits:
  - id: certificate
    party: plaintiff
    kind: document
    about: [valid]
    exchanged: true
    label: Exhibit 1
    title: Certificate of registration
    aliases: [copyright registration, certificate, registration, Copyright Office record, Ex. 1]
    purpose: Quill registered the map within three months of publishing it
    text: >-
      Certified copy under the seal of the Copyright Office. Title: Tamarack Ridge in Four Seasons. Author and
      claimant: Nora Quill. First published April 9, 2022. Effective date of registration: June 14, 2022. Material
      excluded: park survey data.
    comment: The certificate itself disclaims the survey data on which the map is built.

  - id: comparison
    party: plaintiff
    kind: physical
    about: [copied, fair]
    exchanged: true
    foundation: [quill-can]
    label: Exhibit 2
    title: The poster and a Ridge Runner can
    aliases: [the can, the poster, beer can, the label, side by side, comparison, Ex. 2]
    purpose: the label reproduces the drawing
    text: >-
      The poster shows the ridge in four seasonal bands, with a fox asleep on the summit and a lake drawn as a teacup.
      The label wraps the central two thirds around the can, including the fox and the teacup, without Quill's
      signature. It adds trail mileages and the words "Five cents from this can mends these trails."
    comment: The label crops the poster and adds trail information and a charitable appeal.

  - id: invoice
    party: plaintiff
    kind: document
    about: [licensed, willful]
    exchanged: true
    foundation: [quill-invoice]
    label: Exhibit 3
    title: Quill's invoice
    aliases: [invoice, the bill, January invoice, invoice 212, Ex. 3]
    purpose: the $1,500 was billed for a mural
    text: >-
      Invoice 212, January 19, 2024. To Switchback Brewing Co.: "Tamarack Ridge artwork, for taproom mural / Ridge
      Runner launch. $1,500." Stamped paid January 22.
    comment: The invoice names the Ridge Runner launch and excludes nothing.
    defects:
      - ground: hearsay
        effect: exclude
        excuse: not_for_truth
        speech: The invoice is Ms. Quill's own out-of-court statement, offered for its truth.
        response: It is not offered for its truth. It states the terms of the deal, and those words have legal effect.
        reason: The invoice is the plaintiff's own out-of-court assertion and no exception was shown

  - id: cider
    party: plaintiff
    kind: document
    about: [fair, licensed]
    risky: true
    foundation: [quill-rate]
    label: Exhibit 4
    title: Cider label license
    aliases: [cider license, Orchard Gate license, cider contract, packaging license, earlier license, Ex. 4]
    purpose: Quill licenses artwork for packaging at a far higher price
    text: >-
      License of October 2, 2023: Orchard Gate Cider pays Nora Quill $9,000 to print one illustration on bottles for a
      year. Recital: "This confirms the permission given orally in June 2023, under which printing has already begun."
    comment: The recital shows that Ms. Quill lets customers print packaging on her spoken word.

  - id: offer
    party: plaintiff
    kind: document
    about: [willful]
    label: Exhibit 5
    title: Brandt's letter of August 2024
    aliases: [settlement letter, August letter, offer letter, Brandt's letter, the offer, Ex. 5]
    purpose: Brandt acknowledged that the paperwork was lacking
    text: >-
      August 12, 2024, Brandt to Quill's lawyer: "To settle your claim and stay out of court, we will pay $6,000. We
      probably should have nailed down the can rights."
    defects:
      - ground: protected
        effect: exclude
        speech: That letter is an offer to compromise this very claim, and Federal Rule of Evidence 408 bars it.
        response: We offer it for what Mr. Brandt acknowledged and not for the sum.
        reason: The letter was written to compromise a disputed claim and is offered to prove liability

  - id: email
    party: defendant
    kind: electronic
    about: [licensed, willful]
    exchanged: true
    foundation: [brandt-email]
    label: Exhibit A
    title: Emails of March 14, 2024
    aliases: [March email, the emails, mock-up email, looks great email, her reply, Ex. A]
    purpose: Quill saw the can design before printing and approved it
    text: >-
      Brandt to Quill, 4:02 p.m.: "Wall is up! Photo attached, plus a little something we're playing with for May."
      Attachments: mural.jpg, can-mockup.jpg.

      Quill to Brandt, 4:09 p.m.: "Looks great! Can't wait for the launch."
    comment: The message is about the wall, and it asks permission for nothing.

  - id: survey
    party: defendant
    kind: document
    about: [copied, valid]
    exchanged: true
    label: Exhibit B
    title: Park survey map
    aliases: [survey, park map, government map, topographic map, official trail map, Ex. B]
    purpose: the ridge line and trails come from a public survey
    text: >-
      Certified copy of the park authority's 2015 survey of Tamarack Ridge. It shows the same ridge line, lake and
      eleven trails as the poster, in contour lines, with no illustration.
    comment: There is no fox, no teacup and no season anywhere on that survey.

  - id: planner
    party: defendant
    kind: document
    about: [licensed]
    risky: true
    foundation: [brandt-planner]
    label: Exhibit C
    title: Brandt's planner
    aliases: [planner, diary, calendar entry, notebook, meeting notes, Ex. C]
    purpose: cans were on the agenda of the January meeting
    text: "Handwritten entry for January 18, 2024: \"Nora Q, 2 pm. Wall 1500. Cans?? ask price later.\""
    comment: The entry shows that cans were left for another day and another price.
    defects:
      - ground: hearsay
        effect: exclude
        speech: The planner is Mr. Brandt's own out-of-court note, offered by his own company for its truth.
        response: He wrote it on the day of the meeting.
        reason: >-
          The entry is the defendant's own out-of-court statement and was not shown to be a regular business record

witnesses:
  - id: quill
    party: plaintiff
    is_party: true
    name: Nora Quill
    role: The plaintiff, an illustrator
    aliases: [Quill, Ms. Quill, Nora, the artist, the illustrator]
    statement:
      - I have been a freelance illustrator for fourteen years.
      - I drew the map by hand over five months, using the park survey for the ridge line and trails.
      - The four seasons, the sleeping fox and the teacup lake were my inventions.
      - On January 18, 2024, Dale Brandt asked to put the map on his taproom wall. We did not discuss cans.
      - I sent my invoice the next day.
      - I sent the layered master file, because I thought the mural printer might need it.
      - I charge about $9,000 for packaging, as I did Orchard Gate Cider.
      - On March 14 I opened both pictures in Brandt's email, including the can, which I took for a joke.
      - I attended the launch party on May 6 and took a can home.
      - I first complained on July 23, after speaking to a lawyer.
      - My poster sales have not fallen.
      - I registered the copyright in June 2022. Exhibit 1 is my certificate.
    cues:
      1: [occupation, career, how long]
      2: [created, drew, how long it took, sources, survey]
      3: [original features, imagination, invented, fox, teacup]
      4: [meeting, January, asked for, discussed, cans come up]
      5: [invoice, bill, when sent]
      6: [file, layered, master, format, why send]
      7: [packaging rate, usual fee, charge, other clients]
      8: [March email, opened, attachments, mock-up]
      9: [launch party, attended, took a can, left with]
      10: [complain, object, lawyer, first protest]
      11: [poster sales, lost sales, market]
      12: [register, Copyright Office, certificate, own the copyright, recognize]
    testimony:
      - id: quill-intro
        helps: plaintiff
        about: [valid, copied]
        lines: [1, 2, 3]
        topic: Her work and how the map was made
        ask: What do you do, and how did you create the map?
        lead: You are the illustrator who drew this map by hand, correct?
        answer: >-
          I am a freelance illustrator, and I drew the map by hand over five months. The ridge line follows the park
          survey, but the four seasons, the sleeping fox and the teacup lake came out of my head.
        cues: [introduce yourself, what is your occupation, what do you do for a living, who drew the poster,
          how was the artwork made, creative choices, where the fox came from]
      - id: quill-can
        helps: plaintiff
        about: [copied]
        lines: [9]
        topic: The poster and the can
        ask: Do you recognize Exhibit 2, and what is it?
        lead: Exhibit 2 is your poster and a can from the launch, correct?
        answer: Exhibit 2 is my poster and a can that I took home from the launch. Both are just as they were then.
        cues: [identify the can, recognize this poster, showing you the label, what are these two items,
          where did you get the can, is this your print]
      - id: quill-meeting
        helps: plaintiff
        about: [licensed]
        lines: [4]
        topic: The January meeting
        ask: What was discussed at your January meeting with Mr. Brandt?
        lead: Mr. Brandt asked only for a mural in January, correct?
        answer: He asked to put the map on his taproom wall, and I said $1,500. Neither of us mentioned cans.
        cues: [what did you agree to, terms of the deal, what permission did you give, what did Brandt ask for,
          did cans come up, conversation at the taproom, what was the money for]
      - id: quill-invoice
        helps: plaintiff
        about: [licensed]
        lines: [5]
        topic: Her billing
        ask: Do you recognize Exhibit 3, and who prepared it?
        lead: Exhibit 3 is the invoice that you sent, correct?
        answer: Exhibit 3 is the invoice I wrote and sent to Mr. Brandt the day after we met.
        cues: [identify the invoice, did you send a bill, how did you bill the brewery, who wrote this invoice,
          recognize this bill, when did you invoice]
      - id: quill-rate
        helps: plaintiff
        about: [licensed, fair]
        lines: [7]
        topic: Her other licensing
        ask: What do you charge for packaging, and what is Exhibit 4?
        lead: You charge about $9,000 for packaging, as in Exhibit 4, correct?
        answer: >-
          I license art for packaging at about $9,000 a year, and it is a third of my income. Exhibit 4 is my signed
          license with a cider maker.
        cues: [usual fee for labels, your normal rate, price of a product license, do you license to other companies,
          identify the cider license, how much for packaging rights]
      - id: quill-unseen
        helps: plaintiff
        about: [licensed]
        lines: [8]
        topic: When she learned of the cans
        ask: When did you first see your map on a can design?
        lead: You say that you saw no can design before the launch, correct?
        answer: I never saw a can design until the launch party. In March I only looked at the picture of the wall.
        cues: [how did you find out about the cans, did you open the attachment, did you see the mock-up,
          what did looks great mean, when did you learn of the label, were you shown a proof]
        impeachment:
          id: quill-opened
          lines: [8]
          ask: >-
            In your signed statement you said that you opened both pictures on March 14, including the can, didn't
            you?
          answer: That is what I signed. I did open it, but I did not think he was serious.
      - id: quill-printer
        helps: plaintiff
        about: [willful]
        topic: A call to the label printer
        ask: What did the label printer tell you about the brewery's order?
        lead: The printer told you that the brewery had no release, correct?
        answer: A man at the print shop told me that the brewery never had a release for the art.
        cues: [what did the print shop say, did you call the printer, what you heard from the printer,
          conversation with the label company, told about a release, printer's comment]
        objection:
          ground: hearsay
          response: It explains what she did next.
      - id: quill-file
        helps: defendant
        about: [licensed]
        lines: [6]
        topic: The file she delivered
        ask: What kind of file did you send to Switchback?
        lead: You sent Switchback your layered master file with no restriction attached, didn't you?
        answer: >-
          I sent the layered master file, which can be cropped and resized for anything. I put no restriction in the
          message.
        cues: [editable artwork, high resolution source file, what format did you deliver, any limits when you sent it,
          you handed over the master, production file]
        evasion: I sent what I thought the job needed.
      - id: quill-delay
        helps: defendant
        about: [licensed, fair]
        lines: [9, 10, 11]
        topic: What followed the launch
        ask: What did you do after you saw the cans at the launch party?
        lead: You went to the launch party and then made no complaint for eleven weeks, correct?
        answer: >-
          I stayed at the party and said nothing about the cans until July 23, eleven weeks later. My poster sales
          held steady the whole time.
        cues: [when did you first complain, did you object at the party, why did you wait, you kept quiet until July,
          did you tell them to stop, did poster sales drop, lost any sales]
        evasion: I was upset, and I needed time to think.

  - id: marsh
    party: plaintiff
    name: Teo Marsh
    role: Switchback's former designer
    aliases: [Marsh, Mr. Marsh, Teo, the designer, former employee]
    statement:
      - I was Switchback's graphic designer from 2021 until June 2024.
      - In February 2024 Dale Brandt told me to put the map on the Ridge Runner can.
      - I built the label from Quill's file.
      - I cropped it and removed her signature to make room for the barcode.
      - I asked Brandt whether we had the rights for cans.
      - He said, "We paid for the wall. She won't mind the rest."
      - I was not at the January meeting.
      - I made the can mock-up, and Brandt said that he would send it to Quill.
      - Brandt fired me in June 2024.
      - I believe that Switchback owes me a $4,000 bonus.
    cues:
      1: [job, role, worked at Switchback, how long]
      2: [whose idea, instructed, assigned, told you to]
      3: [file, source, started from, built the label]
      4: [changes, cropped, signature, edits, barcode]
      5: [talk with Brandt about the rights, concern, raised, asked about rights, permission]
      6: [answer, reply, response, what he said]
      7: [January meeting, present, attend]
      8: [mock-up, send to Quill, preview]
      9: [fired, why you left, let go]
      10: [bonus, owed, money dispute, grudge]
    testimony:
      - id: marsh-intro
        helps: plaintiff
        lines: [1]
        topic: His job
        ask: What was your job at Switchback?
        lead: You were Switchback's graphic designer, correct?
        answer: I was the brewery's graphic designer from 2021 until June 2024, and I made all its labels.
        cues: [introduce yourself, where did you work, your role at the brewery, what is your occupation,
          how long were you employed, your duties]
      - id: marsh-built
        helps: plaintiff
        about: [copied]
        lines: [2, 3, 4]
        topic: How the label was made
        ask: How did you make the Ridge Runner label?
        lead: You built the label directly from Ms. Quill's file, correct?
        answer: I opened Ms. Quill's file, cropped it to fit and took off her signature. I drew nothing myself.
        cues: [source of the label art, did you use her file, who designed the can, did you copy the map,
          what happened to her signature, did you draw anything new]
      - id: marsh-warned
        helps: plaintiff
        about: [licensed, willful]
        lines: [5, 6]
        topic: A conversation about rights
        ask: What did Mr. Brandt say when you asked about the rights?
        lead: Mr. Brandt told you that he had paid for the wall and she would not mind the rest, correct?
        answer: I asked whether we had the rights for cans. He said, "We paid for the wall. She won't mind the rest."
        cues: [did you warn Brandt, raise any concern about permission, what did your boss tell you,
          his response about the license, did you ask if it was allowed, she won't mind]
        objection:
          ground: hearsay
          excuse: party_opponent
          response: Mr. Brandt owns the defendant, so it is the statement of an opposing party.
      - id: marsh-guess
        helps: plaintiff
        about: [willful]
        topic: Brandt's motives
        ask: What do you suppose Mr. Brandt was thinking when he ordered the cans?
        lead: Mr. Brandt was probably hoping that she could not afford to sue, right?
        answer: My guess is that he figured she could never afford to sue.
        cues: [why do you think he did it, what was in his mind, guess his motive, what was Brandt hoping,
          did he expect to get away with it, imagine his reasons]
        objection:
          ground: speculation
          response: He worked beside Mr. Brandt for three years.
      - id: marsh-absent
        helps: defendant
        about: [licensed]
        lines: [7]
        topic: The January meeting
        ask: What part did you take in the January meeting with Ms. Quill?
        lead: You were not at the January meeting, were you?
        answer: I was not at that meeting, and I never spoke to Ms. Quill about what she had agreed.
        cues: [were you in the room, did you attend the meeting, did you hear the deal, ever talk to Quill,
          you weren't present, no firsthand knowledge of the agreement]
        evasion: I knew generally what was going on.
      - id: marsh-mockup
        helps: defendant
        about: [willful, licensed]
        lines: [8]
        topic: The mock-up
        ask: Why was a mock-up of the can made?
        lead: Mr. Brandt had you make a mock-up so that Ms. Quill could see it before printing, correct?
        answer: >-
          Mr. Brandt had me make the mock-up so that Ms. Quill could see it. We ordered no cans until she had replied.
        cues: [purpose of the proof, who asked for the sample design, did he want her to see it,
          when were the cans ordered, waited for her answer, preview for the artist]
        evasion: We made mock-ups of lots of things.
      - id: marsh-fired
        helps: defendant
        about: [licensed]
        lines: [9, 10]
        topic: How his job ended
        ask: How did your employment at Switchback end?
        lead: Mr. Brandt fired you, and you say that he owes you $4,000, correct?
        answer: Mr. Brandt fired me in June 2024, and he still owes me a $4,000 bonus. I am not happy about it.
        cues: [why did you leave, you were terminated, grudge against the brewery, unpaid bonus,
          are you angry with Brandt, let go from your job]
        evasion: We went our separate ways.

  - id: brandt
    party: defendant
    is_party: true
    name: Dale Brandt
    role: Owner of Switchback Brewing Co.
    aliases: [Brandt, Mr. Brandt, Dale, the owner, brewery owner]
    statement:
      - I founded Switchback in 2017 and have nine employees.
      - I met Nora Quill on January 18, 2024, about art for the Ridge Runner launch.
      - I told her that Ridge Runner was a new beer.
      - I cannot recall whether cans came up at that meeting.
      - I keep a planner, in which I jot things down when I remember to.
      - I paid her invoice without reading it closely.
      - On March 14 I emailed her a mock-up of the can, and she replied within minutes.
      - I ordered the cans the next week, believing that she had approved.
      - Teo Marsh once asked me about rights. I do not remember my answer.
      - We gave $4,500 from the cans to the trail fund.
      - Ridge Runner brought in about $210,000 and is our best seller.
    cues:
      1: [founded, company, employees, people work, size]
      2: [met Quill, purpose of the meeting, why, when]
      3: [told her about Ridge Runner, new beer, described]
      4: [cans come up, mention cans, recall]
      5: [planner, notes, diary, write down]
      6: [invoice, read it, paid]
      7: [mock-up, emailed, reply, get back to you, how quickly]
      8: [ordered the cans, when, why, approval]
      9: [Marsh, designer, asked about rights, your answer]
      10: [trail fund, charity, donated]
      11: [revenue, sales, best seller, brought in, profit]
    testimony:
      - id: brandt-intro
        helps: defendant
        lines: [1, 2]
        topic: His business
        ask: What is your role at Switchback?
        lead: You own Switchback Brewing, correct?
        answer: >-
          I founded Switchback in 2017 and I own it. There are nine of us, and I handle the buying and the marketing.
        cues: [introduce yourself, what do you do for a living, tell us about the brewery, who runs the company,
          your occupation, how big is the business]
      - id: brandt-cans
        helps: defendant
        about: [licensed]
        lines: [4]
        topic: The January meeting
        ask: What did you tell Ms. Quill in January about how the map would be used?
        lead: You say that you mentioned cans to Ms. Quill in January, correct?
        answer: I told her that it would go on the wall and on the cans, and she said that was fine.
        cues: [what was the deal, did you discuss cans, what did she agree to, conversation at the taproom,
          did you ask permission, what was said at the meeting]
        impeachment:
          id: brandt-forgot
          lines: [4]
          ask: >-
            In your signed statement you said that you cannot recall whether cans came up at that meeting, didn't you?
          answer: I did sign that. I have thought about it more since.
      - id: brandt-email
        helps: defendant
        about: [licensed]
        lines: [7]
        topic: The March correspondence
        ask: Do you recognize Exhibit A, and what is it?
        lead: Exhibit A is your March 14 email and her reply, correct?
        answer: >-
          Exhibit A is my March 14 email with the can mock-up attached, and the reply that came from her usual
          address.
        cues: [identify the email, did you send her the design, recognize this message, did she write back,
          showing you the March emails, how did you share the mock-up]
      - id: brandt-relied
        helps: defendant
        about: [licensed, willful]
        lines: [8]
        topic: The order for cans
        ask: Why did you go ahead and order the cans?
        lead: You ordered the cans only after her reply, correct?
        answer: >-
          I held the order until she answered, and I took her answer as approval. If she had said a word against it, I
          would have used other art.
        cues: [did you believe you had permission, what did you do after her reply, when did you place the order,
          did you rely on her answer, if she had objected, your understanding of the rights]
      - id: brandt-charity
        helps: defendant
        about: [fair]
        lines: [10]
        topic: The purpose of the label
        ask: What was the label meant to do for the trails?
        lead: The cans raised $4,500 for trail repair, correct?
        answer: >-
          We added the mileages so that people would go and hike the ridge, and the cans raised $4,500 to repair those
          trails.
        cues: [charity donation, why put a map on the can, trail fund, five cents a can, purpose of the design,
          fundraising for the park]
      - id: brandt-planner
        helps: defendant
        about: [licensed]
        lines: [5]
        topic: His notes
        ask: Do you recognize Exhibit C, and who wrote it?
        lead: Exhibit C is a page of your planner, correct?
        answer: Exhibit C is the January 18 page of my planner, in my writing. I jot things there when I remember to.
        cues: [identify the planner, did you take notes, is this your handwriting, your diary entry, keep a calendar,
          any record of the meeting]
      - id: brandt-terms
        helps: defendant
        about: [licensed]
        topic: The charity's agreement
        ask: Without the document here, what does your written contract with the trail fund say?
        lead: Your written contract with the trail fund says that the artwork is donated, correct?
        answer: The contract says that the artwork on the can was contributed for the benefit of the trails.
        cues: [contents of the charity contract, what the written agreement says, recite the trail fund terms,
          wording of that document, describe the sponsorship contract, quote the clause]
        objection:
          ground: best_evidence
          response: He signed the contract and remembers it.
      - id: brandt-unread
        helps: plaintiff
        about: [licensed, willful]
        lines: [6]
        topic: Payment of the invoice
        ask: What did you do when you received the invoice?
        lead: You paid an invoice that said taproom mural and never asked her to add cans, correct?
        answer: >-
          I paid it without reading it closely. I never asked her to add cans to it, and I never offered to pay more.
        cues: [did you read the bill, ever ask to change the invoice, nothing in writing about cans,
          did you pay extra for the label, you never corrected it, no written permission]
        evasion: A lot of bills cross my desk.
      - id: brandt-sales
        helps: plaintiff
        about: [fair]
        lines: [11]
        topic: Sales of the beer
        ask: How much money has Ridge Runner brought in?
        lead: Ridge Runner brought in about $210,000, and the label was there to sell it, correct?
        answer: It brought in about $210,000 and is our best seller. A label is there to sell the beer, of course.
        cues: [revenue from the cans, how well did it sell, you made a profit, commercial product, best selling beer,
          label is advertising]
        evasion: It has done all right for a small brewery.

arguments:
  - id: p-registered
    party: plaintiff
    element: valid
    weight: 6
    evidence: [certificate]
    law: [s410]
    title: The registration is presumed valid
    speech: >-
      Ms. Quill registered the map within three months of publishing it. Under 17 U.S.C. § 410(c) the certificate is
      prima facie evidence that the copyright is valid and that it is hers.
    finding: The timely certificate of registration is prima facie evidence of validity and ownership.
    cues: [registered with the Copyright Office, certificate is prima facie proof, presumption of validity,
      timely registration, she registered the poster, certificate names her as author]

  - id: p-creative
    party: plaintiff
    element: valid
    weight: 4
    evidence: [quill-intro]
    law: [feist]
    answers: [d-survey]
    title: The drawing is her own invention
    speech: >-
      Feist asks only for independent creation and a little creativity. Five months of hand drawing, four seasons on
      one ridge and a lake in a teacup clear that bar with room to spare.
    finding: Quill drew the map by hand and invented its pictorial features.
    cues: [drew it by hand, five months of work, creative choices are hers, spark of creativity,
      she invented the imagery, more than bare geography]

  - id: p-same
    party: plaintiff
    element: copied
    weight: 6
    evidence: [comparison]
    law: [feist]
    answers: [d-geography]
    title: The can carries her invented details
    speech: >-
      Put the can beside the poster: the same sleeping fox, the same teacup lake, the same bands of seasons. Not one of
      that is geography, and all of it is hers.
    finding: The label reproduces the fox, the teacup lake and the seasonal bands, which are original expression.
    cues: [same fox and teacup, compare them side by side, can looks identical to the poster,
      whimsical details appear on the label, two thirds of the picture, virtually the same image]

  - id: p-direct
    party: plaintiff
    element: copied
    weight: 4
    evidence: [marsh-built]
    title: The designer used her file
    speech: >-
      There is no need to infer copying. Switchback's own designer opened her file, cropped it, removed her signature
      and drew nothing himself.
    finding: Switchback's designer made the label directly from Quill's file.
    cues: [Marsh used her file, designer admitted copying, cropped off her signature, direct evidence of copying,
      he drew nothing himself, cut and pasted the artwork]

  - id: p-invoice
    party: plaintiff
    element: licensed
    weight: 5
    evidence: [invoice]
    title: The invoice is for a mural
    speech: >-
      The only writing that states the terms says taproom mural. Switchback paid that invoice, and the word can
      appears nowhere in it.
    finding: The invoice that Switchback paid describes a taproom mural and does not mention cans.
    cues: [invoice says mural, bill covers one wall, paid for the wall only, paperwork does not mention cans,
      written terms are limited, scope was the taproom]

  - id: p-price
    party: plaintiff
    element: licensed
    weight: 4
    evidence: [quill-rate]
    answers: [d-file]
    title: The price was a mural price
    speech: >-
      Ms. Quill charges about $9,000 for packaging. Whatever file she sent, she did not sell those rights for $1,500
      with a mural thrown in.
    finding: The $1,500 fee is a sixth of Quill's usual price for packaging.
    cues: [she charges nine thousand for packaging, fee was far too low, fifteen hundred is a mural price,
      her usual rate is six times higher, nobody sells label rights that cheap, price shows the scope]

  - id: p-knew
    party: plaintiff
    element: licensed
    weight: 6
    evidence: [marsh-warned]
    title: Brandt said that he had paid for the wall
    speech: >-
      Asked whether he had the rights for cans, Mr. Brandt said, "We paid for the wall. She won't mind the rest." A
      man who has a license does not talk that way.
    finding: Brandt told his designer that he had paid for the wall and that Quill would not mind the rest.
    cues: [she won't mind the rest, Brandt admitted he only bought the wall, what he told Marsh,
      his own words show no deal, he assumed instead of asking, owner's admission to the designer]

  - id: p-story
    party: plaintiff
    element: licensed
    weight: 2
    evidence: [brandt-forgot]
    answers: [d-oral]
    title: Brandt's memory improved for trial
    speech: >-
      Mr. Brandt signed a statement that he could not recall whether cans came up. A memory that arrives just in time
      for trial cannot carry Switchback's burden.
    finding: Brandt's account of the January meeting contradicts his signed statement.
    cues: [Brandt changed his story, he could not recall before, convenient new memory, owner was impeached,
      his statement contradicts him, Brandt is not credible]

  - id: p-commercial
    party: plaintiff
    element: fair
    weight: 6
    evidence: [brandt-sales]
    law: [s107]
    answers: [d-charity]
    title: The map was used to sell beer
    speech: >-
      Switchback used a creative work as packaging for $210,000 worth of beer. The label comments on nothing, and a
      nickel a can does not make advertising into charity.
    finding: The map served as commercial packaging for a product that brought in about $210,000.
    cues: [purely commercial use, used to sell beer, "made 210,000 dollars", advertising and not commentary,
      profited from her art, a nickel a can changes nothing]

  - id: p-warned
    party: plaintiff
    element: willful
    weight: 5
    evidence: [marsh-warned, brandt-unread]
    law: [s504]
    title: Brandt was warned and went ahead
    speech: >-
      Mr. Brandt's own designer raised the question of rights. He brushed it aside, never went back to the invoice and
      never offered her another dollar.
    finding: Brandt proceeded after his designer questioned the rights, without checking the invoice.
    cues: [ignored the warning, went ahead anyway, reckless disregard of her rights, never bothered to check,
      brushed off his designer, was put on notice]

  - id: d-survey
    party: defendant
    element: valid
    weight: 2
    evidence: [survey]
    law: [feist]
    title: The map is built on a public survey
    speech: >-
      The ridge, the lake and all eleven trails come from the park's survey. Ms. Quill cannot own them, however long
      she spent tracing them.
    finding: The map's ridge line, lake and trails derive from a public survey.
    cues: [traced from the park survey, based on a government map, public domain source, nobody owns a mountain,
      effort is not originality, derived from public data]

  - id: d-geography
    party: defendant
    element: copied
    weight: 3
    evidence: [survey]
    law: [feist, s102]
    title: The label takes geography
    speech: >-
      Copyright in a map is thin, because facts are free to all. What makes the label recognizable is the shape of a
      real ridge and its trails, just as the survey shows them.
    finding: Much of what the label shares with the poster is geography shown on the survey.
    cues: [thin copyright, facts are free to use, similarity is just the terrain, trails are unprotectable,
      any map of the ridge looks alike, filter out the geography]

  - id: d-approved
    party: defendant
    element: licensed
    weight: 5
    evidence: [email]
    title: She approved the can
    speech: >-
      Seven weeks before the launch, Ms. Quill was sent a picture of the can. She wrote back, "Looks great! Can't wait
      for the launch." That is permission, in her own words.
    finding: Quill answered an email attaching the can design with approval.
    cues: [she wrote looks great, approved the mock-up, March email gave the go-ahead, signed off on the design,
      replied can't wait for the launch, was sent the proof before printing]

  - id: d-file
    party: defendant
    element: licensed
    weight: 3
    evidence: [quill-file]
    title: She delivered a production file without limits
    speech: >-
      Ms. Quill took the money and handed over her layered master file with no restriction at all. An artist who does
      that for a beer launch intends it to be used for the beer.
    finding: Quill delivered an editable master file without stating any restriction.
    cues: [sent the layered master, no restrictions attached, handed over editable artwork, delivered the source file,
      production file implies use, set no limits]

  - id: d-silence
    party: defendant
    element: licensed
    weight: 3
    evidence: [quill-delay]
    title: She watched the launch and said nothing
    speech: >-
      Ms. Quill came to the launch party, saw the cans and said nothing for eleven weeks. She behaved like someone who
      had agreed.
    finding: Quill attended the launch and made no complaint for eleven weeks.
    cues: [waited eleven weeks to complain, came to the party, never objected until July, stayed silent,
      acquiesced in the sales, did not tell them to stop]

  - id: d-oral
    party: defendant
    element: licensed
    weight: 3
    evidence: [brandt-cans]
    law: [s204]
    title: She agreed to cans in January
    speech: >-
      Mr. Brandt told her in January that the map would go on the cans, and she said that was fine. The statute
      requires a writing to transfer ownership, and Switchback claims only permission.
    finding: Brandt testified that Quill orally agreed to the cans in January.
    cues: [oral agreement in January, handshake deal, no writing is needed, she said that was fine,
      verbal nonexclusive license, he told her at the meeting]

  - id: d-opened
    party: defendant
    element: licensed
    weight: 2
    evidence: [quill-opened]
    title: She had seen the can
    speech: >-
      Ms. Quill told this Court that she never saw a can design. Her signed statement says that she opened it on March
      14, so she knew exactly what she was praising.
    finding: Quill's denial that she saw the can design contradicts her signed statement.
    cues: [she opened the attachment, Quill changed her story, her statement contradicts her, plaintiff was impeached,
      she lied about seeing it, Quill is not credible]

  - id: d-grudge
    party: defendant
    element: licensed
    weight: 1
    evidence: [marsh-fired]
    answers: [p-knew]
    title: Marsh has a grudge
    speech: >-
      The remark about the wall comes from one source: a man whom Mr. Brandt fired and who says that he is owed
      $4,000.
    finding: Marsh was fired by Brandt and has a pay dispute with Switchback.
    cues: [Marsh was fired, disgruntled former employee, designer is biased, axe to grind, dispute over a bonus,
      wants revenge]

  - id: d-charity
    party: defendant
    element: fair
    weight: 4
    evidence: [brandt-charity]
    law: [s107]
    title: The label served the trails
    speech: >-
      The label turns a wall poster into a trail guide and an appeal, and it raised $4,500 to repair those trails.
      Nobody buys a can of beer in place of a poster.
    finding: The label added trail information, raised money for repairs and is no substitute for the poster.
    cues: [raised money for charity, new purpose as a trail guide, no harm to poster sales, a can is no substitute,
      public benefit, added mileages and a message]

  - id: d-open
    party: defendant
    element: willful
    weight: 4
    evidence: [marsh-mockup]
    law: [s504]
    title: Switchback showed her first
    speech: >-
      Mr. Brandt had a mock-up made for Ms. Quill and ordered nothing until she replied. A willful infringer does not
      send the artist a preview.
    finding: Brandt had the design shown to Quill before he ordered any cans.
    cues: [showed her before printing, hid nothing, waited for her reply, sent the artist a preview, acted openly,
      honestly thought she approved]

questions:
  - id: q-great
    to: plaintiff
    element: licensed
    kind: best_point
    argument: p-invoice
    text: Counsel, if your client sold only a mural, what in writing told the brewery so?
    answer: >-
      The invoice, Your Honor. It says taproom mural, Switchback paid it, and the word can appears nowhere in it.

  - id: q-thin
    to: plaintiff
    element: copied
    kind: authority
    argument: p-same
    text: Feist says that facts are free to all. What is on this can that is not simply the shape of the ridge?
    answer: >-
      The sleeping fox, the teacup lake and the bands of seasons, Your Honor. Not one of them is geography, and all are
      on the can.

  - id: q-when
    to: defendant
    element: licensed
    kind: record
    argument: d-approved
    text: There is no signed license. At what moment do you say that Ms. Quill gave permission for cans?
    answer: By March 14 at the latest, Your Honor, when she was sent the can design and answered that it looked great.

  - id: q-fair
    to: defendant
    element: fair
    kind: hypothetical
    argument: d-charity
    text: >-
      If this is fair use, may any company take any picture for its packaging so long as it gives a nickel to charity?
    answer: >-
      No, Your Honor. This label guides hikers to the very trails that it funds, and it is no substitute for the
      poster.
