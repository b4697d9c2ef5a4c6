extends: _prc
id: prc-criminal
title: $prc-procedure.criminal
roles: {claimant: $prc-role.criminal-claimant, respondent: $prc-role.criminal-respondent}
titles: {claimant: $prc-speaker.criminal-claimant, respondent: $prc-speaker.criminal-respondent}
decision: prc-criminal
standard: beyond_reasonable_doubt
question_grounds: [leading, relevance, argumentative]
leading: never
# A request to exclude evidence is decided before the evidence can be relied on.
reserves_rulings: false

drills:
  questioning: {title: $prc-drill.questioning, tasks: [question_accused, direct, cross, object, respond]}

tasks:
  open_court:
    say: "（敲法槌）{court}今天依法公开开庭审理{title}，案号{docket}，现在开庭。传被告人{respondent}到庭。经核对，被告人身份无误，已收到起诉书副本。本案由{bench}审理。被告人有权申请回避，提出证据，申请通知新的证人到庭、调取新的证据、重新鉴定，有权自行辩护，并在辩论终结后作最后陈述。被告人、辩护人，是否听清？是否申请回避？"
  recusal: {say: [听清了，不申请回避。]}
  invite_opening:
    say: [现在进行法庭调查。先由公诉人宣读起诉书。]
  invite_second_opening:
    say: [被告人、辩护人对起诉书指控的事实和罪名有无异议？]
  opening:
    title: $prc-task.criminal-opening
    prompt: $prc-prompt.criminal-opening
  summon_accused:
    act: summon
    moves: [call]
    say: ["被告人{witness}应当如实回答。公诉人可以就起诉书指控的事实讯问被告人。"]
  question_accused:
    act: examine
    title: $prc-task.question-accused
    prompt: $prc-prompt.question-accused
    moves: [ask, impeach, rest]
    turns: 60
  invite_defence_questions:
    act: announce
    say: [辩护人可以向被告人发问。]
  direct: {prompt: $prc-prompt.question-accused}
  cross: {prompt: $prc-prompt.criminal-cross}
  invite_case:
    say: [下面进行举证质证。先由公诉人举证，请说明证据名称、来源和拟证明的事实。]
  invite_second_case:
    say: [被告人、辩护人有无证据向法庭出示？]
  challenge:
    prompt: $prc-prompt.criminal-challenge
  invite_closing:
    say: [法庭调查结束，现在就定罪和量刑进行法庭辩论。先由公诉人发表公诉意见。]
  invite_second_closing:
    say: [下面由辩护人发表辩护意见。]
  invite_own_defence:
    act: announce
    say: ["被告人{respondent}，你可以自行辩护。"]
  own_defence:
    act: formality
    title: $prc-task.own-defence
    prompt: $prc-prompt.own-defence
    moves: [argue, assert, deny, concede, rest]
    optional: true
    as_party: true
    say: [我的意见刚才已经向法庭讲了，其他的请辩护人替我说。, 我不认可指控，具体理由请我的辩护人发表。]
  invite_last_words:
    say: ["法庭辩论终结。被告人{respondent}，现在由你作最后陈述。"]
  last_words:
    title: $prc-task.criminal-last-words
    prompt: $prc-prompt.criminal-last-words
    as_party: true
  retire:
    act: announce
    say: [现在休庭，由合议庭评议。（复庭）现在宣判，全体起立。]

phrases:
  counsel.self: [公诉人]
  counsel.self.respondent: [辩护人]
  counsel.rephrase: [换一种问法。]
  counsel.closing.start: ["审判长、审判员：根据今天法庭调查的情况，{self}发表如下意见。"]
  judge.frame.admitted: ["控辩双方对以下事实没有异议：{list}。"]
  judge.frame.disputed: ["本案调查的重点是：{list}。下面围绕上述问题进行调查。"]

stages:
  opening:
    title: $prc-stage.opening
    steps: [{task: call_case}, {task: open_court}, {task: recusal, side: respondent}]
    transitions: [{event: next, target: indictment}, &judgment {event: judgment, target: last_statement}]
  indictment:
    title: $prc-stage.indictment
    steps:
      - {task: invite_opening, side: claimant}
      - {task: opening, side: claimant}
      - {task: invite_second_opening, side: respondent}
      - {task: opening, side: respondent}
      - {task: frame}
    transitions: [{event: next, target: questioning}, *judgment]
  questioning:
    title: $prc-stage.questioning
    steps:
      - {task: summon_accused, when: accused}
      - {task: question_accused, side: claimant, when: accused}
      - {task: invite_defence_questions, when: accused}
      - {task: question_accused, side: respondent, when: accused}
    transitions: [{event: next, target: evidence}, *judgment]
  evidence:
    title: $prc-stage.evidence
    steps:
      - {task: invite_case, side: claimant}
      - {task: present, side: claimant}
      - {task: invite_second_case, side: respondent}
      - {task: present, side: respondent}
      - {task: invite_inquiry}
      - {task: inquire, side: claimant}
      - {task: inquire, side: respondent}
    transitions: [{event: next, target: debate}, *judgment]
  debate:
    title: $prc-stage.debate
    steps:
      - {task: invite_closing, side: claimant}
      - {task: closing, side: claimant}
      - {task: invite_own_defence}
      - {task: own_defence, side: respondent}
      - {task: invite_second_closing, side: respondent}
      - {task: closing, side: respondent}
      - {task: invite_rebuttal}
      - {task: rebuttal, side: claimant}
      - {task: rebuttal, side: respondent}
    transitions: [{event: next, target: last_statement}, *judgment]
  # Even a hearing that is cut short passes through here: the last statement cannot be left out.
  last_statement:
    title: $prc-stage.last-statement
    steps: [{task: invite_last_words}, {task: last_words, side: respondent}, {task: retire}]
    transitions: [{event: next, target: judgment}, {event: judgment, target: judgment}]
  judgment:
    title: $prc-stage.judgment
    steps: [{task: decide}]
    final: true
