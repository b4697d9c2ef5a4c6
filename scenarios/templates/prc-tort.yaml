format: moot-template/2
id: prc-tort
title: {en: Damages in tort (liability for fault), zh: 侵权损害赔偿（过错责任）}
procedure: prc-civil
cause: 侵权责任纠纷
fits: ^侵权责任|生命权|身体权|健康权|财产损害赔偿|教育机构责任|施工损害责任
told_by: 侵权|医疗费|受伤|误工费|漏水|咬伤
claims:
  - {named: '修理|维修|修复|车辆|贬值|财[产物]|施救|拖车|停运|装修', elements: [fault, loss], law: [cc1165, cc1184, tort6, tort19]}
  - {named: 医疗|医药|护理|误工|营养|伙食|残疾|伤残|死亡|丧葬|治疗, elements: [fault, loss], law: [cc1165, cc1179, tort6, tort16]}
  - {named: 赔偿|赔付|承担.*费, elements: [fault, loss], law: [cc1165, tort6]}
  - {named: 停止|道歉|排除|消除|恢复, elements: [fault], law: [cc1165, tort6]}
elements:
  - {id: fault, statement: "{against}因过错造成了{by}的损害", law: [cc1165, tort6]}
  - {id: loss, statement: "{by}因此遭受了所主张的损失（{sought}）"}
