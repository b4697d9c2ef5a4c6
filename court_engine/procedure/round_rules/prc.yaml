format: moot-round/1
id: prc
title: $round.prc
procedures: [prc-civil, prc-civil-appeal, prc-criminal, prc-administrative]
performances:
  - {title: $prc-task.opening, tasks: [opening, counter_answer], minutes: 10}
  - {title: $prc-task.present, tasks: [present], minutes: 15}
  - {title: $prc-task.challenge, tasks: [challenge]}
  - {title: $round.questions, tasks: [direct, cross, question_accused], minutes: 15}
  - {title: $prc-task.closing, tasks: [closing, rebuttal], minutes: 15}
