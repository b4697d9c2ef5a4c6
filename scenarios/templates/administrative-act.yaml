format: moot-template/2
id: administrative-act
title: {en: Review of another administrative act, zh: 撤销其他行政行为}
procedure: prc-administrative
cause: 行政行为
fits: ^
general: true
claims:
  - {named: 撤销|违法|无效, elements: [facts, procedure], needs: any, law: [al70, al34]}
  - {named: 赔偿, after: 撤销|违法|无效, elements: [loss]}
  - {named: 责令|重新|返还|退还|恢复, after: 撤销|违法|无效, law: [al70]}
elements:
  - {id: facts, statement: "被诉行政行为证据确凿，适用法律正确", on_opponent: true, law: [al70, al34]}
  - {id: procedure, statement: "被诉行政行为由有权机关依法定程序作出", on_opponent: true, law: [al70]}
  - {id: loss, statement: "{by}因被诉行为遭受了所主张的损失（{sought}）"}
