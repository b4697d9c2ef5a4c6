extends: _prc
id: prc-administrative
title: $prc-procedure.administrative
decision: prc-administrative
panel: true

motions:
  recusal:
    denied: "现在休庭，回避申请依法报请决定。（复庭）{role}未能说明法定的回避事由，依照《中华人民共和国行政诉讼法》第五十五条，决定驳回。继续开庭。"
    otherwise:
      unproved: "现在休庭，回避申请依法报请决定。（复庭）{role}所称“{words}”，如果属实，属于《中华人民共和国行政诉讼法》第五十五条规定的{kind}的情形。但{role}没有提供证据，经核查也未发现该情形，决定驳回。不服本决定，可以申请复议一次。继续开庭。"
      no_ground: "{role}所称“{words}”，不属于《中华人民共和国行政诉讼法》第五十五条规定的回避情形，决定驳回。继续开庭。"
      late: 回避申请应当在法庭辩论终结前提出，不予准许。
  production:
    granted: "{role}申请调取的证据与本案有关，依照《中华人民共和国行政诉讼法》第四十一条，予以准许。（模拟庭审无法实际调取证据，庭审按现有证据继续。）"
    by: claimant
  withdrawal:
    title: $prc-motion.withdrawal
    test: withdrawal
    any_time: true
    cues: ['(申请|请求|要求|决定|自愿|现在?|当庭|^.{0,4})(撤诉|撤回(本案的?)?起诉)']
    granted: "依照《中华人民共和国行政诉讼法》第六十二条，裁定准许{role}撤回起诉。"
    denied: "{role}在本案中没有提出诉讼请求，无诉可撤。"
  joinder:
    title: $prc-motion.joinder
    test: joinder
    any_time: true
    late_in: [last_views, mediation]
    cues: ['(追加|通知)(?P<person>[^，,。为作]{2,30})作?为[^，,。]{0,10}(第三人|被告|原告|当事人)', '(申请|请求|要求)[^，,。]{0,4}追加[^，,。]{0,6}(第三人|被告|当事人)']
    granted: "本案的处理结果可能与{person}有法律上的利害关系，依照《中华人民共和国行政诉讼法》第二十九条，准许其参加诉讼。（模拟庭审不能中途增加当事人，庭审在现有当事人之间继续。要让其出庭，请在案件中加入该当事人后重新开庭。）"
    denied: "在案材料不能表明本案的处理结果与{person}有法律上的利害关系，不符合《中华人民共和国行政诉讼法》第二十九条的规定，不予追加。"
    otherwise:
      witness: "本案的请求不要求{person}承担责任，其所知的事实可以通过出庭作证查明，没有依照《中华人民共和国行政诉讼法》第二十九条追加的必要，不予准许。"
      party: "{person}已经是本案当事人，无需追加。"
      unstated: "{role}没有说明追加谁、与本案有何利害关系，不予准许。"
      late: 法庭辩论已经终结，追加当事人的申请不予准许。

tasks:
  open_court:
    say: "（敲法槌）{court}今天依法公开开庭审理{title}，案号{docket}，现在开庭。经核对，各方出庭人员身份无误，被告的负责人已出庭应诉。本案由{bench}审理。当事人在行政诉讼中的法律地位平等，有申请回避、提供证据、进行辩论和最后陈述的权利。原告、被告，是否听清？是否申请回避？"
  invite_opening:
    say: ["现在进行法庭调查。本案审查的是被诉行政行为是否合法。先由{role}明确被诉行政行为，陈述诉讼请求和理由。"]
  invite_case:
    say: ["被告对作出的行政行为负有举证责任。先由{role}就职权、事实、程序和法律适用举证。"]
  invite_second_case:
    say: ["下面由{role}举证。原告提供的证据不成立的，不免除被告的举证责任。"]
  retire:
    act: announce
    say: [现在休庭，由合议庭评议。（复庭）现在宣判，全体起立。]

stages:
  opening:
    title: $prc-stage.opening
    steps: [{task: call_case}, {task: open_court}, {task: recusal, side: claimant}, {task: recusal, side: respondent}]
    transitions: [{event: next, target: statements}, &judgment {event: judgment, target: judgment}]
  statements:
    title: $prc-stage.administrative-statements
    steps:
      - {task: invite_opening, side: claimant}
      - {task: opening, side: claimant}
      - {task: invite_second_opening, side: respondent}
      - {task: opening, side: respondent}
      - {task: frame}
      - {task: confirm_issues, side: claimant}
      - {task: confirm_issues, side: respondent}
    transitions: [{event: next, target: agency_evidence}, *judgment]
  agency_evidence:
    title: $prc-stage.agency-evidence
    steps: [{task: invite_case, side: respondent}, {task: present, side: respondent}]
    transitions: [{event: next, target: plaintiff_evidence}, *judgment]
  plaintiff_evidence:
    title: $prc-stage.plaintiff-evidence
    steps:
      - {task: invite_second_case, side: claimant}
      - {task: present, side: claimant}
      - {task: invite_inquiry}
      - {task: inquire, side: respondent}
      - {task: inquire, side: claimant}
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
    steps: [{task: invite_last_words}, {task: last_words, side: claimant}, {task: last_words, side: respondent}, {task: retire}]
    transitions: [{event: next, target: judgment}, *judgment]
  judgment:
    title: $prc-stage.judgment
    steps: [{task: decide}]
    final: true
