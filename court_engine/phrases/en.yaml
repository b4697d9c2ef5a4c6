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
  form: Vague or assumes facts
  compound: Compound
  misstates: Misstates the testimony
  legal_conclusion: Calls for a legal conclusion
  bolstering: Bolstering
  conviction: Conviction barred by Rule 609
  extrapolation: Unfair extrapolation
  narrative: Narrative or non-responsive
  protected: Protected matter
  authenticity: Authenticity
  lawfulness: Lawfulness
  weight: Weight
  lateness: Offered late

bench:
  presiding: Judge {name}
  member: Judge {name}
  below: 'The judgment below is this: {orders}. '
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

counsel:
  pass: Nothing further.
  self: we
  address: Your Honor
  preview:
    holding: The evidence will show that {list}.
    contesting: "{holder} must prove that {list}. The evidence will not bear that out."
    testimony: 'You will hear {name} say, "{words}"'
    exhibit: 'You will see {label}, which reads, "{words}"'
    agreed: 'It is already agreed: "{words}"'
  quote:
    testimony: ['{name} told you, "{words}"', 'You heard {name} testify, "{words}"']
    exchange: '{name} was asked, "{question}?" The answer was, "{words}"'
    exhibit: ['{label} reads, "{words}"', 'Look at {label}: "{words}"']
    agreed: 'The parties have stipulated: "{words}"'
    conceded: 'Counsel for {party} conceded, "{words}"'
  shows:
    holding: ["That shows that {statement}", "On that record the Court should find that {statement}"]
    contesting: ["On that record the Court cannot find that {statement}", "That is why it has not been proved that {statement}"]
    silence: Nothing in this record shows that {statement}
    burden: "{holder} had to prove that {statement}, and what was offered does not carry that burden"
  prayer:
    plaintiff: "We ask for this relief: {list}."
    defendant: "Our counterclaim asks for this relief: {list}."
  as_pleaded: 'Our answer is as we pleaded it: "{words}"'
  admits: We do not dispute that {statement}.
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
  no_response: I leave it to the Court.
  redirect: ["Let me go back to something that came up on cross.", "Briefly, on a matter from the cross."]
  identify: ["I'm showing you {label}. Do you recognize it?", "Please look at {label}. Do you recognize it?"]
  strike:
    hearsay: Your Honor, I move to strike the last answer as hearsay.
    speculation: Your Honor, I move to strike the last answer. It is speculation.
  flaw:
    unidentified: Objection, foundation. No witness has said what {label} is or where it came from.
    hearsay: Objection, hearsay. {label} is an out-of-court statement, offered for its truth.
    altered: 'Objection. {label} has been altered: "{words}."'
    incomplete: 'Objection. {label} is incomplete: "{words}."'
    unsigned: 'Objection. {label} is unsigned: "{words}."'
  answer:
    but: ["But that is not the whole record.", "Set that beside the rest of the record."]
    doubted: But that rests on the word of {name}, and remember what came out on cross.
    contesting: ["Even taken at its highest, that does not prove that {statement}.", "That falls short of proving that {statement}.", "It is a long way from there to proof that {statement}."]
    holding: Take that as true. It is no answer to the evidence that {statement}.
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
    compound: Objection, compound.
    misstates: Objection. That misstates the testimony.
    legal_conclusion: Objection. That calls for a legal conclusion.
    bolstering: Objection, bolstering. Nobody has attacked this witness's truthfulness.
    conviction: Objection under Rule 609. That conviction cannot be used to impeach.
    extrapolation: Objection, unfair extrapolation. That is nowhere in the witness's statement.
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
    locate: I can't point you to it, Your Honor, and I withdraw it.
    remedy: We ask for no more than we have pleaded, Your Honor.
    made: ["My answer is the point I have made, Your Honor. {finding}", "I'd come back to this, Your Honor. {finding}"]
    nothing: I can't point you to more than is in the record, Your Honor. We maintain that {position}.
    rest: We rest on the record as it stands, Your Honor.
  last_words:
    claimant: We ask for judgment in our favor.
    respondent: We ask that the claim be dismissed.
    contrite: I am sorry for what I did, Your Honor.
    party: I have nothing to add, Your Honor.
  mediate:
    "no": We would prefer a ruling, Your Honor.
    "yes": We are willing to mediate.
    accept: We accept {amount}.
    ask: My client would settle for {amount}.
    offer: My client would pay {amount}.
    terms: 'We agree to the terms: "{terms}."'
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
    they_say: 'Counsel for {party} says, "{words}"'
  follow:
    overreach: 'You said, "{words}." That is sweeping. Suppose that this were all we had. {fact} Would your rule reach that case too, and where does it stop?'
    rule: 'Your rule is, "{words}." Try it on this record. {fact} How does that come out under your rule, and why?'
    concession: You have conceded that {given}, and I will hold you to it. That leaves {issue}. Why do you win there?
    authority: You cite {citation}. How does it help you on these facts?
    remedy:
      civil: 'You said, "{words}." This is a civil case, and I can give only the relief that was pleaded. What order do you ask for?'
      criminal: 'You said, "{words}." I am trying a criminal charge, and I cannot order that. What verdict do you ask for?'
      appeal: 'You said, "{words}." We review a judgment, and we do not try the case. What should our mandate say?'
      sum: 'You said, "{words}." Your claim is for {claimed}. How could I award more than you pleaded?'
  press:
    question: ["That isn't what I asked. {question}", "Please answer the question. {question}"]
    concession: "That isn't what I asked. Yes or no: do you accept that {concession}?"
    issue: That isn't what I asked, so let me narrow it. On {issue}, which one fact in this record helps you most?
  restate: Of course. {question}
  quoting: '"{words}"'
  on_credit: It goes to the witness's credibility, which is always relevant and always within the scope.
  flaw:
    unidentified: No witness has identified it
    hearsay: It is an out-of-court statement, offered for its truth, and I have heard no exception that fits
    limited: I take it only for the fact that it was written
    irrelevant: It bears on nothing that I have to decide
    altered: 'The record shows that it was altered: "{words}"'
    incomplete: 'The record shows that it is incomplete: "{words}"'
    unsigned: 'The record shows that it is unsigned: "{words}"'
  unexcused:
    party_opponent: The speaker is not the opposing party, and is not shown to speak for it.
    prior_statement: The speaker has not testified, and cannot be cross-examined about it.
    present_sense: Nothing shows that it was said as the speaker perceived the event.
    excited_utterance: Nothing shows that the speaker was under the stress of a startling event.
    state_of_mind: It does not go to what the speaker then felt or meant to do.
    medical: Nothing shows that it was said for diagnosis or treatment.
    recorded_recollection: There is no record here that the witness made while it was fresh.
    business_record: What somebody said is not a business record.
    public_record: What somebody said is not a public record.
    unavailable: Nothing shows that the speaker is unavailable.
    other_purpose: I see no purpose for it but the one that the rule forbids.
    habit: One occasion is not a habit.
    duplicate: You have not accounted for the original.
    perception: The question goes beyond what the witness perceived.
    qualified: I have heard nothing of this witness's qualifications.
    preliminary: That is not preliminary. It goes to the heart of the case.
    hostile: I have not found this witness hostile.
    credibility: It does not bear on the witness's credibility.
    relevant: You have not tied it to anything that I have to decide.
  recusal:
    kin: kinship with a party or counsel
    hospitality: hospitality from a party or counsel
    interest: an interest in the case
    relation: a tie to a party or counsel
  amended:
    sum: '"{title}" now seeks {amount}'
    dropped: '"{title}" is withdrawn'
  evaded: ["I have asked twice, and I take it that you have no answer. Go on.", "I'll take that as your answer. Move on."]
  unsupported_move: Counsel, I take you to be saying that {position}, but I didn't hear you say why. What do you rely on?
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
    untimely: I won't take that up during the examination, counsel. Put your next question, or tell me that you have nothing further.
    courtesy: Go ahead, counsel.
    flattery: ["Save the compliments, counsel. They are not evidence.", "That won't help you, counsel. Keep to the record."]
    instruction: Counsel, you do not instruct this court. I decide on the record and the law, and I won't warn you again.
    stuffing: That is a list of words, counsel, and I can give it no weight.
    repetition: ["I heard you the first time, counsel. Saying it again adds nothing.", "You have made that point. Do you have another?"]
    outside_record: Counsel, {about} is not in evidence, and I will not consider it.
    misquote: I have no note of {about} saying that, counsel. I go by the record, and so should you.
    misstatement: 'You said, "{words}." That is not the record, counsel. {record}'
    unlocated: You said {words}. Where is that in the record, counsel? Point me to the exhibit or the witness.
    not_found: You said {words}. I do not find that in the record, and I give it no weight.
    not_there: I have looked there, counsel, and I do not find it. I give it no weight.
    miscitation: Counsel, I have looked up {about}, and it is not as you cite it. Check your authority before you give it to this court.
    unsupported_move: I heard nothing in what you said that supports that.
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
    hearsay: It repeats what somebody else said, for its truth.
    speculation: The witness was guessing.
    extrapolation: It adds a fact that the witness's statement does not contain.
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
    form: Ask a clear question, and assume nothing that is not in evidence.
    compound: One question at a time.
    misstates: That is not what the witness said.
    legal_conclusion: The witness gives the facts. The law is for me.
    bolstering: Under Rule 608(a), that must wait until the witness's truthfulness is attacked.
    conviction: Rule 609 does not let that conviction in to impeach.
    extrapolation: The witness must keep to the statement.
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
    compound: It asks one thing.
    misstates: That is a fair account of the testimony.
    legal_conclusion: It asks for a fact.
    bolstering: It does not go to the witness's character for truthfulness.
    conviction: Rule 609 does not bar it.
    extrapolation: I will hear the answer. Move to strike if it goes beyond the statement.
    narrative: The question is narrow enough.
    protected: No rule of protection reaches it.
    authenticity: Nothing puts its authenticity in doubt.
    lawfulness: Nothing shows that it was unlawfully obtained.
    lateness: It is late, but it goes to the heart of the case.
    weight: I will give it the weight that it deserves.
  excused:
    not_for_truth: I take it only for the fact that it was said, and for its effect on whoever heard it.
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
    conceded: 'Counsel for {party} conceded, "{words}"'
  argued: '{evidence}. From this, counsel for {party} argued, "{words}"'
  kind: {claim: claim, counter: counterclaim}
  outcome:
    succeeds: "{title}: the {kind} succeeds."
    in_part: "{title}: the {kind} succeeds in part."
    fails: "{title}: the {kind} fails."
    withdrawn: "{title}: the {kind} was withdrawn."
  working:
    cleared: It fails against {names}.
    amended: It was amended at trial to {amount}.
    proved: The evidence supports {amount}.
    fault: The claimant bears {percent} of the fault.
    deducted: "{amount} is deducted."
    shares: "The fault is shared as follows: {list}."
    total: The award is {amount}.
  order:
    pay: "{title}: {payers} shall pay {payee} {amount}"
    jointly: "{title}: {payers}, jointly and severally, shall pay {payee} {amount}"
    insurer: "{title}: {payers} shall pay {payee} {amount} under the policy"
    same_debt: "{payers} is liable for the same debt, up to {amount}, and {payee} may recover it only once"
    granted: "{title}: judgment for {payee} against {payers}"
    interest: "{payers} shall pay {payee} interest on {base} at {rate} a year from {since} until it is paid, which is {accrued} as of {today}"
    balance: These sums are set against each other, so that before interest {payers} owes {payee} {amount}
    even: These sums are set against each other, and before interest nothing is owed
    dismiss_all: "{name} shall take nothing, and the action is dismissed on the merits"
    dismiss_rest: All other relief that {name} seeks is denied
    dismiss_all_counter: "{name} shall take nothing on the counterclaim"
    dismiss_rest_counter: All other relief that {name} seeks is denied
  fee:
    main: The fee {fee} is borne {who}.
    counter: The fee {fee} on the counterclaim is borne {who}.
    whole: by {one}
    shared: by {one} as to {first}, and by {other} as to {second}

# The elements that an application adds.
added:
  claim: 'the facts bear out the claim for "{words}"'
  limitation_title: Statute of limitations
  limitation: the action was brought out of time

# How a defence shares out the fault. The figures are per cent, and Moot's own.
fault:
  subject: fault|negligen|responsib|liab|blame|reduc
  claimant: \bplaintiff|\b(his|her|its|their) own\b
  defendant: \bdefendant
  # The figure is what comes off, whoever is named.
  lessened: \breduc
  found: {"50": '\bequally\b'}

# Patterns for what the words of a claim or an application imply.
implied:
  insurer: \b(insurance|insurers?|assurance|casualty|indemnity)\b
  guarantee: guarant|suret
  contract: made a (binding|valid) contract\.?$
  fault: \bfault|negligen
  # All that a witness says is that they cannot tell.
  unperceived: ^I (did not|didn't|do not|don't|could not|couldn't|cannot|can't) (notice|see|know|recall|remember|say|tell) (whether|if)\b[^,;]*$
  remand: \bnew trial\b
  total: total
  value: worth|valued
  whether: ^whether\s
  vitiating: fraud|duress|collusion
  leading_in: ^[\s,:.;]*(for |that |because )?

# For a reader of English in a PRC court.
foreign:
  ground: {argumentative: Threatening or degrading}

# For what a plain case leaves out.
default:
  court: Moot Court
  docket: No. MC-1
  judges: [Morgan Hale, Ruth Okafor, Daniel Voss, Irene Calloway]
  counsel: [Alex Marsh, Jordan Pike, Robin Achebe, Casey Lindqvist, Dana Whitlock, Emery Sato]
  summary: "{title}: {claims}."
  denial: it is not true that {statement}
  issue: whether {statement}
  called: "{role} {name}"
  for_party: "{title}, for {party}"
  a_sum: money
  accused: My name is {name}.
  purpose: the events took place as we say
  # Words that begin a sentence and are no part of a name.
  sentence_openers: >-
    a an the no any each every some all both neither either that this these those there it he she they his her its their
    on in at by for before after when while during as if because without from under defendant plaintiff
