# What every court shares: the tasks, and the moves that each opens. Their wording is in the files that extend this.
standards:
  preponderance: {lead: 0}
  clear_and_convincing: {lead: 4}
  high_probability: {lead: 2}
  beyond_reasonable_doubt: {lead: 5}
  de_novo: {lead: 0}
  clear_error: {lead: 4}
  abuse_of_discretion: {lead: 4}

# What each move calls for, ahead of whatever else is waiting. A step is dropped if its `when` no longer holds.
follow_ups:
  offer:
    - {task: challenge, by: opponents}
    - {task: defend, by: speaker, when: challenged}
    - {task: rule_exhibits, when: tendered}
  ask: &question
    - {task: object, by: opponents, when: objectable}
    - {task: answer, when: unanswered}
  impeach: *question
  object:
    - {task: respond, by: examiner}
    - {task: rule_objection, when: contested}
  strike:
    - {task: respond, by: examiner, when: resisted}
    - {task: rule_objection}
  motion:
    - {task: oppose, by: opponents, when: opposable}
    - {task: rule_motion, by: speaker}
  question:
    - {task: reply, by: addressee}

tasks:
  call_case: {act: proclaim}
  frame: {act: frame, moves: [frame]}
  inquire: {act: inquire, moves: [question], silent: true}
  interject: {act: inquire, moves: [question], silent: true}
  intervene: {act: intervene, moves: [admonish, question], optional: true}
  rule_exhibits: {act: rule_exhibits, moves: [rule_exhibit]}
  rule_objection: {act: rule_objection, moves: [rule]}
  rule_motion: {act: rule_motion, moves: [rule_motion]}
  decide: {act: decide, moves: [rule_exhibit, weigh, decide]}
  answer: {act: answer, moves: [answer]}

  opening: {act: open, moves: [assert, deny, concede, rest]}
  challenge: {act: challenge, moves: [challenge, accept, concede, rest]}
  defend: {act: defend, moves: [respond, rest], optional: true}
  call: {act: call, moves: [call, offer, rest], turns: 10}
  direct: {act: examine, moves: [ask, impeach, offer, strike, rest], turns: 60}
  cross: {act: examine, moves: [ask, impeach, offer, strike, rest], turns: 60}
  redirect: {act: examine, moves: [ask, impeach, offer, strike, rest], turns: 10}
  recross: {act: examine, moves: [ask, impeach, strike, rest], turns: 10}
  object: {act: object, moves: [object, strike, rest], silent: true}
  respond: {act: respond, moves: [respond, withdraw, rest], optional: true}
  oppose: {act: oppose, moves: [argue, assert, deny, concede, respond, rest], optional: true}
  reply: {act: reply, moves: [reply, argue, assert, deny, concede, rest]}
  closing: {act: argue, moves: [argue, assert, deny, concede, rest], turns: 4, hot: 1}
  rebuttal: {act: argue, moves: [argue, assert, deny, concede, rest], turns: 2, rebuttal: true}
