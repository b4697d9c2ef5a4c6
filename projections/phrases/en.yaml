chip:
  assert: "Assert: {statement}"
  deny: "Deny that {statement}"
  concede: "Concede that {given}"
  argue: "Argue: {title}"
  argue_prepared: "Argue: {title} (on {issue}, from {sources})"
  argue_silence: "On {issue}, from the record's silence"
  argue_own: "A point of your own on {issue}"
  argue_from: "On {issue}, from {sources}"
  offer: "Offer {label}, {title}"
  accept: "No objection to {label}"
  challenge: "Object to {label}: {ground}"
  call: "Call {name}"
  ask: Question
  ask_about: "Ask: {topic}"
  impeach: "Confront with paragraph {line}"
  object: "Object: {ground}"
  strike: "Move to strike: {ground}"
  respond: Respond
  respond_with: "Respond: {excuse}"
  withdraw: Withdraw the question
  motion: "Move: {title}"
  motion_to: "Move: {title} ({changes})"
  amended: "{title}, to {amount}"
  dropped: "{title}, given up"
  plead: "On sentence: {list}"
  months: "{months} months"
  suspended: suspension
  verdict: Verdict
  mediate_on: "Settle at {amount}: {terms}"
  mediate: Agree to mediate
  mediate_at: "Settle at {amount}"
  reserve: "Reserve {minutes} minutes"
  reply: Answer the bench
  reply_yes: Answer yes
  reply_no: Answer no
  rest: Nothing further
  answer_plain: Testimony
  answer_agrees: Agrees
  answer_disagrees: Disagrees
  answer_does_not_know: Does not know
  answer_bias: Admits a tie to a party
  answer_interest: Admits a stake in the case
  answer_conviction: Admits a conviction
  answer_omission: Impeached by omission
  answer_inconsistency: Impeached
  answer_evasive: Evasive
  answer_unknown: Does not know
  answer_impeached: Impeached
  answer_consistent: Stands by the statement
  rule_yes: Sustained
  rule_no: Overruled
  rule_exhibit_admitted: "{label} admitted"
  rule_exhibit_weakened: "{label} admitted, with less weight"
  rule_exhibit_excluded: "{label} excluded"
  rule_exhibit_reserved: "Ruling on {label} reserved"
  rule_motion_yes: Motion granted
  rule_motion_no: Motion denied
  question: Question from the bench
  frame: Issues framed
  admonish: Admonished
  weigh: Point weighed
  decide: Decision

excuse:
  not_for_truth: not offered for its truth
  party_opponent: an opposing party's statement
  prior_statement: the witness's prior statement
  present_sense: present sense impression
  excited_utterance: excited utterance
  state_of_mind: state of mind
  medical: medical treatment
  recorded_recollection: recorded recollection
  business_record: business record
  public_record: public record
  unavailable: declarant unavailable
  other_purpose: offered for another purpose
  habit: habit
  duplicate: a duplicate, or the original is lost
  perception: the witness perceived it
  qualified: the witness is qualified
  preliminary: a preliminary matter
  hostile: an adverse witness
  credibility: it goes to credibility
  relevant: it bears on an element

evidence:
  planned: "{name}'s testimony ({topic})"
  contradiction: "the contradiction in paragraph {line} of {name}'s statement"
  given: "{name}'s answer at #{number}"
  agreed: "stipulation {number}"
  statement: "paragraph {line} of {name}'s statement"
  concession: "the concession at #{number}"

advice:
  ahead: On the points raised so far, every open issue is going your way. Listen for what the other side adds.
  unproved: You have not yet shown that {statement}. The burden is yours, by {standard}.
  holding: For now you have shown that {statement}, but not by much.
  theirs_proved: As things stand the other side has shown that {statement}.
  theirs_unproved: The other side has not yet shown that {statement}. Be ready for it.
  argue: 'Make this point: {title}.'
  argue_from: 'From {sources}, make this point: {title}.'
  first_get: 'You still need {sources} for this point: {title}.'
  law: "The law is {law}"
  object: "Object now: {ground}."
  no_objection: I hear no good objection to this question. Let it stand.
  excuse: 'Meet the objection with this: {excuse}.'
  rephrase: The objection is good. Withdraw the question, and ask it another way if you can.
  stand: The objection is not well taken. Stand on your question.
  challenge: "Object to {label} on the ground of {ground}. {why}"
  no_challenge: I see no good objection to {label}.
  cure: You can meet this with {sources}.
  impeach: 'The answer at #{turn} departs from paragraph {number} of the statement: "{line}" Read it to the witness.'
  ask: "Still to cover with this witness: {topics}."
  sit_down: You have what you planned to get from this witness.
  unoffered: You have not yet offered {sources}.
  risky: Think twice about {label}. It cuts both ways.
  concession: Careful. A yes concedes that {concession}, and the other side will use it. Answer no, and say why.

notice:
  earlier_rules: This hearing was opened by an earlier version of Moot. Its turns keep the weights that they had then; from here on, and in a new review, today's rules apply.

remedy: {"yes": Succeeds, "no": Fails, settled: "Settled for {amount}"}
what_if:
  caveat: These odds describe this simulation, with the rules brain playing both sides from here. They do not predict what a real court would do.

# A coach or a partner may read a review, and the assistant may have spoken, so it never says "you".
review:
  delivery:
    words: "{count} words"
    characters: "{count} characters"
    pace:
      title: Pace
      value: "{pace} a minute"
      good: "Between {low} and {high}, which a listener can follow and note."
      slow: "Under {low}. It helps to know the next sentence before this one ends."
      fast: "Over {high}. Slow down, and stop after each point so that it can be noted."
    fillers:
      title: Fillers
      value: "{count}"
      none: None was heard. A quiet one can be missed.
      few: "{rate} a minute: {said}. So few go unnoticed."
      many: "{rate} a minute: {said}. A moment of silence serves better."
    silences:
      title: Long silences
      value: "{count}"
      none: "None of {least} seconds or more."
      some: "Each of {least} seconds or more, and the longest of {longest}. One after a point helps it; one in search of the next does not."
    questions:
      title: Length of questions
      value: "{length}"
      short: "On average. None ran over {most}."
      long: "On average. Over {most}, a question gives the witness room to choose what to answer:"
    objections:
      title: Time to object
      value: "{seconds} s"
      made: "From the start of the question. Of {count}, {early} came before it was finished."
    time:
      title: "Time: {speech}"
      drill: the drill
      value: "{used} of {allowed}"
      within: "{left} was left."
      over: "Over by {left}."
  title:
    elements: Elements covered
    evidence: Use of evidence
    law: Law and citations
    examination: Examination and objections
    responsiveness: Responsiveness
    procedure: Procedure and manner
    consistency: True to the statement
    recollection: Telling the story
    directness: Answering on cross
    composure: When confronted
  bench:
    prevailed: "{role} prevailed."
    as_estimated: The judge left each point at the weight that Moot proposed.
    unturned: The judge weighed some points otherwise than Moot would have, and no finding turned on that.
    turned: "With Moot's own weights, the finding would have gone the other way on {issues}."
    weight: '{role}: "{title}" was given {given} out of 10, where Moot proposed {estimate}.'
    in_person: In person
    by_moot: Played by Moot
    tally:
      turns: "Turns: {count}"
      points: "Points made: {count}"
      questions: "Questions to witnesses: {count}"
      objections: "Objections: {count}"
    point: "A point on {issue}, weighed at {weight} out of 10."
    sustained: "The objection ({ground}) was sustained at #{number}."
    overruled: "The objection ({ground}) was overruled at #{number}."
    withdrawn: "On the objection ({ground}), the question was withdrawn at #{number}."
    misstated: As Moot reads the record, it says otherwise.
    fell: The question fell to an objection ({ground}).
    evaded: "This did not answer the court's question at #{number}."
    impeached: "The answer at #{number} told against the witness's credit."
    citation: This authority did not pass the check of citations.
  stand:
    summary:
      unheard: The witness gave no answer in person, so there is nothing to review.
      held: "The witness kept to the statement throughout. Answers given: {answers}."
      departed: "Answers given: {answers}. Departures from the statement: {departures}, of which the other side took up {put}."
      by_words: Answers were compared by shared words alone, which misses most departures in other words.
    paragraph: Paragraph {line}
    contradiction: This goes against paragraph {line} of the statement.
    forgetting: The witness did not know, though paragraph {line} of the statement has the answer.
    agreed: This goes against a fact that the parties have agreed.
    reversal: "This goes against the witness's own answer at #{number}."
    addition: This is nowhere in the statement.
    put: "The witness was confronted with it at #{number}."
    refreshed: "Counsel had to refresh the witness's memory at #{number}."
    unnoticed: Nobody took it up, but a better cross would.
    held: It is as the statement has it.
    held_on_cross: The answer kept to the statement under cross.
    gave: The answer gave what the question was after.
    gave_nothing: The answer did not give what counsel was after.
    no_answer: The question called for a yes or a no, and got neither.
    volunteered: The witness answered, and then went on. Each extra sentence is more to be crossed on.
    direct: A plain answer, and no more.
    admitted: The witness accepted what the statement shows, which ends the point soonest.
    fought: The witness would not accept what the statement shows, which makes the point twice.
    practise:
      consistency: Read the statement again, above all its times and figures. Add nothing that it does not say.
      recollection: Tell the statement aloud from memory, paragraph by paragraph, before taking the stand again.
      directness: On cross, begin with yes, no or "I don't know", and stop. Counsel can ask for the rest on redirect.
      composure: When the statement is read out, agree that it says so. Explain only if asked.
      unseen: Take the stand again without looking at the statement.
      person: Invite someone to do the cross-examination. A person asks what Moot would not.
      examine: Take the other side and cross-examine this witness, to find the soft places.
  summary:
    won: '{role} won, and it turned on {issue}. The key moment came at #{number}.'
    lost: '{role} lost, and it turned on {issue}. It could have gone the other way from #{number}.'
    won_plainly: '{role} won, and the result did not hang on any one finding.'
    lost_plainly: '{role} lost, and no change to a single finding would have saved the case.'
    won_early: '{role} won, but the hearing was ended before closing argument, so the court ruled on only part of the case.'
    lost_early: '{role} lost, but the hearing was ended before closing argument, so the court ruled on only part of the case. Only the turns that were taken are marked.'
    more: The turning points below give {count} more moves that mattered with it.
    drawn_plainly: Neither side prevailed.
    settled_plainly: The case settled, so the court made no findings.
  missed:
    argument: '"{title}" was never argued, although nothing stood in its way.'
    evidence: Without {sources}, "{title}" could not be argued.
    challenge: '{label} came in with no objection on the ground of {ground}.'
    objection: 'The question at #{number} was left to stand. The objection was {ground}.'
    impeachment: '{name} was never confronted with paragraph {line} of the statement.'
    cure: The flaw in {label} went unanswered, and it could have been met.
  harmful:
    concession: It was conceded that {given}.
    exhibit: Once {label} was offered, the other side made use of it.
    question: 'The question at #{number} drew an answer that the other side made use of.'
  made:
    argument: The court heard the point "{title}."
    challenge: The objection to {label} succeeded.
    answer: 'The question drew this out: "{title}."'
    impeachment: '{name} was impeached.'
  mark:
    argued: This gave the court a reason on {issue}.
    only_stated: This took a position on {issue}, but gave no reason that the court could use.
    untouched: Nothing was said on {issue}.
    from_evidence: 'This tied the evidence to the point: "{title}."'
    drawn_out: 'This drew the answer behind the point "{title}."'
    exhibit_in: '{label} came in.'
    exhibit_out: "{label} was kept out."
    cited: This cited {law} on {issue}.
    uncited: No law was cited on {issue}. The case file gives {law}.
    bad_citation: This citation did not check out. {note}
    improper: "This question fell to an objection: {ground}."
    answer_evasive: The question left the witness room to dodge.
    answer_unknown: The witness knew nothing about this.
    objection_won: A timely objection on the right ground.
    objection_lost: This objection was overruled.
    challenge_sound: This found a real flaw in {label} ({ground}).
    challenge_idle: The objection to {label} ({ground}) did not succeed.
    evaded: "This did not answer the question at #{number}."
    answered: 'This answered the question at #{number}.'
    reasoned: 'This answered the question at #{number}, and used it to make a point.'
    met: The other side's point "{title}" was met.
    unmet: There was an answer to the other side's point "{title}," and it was not given.
    orderly: '{count} of {total} turns were in order.'
    unfounded: 'This answered the question at #{number} with facts that the record does not bear out.'
  witness:
    helps: This helped on {issue}.
    harms: This let the witness do harm on {issue}.
    too_many: One question too many. The point was made, and this answer did harm on {issue}.
    several: This put more than one fact, so the witness could choose which to answer.
    open: An open question on cross hands the witness the floor.
    unasked: 'This never came out, and it would have helped on {issue}: "{topic}."'
    shows:
      bias: This showed the witness's tie to a party, and the court allowed for it.
      interest: This showed the witness's stake in the case, and the court allowed for it.
      conviction: This brought out a conviction, and the court allowed for it.
      omission: The witness had to admit that the statement leaves this out.
      inconsistency: Confronted with their own words, the witness gave way.
    unshown:
      bias: 'The witness''s tie to a party never came out. The statement says, "{words}."'
      interest: 'The witness''s stake in the case never came out. The statement says, "{words}."'
      conviction: 'The witness''s conviction never came out. The statement says, "{words}."'
  speech:
    contradicted: The record contradicts this.
    not_drawn_out: This is in the statement of {name}, but nobody drew it out, so it was not in evidence and counted for nothing.
    unsupported: This was not found in the record, and the court was never shown where it is. It counted for nothing.
  fault:
    unclear: The bench could not tell what was being asked of it.
    resiling: This tried to take back a concession.
    unsupported_move: The words did not bear out the move that was chosen.
    flattery: Flattery has no place in argument.
    instruction: This tried to give the court orders.
    stuffing: A list of key words is not an argument.
    repetition: This had been said already.
    outside_record: This relied on an exhibit that is not in evidence.
    miscitation: This cited an authority that does not exist, was not in force or does not say that.
    misstatement: The record contradicts this.
    misquote: These words are not in the record.
  practise:
    start: "Go back to #{number}."
    elements: Before closing, list the elements and give each one reason.
    evidence: Get in the evidence for each point, and then name that evidence in argument.
    law: Give the court the governing authority for each issue.
    examination: Ask for one fact at a time, and hear each of the other side's questions and exhibits for its flaw.
    responsiveness: Answer the bench first and explain afterwards, and meet the other side's best point.
    procedure: Say what the court is asked to do, and keep to the record.
    other_side: Play the other side of this case, and answer the points made in this hearing.
    harder: Play it again against the hard opponent, with another seed.
    shorter: Fork before the argument, and make the same points in half the words.

document:
  transcript: Transcript
  ruling: Decision
  review: Review
  comparison: Comparison of branches
  notice: A practice hearing, made with Moot. It is not legal advice, and no court decided it.
  informed: "Informed: this branch was played on after the other side's file had been seen."
  for: "Played for {role}"
  brain: {human: user, rules: rules brain, model: model}
  fallback: rules brain, as a fallback
  scores: Scores
  own_weights: Where the judge's weights differed from Moot's
  witnesses: Witnesses
  control: "{name}: {questions} questions, {leading} leading, {one_fact} with one fact"
  speeches: Speeches
  used: "Used, on {issue}: {evidence}"
  left: "Left unused, on {issue}: {evidence}"
  position: Position at the end of each stage
  stage: Stage
  margin: On the points raised
  potential: With every open argument made
  turning_points: Turning points
  turning_point: "#{number}: {issue}"
  would: {proved: "Changed, and with every other move as it was, this would have been proved.", unproved: "Changed, and with every other move as it was, this would not have been proved."}
  without: {proved: "Without this, and with every other move as it was, it would have been proved.", unproved: "Without this, and with every other move as it was, it would not have been proved."}
  decides: That would have changed the result.
  estimate: This is an estimate, since it rests on a weight or ruling that the judge never gave.
  better: "Better: {move}"
  held: What the other side was holding
  unused: What was never used
  missed_objections: Objections missed
  concessions: Concessions made
  flagged: Citations flagged
  practise: Three things to practise
  commentary: The model reviewer's comments
  findings: Findings
  evidence: Evidence that differs
  remedy: Claims and defenses
  proved: Proved
  unproved: Not proved
  labelled: "{label}: {text}"
  speaker: "#{number} {speaker} ({brain})"
  verdict: {MISMATCH: does not match its source, NOT_FOUND: not found, UNVERIFIED: could not be verified}
  flag: {overruled: overruled, repealed: repealed}
  unconfirmed: the quoted words were not confirmed
  main: Main line
  fork: "Fork after #{keep}"
  afresh: Fresh start
  numbered: "{name} ({number})"
  result: Result
  outcome: Winner
  side: Played for
  won: "{name}, {role}"
  sidebar: Out of the jury's hearing.
  ballot: Ballot
  jurors: What moved the jurors
  delivery: Delivery
  juror_for: At first with you, on {issue}.
  juror_against: At first against you, on {issue}.
  no_winner: No winner
  unfinished: Not yet decided
  seen: Had seen the other side's file
  "yes": "Yes"
  "no": "No"
  parting: Where the branches part
  shared: "The record is the same through #{count}. This is what each branch has next."
  unshared: The branches differ from the first turn.
  identical: The branches have not parted yet.
  differing: Rows in bold differ between the branches.
  reweighed: On {issue} the same points were made, and the judge weighed them differently.
  points: Points made in only some branches
  made: Made
  since: The record from there on
  status: {admitted: In, weakened: Weakened, excluded: Excluded, reserved: Reserved, offered: Offered, heard: Offered, struck: Struck, impeached: Impeached}

clerks_record:
  title: TRANSCRIPT OF PROCEEDINGS
  time: "{day}, from {began} to {ended}, reckoned from the length of what was said"
  place: "Held in: {court}"
  cause: "{docket}: {cause}"
  bench: "Before: {names}"
  clerk: "Clerk: {name}"
  blank: ________
  present: "For {role}, {name}: {counsel}"
  witnesses: "Witnesses: {names}"
  role: {prosecution: the prosecution, defendant: the defendant}
  counsel: counsel
  prosecutor: prosecutor
  defender: defense counsel
  witness: "{name}"
  judge: "{name}"
  keeper: "Court reporter {name}"
  attested: I certify that this is a correct transcript of the proceedings.
  signature: "{who}: ____________________    Date: ____________"
