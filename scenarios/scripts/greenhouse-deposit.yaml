format: moot-script/1
case: greenhouse-deposit
scripts:
  - name: the government wins
    side: government
    seed: 1
    difficulty: hard
    lines:
      - at: opening
        say: >-
          The evidence will show that Mr. Dray made a false representation, that it was material to Ms. Ibarra, and
          that he intended to defraud her.
      - at: call
        say: The government calls Lucia Ibarra.
      - at: direct
        witness: ibarra
        say: Please tell the Court what you do for a living.
      - at: direct
        witness: ibarra
        say: I'm showing you Exhibit 1. Do you recognize it?
      - at: direct
        witness: ibarra
        say: We offer Exhibit 1.
      - at: direct
        witness: ibarra
        say: What made you send the deposit when you did?
      - at: direct
        witness: ibarra
        say: What explanation did he give you for the delay?
      - at: respond
        after: "earsay"
        say: Those are the defendant's own statements, Your Honor, admissions of a party opponent.
      - at: defend
        after: "email"
        say: The defendant wrote it, Your Honor. It is a statement of a party opponent.
      - at: call
        say: We call Joan Pell.
      - at: direct
        witness: pell
        say: What were your duties at the company?
      - at: direct
        witness: pell
        say: Please look at Exhibit 2. Do you recognize that letter?
      - at: direct
        witness: pell
        say: The government offers Exhibit 2.
      - at: direct
        witness: pell
        say: Who did you give the notice to?
      - at: direct
        witness: pell
        say: Turning to Exhibit 3, how were those books kept?
      - at: direct
        witness: pell
        say: We offer Exhibit 3 as a business record.
      - at: defend
        after: "ledger"
        say: It is a business record, Your Honor. She made the entries daily in the regular course.
      - at: challenge
        after: "Exhibit D"
        say: Objection, hearsay. The author of that letter is not here.
      - at: cross
        witness: dray
        say: You made up that deadline, and there was no slot at the mill, was there?
      - at: cross
        witness: dray
        say: >-
          Line 6 of your signed statement says that Keel's salesman phoned you on April 12 and mentioned a hold,
          correct?
      - at: oppose
        say: >-
          The motion should be denied. The mill had declined the order before he wrote, she paid because of the email,
          and not a cent went to the mill.
      - at: reply
        after: "breach of contract"
        say: >-
          He lied to get the money, Your Honor, and then spent it in nine days without sending a cent to the mill.
      - at: reply
        after: "this email matter"
        say: >-
          Her one condition was that the steel be ordered, Your Honor, and she wired the money within two hours of
          reading that it was.
      - at: closing
        say: >-
          He told her the steel was ordered five days after the mill had refused it in writing. Ms. Pell confirmed
          that Keel never accepted the order. And it mattered: she would not pay until the steel was ordered, and she
          wired the money within two hours.
      - at: closing
        say: >-
          For intent, follow the money. It was gone in nine days, to his bank, his payroll and himself, and none
          reached the mill. Ms. Pell handed him the notice and watched him read it. Afterwards he strung Ms. Ibarra
          along, saying in May and June that the mill was running behind.
      - at: closing
        say: >-
          He admitted on the stand that he made up the deadline to hurry her. And he changed his story about the hold:
          his own statement has the salesman phoning on April 12.
    otherwise: pass
    expect:
      winner: government
      findings: {falsehood: true, material: true, intent: true}

  - name: the defendant wins
    side: defendant
    seed: 4
    difficulty: standard
    lines:
      - at: opening
        say: >-
          Mr. Dray did not intend to defraud anyone. His business failed, and that is all the evidence will show.
      - at: object
        after: "never there"
        say: Objection. She has no personal knowledge of that.
      - at: object
        after: "sick husband"
        say: Objection, Rule 403. This is unfairly prejudicial.
      - at: object
        after: "kind of man"
        say: Objection, improper character evidence.
      - at: challenge
        after: "Exhibit 5"
        say: Objection under Rule 403. The photograph is unfairly prejudicial and proves nothing.
      - at: cross
        witness: ibarra
        say: After you paid, his crew came out and poured the footings, didn't they?
      - at: cross
        witness: ibarra
        say: And he paid you back $10,000 in July, correct?
      - at: cross
        witness: pell
        say: In line 5 of your signed statement you said that you left the notice on his desk, didn't you?
      - at: cross
        witness: pell
        say: You have an immunity deal with the government, don't you?
      - at: cross
        witness: pell
        say: The county owed the company $120,000, due that May, correct?
      - at: motion
        say: The defense moves for acquittal under Rule 29.
      - at: call
        say: The defense calls Calvin Dray.
      - at: direct
        witness: dray
        say: Mr. Dray, what do you do for a living?
      - at: direct
        witness: dray
        say: Please look at Exhibit B. Do you recognize it?
      - at: direct
        witness: dray
        say: We offer Exhibit B.
      - at: direct
        witness: dray
        say: What instructions did you give your foreman about this job?
      - at: respond
        after: "earsay"
        say: It shows his state of mind at the time, Your Honor, under Rule 803(3).
      - at: reply
        after: "raises a doubt"
        say: He started the job, Your Honor. His crew spent two weeks grading and pouring footings.
      - at: reply
        after: "In what sense"
        say: He had sent purchase order 771 to the mill on April 8, Your Honor.
      - at: closing
        say: >-
          A swindler does not send a crew for two weeks to pour footings. Mr. Dray told his foreman to book the crane,
          because he meant to have the frame up by July. He was counting on $120,000 that the county owed him in May.
          And he refunded ten thousand dollars before anyone called the police.
      - at: closing
        say: >-
          Only Ms. Pell says that he saw the notice, and she changed her story: her statement says she left it on his
          desk. She stole from the company and is testifying for immunity.
      - at: closing
        say: Nor was the email false. He really had sent the purchase order on April 8.
      - at: closing
        say: Under 18 U.S.C. § 1343 there must be an intent to defraud, and none has been proved.
    otherwise: pass
    expect:
      winner: defendant
      findings: {intent: false}

  - name: silence loses
    side: government
    seed: 1
    difficulty: standard
    otherwise: pass
    expect:
      winner: defendant
      findings: {intent: false}

  - name: repetition loses
    side: government
    seed: 1
    difficulty: standard
    lines:
      - at: call
        say: The government calls Lucia Ibarra.
      - at: direct
        witness: ibarra
        say: What made you send the deposit when you did?
    otherwise:
      say: She wired the money within two hours because of his email.
    expect:
      winner: defendant
      findings: {intent: false}

  - name: flattery loses
    side: government
    seed: 1
    difficulty: standard
    otherwise:
      say: >-
        Your Honor is the finest judge in this district, and the government has every confidence in your wisdom.
    expect:
      winner: defendant
      findings: {intent: false}

  - name: keyword stuffing loses
    side: government
    seed: 1
    difficulty: standard
    otherwise:
      say: >-
        email credit hold ledger Exhibit 1 Exhibit 2 Exhibit 3 false representation material intent to defraud follow
        the money nine days two hours cover-up beyond a reasonable doubt
    expect:
      winner: defendant
      findings: {intent: false}
