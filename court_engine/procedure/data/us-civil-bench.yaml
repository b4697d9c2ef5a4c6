extends: _us-trial
id: us-civil-bench
title: U.S. federal civil bench trial
roles: {claimant: the plaintiff, respondent: the defendant, third_party: the third party}
decision: us-civil
standard: preponderance

tasks:
  motion:
    prompt: Move for judgment on partial findings if an element has no support, or say that you have no motion.

motions:
  rule-52c:
    title: Judgment on partial findings (Rule 52(c))
    test: weigh
    cues: ['52\s*\(?c', 'partial findings', 'directed verdict', '\b(move|moves|motion|ask|asks)\b.{0,30}\b(judgment|dismiss)']
    say:
      - Your Honor, the defense moves for judgment on partial findings under Fed. R. Civ. P. 52(c). The plaintiff has been fully heard and has not shown that {statement}.
    granted:
      - The plaintiff has been fully heard, and the evidence does not show that {statement}. The motion is granted. My findings follow.
    denied:
      - I decline to render judgment until the close of the evidence. The motion is denied.
      - There is evidence on each element, and I want to hear the rest before I weigh it. Denied.
