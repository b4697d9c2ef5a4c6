extends: _prc
id: prc-civil
title: $prc-procedure.civil
decision: prc-civil
admits_by_silence: true

motions:
  withdrawal:
    title: $prc-motion.withdrawal
    test: withdrawal
    any_time: true
    late_in: [last_views, mediation]
    cues: ['(申请|请求|要求|决定|自愿|现在?|当庭|^.{0,4})(撤诉|撤回(本案的?|对[^，,。]{0,8}的|全部)?(起诉|反诉|上诉|全部诉讼请求))']
    granted: "撤诉是{role}对自己权利的处分，不违反法律规定。依照《中华人民共和国民事诉讼法》第一百四十八条，裁定准许。"
    denied: "{role}在本案中没有提出诉讼请求，无诉可撤。"
    otherwise:
      goes_on: "依照《中华人民共和国民事诉讼法》第一百四十八条，口头裁定准许{role}撤回其请求，记入笔录。依照《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第二百三十九条，其余请求继续审理。"
      late: "法庭辩论已经终结，对方不同意撤诉。依照《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第二百三十八条，裁定不予准许。"
  counterclaim:
    title: $prc-motion.counterclaim
    test: claim
    any_time: true
    by: respondent
    late_in: [last_views, mediation]
    cues: ['(提起|提出|要)反诉|^.{0,4}反诉(请求|要求)?(?=[:：,，原请要])']
    granted: "{role}的反诉“{words}”与本诉基于相同的事实，依照《中华人民共和国民事诉讼法》第一百四十三条和《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第二百三十三条，本院予以受理，合并审理。反诉所依据的事实由{role}举证。"
    denied: "{role}的反诉“{words}”与本诉的事实、理由没有关联，依照《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第二百三十三条，裁定不予受理，可以另行起诉。"
    otherwise:
      unstated: "反诉应当有具体的请求和事实、理由。{role}没有说明，暂不受理。"
      late: "反诉应当在法庭辩论结束前提出。依照《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第二百三十二条，不予合并审理，可以另行起诉。"
  added-claim:
    title: $prc-motion.added-claim
    test: claim
    any_time: true
    by: claimant
    late_in: [last_views, mediation]
    cues: ['(增加|追加|新增)(一[项个])?(诉讼请求|诉请|请求)(?![^，,。]{0,4}(金额|至|到))']
    granted: "{role}增加的请求“{words}”与本案有关，依照《中华人民共和国民事诉讼法》第一百四十三条，合并审理。请于庭后补交案件受理费。"
    denied: "{role}增加的请求“{words}”与本案的事实没有关联，不予合并审理，可以另行起诉。"
    otherwise:
      unstated: "{role}没有说明增加什么请求，仍按原诉讼请求审理。"
      late: "增加诉讼请求应当在法庭辩论结束前提出。依照《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第二百三十二条，不予合并审理。"
  amendment:
    title: $prc-motion.amendment
    test: amendment
    any_time: true
    # The first cue is ruled on even if no change can be made out. The second counts only if it names a claim.
    cues:
      - '(变更|减少|调整|降低|增加|放弃|撤回)[^，,。]{0,10}(诉讼请求|诉请|反诉请求)|(诉讼请求|诉请)[^，,。]{0,6}(变更|调整)'
      - '变更为|调整为|改[为成]|减[为至到]|放弃|不再(主张|要求)|不(要|主张|要求)了|只(主张|要求)'
    granted: "依照《中华人民共和国民事诉讼法》第五十四条，准许{role}变更请求：{changes}。本庭按变更后的请求审理。"
    denied: "{role}没有说明变更哪一项请求、变更为多少，仍按原请求审理。"
    otherwise:
      raised: "依照《中华人民共和国民事诉讼法》第五十四条，准许{role}变更请求：{changes}。增加的部分应当补交案件受理费，并提供证据。"
  limitation:
    title: $prc-motion.limitation
    test: limitation
    any_time: true
    by: respondent
    cues: ['(已过|已经过了?|过了|超过了?|已超|超出了?)[^，,。]{0,8}时效', '时效[^，,。未没不]{0,6}(届满|已过|经过|抗辩)']
    granted: "{role}提出诉讼时效抗辩，记录在案，依照《中华人民共和国民法典》第一百八十八条、第一百九十二条审查。时效期间届满的事实由{role}举证。"
    denied: "{role}提出诉讼时效抗辩，记录在案。依照《中华人民共和国民法典》第一百八十八条，诉讼时效期间为三年。本案事实发生于{event}，至今日尚不满三年，该抗辩不能成立。"
  joinder:
    title: $prc-motion.joinder
    test: joinder
    any_time: true
    late_in: [last_views, mediation]
    cues: ['(追加|通知)(?P<person>[^，,。为作]{2,30})作?为[^，,。]{0,10}(第三人|被告|原告|当事人)', '(申请|请求|要求)[^，,。]{0,4}追加[^，,。]{0,6}(第三人|被告|当事人)']
    granted: "本案的处理结果可能与{person}有法律上的利害关系，依照《中华人民共和国民事诉讼法》第五十九条，准许其参加诉讼。（模拟庭审不能中途增加当事人，庭审在现有当事人之间继续。要让其出庭，请在案件中加入该当事人后重新开庭。）"
    denied: "在案材料不能表明本案的处理结果与{person}有法律上的利害关系，不符合《中华人民共和国民事诉讼法》第五十九条的规定，不予追加。"
    otherwise:
      witness: "本案的请求不要求{person}承担责任，其所知的事实可以通过出庭作证查明，没有依照《中华人民共和国民事诉讼法》第五十九条追加的必要，不予准许。"
      party: "{person}已经是本案当事人，无需追加。"
      unstated: "{role}没有说明追加谁、与本案有何利害关系，不予准许。"
      late: 法庭辩论已经终结，追加当事人的申请不予准许。
  jurisdiction:
    title: $prc-motion.jurisdiction
    test: refused
    any_time: true
    by: respondent
    cues: ['(提出|有)管辖权?异议|对管辖权?(提出|有)异议|(本院|贵院|法院)对本案(没有|无)管辖权|请求.{0,6}移送']
    denied: "依照《中华人民共和国民事诉讼法》第一百三十条，管辖权异议应当在提交答辩状期间提出。{role}当庭提出，本院不予审查。"

tasks:
  invite_counter_answer:
    act: announce
    say: ["本诉与反诉合并审理。下面由{role}针对反诉答辩。"]
  counter_answer:
    act: open
    title: $prc-task.counter-answer
    prompt: $prc-prompt.counter-answer
    moves: [assert, deny, concede, rest]
    optional: true
    say: [不同意对方的反诉请求，请求予以驳回。]
  invite_mediation:
    act: announce
    say: [判决前能够调解的，还可以进行调解。调解中的让步不作为对任何一方不利的根据。双方是否愿意在法庭主持下调解？]
  mediation:
    act: mediate
    title: $prc-task.mediation
    prompt: $prc-prompt.mediation
    moves: [mediate, rest]
    optional: true
  invite_terms:
    act: announce
    say: [双方都有调解意愿，请各自提出方案。]
  terms:
    act: mediate
    title: $prc-task.terms
    prompt: $prc-prompt.terms
    moves: [mediate, rest]
    optional: true
  end_mediation:
    act: announce
    say: [双方未能达成调解协议，本庭不再组织调解。现在休庭评议。（复庭）现在宣判，全体起立。]

stages:
  opening:
    title: $prc-stage.opening
    steps: [{task: call_case}, {task: open_court}, {task: recusal, side: claimant}, {task: recusal, side: respondent}]
    transitions: [{event: next, target: statements}, &judgment {event: judgment, target: judgment}]
  statements:
    title: $prc-stage.statements
    steps:
      - {task: invite_opening, side: claimant}
      - {task: opening, side: claimant}
      - {task: invite_second_opening, side: respondent}
      - {task: opening, side: respondent}
      - {task: invite_counter_answer, side: claimant, when: counterclaimed}
      - {task: counter_answer, side: claimant, when: counterclaimed}
    transitions: [{event: next, target: issues}, *judgment]
  issues:
    title: $prc-stage.issues
    steps: [{task: frame}, {task: confirm_issues, side: claimant}, {task: confirm_issues, side: respondent}]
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
      - {task: invite_second_closing, side: respondent}
      - {task: closing, side: respondent}
      - {task: invite_rebuttal}
      - {task: rebuttal, side: claimant}
      - {task: rebuttal, side: respondent}
    transitions: [{event: next, target: last_views}, *judgment]
  last_views:
    title: $prc-stage.last-views
    steps: [{task: invite_last_words}, {task: last_words, side: claimant}, {task: last_words, side: respondent}]
    transitions: [{event: next, target: mediation}, *judgment]
  mediation:
    title: $prc-stage.mediation
    steps:
      - {task: invite_mediation}
      - {task: mediation, side: claimant}
      - {task: mediation, side: respondent}
      - {task: invite_terms, when: mediating}
      - {task: terms, side: claimant, when: mediating}
      - {task: terms, side: respondent, when: mediating}
      - {task: terms, side: claimant, when: mediating}
      - {task: terms, side: respondent, when: mediating}
      - {task: end_mediation}
    transitions: [{event: next, target: judgment}, {event: settled, target: judgment}, *judgment]
  judgment:
    title: $prc-stage.judgment
    steps: [{task: decide}]
    final: true
