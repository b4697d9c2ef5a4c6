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
      - Your Honor, the defense moves for judgment on partial findings under Fed. R. Civ. P. 52(c). The plaintiff has been fully heard and has not shown that {statement}.
    granted:
      - The plaintiff has been fully heard, and the evidence does not show that {statement}. The motion is granted. My findings follow.
    denied:
      - I decline to render judgment until the close of the evidence. The motion is denied.
      - There is evidence on each element, and I want to hear the rest before I weigh it. Denied.
