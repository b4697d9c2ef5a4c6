format: moot-template/2
id: reputation
title: {en: Injury to reputation, zh: 名誉权}
procedure: prc-civil
cause: 名誉权纠纷
fits: 名誉权
claims:
  - {named: "停止|道歉|消除影响|恢复名誉|删除|销毁", elements: [published, untrue, lowered], law: [cc1024]}
  - {named: '^(?!.*(?:补充|连带).{0,4}责任).*(?:赔偿|赔付|退还|[费金]\W*\d|损失)', elements: [published, untrue, lowered, loss], law: [cc1024]}
elements:
  - {id: published, statement: "{against}发布了涉案言论", law: [cc1024]}
  - {id: untrue, statement: "该言论与事实不符，或者带有侮辱性", law: [cc1024]}
  - {id: lowered, statement: "{by}的社会评价因此降低", law: [cc1024]}
  - {id: loss, statement: "{by}因此遭受了所主张的损失（{sought}）"}
