extends: _court
language: zh
titles: {judge: "审判长 {name}", associate: "审判员 {name}", clerk: 书记员, witness: "证人 {name}", accused: "被告人 {name}",
  claimant: "原告代理人 {name}", respondent: "被告代理人 {name}"}
roles: {claimant: 原告, respondent: 被告, third_party: 第三人}
exhibit_grounds: [authenticity, lawfulness, relevance, weight]
leading: always
reserves_rulings: true
standard: high_probability
standards:
  preponderance: {title: 优势证据}
  clear_and_convincing: {title: 清楚而有说服力}
  high_probability: {title: 高度可能性}
  beyond_reasonable_doubt: {title: 排除合理怀疑}
  de_novo: {title: 全面审查}
  clear_error: {title: 明显错误}
  abuse_of_discretion: {title: 明显不当}

follow_ups:
  call:
    - {task: swear}
    - {task: direct, by: speaker}
    - {task: invite_cross, by: opponents}
    - {task: cross, by: opponents}
    - {task: excuse, by: speaker}

motions:
  recusal:
    title: 申请回避
    test: recusal
    cues: ['(申请|要求|请求).{0,20}回避', '应当.{0,4}回避']
    say: "我方申请回避。{ground}"
    granted: "现在休庭，回避申请依法报请决定。（复庭）经审查，申请理由成立，决定准许，相关人员已经更换。继续开庭。"
    denied: "现在休庭，回避申请依法报请决定。（复庭）经审查，申请人未能说明法定的回避事由，决定驳回。继续开庭。"

drills:
  evidence: {title: 只练举证质证, tasks: [present, challenge, defend]}
  debate: {title: 只练法庭辩论, tasks: [closing, rebuttal, reply]}

tasks:
  call_case:
    say: 请肃静。现在宣布法庭纪律：未经许可，不得录音、录像、摄影，不得随意走动、鼓掌、喧哗；发言须经{address}许可。全体起立，请审判人员入庭。报告{address}，诉讼参与人均已到庭，可以开庭。
  open_court:
    act: announce
    say: "（敲法槌）{court}今天依法公开开庭审理{title}，案号{docket}，现在开庭。经核对，各方出庭人员身份无误，准予参加诉讼。本案由{bench}审理。当事人有申请回避、提供证据、进行辩论和最后陈述的权利，并应当如实陈述、遵守法庭秩序。{claimant_role}、{respondent_role}，是否听清？是否申请回避？"
  recusal:
    act: move
    title: 是否申请回避
    prompt: 表明是否申请回避；申请的，应当说明理由。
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
    title: 当事人陈述
    prompt: 陈述你方的请求或答辩，对各项事实表明主张、否认还是承认。当庭承认的事实对你方有约束力。
  confirm_issues:
    act: formality
    title: 对争议焦点的意见
    prompt: 对法庭归纳的争议焦点，表明有无异议或补充。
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
    title: 举证
    prompt: 出示证据，说明名称和证明目的；也可以申请证人出庭。没有其他证据的，请说“举证完毕”。
    moves: [offer, argue, call, assert, deny, concede, rest]
    turns: 12
  challenge:
    title: 质证
    prompt: 就对方证据的真实性、合法性、关联性和证明力发表意见。
  defend:
    title: 回应质证意见
    prompt: 回应对方的质证意见；有补强证据的，可以一并出示。
    moves: [respond, offer, rest]
  swear:
    act: announce
    say: "传证人{witness}到庭。证人应当如实陈述亲身感知的事实，作伪证要承担法律责任。（证人签署并宣读保证书。）先由{witness_side}发问。"
  direct: {title: 向证人发问, prompt: 一次只问一个问题。问完请说“发问完毕”。, turns: 60}
  invite_cross:
    act: announce
    say: ["{role}有无问题向证人发问？", "下面由{role}向证人发问。"]
  cross: {title: 向对方证人发问, prompt: 一次只问一个问题。当庭证言与书面证言不一致的，可以宣读原文请其解释。, turns: 60}
  excuse:
    act: announce
    say: ["请证人退庭，庭后核对笔录并签字。{role}继续举证。"]
  object: {title: 是否提出异议, prompt: 对方已经发问。认为发问方式不当或与本案无关的，可以提出异议并说明理由。}
  respond: {title: 回应异议, prompt: 说明发问的理由，或者撤回这个问题。}
  oppose: {title: 对申请的意见, prompt: 对对方的申请发表意见。}
  invite_inquiry:
    act: announce
    say: [举证质证结束。法庭还有几个问题需要核实。]
  reply: {title: 回答法庭提问, prompt: 先正面回答，再说明理由和依据。}
  invite_closing:
    act: announce
    say: ["法庭调查结束，现在进行法庭辩论。请围绕争议焦点，结合已经质证的证据发言。先由{role}发表意见。"]
  invite_second_closing:
    act: announce
    say: ["下面由{role}发表辩论意见。"]
  closing:
    title: 法庭辩论
    prompt: 围绕争议焦点，把证据、法律和结论连起来。没有提出的理由，法庭不予考虑。
  invite_rebuttal:
    act: announce
    say: [双方可以互相辩论，已经发表过的意见不必重复。, 第一轮辩论结束。双方有无新的辩论意见？]
  rebuttal: {title: 第二轮辩论, prompt: 回应对方的辩论意见，不必重复。, turns: 1}
  invite_last_words:
    act: announce
    say: [法庭辩论终结。请双方依次陈述最后意见。]
  last_words:
    act: last_words
    title: 最后意见
    prompt: 用一两句话陈述最后意见。
    moves: [assert, deny, concede, rest]
    optional: true
