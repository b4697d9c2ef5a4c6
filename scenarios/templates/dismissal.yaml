format: moot-template/2
id: dismissal
title: {en: Unlawful dismissal (the employee sues), zh: 违法解除劳动合同（劳动者起诉）}
procedure: prc-civil
cause: 劳动争议
fits: 劳动
told_by: 违法解除|辞退|开除|解雇
claims:
  - {named: '违法(?:解除|终止)', elements: [employed, dismissed, lawful], law: [lc87, lc47]}
  - {named: '违法(?:解除|终止)', refusing: true, elements: [justified], law: [lc87]}
  - {named: 经济补偿, elements: [employed, compensable], law: [lc46, lc47]}
  - {named: '(?:解除|终止|离职).{0,6}证明', elements: [employed, ended], law: [lc50]}
  - {named: 竞业, elements: [restricted, competed], law: [lc23]}
elements:
  - {id: employed, statement: "{by}与{against}之间存在劳动关系", law: [lc7]}
  - {id: dismissed, statement: "{against}单方解除了与{by}的劳动合同", law: [lc87]}
  - {id: lawful, statement: "{against}解除劳动合同的事由和程序合法", on_opponent: true, law: [lc39, lc40, lc43, ld44]}
  - {id: justified, statement: "{by}解除劳动合同的事由和程序合法", law: [lc39, lc40, lc43, ld44]}
  - {id: compensable, statement: 劳动合同因应当支付经济补偿的事由而解除或者终止, law: [lc46]}
  - {id: ended, statement: 双方的劳动合同已经解除或者终止, law: [lc50]}
  - {id: restricted, statement: 双方订立了竞业限制协议, law: [lc23]}
  - {id: competed, statement: "{against}到有竞争关系的单位工作，或者自营同类业务", law: [lc23]}
