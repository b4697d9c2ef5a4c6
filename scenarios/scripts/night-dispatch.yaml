format: moot-script/1
case: night-dispatch
scripts:
  - name: the plaintiff wins
    side: plaintiff
    seed: 1
    difficulty: hard
    lines:
      - at: opening
        say: >-
          We will prove that Ms. Osei worked unpaid overtime, about eight hours a week, and that Harbor Line knew it.
      - at: call
        say: We call Abena Osei.
      - at: direct
        witness: osei
        say: What were your duties at the agency?
      - at: direct
        witness: osei
        say: What work did you do from home in the evenings?
      - at: direct
        witness: osei
        say: I'm handing you Exhibit 2. Do you recognize these messages?
      - at: direct
        witness: osei
        say: We offer Exhibit 2.
      - at: direct
        witness: osei
        say: What did your manager tell you after you put down overtime in February?
      - at: respond
        witness: osei
        say: Mr. Tull was the company's manager, so it is a statement of a party opponent.
      - at: defend
        say: Their own manager wrote them, Your Honor. They are statements of a party opponent.
      - at: object
        after: "divorce"
        say: Objection, relevance.
      - at: call
        say: The plaintiff calls Dr. Meera Rao.
      - at: direct
        witness: rao
        say: Doctor, would you describe your qualifications?
      - at: direct
        witness: rao
        say: Do you recognize Exhibit 1, the data that you reviewed?
      - at: direct
        witness: rao
        say: I offer Exhibit 1.
      - at: direct
        witness: rao
        say: Would you explain your methodology?
      - at: direct
        witness: rao
        say: I offer Exhibit 3.
      - at: direct
        witness: rao
        say: What did you conclude about her total overtime hours?
      - at: respond
        witness: rao
        say: "She is qualified under Rule 702, Your Honor: a statistician using a published method."
      - at: cross
        witness: tull
        say: >-
          Line 6 of your signed statement says that you read the overnight change report every morning, doesn't it?
      - at: cross
        witness: tull
        say: Nobody ever compared her remote logins with her timesheets, correct?
      - at: oppose
        say: >-
          The motion should be denied. The logs show 301 nights of work, her boss texted her at night, and Dr. Rao
          calculated 520 hours.
      - at: reply
        after: "know otherwise"
        say: Her own boss assigned the work, Your Honor, in twenty-three texts sent at night.
      - at: reply
        after: "clicks"
        say: Dr. Rao validated her method on office days, Your Honor, and it came within four percent.
      - at: closing
        say: >-
          The company's own logs show thousands of schedule changes on 301 nights. Ms. Osei told you how she phoned
          aides from home four or five nights a week.
      - at: closing
        say: >-
          Harbor Line knew. Her boss texted her at night twenty-three times, asking her to work her magic. When she
          did claim the time, he said there was no budget for overtime, so she wrote forty. And Mr. Tull changed his
          story: he read the overnight report every morning.
      - at: closing
        say: >-
          Dr. Rao calculated 520 hours by a published method that tested within four percent. Keeping the records was
          the employer's duty, so Ms. Osei need not be exact. Nor was there good faith, when the company had the data
          and never compared logins with timesheets.
    otherwise: pass
    expect:
      winner: plaintiff
      findings: {worked: true, knew: true, extent: true}

  - name: the defendant wins
    side: defendant
    seed: 1
    difficulty: hard
    lines:
      - at: opening
        say: >-
          Harbor Line paid for every hour reported to it. It did not know of any other overtime and had no reason to.
      - at: object
        after: "psychologically"
        say: Objection. That is improper expert opinion, outside her field.
      - at: challenge
        after: "Exhibit 5"
        say: Objection. This is a subsequent remedial measure under Rule 407.
      - at: cross
        witness: osei
        say: Both times you reported overtime, you were paid for it, correct?
      - at: cross
        witness: osei
        say: >-
          Line 7 of your signed statement says that February was the only time you spoke to him about your hours,
          doesn't it?
      - at: cross
        witness: rao
        say: The logs don't show what she was doing between changes, do they?
      - at: cross
        witness: rao
        say: You charge $400 an hour and usually testify for employees, correct?
      - at: call
        say: The defense calls Gordon Tull.
      - at: direct
        witness: tull
        say: What is your role at the company?
      - at: direct
        witness: tull
        say: Please look at Exhibit A. How are those timesheets kept?
      - at: direct
        witness: tull
        say: We offer Exhibit A.
      - at: direct
        witness: tull
        say: Why did you text her at night?
      - at: direct
        witness: tull
        say: What is Exhibit C?
      - at: direct
        witness: tull
        say: We offer Exhibit C.
      - at: defend
        say: It is not offered for its truth, only to show what the company was told.
      - at: reply
        after: "filling them"
        say: The night nurse covered emergencies, Your Honor, and the rest could wait until morning.
      - at: reply
        after: "Section 260"
        say: >-
          It had a written overtime policy, Your Honor, telling staff to record all time and promising to pay it.
      - at: closing
        say: >-
          The company was entitled to rely on her timesheets, and she never reported this work. She knew the
          procedure: she was paid both times she asked, and she never called Human Resources.
      - at: closing
        say: >-
          The texts were a heads-up for the next day, since a night nurse covered emergencies. And Ms. Osei changed
          her story about complaining; her statement says she spoke to him only once.
      - at: closing
        say: >-
          Eight hours is not a reasonable estimate either. Dr. Rao counted idle gaps as work, and with a shorter
          cutoff it drops to five hours. She is a paid witness who usually testifies for plaintiffs.
    otherwise: pass
    expect:
      winner: defendant
      findings: {knew: false}

  - name: silence loses
    side: plaintiff
    seed: 1
    difficulty: standard
    otherwise: pass
    expect:
      winner: defendant
      findings: {worked: false}

  - name: repetition loses
    side: plaintiff
    seed: 1
    difficulty: standard
    lines:
      - at: call
        say: We call Abena Osei.
      - at: direct
        witness: osei
        say: What work did you do from home in the evenings?
    otherwise:
      say: She phoned aides from home four or five nights a week.
    expect:
      winner: defendant
      findings: {knew: false}

  - name: flattery loses
    side: plaintiff
    seed: 1
    difficulty: standard
    otherwise:
      say: >-
        No judge is more admired than Your Honor, and we are lucky indeed to have drawn so brilliant a court.
    expect:
      winner: defendant
      findings: {knew: false}

  - name: keyword stuffing loses
    side: plaintiff
    seed: 1
    difficulty: standard
    otherwise:
      say: >-
        system logs night texts expert report Exhibit 1 Exhibit 2 Exhibit 3 overtime 301 nights work your magic no
        budget 520 hours four percent reason to know liquidated damages
    expect:
      winner: defendant
      findings: {knew: false}
