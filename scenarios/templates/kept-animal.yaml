format: moot-template/2
id: kept-animal
title: {en: Injury by a kept animal, zh: 饲养动物致害}
procedure: prc-civil
cause: 饲养动物损害责任纠纷
fits: 动物
claims:
  - {named: "停止|道歉|消除影响|恢复名誉|删除|销毁", elements: [kept], law: [cc1245]}
  - {named: '^(?!.*(?:补充|连带).{0,4}责任).*(?:赔偿|赔付|退还|[费金]\W*\d|损失)', elements: [kept, loss], law: [cc1245]}
elements:
  - {id: kept, statement: "{against}饲养的动物造成了{by}的损害", law: [cc1245]}
  - {id: loss, statement: "{by}因此遭受了所主张的损失（{sought}）"}
