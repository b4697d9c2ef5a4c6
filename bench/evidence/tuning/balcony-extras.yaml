format: moot-case/2
id: balcony-extras
title: 杭州禾木装饰工程有限公司诉吴雪梅装饰装修合同纠纷案
procedure: prc-civil
cause: 装饰装修合同纠纷
event_date: '2024-03-10'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: 2024年3月10日，原、被告签订《家庭装修合同》，约定总价286000元，工期至2024年7月10日。被告已支付200000元。施工中被告要求增加阳台封窗，价款12000元。工程于2024年8月20日完工，被告于2024年9月1日入住。经多次催要，被告拒不支付剩余款项。
  name: 杭州禾木装饰工程有限公司
  aliases:
  - 杭州禾木装饰工程
- id: defendant
  role: defendant
  pleading: '对签订合同及已付款200000元的事实无异议。

    工程未经验收，卫生间漏水，尾款支付条件未成就。

    答辩人从未要求增加阳台封窗，封窗本就包含在合同总价内。

    请求驳回原告的诉讼请求。

    反诉称：反诉被告逾期41天完工，合同约定每逾期一天支付100元。卫生间防水不合格导致漏水，反诉原告另请他人维修，支出9500元。'
  name: 吴雪梅
claims:
- id: claim-1
  title: 支付装修尾款86000元
  by: plaintiff
  elements:
  - id: element-1
    statement: 杭州禾木装饰工程有限公司与吴雪梅订立了合同
  - id: element-2
    statement: 杭州禾木装饰工程有限公司已经完工，并向吴雪梅交付使用
  - id: element-3
    statement: 约定的付款条件已经成就，价款尚未付清
  amount: 86000
- id: claim-2
  title: 支付增项工程款12000元
  by: plaintiff
  elements:
  - id: element-4
    statement: 吴雪梅要求或者同意了合同之外的增项
  - element-2
  amount: 12000
- id: claim-3
  title: 赔偿卫生间漏水维修费9500元
  by: defendant
  elements:
  - id: element-5
    statement: 吴雪梅与杭州禾木装饰工程有限公司之间的合同成立并有效
  - id: element-6
    statement: 杭州禾木装饰工程有限公司未按约履行合同义务
  - id: element-7
    statement: 吴雪梅因违约遭受了所主张的损失（赔偿卫生间漏水维修费9500元）
  amount: 9500
- id: claim-4
  title: 支付逾期完工违约金4100元
  by: defendant
  elements:
  - element-5
  - element-6
  - id: element-8
    statement: 合同约定了违约金
  amount: 4100
agreed:
- 吴雪梅对签订合同及已付款200000元的事实无异议。
exhibits:
- id: exhibit-1
  party: plaintiff
  kind: document
  purpose: 合同价款及付款条件
  exchanged: true
  label: 证据一
  title: 《家庭装修合同》
  text: 总价286000元，完工后七日内付清尾款；业主入住视为验收合格；报价不含阳台封窗；每逾期一天支付违约金100元
- id: exhibit-2
  party: plaintiff
  kind: electronic
  purpose: 被告要求增项并已入住
  exchanged: true
  label: 证据二
  title: 微信聊天记录
  text: 2024年5月6日吴雪梅：“阳台也帮我封了吧，一万二可以。”2024年9月1日吴雪梅：“我们今天搬进来了。”
- id: exhibit-3
  party: defendant
  kind: document
  purpose: 维修费损失
  exchanged: true
  label: 被告证据一
  title: 维修发票
  text: 2024年11月5日，卫生间防水重做，金额9500元
- id: exhibit-4
  party: defendant
  kind: document
  purpose: 卫生间漏水
  exchanged: true
  label: 被告证据二
  title: 漏水照片
  text: 楼下住户天花板有水渍
witnesses:
- id: witness-1
  party: defendant
  name: 何大勇
  role: 防水维修工
  statement:
  - 2024年11月初吴雪梅请我去修卫生间。我撬开地砖，发现淋浴区的防水只刷了一遍，墙角没有刷到。我重做了防水，收了9500元。我没有防水施工资质证书。吴雪梅是我表姐。
