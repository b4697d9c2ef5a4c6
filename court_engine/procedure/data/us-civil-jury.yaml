extends: [us-civil-bench, _us-jury]
id: us-civil-jury
title: $us-procedure.civil-jury
decision: us-civil-jury

tasks:
  motion: {prompt: $us-prompt.jury-motion}

motions:
  rule-52c: removed
  rule-50:
    title: $us-motion.rule-50
    test: sufficiency
    cues: ['rule\s*50', 'matter of law', 'directed verdict', '\b(move|moves|motion|ask|asks)\b.{0,30}\b(judgment|dismiss)']
    say:
      - Your Honor, the defense moves for judgment as a matter of law. No reasonable jury could find on this evidence that {statement}.
    granted:
      - A reasonable jury would have no legally sufficient basis to find that {statement}. The motion is granted.
    denied:
      - Taking the evidence in the plaintiff's favor, a reasonable jury could find for the plaintiff. The motion is denied.
    otherwise:
      counterclaim: A counterclaim must go to the jury in any event, so I will submit the whole case to it.
