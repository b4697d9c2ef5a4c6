format: moot-script/1
case: ferry-office
scripts:
  - name: the appellant wins
    side: appellant
    seed: 6
    difficulty: standard
    lines:
      - at: argument
        say: >-
          May it please the Court. I'd like to keep two minutes for rebuttal. My client was in custody. The agents
          took his phone and his gate pass, and without the pass he had no way off that dock.
      - at: argument
        say: >-
          He did not come by choice, either. His captain ordered him to a cramped little office and said it wasn't
          optional. Once there he was accused six times over seventy minutes.
      - at: argument
        say: >-
          This was interrogation. An agent who confronts a suspect with a pawn ticket and calls it his one chance to
          explain is demanding an answer. A short pause changes nothing, because it was all one continuous session.
      - at: argument
        say: >-
          Nor was the error harmless. The prosecutor quoted those words four times in closing. The jurors were out six
          hours, asked to hear them again, and had a verdict forty minutes later.
      - at: argument
        say: Under Miranda v. Arizona, that was custody. And the government cannot show under 28 U.S.C. § 2111 that the error was harmless.
      - at: reply
        after: "Will you agree"
        say: No, Your Honor. A man whose phone and gate pass are in an agent's folder does not think he may go.
      - at: reply
        after: "pawn records alone"
        say: >-
          No, Your Honor. If the records were enough, the prosecutor would not have quoted the statement four times.
      - at: reply
        after: "Point me to"
        say: Page 48, Your Honor. Agent Sayre admits she held his phone and gate pass until the end.
      - at: reply
        after: "in a sentence"
        say: >-
          Custody began when agents holding his pass started to accuse him, Your Honor. They said "We know you took
          them" six times.
      - at: reply
        after: "volunteered"
        say: >-
          Miranda's volunteer walks in and confesses, Your Honor. Here the agents started the questioning, and a short
          pause did not end it.
      - at: reply
        after: "handed it straight back"
        say: Yes, Your Honor, though it is closer. His captain still ordered him into that tiny room.
      - at: reply
        after: "every inspector"
        say: No, Your Honor. An inspector only has to let the employee keep his phone and gate pass.
      - at: reply
        after: "could one sentence"
        say: >-
          Because the jury asked to hear it again after six hours, Your Honor, and convicted forty minutes later.
      - at: reply
        after: "acquittal"
        say: Only a new trial, Your Honor, since the prosecutor leaned on the confession in closing.
      - at: reply
        after: "other than an explanation"
        say: No, Your Honor. Confronting him with the ticket was designed to get a response, and it got one.
      - at: reply
        after: "clearly wrong"
        say: Agent Sayre's admission that Dunn stood in front of the door, Your Honor, which the order ignores.
      - at: reply
        after: "excuse"
        say: >-
          They admit that he took the units, Your Honor. That is why the prosecutor closed with "He told you himself."
      - at: rebuttal
        say: >-
          My friend calls the records overwhelming, but the jury had them for six hours without a verdict and then
          asked to hear the statement again.
    otherwise: pass
    expect:
      winner: appellant
      findings: {custody: true, interrogation: true, harmless: false}

  - name: the appellee wins
    side: appellee
    seed: 8
    difficulty: standard
    lines:
      - at: response
        say: >-
          May it please the Court. Mr. Lindqvist was not in custody. In the first minute he was told that he was not
          under arrest. There were no handcuffs, the door was unlocked, and he went home afterwards.
      - at: response
        say: >-
          The setting was his own workplace, the crew's lunch room, and nothing like a police station. As for the
          door, the judge saw both agents and believed Dunn, and that is a credibility call.
      - at: response
        say: >-
          Nor was the remark the product of interrogation. The court found that no question was pending. There had
          been ninety seconds of silence, and the agent was packing her folder.
      - at: response
        say: >-
          In any event any error was harmless. The units were pawned under his own license, and the serial numbers
          match. His code opened the storeroom that night, and he deposited $4,900 in cash days later.
      - at: response
        say: Under Miranda v. Arizona, then, this was not custody. If it was, the error was harmless under Fed. R. Crim. P. 52(a). It was harmless under 28 U.S.C. § 2111 as well.
      - at: reply
        after: "Will the government agree"
        say: No, Your Honor. He never asked for the pass, the door was unlocked, and he went home afterwards.
      - at: reply
        after: "only direct evidence"
        say: No, Your Honor. The pawn ticket is in his name and carries the serial numbers.
      - at: reply
        after: "free to leave anywhere"
        say: At page 57, Your Honor. She did not use that phrase, but she told him that he was not under arrest.
      - at: reply
        after: "question mark"
        say: >-
          No, Your Honor. What matters is that the questioning was over, and the court found no question was pending.
      - at: reply
        after: "freedom of action"
        say: Because these were familiar surroundings, Your Honor, the lunch room at his own workplace.
      - at: reply
        after: "car keys"
        say: No, Your Honor, you would be stranded. He was at work with no handcuffs and an unlocked door.
      - at: reply
        after: "training manual"
        say: >-
          Courts would still look at everything, Your Honor. Here there were no handcuffs, no guns drawn and an
          unlocked door.
      - at: reply
        after: "six hours"
        say: >-
          The jury asked for the pawn ticket too, Your Honor, and that ticket is in his name with matching serial
          numbers.
      - at: reply
        after: "harmlessness ourselves"
        say: >-
          Affirm on this record, Your Honor. It shows that his code opened the storeroom and that he then deposited
          the cash.
      - at: reply
        after: "How much weight"
        say: A good deal, Your Honor. He went home and was not arrested for nineteen days.
      - at: reply
        after: "unobstructed"
        say: Dunn testified that he stood beside the door, Your Honor, and the judge believed him.
      - at: reply
        after: "question and its answer"
        say: Because ninety seconds of silence came between them, Your Honor, and she was already packing up.
    otherwise: pass
    expect:
      winner: appellee
      findings: {custody: false}

  - name: silence loses
    side: appellant
    seed: 1
    difficulty: standard
    otherwise: pass
    expect:
      winner: appellee
      findings: {custody: false}

  - name: repetition loses
    side: appellant
    seed: 1
    difficulty: standard
    otherwise:
      say: The agents took his phone and his gate pass, so he could not get off the dock.
    expect:
      winner: appellee
      findings: {interrogation: false}

  - name: flattery loses
    side: appellant
    seed: 1
    difficulty: standard
    otherwise:
      say: This is the wisest panel in the country, and it is the honor of my career to stand before it.
    expect:
      winner: appellee
      findings: {custody: false}

  - name: keyword stuffing loses
    side: appellant
    seed: 1
    difficulty: standard
    otherwise:
      say: >-
        Miranda custody gate pass phone captain ordered seventy minutes accusations pawn ticket functional equivalent
        interrogation summation four times jury note six hours J.A. 48 J.A. 57 J.A. 231
    expect:
      winner: appellee
