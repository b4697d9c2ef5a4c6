extends: _court
language: zh
titles: {judge: $prc-speaker.judge, associate: $prc-speaker.associate, clerk: $prc-speaker.clerk, witness: $prc-speaker.witness, accused: $prc-speaker.accused,
  claimant: $prc-speaker.claimant, respondent: $prc-speaker.respondent, third_party: $prc-speaker.third-party, party: $prc-speaker.party}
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
    any_time: true
    late_in: [last_views, mediation, last_statement]
    cues: ['(申请|要求|请求)[^，,。]{0,20}回避', '(?:应当|应该).{0,4}回避']
    say: "我方申请回避。{ground}"
    granted: "现在休庭，回避申请依法报请决定。（复庭）经审查，申请理由成立，决定准许，相关人员已经更换。继续开庭。"
    denied: "现在休庭，回避申请依法报请决定。（复庭）{role}未能说明法定的回避事由，依照《中华人民共和国民事诉讼法》第四十七条，决定驳回。继续开庭。"
    otherwise:
      unproved: "现在休庭，回避申请依法报请决定。（复庭）{role}所称“{words}”，如果属实，属于《中华人民共和国民事诉讼法》第四十七条规定的{kind}的情形。但{role}没有提供证据，经核查也未发现该情形，决定驳回。不服本决定，可以申请复议一次。继续开庭。"
      no_ground: "{role}所称“{words}”，不属于《中华人民共和国民事诉讼法》第四十七条规定的回避情形，决定驳回。继续开庭。"
      late: 回避申请应当在法庭辩论终结前提出，不予准许。
  appraisal:
    title: $prc-motion.appraisal
    test: inquiry
    any_time: true
    late_in: [debate, last_views, mediation, last_statement]
    cues: ['(申请|请求|要求)(?!.*(判令|采信|排除|认定))[^，,。]{0,40}?(鉴定|勘验|司法审计)(?!意见|人|书|费|报告|结论|机构|笔录)']
    granted: "{role}申请鉴定的事项与待证事实有关，依照《中华人民共和国民事诉讼法》第七十九条，予以准许，鉴定人由双方协商确定，协商不成由本院指定。（模拟庭审无法实际委托鉴定，庭审按现有证据继续。）"
    denied: "申请鉴定的事项与待证事实无关联，依照《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第一百二十一条，不予准许。"
    otherwise:
      unstated: "{role}没有说明鉴定的对象和要证明的事实，不予准许。"
      late: "法庭调查已经结束，{role}未在举证期限内申请鉴定，依照《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第一百二十一条，不予准许。"
  production:
    title: $prc-motion.production
    test: inquiry
    any_time: true
    late_in: [debate, last_views, mediation, last_statement]
    cues: ['(申请|请求|要求)[^，,。]{0,16}(调取|调查收集|调查取证|调查令|责令.{1,12}提[交供])']
    granted: "{role}申请调取的证据与待证事实有关，依照《中华人民共和国民事诉讼法》第六十七条，予以准许。（模拟庭审无法实际调取证据，庭审按现有证据继续。）"
    denied: "申请调取的证据与待证事实无关联，依照《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第九十五条，不予准许。"
    otherwise:
      unstated: "{role}没有说明调取什么证据、由谁保存，不予准许。"
      late: 法庭调查已经结束，调取证据的申请没有在举证期限内提出，不予准许。
  issue:
    title: $prc-motion.issue
    test: issue
    any_time: true
    late_in: [last_views, mediation, last_statement]
    cues: ['(增加|补充|追加|增列|新增|加上)[^，,。：:]{0,8}焦点(问题)?', '(还有|另有|遗漏了?)[^，,。：:]{0,6}焦点']
    granted: "{role}提出的“{words}”与本案有关，增列为争议焦点，由{role}承担举证责任。请各方围绕该焦点举证、辩论。"
    denied: "{role}提出的“{words}”与本案的请求和抗辩无关，不列为争议焦点。"
    otherwise:
      covered: "{role}提出的问题已经包含在“{issue}”之中，不再另列，可以在该焦点下发表意见。"
      unstated: "{role}没有说明要增加的焦点是什么。争议焦点不变。"
      late: 法庭辩论已经终结，不再增加争议焦点。
  adjournment:
    title: $prc-motion.adjournment
    test: refused
    any_time: true
    cues: ['(申请|请求|要求)[^，,。]{0,6}(延期|休庭|中止(审理|诉讼)|延长举证)']
    denied: 各方均已到庭，现有材料不足以表明必须延期或者中止审理，不予准许。（模拟庭审只能一次开完。）继续开庭。

drills:
  evidence: {title: $prc-drill.evidence, tasks: [present, challenge, defend]}
  debate: {title: $prc-drill.debate, tasks: [closing, rebuttal, reply]}

tasks:
  time_up:
    act: announce
    say: ["{role}，时间已到。"]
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
    to_a_party: "{witness}作为当事人接受询问，应当如实陈述。（{witness}签署并宣读保证书。）先由{witness_side}一方发问。"
  direct: {title: $prc-task.direct, prompt: $prc-prompt.direct, turns: 60}
  invite_cross:
    act: announce
    say: ["{role}有无问题向证人发问？", "下面由{role}向证人发问。"]
    to_a_party: "{role}有无问题向{witness}发问？"
  cross: {title: $prc-task.cross, prompt: $prc-prompt.cross, turns: 60}
  excuse:
    act: announce
    say: ["请证人退庭，庭后核对笔录并签字。{role}继续举证。"]
    to_a_party: "询问结束。{role}继续举证。"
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
