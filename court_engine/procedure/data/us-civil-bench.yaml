extends: _us-trial
id: us-civil-bench
title: $us-procedure.civil-bench
roles: {claimant: $us-role.claimant, respondent: $us-role.respondent, third_party: $us-role.third-party}
decision: us-civil
standard: preponderance

tasks:
  motion:
    prompt: $us-prompt.motion

motions:
  rule-52c:
    title: $us-motion.rule-52c
    test: weigh
    cues: ['52\s*\(?c', 'partial findings', 'directed verdict', '\b(move|moves|motion|ask|asks)\b.{0,30}\b(judgment|dismiss)']
    say:
      - "Your Honor, the defense moves for judgment on partial findings{federal: under Fed. R. Civ. P. 52(c)}. The plaintiff has been fully heard and has not shown that {statement}."
    granted:
      - The plaintiff has been fully heard, and the evidence does not show that {statement}. The motion is granted. My findings follow.
    denied:
      - I decline to render judgment until the close of the evidence. The motion is denied.
      - There is evidence on each element, and I want to hear the rest before I weigh it. Denied.
    otherwise:
      counterclaim: A counterclaim is still to be heard, so I decline to render judgment until the close of the evidence.
  withdrawal:
    title: $us-motion.withdrawal
    test: withdrawal
    any_time: true
    late_in: [closings]
    cues:
      - '\b(voluntar(y|ily) dismiss\w*|withdraws?|drops?) (of )?(the|this|our|its|her|his) (action|case|suit|lawsuit|complaint|counterclaim)\b'
      - '\b(dismiss (our|its own|my)|voluntary dismissal\W*$|41\s*\(a\))( (action|case|suit|lawsuit|complaint|counterclaim)\b|(?<=[)l]))'
    granted: "The request is granted{federal: under Fed. R. Civ. P. 41(a)(2)}, and the action is dismissed without prejudice."
    denied: Your client has no claim to dismiss, counsel.
    otherwise:
      goes_on: "Your client's claims are dismissed without prejudice{federal: under Fed. R. Civ. P. 41}. The trial goes on as to the rest."
      late: "The evidence is closed, and the other side is entitled to a decision. Dismissal{federal: under Fed. R. Civ. P. 41(a)(2)} is denied."
  amendment:
    title: $us-motion.amendment
    test: amendment
    any_time: true
    # The first cue is ruled on even if no change can be made out. The second counts only if it names a claim.
    cues:
      - '\b(to amend|amends?) (the|our|its|her|his) (complaint|pleadings?|prayer|demand|claims?|counterclaim)\b'
      - '\b(we|plaintiff|defendant|client) (now |hereby |will |voluntarily |moves? to )*(withdraws?|drops?|abandons?|dismiss(es)? (our|its)|(reduces?|increases?|lowers?) (our|its|her|his)|no longer (seeks?|claims?))\b'
    granted: "Leave to amend is granted{federal: under Fed. R. Civ. P. 15}: {changes}."
    denied: You have not said which claim you would change, or to what sum. The pleadings stand.
  counterclaim:
    title: $us-motion.counterclaim
    test: refused
    any_time: true
    by: respondent
    cues: ['\b(add|file|bring|assert|raise)s? a (new )?counterclaim\b']
    denied: "Leave to add a counterclaim in the middle of trial is denied{federal: under Fed. R. Civ. P. 15}. The other side has had no notice of it."
