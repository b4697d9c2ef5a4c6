extends: _prc-sentencing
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
panel: true
confessions: 供述|讯问|口供|认罪|悔过|具结

motions:
  recusal:
    denied: "现在休庭，回避申请依法报请决定。（复庭）{role}未能说明法定的回避事由，依照《中华人民共和国刑事诉讼法》第二十九条、第三十条，决定驳回。继续开庭。"
    otherwise:
      unproved: "现在休庭，回避申请依法报请决定。（复庭）{role}所称“{words}”，如果属实，属于《中华人民共和国刑事诉讼法》第二十九条、第三十条规定的{kind}的情形。但{role}没有提供证据，经核查也未发现该情形，决定驳回。不服本决定，可以申请复议一次。继续开庭。"
      no_ground: "{role}所称“{words}”，不属于《中华人民共和国刑事诉讼法》第二十九条、第三十条规定的回避情形，决定驳回。继续开庭。"
      late: 回避申请应当在法庭辩论终结前提出，不予准许。
  appraisal:
    granted: "申请事项与本案事实有关，依照《中华人民共和国刑事诉讼法》第一百九十七条，法庭同意。（模拟庭审无法实际委托鉴定，庭审按现有证据继续。）"
    denied: "申请事项与定罪量刑的事实无关，依照《中华人民共和国刑事诉讼法》第一百九十七条，法庭不予同意。"
    otherwise: {late: 法庭调查已经结束，该申请不予同意。}
  production:
    granted: "申请调取的证据与本案事实有关，依照《中华人民共和国刑事诉讼法》第一百九十七条，法庭同意。（模拟庭审无法实际调取证据，庭审按现有证据继续。）"
    denied: "申请调取的证据与定罪量刑的事实无关，依照《中华人民共和国刑事诉讼法》第一百九十七条，法庭不予同意。"
    otherwise: {late: 法庭调查已经结束，该申请不予同意。}
  investigator:
    title: $prc-motion.investigator
    test: inquiry
    any_time: true
    late_in: [last_statement]
    cues: ['(申请|请求|要求|提请)[^，,。]{0,12}(侦查人员|办案民警|办案人员|讯问人员|调查人员|鉴定人)[^，,。]{0,8}(出庭|到庭)']
    granted: "{role}对取证情况有异议，依照《中华人民共和国刑事诉讼法》第五十九条和《最高人民法院关于适用〈中华人民共和国刑事诉讼法〉的解释》第二百四十九条，法庭同意通知有关人员出庭说明。取证的合法性由公诉机关证明。（模拟庭审只能传唤案件中已有的证人，庭审按现有证据继续；对证据合法性的异议，请在质证时提出。）"
    denied: "{role}没有提供取证违法的线索或者材料，依照《中华人民共和国刑事诉讼法》第五十八条，法庭不予同意。"
  plea:
    title: $prc-motion.plea
    test: plea
    any_time: true
    by: respondent
    cues:
      - '(?<![不未])((自愿|愿意|表示|当庭|决定)认罪(认罚)?|认罪认罚|我认罪|^(被告人)?认罪(?=\W*$))(?![^，,。]{0,14}(被迫|不是|并非|非自愿|逼|制度|具结书是|吗))'
      - '对(起诉书)?指控的(犯罪)?事实[和及与、]罪名[均都]?(没有|无|不持)异议'
    granted: "被告人{name}，法庭告知你：认罪认罚可以依法从宽处理，你有权反悔，有权获得辩护。你是否自愿认罪认罚，是否清楚其法律后果？（被告人确认自愿。）依照《中华人民共和国刑事诉讼法》第一百九十条，法庭确认认罪认罚的自愿性。只有被告人供述不能定罪，公诉人仍应举证；此后的审理以量刑为重点。"
    denied: 法庭不予确认。
  summary:
    title: $prc-motion.summary
    test: refused
    any_time: true
    cues: ['(申请|请求|要求|建议|同意)[^，,。]{0,8}(简易|速裁)程序']
    denied: "本案已经按普通程序组成合议庭开庭，不再转为《中华人民共和国刑事诉讼法》第二百一十四条规定的简易程序。对没有异议的事实，举证质证可以简化。"
  withdrawal:
    title: $prc-motion.withdrawal
    test: refused
    any_time: true
    by: claimant
    cues: ['撤回起诉|撤诉']
    denied: "依照《最高人民法院关于适用〈中华人民共和国刑事诉讼法〉的解释》第二百九十六条，撤回起诉应当由人民检察院提出并说明理由，经法院审查后裁定。公诉人的当庭表示不发生撤回的效力，继续审理。"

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
    then:
      - {task: question_accused, by: opponents}
      - {task: invite_defence_questions}
      - {task: question_accused, by: speaker}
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
    say: [我的意见刚才已经向法庭讲了，其他的请辩护人替我说。, 具体意见请我的辩护人发表。]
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
  judge.frame.none: [控辩双方对定罪的事实没有争议，下面重点调查量刑事实。]
  judge.resiling: ["辩方在笔录#{number}已经承认{given}。现在的说法与此不一致，法庭将结合其他证据审查。"]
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
      - {task: summon_accused, side: respondent, when: accused}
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
