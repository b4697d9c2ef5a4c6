format: moot-template/2
id: injured-helper
title: {en: Injury to a hired hand, zh: 提供劳务者受害}
procedure: prc-civil
cause: 提供劳务者受害责任纠纷
fits: 提供劳务者受害
claims:
  - {named: "停止|道歉|消除影响|恢复名誉|删除|销毁", elements: [hired, fault], law: [cc1192]}
  - {named: '^(?!.*(?:补充|连带).{0,4}责任).*(?:赔偿|赔付|退还|[费金]\W*\d|损失)', elements: [hired, fault, loss], law: [cc1192]}
elements:
  - {id: hired, statement: "{by}与{against}之间存在劳务关系", law: [cc1192]}
  - {id: fault, statement: "{against}对损害的发生存在过错", law: [cc1192]}
  - {id: loss, statement: "{by}因此遭受了所主张的损失（{sought}）"}
