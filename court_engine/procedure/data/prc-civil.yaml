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
    steps: [{task: call_case}, {task: open_court}, {task: recusal, side: first}, {task: recusal, side: second}]
    transitions: [{event: next, target: statements}, &judgment {event: judgment, target: judgment}]
  statements:
    title: 当事人陈述
    steps:
      - {task: invite_opening, side: first}
      - {task: opening, side: first}
      - {task: invite_second_opening, side: second}
      - {task: opening, side: second}
    transitions: [{event: next, target: issues}, *judgment]
  issues:
    title: 争议焦点
    steps: [{task: frame}, {task: confirm_issues, side: first}, {task: confirm_issues, side: second}]
    transitions: [{event: next, target: evidence}, *judgment]
  evidence:
    title: 举证质证
    steps:
      - {task: invite_case, side: first}
      - {task: present, side: first}
      - {task: invite_second_case, side: second}
      - {task: present, side: second}
      - {task: invite_inquiry}
      - {task: inquire, side: first}
      - {task: inquire, side: second}
    transitions: [{event: next, target: debate}, *judgment]
  debate:
    title: 法庭辩论
    steps:
      - {task: invite_closing, side: first}
      - {task: closing, side: first}
      - {task: invite_second_closing, side: second}
      - {task: closing, side: second}
      - {task: invite_rebuttal}
      - {task: rebuttal, side: first}
      - {task: rebuttal, side: second}
    transitions: [{event: next, target: last_views}, *judgment]
  last_views:
    title: 最后意见
    steps: [{task: invite_last_words}, {task: last_words, side: first}, {task: last_words, side: second}]
    transitions: [{event: next, target: mediation}, *judgment]
  mediation:
    title: 调解
    steps:
      - {task: invite_mediation}
      - {task: mediation, side: first}
      - {task: mediation, side: second}
      - {task: invite_terms, when: mediating}
      - {task: terms, side: first, when: mediating}
      - {task: terms, side: second, when: mediating}
      - {task: terms, side: first, when: mediating}
      - {task: terms, side: second, when: mediating}
      - {task: end_mediation}
    transitions: [{event: next, target: judgment}, {event: settled, target: judgment}, *judgment]
  judgment:
    title: 宣判
    steps: [{task: decide}]
    final: true
