format: moot-template/2
id: administrative-penalty
title: {en: Revoking an administrative penalty, zh: 撤销行政处罚}
procedure: prc-administrative
cause: 行政处罚
fits: 处罚|罚款
told_by: 处罚|罚款
claims:
  - {named: 撤销|违法|无效, elements: [violation, procedure, proportionate], needs: any, law: [al70, al34]}
elements:
  - {id: violation, statement: "被诉处罚认定的违法事实清楚，适用法律正确", on_opponent: true, law: [ap40, al34]}
  - {id: procedure, statement: "被诉处罚由有权机关在法定期限内依法定程序作出", on_opponent: true, law: [ap17, ap36, ap44, ap45]}
  - {id: proportionate, statement: "处罚幅度与违法行为相当", on_opponent: true, law: [ap5, ap33]}
