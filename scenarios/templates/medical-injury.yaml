format: moot-template/2
id: medical-injury
title: {en: Medical injury, zh: 医疗损害}
procedure: prc-civil
cause: 医疗损害责任纠纷
fits: 医疗损害
claims:
  - {named: "停止|道歉|消除影响|恢复名誉|删除|销毁", elements: [fault, cause], law: [cc1218]}
  - {named: '^(?!.*(?:补充|连带).{0,4}责任).*(?:赔偿|赔付|退还|[费金]\W*\d|损失)', elements: [fault, cause, loss], law: [cc1218]}
elements:
  - {id: fault, statement: "{against}在诊疗中存在过错", law: [cc1218]}
  - {id: cause, statement: "诊疗行为造成了患者的损害", law: [cc1218]}
  - {id: loss, statement: "{by}因此遭受了所主张的损失（{sought}）"}
