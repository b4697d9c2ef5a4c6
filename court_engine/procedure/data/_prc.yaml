extends: _court
language: zh
titles: {judge: $prc-speaker.judge, associate: $prc-speaker.associate, clerk: $prc-speaker.clerk, witness: $prc-speaker.witness, accused: $prc-speaker.accused,
  claimant: $prc-speaker.claimant, respondent: $prc-speaker.respondent}
roles: {claimant: $prc-role.claimant, respondent: $prc-role.respondent, third_party: $prc-role.third-party}
exhibit_grounds: [authenticity, lawfulness, relevance, weight]
leading: always
reserves_rulings: true
standard: high_probability
standards:
  preponderance: {title: $prc-standard.preponderance}
  clear_and_convincing: {title: $prc-standard.clear-and-convincing}
  high_probability: {title: $prc-standard.high-probability}
  beyond_reasonable_doubt: {title: $prc-standard.beyond-reasonable-doubt}
  de_novo: {title: $prc-standard.de-novo}
  clear_error: {title: $prc-standard.clear-error}
  abuse_of_discretion: {title: $prc-standard.abuse-of-discretion}

follow_ups:
  call:
    - {task: swear}
    - {task: direct, by: speaker}
    - {task: invite_cross, by: opponents}
    - {task: cross, by: opponents}
    - {task: excuse, by: speaker}

motions:
  recusal:
    title: $prc-motion.recusal
    test: recusal
    cues: ['(申请|要求|请求).{0,20}回避', '应当.{0,4}回避']
    say: "我方申请回避。{ground}"
    granted: "现在休庭，回避申请依法报请决定。（复庭）经审查，申请理由成立，决定准许，相关人员已经更换。继续开庭。"
    denied: "现在休庭，回避申请依法报请决定。（复庭）经审查，申请人未能说明法定的回避事由，决定驳回。继续开庭。"

drills:
  evidence: {title: $prc-drill.evidence, tasks: [present, challenge, defend]}
  debate: {title: $prc-drill.debate, tasks: [closing, rebuttal, reply]}

tasks:
  call_case:
    say: 请肃静。现在宣布法庭纪律：未经许可，不得录音、录像、摄影，不得随意走动、鼓掌、喧哗；发言须经{address}许可。全体起立，请审判人员入庭。报告{address}，诉讼参与人均已到庭，可以开庭。
  open_court:
    act: announce
    say: "（敲法槌）{court}今天依法公开开庭审理{title}，案号{docket}，现在开庭。经核对，各方出庭人员身份无误，准予参加诉讼。本案由{bench}审理。当事人有申请回避、提供证据、进行辩论和最后陈述的权利，并应当如实陈述、遵守法庭秩序。{claimant_role}、{respondent_role}，是否听清？是否申请回避？"
  recusal:
    act: move
    title: $prc-task.recusal
    prompt: $prc-prompt.recusal
    moves: [motion, rest]
    optional: true
    say: [听清了，不申请回避。, 听清楚了，我方不申请回避。]
  invite_opening:
    act: announce
    say: ["现在进行法庭调查。首先由{role}陈述诉讼请求及所依据的事实和理由。"]
  invite_second_opening:
    act: announce
    say: ["下面由{role}答辩。", "{role}，请针对起诉发表答辩意见。"]
  opening:
    title: $prc-task.opening
    prompt: $prc-prompt.opening
  confirm_issues:
    act: formality
    title: $prc-task.confirm-issues
    prompt: $prc-prompt.confirm-issues
    moves: [assert, deny, concede, rest]
    optional: true
    say: [没有异议，也没有补充。, 同意法庭归纳的争议焦点。]
  invite_case:
    act: announce
    say: ["下面围绕争议焦点举证质证。先由{role}举证，请说明证据名称、来源和证明目的。"]
  invite_second_case:
    act: announce
    say: ["下面由{role}举证。", "{role}有无证据向法庭提交？"]
  present:
    act: present
    title: $prc-task.present
    prompt: $prc-prompt.present
    moves: [offer, argue, call, assert, deny, concede, rest]
    turns: 12
  challenge:
    title: $prc-task.challenge
    prompt: $prc-prompt.challenge
  defend:
    title: $prc-task.defend
    prompt: $prc-prompt.defend
    moves: [respond, offer, rest]
  swear:
    act: announce
    say: "传证人{witness}到庭。证人应当如实陈述亲身感知的事实，作伪证要承担法律责任。（证人签署并宣读保证书。）先由{witness_side}发问。"
  direct: {title: $prc-task.direct, prompt: $prc-prompt.direct, turns: 60}
  invite_cross:
    act: announce
    say: ["{role}有无问题向证人发问？", "下面由{role}向证人发问。"]
  cross: {title: $prc-task.cross, prompt: $prc-prompt.cross, turns: 60}
  excuse:
    act: announce
    say: ["请证人退庭，庭后核对笔录并签字。{role}继续举证。"]
  object: {title: $prc-task.object, prompt: $prc-prompt.object}
  respond: {title: $prc-task.respond, prompt: $prc-prompt.respond}
  oppose: {title: $prc-task.oppose, prompt: $prc-prompt.oppose}
  invite_inquiry:
    act: announce
    say: [举证质证结束。法庭还有几个问题需要核实。]
  reply: {title: $prc-task.reply, prompt: $prc-prompt.reply}
  invite_closing:
    act: announce
    say: ["法庭调查结束，现在进行法庭辩论。请围绕争议焦点，结合已经质证的证据发言。先由{role}发表意见。"]
  invite_second_closing:
    act: announce
    say: ["下面由{role}发表辩论意见。"]
  closing:
    title: $prc-task.closing
    prompt: $prc-prompt.closing
  invite_rebuttal:
    act: announce
    say: [双方可以互相辩论，已经发表过的意见不必重复。, 第一轮辩论结束。双方有无新的辩论意见？]
  rebuttal: {title: $prc-task.rebuttal, prompt: $prc-prompt.rebuttal, turns: 1}
  invite_last_words:
    act: announce
    say: [法庭辩论终结。请双方依次陈述最后意见。]
  last_words:
    act: last_words
    title: $prc-task.last-words
    prompt: $prc-prompt.last-words
    moves: [assert, deny, concede, rest]
    optional: true
