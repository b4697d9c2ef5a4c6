extends: _prc
id: prc-civil
title: 民事一审普通程序
decision: prc-civil

tasks:
  invite_mediation:
    act: announce
    say: [判决前能够调解的，还可以进行调解。调解中的让步不作为对任何一方不利的根据。双方是否愿意在法庭主持下调解？]
  mediation:
    act: mediate
    title: 是否同意调解
    prompt: 表明是否愿意调解；愿意的，可以提出金额。
    moves: [mediate, rest]
    optional: true
  invite_terms:
    act: announce
    say: [双方都有调解意愿，请各自提出方案。]
  terms:
    act: mediate
    title: 调解方案
    prompt: 提出你方可以接受的金额，接受对方的方案，或者表示不再调解。
    moves: [mediate, rest]
    optional: true
  end_mediation:
    act: announce
    say: [双方未能达成调解协议，本庭不再组织调解。现在休庭评议。（复庭）现在宣判，全体起立。]

stages:
  opening:
    title: 开庭
    steps: [{task: call_case}, {task: open_court}, {task: recusal, side: claimant}, {task: recusal, side: respondent}]
    transitions: [{event: next, target: statements}, &judgment {event: judgment, target: judgment}]
  statements:
    title: 当事人陈述
    steps:
      - {task: invite_opening, side: claimant}
      - {task: opening, side: claimant}
      - {task: invite_second_opening, side: respondent}
      - {task: opening, side: respondent}
    transitions: [{event: next, target: issues}, *judgment]
  issues:
    title: 争议焦点
    steps: [{task: frame}, {task: confirm_issues, side: claimant}, {task: confirm_issues, side: respondent}]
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
      - {task: invite_second_closing, side: respondent}
      - {task: closing, side: respondent}
      - {task: invite_rebuttal}
      - {task: rebuttal, side: claimant}
      - {task: rebuttal, side: respondent}
    transitions: [{event: next, target: last_views}, *judgment]
  last_views:
    title: 最后意见
    steps: [{task: invite_last_words}, {task: last_words, side: claimant}, {task: last_words, side: respondent}]
    transitions: [{event: next, target: mediation}, *judgment]
  mediation:
    title: 调解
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
    title: 宣判
    steps: [{task: decide}]
    final: true
