format: moot-template/2
id: trademark
title: {en: Trademark infringement, zh: 侵害商标权}
procedure: prc-civil
cause: 侵害商标权纠纷
fits: 侵害商标权|商标侵权
claims:
  - {named: "停止|道歉|消除影响|恢复名誉|删除|销毁", elements: [owner, used], law: [tm57]}
  - {named: '^(?!.*(?:补充|连带).{0,4}责任).*(?:赔偿|赔付|退还|[费金]\W*\d|损失)', elements: [owner, used, loss], law: [tm57]}
elements:
  - {id: owner, statement: "{by}享有涉案注册商标专用权", law: [tm57]}
  - {id: used, statement: "{against}未经许可使用了相同或者近似的商标，或者销售了侵权商品", law: [tm57]}
  - {id: loss, statement: "{by}因此遭受了所主张的损失（{sought}）"}
