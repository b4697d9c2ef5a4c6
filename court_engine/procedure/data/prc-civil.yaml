extends: _prc
id: prc-civil
title: $prc-procedure.civil
decision: prc-civil

tasks:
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
