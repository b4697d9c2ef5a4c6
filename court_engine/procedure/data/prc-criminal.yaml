extends: _prc
id: prc-criminal
title: 刑事一审公诉案件普通程序
roles: {claimant: 公诉人, respondent: 辩护人}
titles: {claimant: "公诉人 {name}", respondent: "辩护人 {name}"}
decision: prc-criminal
standard: beyond_reasonable_doubt
question_grounds: [leading, relevance, argumentative]
leading: never
# A request to exclude evidence is decided before the evidence can be relied on.
reserves_rulings: false

drills:
  questioning: {title: 只练发问和异议, tasks: [question_accused, direct, cross, object, respond]}

tasks:
  open_court:
    say: "（敲法槌）{court}今天依法公开开庭审理{title}，案号{docket}，现在开庭。传被告人{respondent}到庭。经核对，被告人身份无误，已收到起诉书副本。本案由{bench}审理。被告人有权申请回避，提出证据，申请通知新的证人到庭、调取新的证据、重新鉴定，有权自行辩护，并在辩论终结后作最后陈述。被告人、辩护人，是否听清？是否申请回避？"
  recusal: {say: [听清了，不申请回避。]}
  invite_opening:
    say: [现在进行法庭调查。先由公诉人宣读起诉书。]
  invite_second_opening:
    say: [被告人、辩护人对起诉书指控的事实和罪名有无异议？]
  opening:
    title: 指控与答辩
    prompt: 公诉人宣读起诉书；辩护人对指控的各项事实和罪名表明意见。
  summon_accused:
    act: summon
    moves: [call]
    say: ["被告人{witness}应当如实回答。公诉人可以就起诉书指控的事实讯问被告人。"]
  question_accused:
    act: examine
    title: 向被告人发问
    prompt: 一次只问一个问题，不得以诱导方式发问。问完请说“发问完毕”。
    moves: [ask, impeach, rest]
    turns: 60
  invite_defence_questions:
    act: announce
    say: [辩护人可以向被告人发问。]
  direct: {prompt: 一次只问一个问题，不得以诱导方式发问。问完请说“发问完毕”。}
  cross: {prompt: 不得以诱导方式发问。当庭证言与书面证言不一致的，可以宣读原文请其解释。}
  invite_case:
    say: [下面进行举证质证。先由公诉人举证，请说明证据名称、来源和拟证明的事实。]
  invite_second_case:
    say: [被告人、辩护人有无证据向法庭出示？]
  challenge:
    prompt: 就真实性、合法性、关联性和证明力发表意见。申请排除非法证据的，应当提供线索或者材料。
  invite_closing:
    say: [法庭调查结束，现在就定罪和量刑进行法庭辩论。先由公诉人发表公诉意见。]
  invite_second_closing:
    say: [下面由辩护人发表辩护意见。]
  invite_own_defence:
    act: announce
    say: ["被告人{respondent}，你可以自行辩护。"]
  own_defence:
    act: formality
    title: 被告人自行辩护
    prompt: 以被告人本人的身份辩护，也可以交由辩护人发表意见。
    moves: [argue, assert, deny, concede, rest]
    optional: true
    as_party: true
    say: [我的意见刚才已经向法庭讲了，其他的请辩护人替我说。, 我不认可指控，具体理由请我的辩护人发表。]
  invite_last_words:
    say: ["法庭辩论终结。被告人{respondent}，现在由你作最后陈述。"]
  last_words:
    title: 被告人最后陈述
    prompt: 以被告人本人的身份作最后陈述。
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
    title: 开庭
    steps: [{task: call_case}, {task: open_court}, {task: recusal, side: respondent}]
    transitions: [{event: next, target: indictment}, &judgment {event: judgment, target: last_statement}]
  indictment:
    title: 宣读起诉书
    steps:
      - {task: invite_opening, side: claimant}
      - {task: opening, side: claimant}
      - {task: invite_second_opening, side: respondent}
      - {task: opening, side: respondent}
      - {task: frame}
    transitions: [{event: next, target: questioning}, *judgment]
  questioning:
    title: 讯问被告人
    steps:
      - {task: summon_accused, when: accused}
      - {task: question_accused, side: claimant, when: accused}
      - {task: invite_defence_questions, when: accused}
      - {task: question_accused, side: respondent, when: accused}
    transitions: [{event: next, target: evidence}, *judgment]
  evidence:
    title: 举证质证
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
    title: 法庭辩论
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
    title: 最后陈述
    steps: [{task: invite_last_words}, {task: last_words, side: respondent}, {task: retire}]
    transitions: [{event: next, target: judgment}, {event: judgment, target: judgment}]
  judgment:
    title: 宣判
    steps: [{task: decide}]
    final: true
