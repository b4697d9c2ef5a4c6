chip:
  assert: "Assert: {statement}"
  deny: "Deny that {statement}"
  concede: "Concede that {given}"
  argue: "Argue: {title}"
  argue_own: "A point of your own on {issue}"
  offer: "Offer {label}, {title}"
  accept: "No objection to {label}"
  challenge: "Object to {label}: {ground}"
  call: "Call {name}"
  ask: Question
  ask_about: "Ask: {topic}"
  impeach: "Confront with line {line}"
  object: "Object: {ground}"
  strike: "Move to strike: {ground}"
  respond: Respond
  respond_with: "Respond: {excuse}"
  withdraw: Withdraw the question
  motion: "Move: {title}"
  mediate: Agree to mediate
  mediate_at: "Settle at {amount}"
  reserve: "Reserve {minutes} minutes"
  reply: Answer the bench
  reply_yes: Answer yes
  reply_no: Answer no
  rest: Nothing further
  answer_plain: Testimony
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

advice:
  ahead: On the points raised so far, every open issue is going your way. Listen for what the other side adds.
  unproved: You have not yet shown that {statement}. The burden is yours, by {standard}.
  holding: For now you have shown that {statement}, but not by much.
  theirs_proved: As things stand the other side has shown that {statement}.
  theirs_unproved: The other side has not yet shown that {statement}. Be ready for it.
  argue: 'Argue "{title}."'
  argue_from: 'Argue "{title}," from {sources}.'
  first_get: 'For "{title}" you still need {sources}.'
  law: "The law is {law}"
  object: "Object now: {ground}."
  no_objection: I hear no good objection to this question. Let it stand.
  excuse: 'The answer to this objection is "{excuse}." Say so.'
  rephrase: The objection is good. Withdraw the question, and ask it another way if you can.
  stand: The objection is not well taken. Stand on your question.
  challenge: "Object to {label} on the ground of {ground}. {why}"
  no_challenge: I see no good objection to {label}.
  cure: You can meet this with {sources}.
  impeach: 'The answer at #{turn} departs from line {number} of the statement: "{line}" Read that line to the witness.'
  ask: "Still to cover with this witness: {topics}."
  sit_down: You have what you planned to get from this witness.
  unoffered: You have not yet offered {sources}.
  risky: Think twice about {label}. It cuts both ways.
  concession: Careful. A yes concedes that {concession}, and the other side will use it. Answer no, and say why.

branch:
  nothing_to_undo: There is no rollback to undo on this branch.
  set_aside: Played after the rollback
  no_such_turn: This branch has {turns} turns. Keep any number from 0 to {turns}.
