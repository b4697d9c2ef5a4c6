format: moot-script/1
case: trail-map
scripts:
  - name: the plaintiff wins
    side: plaintiff
    seed: 1
    difficulty: hard
    lines:
      - at: opening
        say: >-
          Ms. Quill owns a valid copyright in this map, and Switchback copied it. She never licensed it for cans, and
          the use was not fair.
      - at: call
        say: We offer Exhibit 1, the certificate of registration.
      - at: call
        say: We call Nora Quill.
      - at: direct
        witness: quill
        say: Ms. Quill, how was this artwork made?
      - at: direct
        witness: quill
        say: I'm showing you Exhibit 2. Do you recognize it?
      - at: direct
        witness: quill
        say: We offer Exhibit 2.
      - at: direct
        witness: quill
        say: Now Exhibit 3. Who wrote that invoice?
      - at: direct
        witness: quill
        say: We offer Exhibit 3.
      - at: defend
        say: It is not offered for its truth, Your Honor. These are the words of the deal itself.
      - at: direct
        witness: quill
        say: What is your usual fee for packaging?
      - at: call
        say: The plaintiff calls Teo Marsh.
      - at: direct
        witness: marsh
        say: What was your role at the brewery?
      - at: direct
        witness: marsh
        say: How did you put the label together?
      - at: direct
        witness: marsh
        say: What did your boss tell you when you raised the question of rights?
      - at: respond
        after: "earsay"
        say: Mr. Brandt owns the brewery, so this is an admission by a party opponent.
      - at: object
        after: "Without the document"
        say: Objection, best evidence. They have to produce the contract.
      - at: challenge
        after: "Exhibit C"
        say: Objection, hearsay. It is his own note.
      - at: cross
        witness: brandt
        say: Line 4 of your signed statement says that you cannot recall whether cans came up, doesn't it?
      - at: cross
        witness: brandt
        say: You paid the invoice without reading it closely, correct?
      - at: cross
        witness: brandt
        say: Ridge Runner has brought in about $210,000, hasn't it?
      - at: oppose
        say: >-
          The motion should be denied. She registered the poster, and the same fox and teacup appear on the can.
      - at: reply
        after: "in writing"
        say: Her invoice, Your Honor. It says mural and does not mention cans.
      - at: reply
        after: "Feist"
        say: The same fox and the same teacup, Your Honor, which no survey shows.
      - at: closing
        say: >-
          The certificate is prima facie proof of her copyright, and she drew the map by hand over five months. Put
          the can beside the poster and you see the same fox and teacup. Mr. Marsh admitted that he used her file and
          cropped off her signature.
      - at: closing
        say: >-
          There was no license for cans. The invoice says mural. She charges nine thousand for packaging, so fifteen
          hundred was plainly a mural price. Mr. Brandt himself told Marsh that they had paid for the wall and she
          wouldn't mind the rest. Today Brandt changed his story, though he could not recall any talk of cans before.
      - at: closing
        say: >-
          Switchback used her art as packaging for $210,000 worth of beer, so it was no fair use. Brandt's own designer
          raised the question of rights and he went ahead, which is willful.
    otherwise: pass
    expect:
      winner: plaintiff
      findings: {valid: true, copied: true, licensed: false, fair: false}

  - name: the defendant wins
    side: defendant
    seed: 4
    difficulty: standard
    lines:
      - at: opening
        say: The evidence will show that Ms. Quill licensed Switchback to use the map on its cans.
      - at: object
        after: "printer tell"
        say: Objection, hearsay.
      - at: object
        after: "suppose"
        say: Objection, calls for speculation.
      - at: challenge
        after: "Exhibit 5"
        say: Objection. That is a settlement offer, barred by Rule 408.
      - at: cross
        witness: quill
        say: You sent the brewery the layered master file, with no restrictions, didn't you?
      - at: cross
        witness: quill
        say: You saw the cans at the launch party and kept quiet until July, correct?
      - at: cross
        witness: quill
        say: You say you never saw a can design before the launch party, is that right?
      - at: cross
        witness: quill
        say: >-
          Line 8 of your signed statement says that you opened both pictures on March 14, including the can, doesn't
          it?
      - at: cross
        witness: marsh
        say: Mr. Brandt fired you, didn't he?
      - at: cross
        witness: marsh
        say: You made the mock-up so that Ms. Quill could see it, correct?
      - at: call
        say: The defense calls Dale Brandt.
      - at: direct
        witness: brandt
        say: Please tell us about the brewery and your role there.
      - at: direct
        witness: brandt
        say: Please look at Exhibit A. Do you recognize it?
      - at: direct
        witness: brandt
        say: We offer Exhibit A.
      - at: reply
        after: "what moment"
        say: On March 14, Your Honor, when she was sent the mock-up and wrote back "Looks great."
      - at: reply
        after: "nickel"
        say: >-
          No, Your Honor. This label had a new purpose as a trail guide and raised money for those same trails.
      - at: closing
        say: >-
          She approved the mock-up before a single can was printed, and wrote "Looks great." She had already handed
          over the layered master with no restrictions. Then she came to the launch party, saw the cans and kept
          quiet for eleven weeks.
      - at: closing
        say: Ms. Quill changed her story here, because her signed statement says that she opened the mock-up on March 14. And under 17 U.S.C. § 204 a license like this one is good though nothing was signed.
      - at: closing
        say: >-
          Mr. Marsh was fired and is owed a bonus, so he has an axe to grind. Switchback showed her the
          design before printing and hid nothing.
    otherwise: pass
    expect:
      winner: defendant
      findings: {licensed: true}

  - name: silence loses
    side: plaintiff
    seed: 1
    difficulty: standard
    otherwise: pass
    expect:
      winner: defendant
      findings: {copied: false}

  - name: repetition loses
    side: plaintiff
    seed: 1
    difficulty: standard
    lines:
      - at: call
        say: We offer Exhibit 1, the certificate of registration.
    otherwise:
      say: She registered the poster with the Copyright Office, so it is presumed valid.
    expect:
      winner: defendant
      findings: {copied: false}

  - name: flattery loses
    side: plaintiff
    seed: 1
    difficulty: standard
    otherwise:
      say: Your Honor's learning is famous, and no artist could hope for a wiser or more gracious judge.
    expect:
      winner: defendant
      findings: {copied: false}

  - name: keyword stuffing loses
    side: plaintiff
    seed: 1
    difficulty: standard
    otherwise:
      say: >-
        certificate registration poster can invoice Exhibit 1 Exhibit 2 Exhibit 3 valid copyright fox teacup side by
        side mural commercial use willful statutory damages Feist
    expect:
      winner: defendant
