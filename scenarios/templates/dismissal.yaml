format: moot-template/2
id: dismissal
title: {en: Unlawful dismissal (the employee sues), zh: 违法解除劳动合同（劳动者起诉）}
procedure: prc-civil
cause: 劳动争议
fits: 劳动
told_by: 违法解除|辞退|开除|解雇
claims:
  - {named: '违法(?:解除|终止)', elements: [employed, dismissed, lawful], law: [lc87, lc47]}
elements:
  - {id: employed, statement: "{by}与{against}之间存在劳动关系", law: [lc7]}
  - {id: dismissed, statement: "{against}单方解除了与{by}的劳动合同", law: [lc87]}
  - {id: lawful, statement: "{against}解除劳动合同的事由和程序合法", on_opponent: true, law: [lc39, lc40, lc43, ld44]}
