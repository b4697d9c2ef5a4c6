extends: _prc
id: prc-administrative
title: $prc-procedure.administrative
decision: prc-administrative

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
