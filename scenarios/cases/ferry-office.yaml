# yaml-language-server: $schema=../case.schema.json
format: moot-case/2
id: ferry-office
title: United States v. Lindqvist
procedure: us-appeal
court: United States Court of Appeals for the Fourteenth Circuit
docket: No. 25-3041
cause: Appeal from a conviction for theft of government property
event_date: 2024-02-09
hearing_date: 2026-01-13
summary: >-
  Erik Lindqvist, a deckhand on a federal research vessel, was convicted of stealing four government sonar units.
  Agents spoke to him for seventy minutes in a dock office without Miranda warnings, and he said, "I only meant to
  borrow against them." The district court refused to suppress the remark. He appeals; the government defends the
  ruling and says that any error was harmless.

agreed:
  - On February 9, 2024, two federal agents spoke with Lindqvist in the dock office at Port Selden.
  - No Miranda warnings were given before he made the statement.
  - Lindqvist moved to suppress before trial, and the motion was denied.
  - A jury convicted him under 18 U.S.C. § 641, and he was sentenced to fourteen months.
  - The parties agree that historical facts are reviewed for clear error, and custody and interrogation afresh.
  - The government accepts that it must show any constitutional error harmless beyond a reasonable doubt.

bench:
  - id: okoro
    name: Adaeze Okoro
    concern: The record and the standard of review
  - id: whitlock
    name: Samuel Whitlock
    concern: A rule that agents in the field can follow
  - id: baran
    name: Ilse Baran
    concern: The purpose of the privilege and the fairness of the trial

claims:
  - id: miranda-ground
    by: appellant
    elements: [custody, interrogation]
    law: [miranda, fifth]
    title: The statement should have been suppressed
    order: >-
      The order denying suppression is reversed, the conviction is vacated, and the case is remanded for a new trial
    refusal: The judgment of the district court is affirmed

  - id: finding-ground
    by: appellant
    elements: [door-error]
    secondary: true
    requires: [miranda-ground]
    title: The finding that the exit was clear should be set aside
    order: The finding that the exit was unobstructed is set aside
    refusal: The finding that the exit was unobstructed is left undisturbed

  - id: harmless-error
    by: appellee
    elements: [harmless]
    defeats: [miranda-ground]
    law: [r52, s2111]
    title: Harmless error

elements:
  - id: custody
    burden: appellant
    law: [miranda]
    statement: Lindqvist was in custody in the dock office
    denial: Lindqvist was not in custody in the dock office
    issue: whether Lindqvist was in custody

  - id: interrogation
    burden: appellant
    law: [miranda]
    statement: the statement was the product of interrogation
    denial: the statement was not the product of interrogation
    issue: whether the statement was the product of interrogation

  - id: door-error
    burden: appellant
    standard: clear_error
    statement: the finding that the exit was unobstructed is clearly erroneous
    denial: the finding that the exit was unobstructed is not clearly erroneous
    issue: whether the finding that the exit was unobstructed is clearly erroneous

  - id: harmless
    burden: appellee
    standard: beyond_reasonable_doubt
    law: [r52, s2111]
    statement: any error in admitting the statement was harmless
    denial: the error in admitting the statement was not harmless
    issue: whether any error was harmless

authorities:
  - id: miranda
    dated: 1966-06-13
    citation: Miranda v. Arizona, 384 U.S. 436 (1966)
    summary: >-
      The prosecution may not use a statement from custodial interrogation unless warnings were given and waived. That
      means questioning begun by officers after a person is in custody or significantly deprived of freedom of action.
      Partial admissions and supposedly exculpatory statements are covered; volunteered statements and general
      on-the-scene questioning are not.
    aliases: [Miranda]

  - id: fifth
    dated: 1791-12-15
    citation: U.S. Const. amend. V
    summary: No one may be forced to give evidence against himself in a criminal case.
    aliases: [Fifth Amendment]

  - id: s641
    dated: 1948-09-01
    citation: 18 U.S.C. § 641
    summary: It is a crime to steal, knowingly convert, or sell without authority property of the United States.

  - id: r52
    dated: 2002-12-01
    citation: Fed. R. Crim. P. 52(a)
    summary: A court must disregard an error that leaves substantial rights unaffected.
    aliases: [Rule 52]

  - id: s2111
    dated: 1949-05-24
    citation: 28 U.S.C. § 2111
    summary: >-
      An appellate court decides on the record and ignores errors that do not touch the parties' substantial rights.

parties:
  - id: appellant
    role: appellant
    name: Erik Lindqvist
    counsel: Priya Raman
    aliases: [Lindqvist, Mr. Lindqvist, the defendant, the deckhand, the accused]
    pleading: >-
      Two armed agents had Lindqvist ordered into a small office, kept his phone and gate pass, and accused him for
      seventy minutes. That was custody. Laying a pawn ticket before him and inviting an explanation was
      interrogation. The finding that the exit was clear contradicts the agent's own testimony. The statement was the
      centerpiece of the government's closing, and the conviction should be vacated.
    position: >-
      Lindqvist contends that his unwarned statement came from custodial interrogation and contributed to the verdict.
    brief: >-
      You need custody and interrogation, and must then hold off harmless error. The gate pass is the best fact, since
      he could not leave the dock without it. The jury's note is the best answer on harm. Do not spend long on the
      door finding: clear error is a steep hill and winning it alone gains nothing.

      Weak points: he was told that he was not under arrest, and he went home. Trial counsel never asked whether the
      gate guard would have let him out without a pass, so the record is silent. Lindqvist has told you privately that
      the guard knew him and often waved him through; do not assert the contrary.

      Do not concede that he understood he could go, or that the pawn evidence alone settles the case.
    opening:
      - >-
        Agents took my client's phone and the pass he needed to leave the dock, accused him for seventy minutes, and
        never warned him. The sentence they obtained became the heart of the prosecution, and we ask the Court to
        vacate.
      - >-
        Mr. Lindqvist was in custody, he was interrogated, and the jury asked to hear his unwarned words again just
        before it convicted. Those three points require a new trial.
    closing:
      - The warnings would have taken thirty seconds. We ask the Court to vacate the conviction and remand.
      - Mr. Lindqvist is entitled to a trial without that statement. The judgment should be vacated.
  - id: appellee
    role: appellee
    name: United States
    counsel: Thomas Greer
    aliases: [the government, the prosecution, the prosecutor, the United States]
    pleading: >-
      Lindqvist was interviewed at his own workplace, unrestrained, after being told that he was not under arrest, and
      he went home afterwards. His remark came during a pause, with no question pending. The district court's findings
      are supported by the record. Any error was harmless, because a pawn ticket, a video and an access log
      independently proved the theft.
    position: >-
      The government contends that the interview was not custodial, that the remark was volunteered, and that any
      error was harmless.
    brief: >-
      Any one of three points wins: no custody, no interrogation, or harmlessness. Custody and harmlessness are the
      close ones. Keep returning to the advice that he was not under arrest and to the district court's findings.

      Weak points: nobody said that he could leave, the agents held his gate pass, and the trial prosecutor quoted the
      statement four times. The pawnshop video shows a cap and a jacket and no face. Agent Sayre has told you that she
      put the ticket down hoping that he would talk; that is outside the record, but do not tell the Court that she
      had no such purpose.

      Do not concede that he could not leave without the pass, or that the statement was the only direct evidence of
      who took the units.
    opening:
      - >-
        Mr. Lindqvist spoke to agents at his own workplace, was told that he was not under arrest, and went home.
        Miranda does not reach that conversation, and the pawn records would have convicted him without it.
      - >-
        The district court heard the witnesses and found an unlocked office, no restraints and a remark that answered
        no question. The judgment can be affirmed on custody, on interrogation, or because any error was harmless.
    closing:
      - The district court applied the right rule to supported findings. We ask the Court to affirm.
      - This conviction rests on records that no warning would have changed. The judgment should be affirmed.

exhibits:
  - id: summons
    party: appellant
    kind: statement
    about: [custody]
    stipulated: true
    label: J.A. 41
    title: The captain's testimony
    aliases: [captain's testimony, Captain Ruiz, the captain's order, JA 41, page 41]
    purpose: Lindqvist was ordered to the interview
    text: >-
      Captain Ruiz, suppression hearing: "The agents asked me to fetch him. I told him to get to the dock office now
      and that it wasn't optional. It's about nine feet by ten. The crew eat lunch there most days."

  - id: pass
    party: appellant
    kind: statement
    about: [custody, door-error]
    stipulated: true
    label: J.A. 48
    title: Agent Sayre's cross-examination
    aliases: [Sayre's cross, agent's cross-examination, gate pass testimony, JA 48, page 48]
    purpose: the agents held his phone and gate pass
    text: >-
      Agent Sayre: "I asked for his phone and gate pass and kept them in my folder until we finished. The gate opens
      with a pass. We were both armed. Agent Dunn stood by the door, in front of it for part of the time. I never used
      the words free to leave. He did not ask for the pass back."

  - id: recording
    party: appellant
    kind: audiovisual
    about: [custody, interrogation]
    stipulated: true
    label: J.A. 57
    title: Transcript of the interview
    aliases: [interview transcript, the recording, the tape, interview audio, JA 57, page 57]
    purpose: the statement followed accusations and the display of the pawn ticket
    text: >-
      Minute 1, Sayre: "You're not under arrest. We'd just like to talk." Minutes 12 to 64: Sayre says "We know you
      took them" six times; Lindqvist denies it. Minute 66, Sayre, laying down a pawn ticket: "This is your one chance
      to explain." Ninety seconds of silence; Sayre begins packing her folder. Minute 68, Lindqvist: "I only meant to
      borrow against them." The interview ends at minute 70.

  - id: findings
    party: appellee
    kind: document
    about: [custody, interrogation, door-error]
    stipulated: true
    label: J.A. 83
    title: The suppression order
    aliases: [district court's findings, suppression ruling, the order below, JA 83, page 83]
    purpose: the district court found no restraint and no pending question
    text: >-
      The court credits Agent Dunn, who testified that he stood beside the door. The door was unlocked and the exit
      unobstructed. No handcuffs were used, no weapon was drawn and no voice was raised. No question was pending when
      the defendant spoke. He went home afterwards and was arrested nineteen days later.

  - id: pawn
    party: appellee
    kind: document
    about: [harmless]
    stipulated: true
    label: J.A. 152
    title: Pawnshop ticket and video
    aliases: [pawn ticket, pawnshop records, pawn video, surveillance footage, JA 152, page 152]
    purpose: the units were pawned in Lindqvist's name
    text: >-
      Ticket of January 27, 2024: four sonar units with the government's serial numbers, pledged for $5,200 on
      Lindqvist's driver's license. The video shows a man of his build in a crew jacket and cap; the face is not
      visible. The clerk could not identify him. Lindqvist's license was kept in an unlocked crew locker.

  - id: log
    party: appellee
    kind: electronic
    about: [harmless]
    stipulated: true
    label: J.A. 167
    title: Storeroom log and bank record
    aliases: [access log, keypad log, bank deposit, bank statement, JA 167, page 167]
    purpose: Lindqvist's code opened the storeroom and he then deposited cash
    text: >-
      Lindqvist's code opened the storeroom at 11:42 p.m. on January 26. He deposited $4,900 in cash on January 29.
      The mate testified that three crew members knew that code. Lindqvist's sister testified that she had repaid him
      a loan in cash that month.

  - id: summation
    party: appellant
    kind: statement
    about: [harmless]
    stipulated: true
    label: J.A. 214
    title: The government's closing argument
    aliases: [prosecutor's closing, summation, closing at trial, JA 214, page 214]
    purpose: the prosecutor relied on the statement
    text: >-
      The prosecutor quotes the statement four times in an eighteen-page closing, and ends: "You don't need to see a
      face on that video. He told you himself."

  - id: note
    party: appellant
    kind: document
    about: [harmless]
    stipulated: true
    label: J.A. 231
    title: The jury's note
    aliases: [jury note, note from the jury, readback request, JA 231, page 231]
    purpose: the jury asked for the statement before convicting
    text: >-
      After six hours of deliberation: "May we hear again what he said to the agents, and see the pawn ticket?" Both
      were provided. The verdict came forty minutes later.

arguments:
  - id: a-pass
    party: appellant
    element: custody
    weight: 6
    evidence: [pass]
    law: [miranda]
    title: The agents held his way out
    speech: >-
      The agents put his phone and his gate pass in their folder and kept them, at J.A. 48. The gate opens with that
      pass, and a man who cannot leave the dock has been deprived of his freedom in a significant way.
    finding: The agents kept Lindqvist's phone and the pass that opened the gate throughout the interview.

  - id: a-ordered
    party: appellant
    element: custody
    weight: 3
    evidence: [summons]
    answers: [g-familiar]
    title: He was ordered into the room
    speech: >-
      He did not choose this meeting. At the agents' request his captain ordered him into a room nine feet by ten and
      told him that it was not optional, at J.A. 41.
    finding: Lindqvist was ordered to a small office by his captain at the agents' request.

  - id: a-accused
    party: appellant
    element: custody
    weight: 4
    evidence: [recording]
    law: [miranda]
    title: Seventy minutes of accusation
    speech: >-
      The interview lasted seventy minutes, and six times an agent said, "We know you took them." That is the pressure
      Miranda addressed, and nothing like general questioning at a scene.
    finding: The interview lasted seventy minutes and was repeatedly accusatory.

  - id: a-gate-conceded
    party: appellant
    element: custody
    weight: 4
    evidence: [g-concede-pass]
    title: The government accepts that he could not leave
    speech: >-
      The government has accepted at this lectern that he could not leave the dock while the agents held his pass.
      That is a significant restraint by any measure.
    finding: The government conceded that Lindqvist could not leave the dock without the pass.

  - id: a-ticket
    party: appellant
    element: interrogation
    weight: 6
    evidence: [recording]
    law: [miranda]
    title: The ticket was a demand for an answer
    speech: >-
      The agent laid down the pawn ticket and said, "This is your one chance to explain," at J.A. 57. That is a
      question in everything but punctuation, and his next words were the answer.
    finding: The statement was Lindqvist's first response to the agent's invitation to explain the pawn ticket.

  - id: a-continuous
    party: appellant
    element: interrogation
    weight: 3
    law: [miranda]
    title: A pause does not end an interrogation
    speech: >-
      Miranda's volunteer is the person who walks in and offers a confession. A man who gives way after an hour of
      questioning is not that person, and ninety seconds of silence does not make him one.
    finding: The remark came within one continuous session of questioning begun by the agents.

  - id: a-door
    party: appellant
    element: door-error
    weight: 5
    evidence: [pass]
    title: The lead agent put her partner in front of the door
    speech: >-
      The district court found the exit unobstructed, but Agent Sayre admitted at J.A. 48 that her armed partner stood
      in front of the door for part of the time. The order never mentions that testimony.
    finding: The order does not address Agent Sayre's testimony that her partner stood in front of the door.

  - id: a-closing
    party: appellant
    element: harmless
    weight: 3
    evidence: [summation]
    title: The prosecutor built the closing on it
    speech: >-
      The prosecutor quoted the statement four times and ended with, "He told you himself," at J.A. 214. The
      government cannot call unimportant the evidence that it told the jury was decisive.
    finding: The prosecutor quoted the statement four times and used it to fill the gap in the video.

  - id: a-note
    party: appellant
    element: harmless
    weight: 3
    evidence: [note]
    answers: [g-log]
    title: The jury asked for it
    speech: >-
      With every record before them, the jurors deliberated six hours, asked to hear the statement again, and
      convicted forty minutes later. J.A. 231 shows what moved them.
    finding: The jury asked to rehear the statement after six hours and convicted forty minutes later.

  - id: a-only-conceded
    party: appellant
    element: harmless
    weight: 4
    evidence: [g-concede-direct]
    title: The government accepts that nothing else identified him
    speech: >-
      The government has conceded that the statement was its only direct evidence of who took the units. Losing the
      only direct evidence on the only disputed issue is not harmless.
    finding: The government conceded that the statement was the only direct evidence of identity.

  - id: g-told
    party: appellee
    element: custody
    weight: 5
    evidence: [recording]
    title: He was told that he was not under arrest
    speech: >-
      The first thing that the agent said was, "You're not under arrest. We'd just like to talk," at J.A. 57. A
      reasonable person takes that at its word.
    finding: Lindqvist was told at the outset that he was not under arrest.

  - id: g-unrestrained
    party: appellee
    element: custody
    weight: 4
    evidence: [findings]
    answers: [a-accused]
    title: No restraint, and he went home
    speech: >-
      The district court found an unlocked door, no handcuffs, no drawn weapon and no raised voice, at J.A. 83.
      However pointed the questions, he went home afterwards and was not arrested for nineteen days.
    finding: Lindqvist was unrestrained in an unlocked room and went home afterwards.

  - id: g-familiar
    party: appellee
    element: custody
    weight: 3
    evidence: [summons]
    law: [miranda]
    title: It was his own workplace
    speech: >-
      This was the room where the crew eat lunch, at J.A. 41. Miranda was concerned with isolation in police
      surroundings, and being called in by one's employer is an ordinary part of having a job.
    finding: The interview took place in a familiar room at Lindqvist's workplace.

  - id: g-knew-conceded
    party: appellee
    element: custody
    weight: 4
    evidence: [a-concede-leave]
    title: The appellant accepts that he could end the interview
    speech: >-
      Counsel has accepted that a person in Mr. Lindqvist's position would have understood that he could end the
      interview. That is the opposite of custody.
    finding: The appellant conceded that a reasonable person would have understood that he could end the interview.

  - id: g-pause
    party: appellee
    element: interrogation
    weight: 5
    evidence: [findings]
    law: [miranda]
    title: No question was pending
    speech: >-
      The district court found that no question was pending, at J.A. 83. The agent had stopped asking when Mr.
      Lindqvist chose to speak, and Miranda leaves volunteered statements admissible.
    finding: The district court found that no question was pending when Lindqvist spoke.

  - id: g-packing
    party: appellee
    element: interrogation
    weight: 2
    evidence: [recording]
    title: The agent was packing up
    speech: >-
      Ninety seconds had passed and the agent was packing her folder. He had denied everything for an hour, and he
      spoke only when the pressure was off.
    finding: Ninety seconds passed and the agent was packing up before Lindqvist spoke.

  - id: g-credited
    party: appellee
    element: door-error
    weight: 4
    evidence: [findings]
    title: The judge chose between two witnesses
    speech: >-
      Agent Dunn testified that he stood beside the door, and the judge who watched him believed him. A choice between
      two permissible accounts is not clear error.
    finding: The district court credited Agent Dunn's testimony that he stood beside the door.

  - id: g-pawn
    party: appellee
    element: harmless
    weight: 7
    evidence: [pawn]
    law: [r52]
    title: The pawn records prove the theft
    speech: >-
      The four units, matched by serial number, were pawned on Mr. Lindqvist's own license by a man of his build in a
      crew jacket. That is J.A. 152, and it owes nothing to the interview.
    finding: The stolen units were pawned on Lindqvist's license by a man of his build.

  - id: g-log
    party: appellee
    element: harmless
    weight: 6
    evidence: [log]
    title: His code and his deposit
    speech: >-
      His code opened the storeroom the night before the units were pawned, and three days later he banked $4,900 in
      cash. J.A. 167 traces the theft from the shelf to his account.
    finding: Lindqvist's code opened the storeroom and he deposited $4,900 in cash three days later.

  - id: g-enough-conceded
    party: appellee
    element: harmless
    weight: 5
    evidence: [a-concede-pawn]
    title: The appellant accepts that the records would convict
    speech: >-
      Counsel has conceded that any rational jury would have convicted on the pawn records alone. An error that could
      not change the verdict must be disregarded.
    finding: The appellant conceded that the pawn records alone would have produced a conviction.

questions:
  - id: a-record-pass
    to: appellant
    element: custody
    kind: record
    judge: okoro
    argument: a-pass
    text: >-
      Counsel, you say that your client could not leave, but the district court found that the door was unlocked.
      Point me to the page of the record that shows something these agents actually did to keep him on that dock.
    answer: >-
      J.A. 48, Your Honor. Agent Sayre kept his phone and gate pass in her folder until they finished, and the gate
      opens with that pass.

  - id: a-rule
    to: appellant
    element: custody
    kind: clarification
    judge: whitlock
    argument: a-accused
    text: Give me your rule in a sentence. When did this conversation turn into custody?
    answer: >-
      When agents who hold a person's means of leaving turn to accusing him, Your Honor. Here that was minute twelve,
      the first of six times that he heard, "We know you took them."

  - id: a-volunteer
    to: appellant
    element: interrogation
    kind: authority
    judge: baran
    argument: a-continuous
    text: >-
      Miranda itself says that volunteered statements are not barred, and here the room had been silent for a minute
      and a half. What in that opinion lets us treat a remark made into silence as the product of questioning?
    answer: >-
      Its definition, Your Honor: questioning initiated by officers. Its volunteer is someone who comes forward to
      confess, and a short pause after an hour of questioning does not make him that.

  - id: a-hypo
    to: appellant
    element: custody
    kind: hypothetical
    judge: whitlock
    argument: a-ordered
    text: >-
      Suppose that the agents had looked at the pass and handed it straight back, and everything else was the same:
      the same room, the same two agents, the same seventy minutes. Would you still say that he was in custody?
    answer: >-
      Yes, though it would be closer. He was still ordered into a room nine feet by ten at the agents' request and
      told that it was not optional.

  - id: a-effects
    to: appellant
    element: custody
    kind: consequences
    judge: whitlock
    argument: a-pass
    text: >-
      Federal facilities all have gates and badges. If we rule for you, will every inspector who talks to an employee
      behind a fence have to begin with Miranda warnings, or risk losing whatever the employee has to say?
    answer: >-
      No, Your Honor. The fence is not the restraint; taking away the pass that opens it is. An inspector need only
      leave the employee his pass and his phone.

  - id: a-best
    to: appellant
    element: harmless
    kind: best_point
    judge: okoro
    argument: a-note
    text: >-
      The units were pawned on your client's license, his code opened the storeroom, and he banked nearly the same sum
      in cash. With all that in front of the jury, how could one sentence have made any difference?
    answer: >-
      The jury told us that it did. With all those records it deliberated six hours, asked to hear that sentence
      again, and convicted forty minutes later.

  - id: a-concede-leave
    to: appellant
    element: custody
    kind: concession
    judge: okoro
    argument: a-pass
    text: >-
      He was told in the first minute that he was not under arrest, and he never asked for the pass back. Will you
      agree that a reasonable person in his position would have understood that he could end the interview?
    answer: >-
      No, Your Honor. Nobody told him that he could go, and the agents kept his phone and gate pass in their folder
      the whole time.
    concession: a reasonable person in Lindqvist's position would have understood that he could end the interview

  - id: a-concede-pawn
    to: appellant
    element: harmless
    kind: concession
    judge: whitlock
    argument: a-closing
    text: >-
      Set the statement to one side for a moment and look only at the ticket, the serial numbers and the license. You
      would accept, wouldn't you, that any rational jury would have convicted on the pawn records alone?
    answer: >-
      No, Your Honor, and the trial prosecutor did not think so either. He quoted the statement four times and told
      the jury that it made up for the missing face.
    concession: any rational jury would have convicted on the pawn records alone

  - id: a-remedy
    to: appellant
    element: harmless
    kind: remedy
    judge: okoro
    argument: a-closing
    text: Suppose you win. Are you asking for an acquittal, or a new trial?
    answer: >-
      A new trial, Your Honor. The prosecutor built the closing on that statement, and a jury should hear the case
      without it.

  - id: a-soft
    to: appellant
    element: interrogation
    kind: softball
    judge: baran
    argument: a-ticket
    text: >-
      She told him that it was his one chance to explain. Could she have expected anything other than an explanation?
    answer: Nothing else, Your Honor. It was a question in everything but punctuation, and his next words answered it.

  - id: a-clear
    to: appellant
    element: door-error
    kind: record
    judge: okoro
    argument: a-door
    text: The judge saw both agents and believed Dunn about the door. What makes that clearly wrong?
    answer: >-
      Agent Sayre's own admission, at J.A. 48, that Dunn stood in front of the door for part of the time. The order
      never mentions that testimony.

  - id: a-exculpatory
    to: appellant
    element: harmless
    kind: clarification
    judge: baran
    argument: a-closing
    text: >-
      Your client said that he only meant to borrow against the units. That sounds as much like an excuse as a
      confession. Help me understand how those particular words hurt him, given the defense that he ran at trial.
    answer: >-
      The issue was who took them, and those words admit that he did. That is why the prosecutor ended with, "He told
      you himself."

  - id: g-record-free
    to: appellee
    element: custody
    kind: record
    judge: okoro
    argument: g-told
    text: >-
      I have read the transcript of this interview twice, and I cannot find the words free to leave anywhere in it.
      Where in the record does either agent tell Mr. Lindqvist that he has any choice about staying?
    answer: >-
      At J.A. 57, Your Honor. Those words were not used, but the agent began, "You're not under arrest. We'd just like
      to talk," which is the language of a request.

  - id: g-rule
    to: appellee
    element: interrogation
    kind: clarification
    judge: whitlock
    argument: g-pause
    text: >-
      I want to understand the line that you are drawing. Is it the government's position that nothing counts as
      interrogation unless it ends in a question mark, or does your argument depend on how long the silence lasted?
    answer: >-
      Neither alone, Your Honor. The test is whether the questioning had ended, and the district court found that no
      question was pending when he chose to speak.

  - id: g-authority
    to: appellee
    element: custody
    kind: authority
    judge: baran
    argument: g-familiar
    text: >-
      Miranda is not confined to formal arrest. It reaches a person deprived of his freedom of action in any
      significant way. Why does that language not describe a man shut in a small room with two armed agents?
    answer: >-
      Because the opinion's concern was isolation in police surroundings, Your Honor. This was his own workplace, in
      the room where the crew eat lunch.

  - id: g-hypo
    to: appellee
    element: custody
    kind: hypothetical
    judge: baran
    argument: g-unrestrained
    text: >-
      Suppose that agents stop me at a remote building, take my car keys and my phone, and then assure me politely
      that I am not under arrest. On your view, am I free to leave because I could always walk?
    answer: >-
      Not necessarily, Your Honor, because you would be stranded. He was at work, unrestrained, behind an unlocked
      door, and he went home when it ended.

  - id: g-effects
    to: appellee
    element: custody
    kind: consequences
    judge: whitlock
    argument: g-unrestrained
    text: >-
      If we affirm, won't the next training manual say to take his belongings and keep questioning? What in your rule
      prevents that?
    answer: >-
      The whole of the circumstances still governs, Your Honor. A locked door, handcuffs or a drawn weapon would
      change the answer, and the district court found none of them.

  - id: g-best
    to: appellee
    element: harmless
    kind: best_point
    judge: baran
    argument: g-pawn
    text: After six hours the jury asked to hear this statement again. How can we call it harmless?
    answer: >-
      The same note asked for the pawn ticket, Your Honor. That ticket put the stolen units, by serial number, on his
      own license.

  - id: g-concede-pass
    to: appellee
    element: custody
    kind: concession
    judge: baran
    argument: g-unrestrained
    text: >-
      The gate opens with a pass, and his pass was inside the agent's folder from the first minute to the last. Will
      the government agree that he could not have left that dock for as long as she held it?
    answer: >-
      No, Your Honor. He never asked for it back, and nothing shows that it would have been refused. He was
      unrestrained, and he went home afterwards.
    concession: Lindqvist could not have left the dock while the agents held his pass

  - id: g-concede-direct
    to: appellee
    element: harmless
    kind: concession
    judge: okoro
    argument: g-pawn
    text: >-
      The video shows no face, the clerk identified nobody, and three people knew the code. Do you accept that the
      statement was the government's only direct evidence of who took these units from the storeroom?
    answer: >-
      No, Your Honor. The ticket records that the units were pledged on his own license, and the video shows a man of
      his build doing it.
    concession: the statement was the government's only direct evidence of who took the units

  - id: g-remedy
    to: appellee
    element: harmless
    kind: remedy
    judge: okoro
    argument: g-log
    text: >-
      If we conclude that the warnings were required, what do you want us to do? Should we decide harmlessness
      ourselves on this record, or is there some finding that the district court would need to make first?
    answer: >-
      Decide it here and affirm, Your Honor. The trial record is complete, and it shows his code opening the storeroom
      and the cash reaching his account.

  - id: g-soft
    to: appellee
    element: custody
    kind: softball
    judge: whitlock
    argument: g-unrestrained
    text: He went home afterwards. How much weight should we give that?
    answer: >-
      Real weight, Your Honor. It confirms what the district court found: an unlocked door, no handcuffs, and a man
      who went home.

  - id: g-door
    to: appellee
    element: door-error
    kind: record
    judge: okoro
    argument: g-credited
    text: >-
      Your own agent put her partner in front of the door. What supports the finding that the exit was unobstructed?
    answer: >-
      Agent Dunn's testimony that he stood beside it, Your Honor. The judge heard both agents and expressly credited
      him at J.A. 83.

  - id: g-purpose
    to: appellee
    element: interrogation
    kind: best_point
    judge: baran
    argument: g-packing
    text: >-
      The agent laid down the ticket and told him that this was his one chance to explain. The very next thing that he
      said was an explanation. Why is that not simply a question and its answer?
    answer: >-
      Because he let the invitation pass, Your Honor. Ninety seconds went by, and she was packing her folder when he
      decided to speak.
