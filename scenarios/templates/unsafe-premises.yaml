format: moot-template/2
id: unsafe-premises
title: {en: Injury on unsafe premises, zh: 违反安全保障义务}
procedure: prc-civil
cause: 违反安全保障义务责任纠纷
fits: 安全保障义务|经营场所|公共场所
claims:
  - {named: "停止|道歉|消除影响|恢复名誉|删除|销毁", elements: [fault], law: [cc1198]}
  - {named: '^(?!.*(?:补充|连带).{0,4}责任).*(?:赔偿|赔付|退还|[费金]\W*\d|损失)', elements: [fault, loss], law: [cc1198]}
elements:
  - {id: fault, statement: "{against}未尽到安全保障义务", law: [cc1198]}
  - {id: loss, statement: "{by}因此遭受了所主张的损失（{sought}）"}
