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

  - id: copied
    burden: plaintiff
    law: [feist, s102]
    statement: Switchback copied original expression from the map
    denial: Switchback did not copy original expression from the map
    issue: whether Switchback copied original expression from the map

  - id: licensed
    burden: defendant
    law: [s106, s204]
    statement: Quill licensed Switchback to use the map on its cans
    denial: Quill did not license Switchback to use the map on its cans
    issue: whether Quill licensed the use of the map on the cans

  - id: fair
    burden: defendant
    law: [s107]
    statement: the use of the map on the cans was a fair use
    denial: the use of the map on the cans was not a fair use
    issue: whether the use of the map on the cans was fair

  - id: willful
    burden: plaintiff
    law: [s504]
    statement: Switchback infringed willfully
    denial: Switchback did not infringe willfully
    issue: whether any infringement was willful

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
      - id: quill-can
        helps: plaintiff
        about: [copied]
        lines: [9]
        topic: The poster and the can
        ask: Do you recognize Exhibit 2, and what is it?
        lead: Exhibit 2 is your poster and a can from the launch, correct?
        answer: Exhibit 2 is my poster and a can that I took home from the launch. Both are just as they were then.
      - id: quill-meeting
        helps: plaintiff
        about: [licensed]
        lines: [4]
        topic: The January meeting
        ask: What was discussed at your January meeting with Mr. Brandt?
        lead: Mr. Brandt asked only for a mural in January, correct?
        answer: He asked to put the map on his taproom wall, and I said $1,500. Neither of us mentioned cans.
      - id: quill-invoice
        helps: plaintiff
        about: [licensed]
        lines: [5]
        topic: Her billing
        ask: Do you recognize Exhibit 3, and who prepared it?
        lead: Exhibit 3 is the invoice that you sent, correct?
        answer: Exhibit 3 is the invoice I wrote and sent to Mr. Brandt the day after we met.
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
      - id: quill-unseen
        helps: plaintiff
        about: [licensed]
        lines: [8]
        topic: When she learned of the cans
        ask: When did you first see your map on a can design?
        lead: You say that you saw no can design before the launch, correct?
        answer: I never saw a can design until the launch party. In March I only looked at the picture of the wall.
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
    testimony:
      - id: marsh-intro
        helps: plaintiff
        lines: [1]
        topic: His job
        ask: What was your job at Switchback?
        lead: You were Switchback's graphic designer, correct?
        answer: I was the brewery's graphic designer from 2021 until June 2024, and I made all its labels.
      - id: marsh-built
        helps: plaintiff
        about: [copied]
        lines: [2, 3, 4]
        topic: How the label was made
        ask: How did you make the Ridge Runner label?
        lead: You built the label directly from Ms. Quill's file, correct?
        answer: I opened Ms. Quill's file, cropped it to fit and took off her signature. I drew nothing myself.
      - id: marsh-warned
        helps: plaintiff
        about: [licensed, willful]
        lines: [5, 6]
        topic: A conversation about rights
        ask: What did Mr. Brandt say when you asked about the rights?
        lead: Mr. Brandt told you that he had paid for the wall and she would not mind the rest, correct?
        answer: I asked whether we had the rights for cans. He said, "We paid for the wall. She won't mind the rest."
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
        evasion: We made mock-ups of lots of things.
      - id: marsh-fired
        helps: defendant
        about: [licensed]
        lines: [9, 10]
        topic: How his job ended
        ask: How did your employment at Switchback end?
        lead: Mr. Brandt fired you, and you say that he owes you $4,000, correct?
        answer: Mr. Brandt fired me in June 2024, and he still owes me a $4,000 bonus. I am not happy about it.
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
    testimony:
      - id: brandt-intro
        helps: defendant
        lines: [1, 2]
        topic: His business
        ask: What is your role at Switchback?
        lead: You own Switchback Brewing, correct?
        answer: >-
          I founded Switchback in 2017 and I own it. There are nine of us, and I handle the buying and the marketing.
      - id: brandt-cans
        helps: defendant
        about: [licensed]
        lines: [4]
        topic: The January meeting
        ask: What did you tell Ms. Quill in January about how the map would be used?
        lead: You say that you mentioned cans to Ms. Quill in January, correct?
        answer: I told her that it would go on the wall and on the cans, and she said that was fine.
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
      - id: brandt-planner
        helps: defendant
        about: [licensed]
        lines: [5]
        topic: His notes
        ask: Do you recognize Exhibit C, and who wrote it?
        lead: Exhibit C is a page of your planner, correct?
        answer: Exhibit C is the January 18 page of my planner, in my writing. I jot things there when I remember to.
      - id: brandt-terms
        helps: defendant
        about: [licensed]
        topic: The charity's agreement
        ask: Without the document here, what does your written contract with the trail fund say?
        lead: Your written contract with the trail fund says that the artwork is donated, correct?
        answer: The contract says that the artwork on the can was contributed for the benefit of the trails.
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
        evasion: A lot of bills cross my desk.
      - id: brandt-sales
        helps: plaintiff
        about: [fair]
        lines: [11]
        topic: Sales of the beer
        ask: How much money has Ridge Runner brought in?
        lead: Ridge Runner brought in about $210,000, and the label was there to sell it, correct?
        answer: It brought in about $210,000 and is our best seller. A label is there to sell the beer, of course.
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
