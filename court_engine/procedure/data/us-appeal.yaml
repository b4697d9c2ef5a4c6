extends: _us
id: us-appeal
title: $us-procedure.appeal
roles: {claimant: $us-role.appeal-claimant, respondent: $us-role.appeal-respondent}
decision: us-appeal
standard: de_novo
closed_record: true

tasks:
  call_case:
    say: "All rise. The {court} is now in session. The first case is {docket}, {title}."
  invite_opening:
    say:
      - "Good morning. We have read the briefs and know the record. {counsel}, you may begin, and tell us if you wish to reserve time."
  invite_second_opening:
    say: ["Thank you, counsel. We'll hear from the appellee. {counsel}.", "Thank you. {counsel}, whenever you're ready."]
  argument:
    act: argue
    title: $us-task.argument
    prompt: $us-prompt.argument
    moves: [argue, assert, deny, concede, reserve, rest]
    turns: 8
    hot: 2
    minutes: 15
  response:
    act: argue
    title: $us-task.argument
    prompt: $us-prompt.response
    moves: [argue, assert, deny, concede, rest]
    turns: 8
    hot: 2
    minutes: 15
  reply: {moves: [reply, argue, assert, deny, concede, reserve, rest]}
  invite_rebuttal:
    say: ["{counsel}, you reserved some time.", "Rebuttal, {counsel}."]
  rebuttal: {minutes: 3, prompt: $us-prompt.appeal-rebuttal}
  time_up:
    act: announce
    say: ["Thank you, counsel. Your time has expired.", "I see the red light is on. Thank you, counsel."]
  submit:
    act: announce
    say: Thank you both. The case is submitted.

drills:
  bench: {title: $us-drill.bench, tasks: [argument, response, reply], minutes: 5}

phrases:
  counsel.address: ["Your Honors"]
  counsel.closing.start: ["May it please the Court. {counsel}, for {client}."]
  counsel.rest.argue: ["If the Court has no further questions, I'll stop there.", "Unless there are further questions, we rest on our brief."]
  counsel.rebuttal.start: ["A few words in rebuttal.", "Briefly, Your Honors."]
  judge.inquire.unproved:
    - "You need us to hold that {statement}. What is your best reason?"
    - "Where in the record do I find that {statement}?"
    - "Counsel, I haven't yet heard why we should conclude that {statement}. Can you take me there?"
  judge.inquire.pressed:
    - "As the argument stands, I'm inclined to think that {statement}. Why is that wrong?"
    - "Suppose we conclude that {statement}. What do you say we have missed?"

stages:
  called:
    title: $us-stage.called
    steps: [{task: call_case}]
    transitions: [{event: next, target: appellant}, &judgment {event: judgment, target: decision}]
  appellant:
    title: $us-stage.appellant
    steps: [{task: invite_opening, side: claimant}, {task: argument, side: claimant}]
    transitions: [{event: next, target: appellee}, *judgment]
  appellee:
    title: $us-stage.appellee
    steps: [{task: invite_second_opening, side: respondent}, {task: response, side: respondent}]
    transitions: [{event: next, target: rebuttal}, *judgment]
  rebuttal:
    title: $us-stage.rebuttal
    steps:
      - {task: invite_rebuttal, side: claimant, when: reserved}
      - {task: rebuttal, side: claimant, when: reserved}
      - {task: submit}
    transitions: [{event: next, target: decision}, *judgment]
  decision:
    title: $us-stage.appeal-decision
    steps: [{task: decide}]
    final: true
