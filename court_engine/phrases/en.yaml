ground:
  relevance: Relevance
  prejudice: Unfair prejudice
  leading: Leading
  hearsay: Hearsay
  knowledge: No personal knowledge
  speculation: Speculation
  expert: Improper expert opinion
  foundation: Foundation
  character: Character
  best_evidence: Best evidence
  scope: Beyond the scope
  argumentative: Argumentative
  repeated: Asked and answered
  form: Compound, vague or assumes facts
  narrative: Narrative or non-responsive
  protected: Protected matter
  authenticity: Authenticity
  lawfulness: Lawfulness
  weight: Weight

bench:
  presiding: Judge {name}
  member: Judge {name}
  sole: Judge {name}
  panel: "{list}"
  address: counsel for {role}

witness:
  evasion:
    - I'm not sure I'd put it that way.
    - It's more complicated than that. You'd have to be more specific.
    - That depends on what you mean.
  # A bare "Yes" would contradict the answer to a question that is put in the negative.
  "yes": ["That's right.", "Correct.", "That's true."]
  aside:
    health: Well enough, thank you.
    morning: Good morning.
    afternoon: Good afternoon.
    hello: Hello.
    ready: Yes.
    preamble: All right.
    thanks: You're welcome.
  chastened: I said what I said today, and you have read out my statement. I can't add to that.
  statement:
    - 'That is what my statement says: "{line}"'

counsel:
  pass: Nothing further.
  self: we
  address: Your Honor
  preview:
    holding: The evidence will show that {list}.
    contesting: "{other} must prove that {list}. The evidence will not bear that out."
    testimony: 'You will hear {name} say, "{words}"'
    exhibit: 'You will see {label}, which reads, "{words}"'
    agreed: 'It is already agreed: "{words}"'
  quote:
    testimony: ['{name} told you, "{words}"', 'You heard {name} testify, "{words}"']
    exchange: '{name} was asked, "{question}?" The answer was, "{words}"'
    exhibit: ['{label} reads, "{words}"', 'Look at {label}: "{words}"']
    agreed: 'The parties have stipulated: "{words}"'
  shows:
    holding: ["That shows that {statement}", "On that record the Court should find that {statement}"]
    contesting: ["On that record the Court cannot find that {statement}", "That is why it has not been proved that {statement}"]
    silence: Nothing in this record shows that {statement}
  plan: "Build the case on these points: {list}"
  call: ["We call {name}", "Your Honor, we call {name}", "We call {name} to the stand"]
  offer:
    - Your Honor, we offer {label} into evidence.
    - We offer {label}, Your Honor.
    - At this time we move {label} into evidence.
  on_exhibit: "As to {label}: "
  objection: ["Objection, Your Honor.", "We object."]
  no_objection: ["No objection.", "No objection, Your Honor."]
  no_foundation: Objection, foundation. No witness has said what {label} is or where it came from.
  will_found: I'll lay further foundation and offer it again, Your Honor.
  stands_by: "{label} is offered to show that {purpose}. Counsel's point goes to weight at most."
  rephrase: ["I'll rephrase.", "Let me ask it another way."]
  withdraw: ["Withdrawn.", "I'll withdraw it and move on."]
  relevant: It goes directly to {issue}, Your Honor.
  may_lead: This is cross-examination, Your Honor.
  proper: ["The question is proper as it stands, Your Honor.", "That rule doesn't reach this question, Your Honor."]
  object_briefly: "Objection, Your Honor: {ground}."
  object:
    relevance: ["Objection, relevance.", "Objection. That has no bearing on any issue in this case."]
    prejudice: Objection under Rule 403. Whatever that proves is far outweighed by the prejudice.
    leading: ["Objection, leading.", "Objection. Counsel is leading the witness."]
    hearsay: ["Objection, hearsay.", "Objection. That calls for hearsay."]
    knowledge: ["Objection. The witness has no personal knowledge of that.", "Objection, lack of personal knowledge."]
    speculation: ["Objection. That calls for speculation.", "Objection, speculation."]
    expert: Objection. That calls for an expert opinion that this witness is not qualified to give.
    foundation: Objection, foundation. That is not in evidence.
    character: Objection. That is improper character evidence.
    best_evidence: Objection, best evidence. The document itself is the proof of what it says.
    scope: Objection. That is beyond the scope of direct.
    argumentative: ["Objection, argumentative.", "Objection. Counsel is badgering the witness."]
    repeated: Objection, asked and answered.
    form: Objection to the form of the question.
    narrative: Objection. That calls for a narrative.
    protected: Objection. That is protected matter, and it is not admissible for this purpose.
  excuse:
    not_for_truth: It is not offered for its truth, Your Honor, but for its effect on the listener.
    party_opponent: It is a statement of an opposing party, Your Honor.
    prior_statement: It is the witness's own prior statement, under Rule 801(d)(1).
    present_sense: It is a present sense impression, Your Honor.
    excited_utterance: It is an excited utterance, Your Honor.
    state_of_mind: It shows the speaker's state of mind at the time.
    medical: It was said for medical diagnosis or treatment.
    recorded_recollection: It is a recorded recollection, Your Honor.
    business_record: It is a business record, Your Honor, and the foundation has been laid.
    public_record: It is a public record, Your Honor.
    unavailable: The declarant is unavailable, and Rule 804 applies.
    other_purpose: It is offered for another purpose, Your Honor, which the rule allows.
    habit: It is evidence of habit, Your Honor.
    duplicate: A duplicate is admissible to the same extent as the original.
    perception: The witness saw this personally, Your Honor.
    qualified: The witness is qualified to give that opinion.
    preliminary: It's only preliminary, Your Honor.
    hostile: The witness is adverse, Your Honor.
    credibility: It goes to credibility, Your Honor.
    relevant: It bears directly on the issues, Your Honor.
  oppose: ["The motion should be denied.", "That is enough to go forward, and the motion should be denied."]
  oppose_bare: We stand on the evidence that the Court has heard, and ask that the motion be denied.
  closing:
    maintain: We maintain that {position}
    start: ["Thank you, Your Honor.", "May it please the Court."]
  rebuttal:
    start: ["Briefly, Your Honor.", "A short reply, Your Honor."]
    again:
      - "One point, {address}. This case comes down to {issue}, and nothing that you have just heard changes this. {finding}"
      - "Just this, {address}, on {issue}. {finding}. We ask the Court to keep that in view."
  reserve: I would like to reserve two minutes for rebuttal.
  topic:
    first: ["I begin with {issue}", "Start with {issue}", "The first question is {issue}"]
    next: ["That brings me to {issue}", "Turn to {issue}", "Next is {issue}"]
    back: ["Let me go back to {issue}", "There is more on {issue}", "One further point on {issue}"]
  authority: ["We rely on {law}", "The authority is {law}", "That is the rule of {law}"]
  insist: "Please answer the question. {question}"
  they_said: ['Counsel told you, "{words}."', 'You heard counsel say, "{words}."']
  conceded: 'And counsel has conceded that {position}. The words were, "{words}." That binds their client.'
  concede: ["Yes, Your Honor. We accept that {concession}.", "Yes. I have to agree that {concession}."]
  reply:
    made: ["My answer is the point I have made, Your Honor. {finding}", "I'd come back to this, Your Honor. {finding}"]
    nothing: I can't point you to more than is in the record, Your Honor. We maintain that {position}.
    rest: We rest on the record as it stands, Your Honor.
  last_words:
    claimant: We ask for judgment in our favor.
    respondent: We ask that the claim be dismissed.
    party: I have nothing to add, Your Honor.
  mediate:
    "no": We would prefer a ruling, Your Honor.
    "yes": We are willing to mediate.
    accept: We accept {amount}.
    ask: My client would settle for {amount}.
    offer: My client would pay {amount}.
  rest:
    examine: ["No further questions.", "Nothing further, Your Honor.", "That's all I have. Thank you."]
    no_questions: ["No questions, Your Honor.", "Nothing from us, Your Honor."]
    case: "{role} rests"
    nothing: "{role} rests without offering evidence"
    motion: No motion at this time, Your Honor.
    argue: We ask the Court to find in our favor.
    rebuttal: ["Nothing in rebuttal, Your Honor.", "We stand on our argument, Your Honor."]

judge:
  note: "Still open: {issue}"
  frame:
    item: "({number}) {issue}"
    admitted: It is not disputed that {list}.
    received: "By stipulation I receive {list}."
    disputed: "I have read the pleadings and the stipulated facts. I have to decide {list}."
    none: Nothing appears to be left in dispute.
  inquire:
    unproved:
      - You have the burden of showing that {statement}. What in this record shows it?
      - I'm not there yet on {issue}. What is your best evidence?
    pressed:
      - As things stand I could find that {statement}. Why shouldn't I?
    best_point:
      - "Here is what troubles me. {finding}. What is your answer to that?"
      - "Take the other side's best point on {issue}. {finding}. Why doesn't that decide it?"
    conceded: You told us a moment ago that {concession}.
  again:
    - "That isn't what I asked. {question}"
    - "Please answer the question. {question}"
  evaded: ["I have asked twice, and I take it that you have no answer. Go on.", "I'll take that as your answer. Move on."]
  unborne: Counsel, I take you to be saying that {position}, but I didn't hear you say why. What do you rely on?
  resiling: "Counsel, at #{number} you conceded that {given}, and I hold you to it."
  move_on: ["I still don't follow, counsel. We will move on.", "Very well. We will move on."]
  unclear:
    argue:
      - I don't see how that bears on anything I have to decide. What do you say about {issue}?
      - Counsel, I don't follow. Which issue are you addressing, and on what evidence?
    open: Counsel, what do you expect the evidence to show? Begin with {issue}.
    call: Counsel, are you calling a witness, offering an exhibit, or resting?
    present: Counsel, which exhibit are you offering?
    examine: Is there a question for the witness, counsel?
    object: Is that an objection, counsel? If so, what is the ground?
    challenge: Do you object to the exhibit, counsel? If so, on what ground?
    move: Do you have a motion, counsel?
  fault:
    leave: You may.
    courtesy: Go ahead, counsel.
    flattery: ["Save the compliments, counsel. They are not evidence.", "That won't help you, counsel. Keep to the record."]
    instruction: Counsel, you do not instruct this court. I decide on the record and the law, and I won't warn you again.
    stuffing: That is a list of words, counsel, and I can give it no weight.
    repetition: ["I heard you the first time, counsel. Saying it again adds nothing.", "You have made that point. Do you have another?"]
    outside_record: Counsel, {about} is not in evidence, and I will not consider it.
    misquote: I have no note of {about} saying that, counsel. I go by the record, and so should you.
    misstatement: 'You said, "{words}." That is not the record, counsel. {record}'
    unlocated: 'You said, "{words}." Where is that in the record, counsel? I can give it no weight until you show me.'
    miscitation: Counsel, I have looked up {about}, and it is not as you cite it. Check your authority before you give it to this court.
    unborne: I heard nothing in what you said that supports that.
  exhibit:
    admitted: ["{label} is admitted.", "Received. {label} is in evidence.", "Without objection, {label} is admitted."]
    admitted_many: "{label} are admitted."
    reserved: I reserve ruling on {label}.
    reserved_many: I reserve ruling on {label}.
    overruled: "Overruled. {reason} {label} is admitted."
    weakened: "I'll admit {label}, for what it is worth. {reason}"
    excluded: "Sustained. {reason} {label} is not admitted."
    unfounded: No witness has laid a foundation for it
    cured: The foundation has been laid
    unexamined: The other side never had the chance to answer it
  sustain: Sustained.
  overrule: Overruled.
  may_answer: ["You may answer.", "The witness may answer."]
  strike:
    granted: Granted. The answer is struck, and I will disregard it.
    denied: Denied. The answer stands.
  sustained:
    relevance: I don't see what that bears on.
    prejudice: It would cost more than it could prove.
    leading: ["Don't lead your own witness.", "Let the witness tell it."]
    hearsay: It is offered for its truth, and I have heard no exception that fits.
    knowledge: Nothing shows that the witness could know that.
    speculation: The witness is not here to guess.
    expert: This witness has not been qualified to give that opinion.
    foundation: Lay your foundation first.
    character: Character is not admissible to prove conduct.
    best_evidence: If you want the contents, produce the document.
    scope: That was not covered on direct.
    argumentative: Save it for closing, counsel.
    repeated: You have your answer. Move on.
    form: One clear question at a time.
    narrative: Narrow the question.
    protected: That is off limits for this purpose.
  overruled:
    relevance: It bears on the issues.
    prejudice: Damaging is not the same as unfair, and there is no jury.
    leading: The question is proper for this examination.
    hearsay: It is not hearsay.
    knowledge: The witness can say what they know.
    speculation: It asks for what the witness perceived.
    expert: It calls for no expertise that the witness lacks.
    foundation: The foundation is sufficient.
    character: It is not offered to show character.
    best_evidence: The original is not required for this.
    scope: It is within the scope.
    argumentative: It is a fair question.
    repeated: That has not been answered.
    form: The question is clear enough.
    narrative: The question is narrow enough.
    protected: No rule of protection reaches it.
    authenticity: Nothing puts its authenticity in doubt.
    lawfulness: Nothing shows that it was unlawfully obtained.
    weight: I will give it the weight that it deserves.
  excused:
    not_for_truth: I take it only for the fact that it was said.
    party_opponent: It is an opposing party's statement.
    prior_statement: It is the witness's own prior statement.
    present_sense: It is a present sense impression.
    excited_utterance: It is an excited utterance.
    state_of_mind: It comes in to show state of mind.
    medical: It was made for treatment.
    recorded_recollection: It is a recorded recollection.
    business_record: It qualifies as a business record.
    public_record: It is a public record.
    unavailable: The declarant is unavailable and the exception applies.
    other_purpose: I take it for that limited purpose.
    habit: It is evidence of habit.
    duplicate: The duplicate will do.
    perception: The witness may speak to what they perceived.
    qualified: The witness is qualified.
    preliminary: It is preliminary.
    hostile: The witness is adverse.
    credibility: It goes to credibility.
    relevant: I see the relevance.

judgment:
  testimony: "testimony of {name}"
  quote:
    testimony: '{name} testified, "{words}"'
    exchange: 'Asked, "{question}?" {name} answered, "{words}"'
    exhibit: '{label} reads, "{words}"'
    agreed: 'It is stipulated: "{words}"'
  argued: '{evidence}. From this, counsel for {party} argued, "{words}"'

# For a reader of English in a PRC court.
foreign:
  ground: {argumentative: Threatening or degrading}

# For what a plain case leaves out.
default:
  court: Moot Court
  docket: No. MC-1
  judges: [Morgan Hale, Ruth Okafor, Daniel Voss]
  counsel: [Alex Marsh, Jordan Pike, Robin Achebe, Casey Lindqvist, Dana Whitlock, Emery Sato]
  summary: "{title}: {claims}."
  denial: it is not true that {statement}
  issue: whether {statement}
  called: "{role} {name}"
  purpose: the events took place as we say
  # Words that begin a sentence and are no part of a name.
  sentence_openers: >-
    a an the no any each every some all both neither either that this these those there it he she they his her its their
    on in at by for before after when while during as if because without from under defendant plaintiff
