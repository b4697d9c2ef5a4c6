format: moot-template/2
id: overtime
title: {en: 'Wages, overtime and social insurance (the worker sues)', zh: 工资、加班费和社会保险（劳动者起诉）}
procedure: prc-civil
cause: 劳动争议
fits: 劳动
told_by: 加班|拖欠.{0,4}工资|考勤|劳动合同
claims:
  - {named: 年休假, elements: [employed, leave]}
  - {named: 加班, elements: [employed, worked], law: [ll44, lc31]}
  - {named: "[二双两]倍工资", elements: [employed, unwritten], law: [lc82]}
  - {named: 社会保险|社保, elements: [employed, uninsured], law: [insurance60]}
  - {named: 工资|劳动报酬, elements: [employed, unpaid], law: [lc30]}
  - {named: 确认.*存在劳动关系, elements: [employed], law: [lc7]}
elements:
  - {id: employed, statement: "{by}与{against}之间存在劳动关系", law: [lc7]}
  - {id: worked, statement: "{against}安排{by}加班，未支付加班费", law: [ld42, lc31]}
  - {id: unwritten, statement: "{against}用工超过一个月，未与{by}订立书面劳动合同", law: [lc82]}
  - {id: uninsured, statement: "{against}未为{by}缴纳社会保险费", law: [insurance60]}
  - {id: unpaid, statement: "{against}拖欠{by}的工资", law: [lc30]}
  - {id: leave, statement: "{against}未安排{by}休年休假"}
