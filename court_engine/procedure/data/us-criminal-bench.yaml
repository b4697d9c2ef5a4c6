extends: _us-trial
id: us-criminal-bench
title: $us-procedure.criminal-bench
roles: {claimant: $us-role.criminal-claimant, state_claimant: $us-role.state-claimant, respondent: $us-role.respondent}
decision: us-criminal
standard: beyond_reasonable_doubt

tasks:
  ask_appearances:
    say:
      - "Be seated. I have the defendant's written waiver of a jury and the {federal:government|prosecution}'s consent, and I approve the waiver{federal: under Fed. R. Crim. P. 23(a)}. Appearances, please."
  invite_second_case:
    say:
      - "{counsel}, the defendant need not testify or offer anything, and I will draw no inference if that is the choice. Does the defense wish to put on evidence?"
  motion:
    prompt: $us-prompt.criminal-motion

motions:
  rule-29:
    title: $us-motion.rule-29
    test: sufficiency
    cues: ['rule\s*29', '\bacquit', 'directed verdict', '\b(move|moves|motion|ask|asks)\b.{0,30}\b(judgment|dismiss)']
    say:
      - "Your Honor, the defense moves for a judgment of acquittal{federal: under Fed. R. Crim. P. 29}. Even on the {federal:government|prosecution}'s best reading, nothing shows that {statement}."
    granted:
      - Taking the evidence in the light most favorable to the {federal:government|prosecution}, no rational trier of fact could find that {statement}. The motion is granted.
    denied:
      - At this stage I take the evidence in the light most favorable to the {federal:government|prosecution}, and so taken it is sufficient. The motion is denied.
  plea:
    title: $us-motion.plea
    test: refused
    any_time: true
    by: respondent
    cues: ['\b(pleads?|to plead|plea (of|to)) guilty\b']
    denied: "A change of plea needs a hearing of its own{federal: under Fed. R. Crim. P. 11}, which this simulation does not hold. The trial will go on."
