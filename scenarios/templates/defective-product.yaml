format: moot-template/2
id: defective-product
title: {en: Defective product, zh: 产品责任}
procedure: prc-civil
cause: 产品责任纠纷
fits: 产品.{0,3}责任
claims:
  - {named: "停止|道歉|消除影响|恢复名誉|删除|销毁", elements: [defect, cause], law: [cc1202, cc1203]}
  - {named: '^(?!.*(?:补充|连带).{0,4}责任).*(?:赔偿|赔付|退还|[费金]\W*\d|损失)', elements: [defect, cause, loss], law: [cc1202, cc1203]}
elements:
  - {id: defect, statement: "涉案产品存在缺陷", law: [cc1202, cc1203]}
  - {id: cause, statement: "该缺陷造成了{by}的损害", law: [cc1202, cc1203]}
  - {id: loss, statement: "{by}因此遭受了所主张的损失（{sought}）"}
