format: moot-case/2
id: hotpot-lease
title: 锦沙栖云商业管理有限公司诉锦沙市拾味餐饮有限公司等房屋租赁合同纠纷案
procedure: prc-civil
cause: 房屋租赁合同纠纷
event_date: '2024-07-01'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: 拾味公司承租原告栖云里3栋101号商铺经营火锅店，租期五年，月租金32000元，另按月缴纳物业服务费2400元。双方约定，欠租超过六十日的，出租人有权解约并收取相当于两个月租金的违约金。廖晓棠以个人名义提供担保。自2024年7月起，拾味公司停止付款，经两次催告仍不履行。
  name: 锦沙栖云商业管理有限公司
  aliases:
  - 锦沙栖云商业管理
- id: defendant
  role: defendant
  pleading: 2024年6月，反诉被告改造外立面时拆除公共排烟管道，至9月中旬方才恢复，致使我公司停业九十天，客源流失，无法继续经营。反诉被告违约在先，我公司有权拒付相应租金。
  name: 锦沙市拾味餐饮有限公司
  aliases:
  - 锦沙市拾味餐饮
  - 拾味公司
- id: defendant-2
  role: defendant
  name: 廖晓棠
claims:
- id: claim-1
  title: 解除原告与拾味公司于2022年5月20日签订的租赁合同
  by: plaintiff
  against:
  - defendant
  elements:
  - id: element-1
    statement: 锦沙栖云商业管理有限公司与锦沙市拾味餐饮有限公司之间的合同成立并有效
  - id: element-2
    statement: 锦沙市拾味餐饮有限公司的违约已达到可以解除合同的程度
  order: 解除原告与拾味公司于2022年5月20日签订的租赁合同
- id: claim-2
  title: 拾味公司于判决生效后十日内腾退商铺
  by: plaintiff
  against:
  - defendant
  elements:
  - id: element-3
    statement: 锦沙市拾味餐饮有限公司仍占用租赁物
  requires:
  - claim-1
  order: 拾味公司于判决生效后十日内腾退商铺
- id: claim-3
  title: 支付2024年7月至12月的欠付租金19.2万元
  by: plaintiff
  against:
  - defendant
  elements:
  - id: element-4
    statement: 锦沙栖云商业管理有限公司与锦沙市拾味餐饮有限公司之间存在租赁合同关系
  - id: element-5
    statement: 锦沙市拾味餐饮有限公司未按约支付租金
  amount: 192000
- id: claim-4
  title: 支付物业服务费14400元
  by: plaintiff
  against:
  - defendant
  elements:
  - element-1
  - id: element-6
    statement: 物业服务费已到支付期限，锦沙市拾味餐饮有限公司尚未付清
  amount: 14400
- id: claim-5
  title: 支付违约金64000元
  by: plaintiff
  against:
  - defendant
  elements:
  - element-1
  - id: element-7
    statement: 锦沙市拾味餐饮有限公司未按约履行合同义务
  - id: element-8
    statement: 合同约定了违约金
  requires:
  - claim-3
  amount: 64000
  secondary: true
- id: claim-6
  title: 廖晓棠对上述债务承担连带保证责任
  by: plaintiff
  against:
  - defendant-2
  elements:
  - id: element-9
    statement: 保证人为该债务提供了保证
  requires:
  - claim-3
  secondary: true
  order: 廖晓棠对上述债务承担连带保证责任
- id: claim-7
  title: 退还履约保证金96000元
  by: defendant
  elements:
  - id: element-10
    statement: 锦沙市拾味餐饮有限公司已向锦沙栖云商业管理有限公司支付其要求退还的履约保证金
  - id: element-11
    statement: 退还履约保证金的条件已经成就
  amount: 96000
- id: claim-8
  title: 赔偿停业损失135000元
  by: defendant
  elements:
  - id: element-12
    statement: 锦沙市拾味餐饮有限公司与锦沙栖云商业管理有限公司之间的合同成立并有效
  - id: element-13
    statement: 锦沙栖云商业管理有限公司未按约履行合同义务
  - id: element-14
    statement: 锦沙市拾味餐饮有限公司因违约遭受了所主张的损失（赔偿停业损失135000元）
  amount: 135000
- id: claim-9
  title: 赔偿装修残值损失210000元
  by: defendant
  elements:
  - element-12
  - element-13
  - id: element-15
    statement: 锦沙市拾味餐饮有限公司因违约遭受了所主张的损失（赔偿装修残值损失210000元）
  amount: 210000
agreed:
- 案涉商铺已于2022年6月1日交付使用。
- 拾味公司已交纳履约保证金96000元。
- 2024年7月1日之后的租金未再支付。
exhibits:
- id: exhibit-1
  party: plaintiff
  kind: document
  purpose: 租金标准和解除条件
  exchanged: true
  label: 证据一
  title: 《商铺租赁合同》
  text: 《商铺租赁合同》：租金标准和解除条件
- id: exhibit-2
  party: plaintiff
  kind: document
  purpose: 廖晓棠的保证责任
  exchanged: true
  label: 证据二
  title: 《个人担保函》
  text: 《个人担保函》：廖晓棠的保证责任
- id: exhibit-3
  party: plaintiff
  kind: document
  purpose: 已经催告
  exchanged: true
  label: 证据三
  title: 催款通知及快递签收记录
  text: 催款通知及快递签收记录：已经催告
- id: exhibit-4
  party: plaintiff
  kind: document
  purpose: 被告在施工期间仍在营业
  exchanged: true
  label: 证据四
  title: 商铺用电明细
  text: 商铺用电明细：被告在施工期间仍在营业
- id: exhibit-5
  party: defendant
  kind: document
  exchanged: true
  label: 证据1
  title: 三份，廖晓棠个人没有证据
  text: 三份，廖晓棠个人没有证据
- id: exhibit-6
  party: defendant
  kind: document
  purpose: 已交96000元
  exchanged: true
  label: 锦沙市拾味餐饮有限公司证据一
  title: 保证金收据
  text: 保证金收据：已交96000元
- id: exhibit-7
  party: defendant
  kind: audiovisual
  purpose: 商铺无法使用
  exchanged: true
  label: 锦沙市拾味餐饮有限公司证据二
  title: 排烟管道拆除现场视频
  text: 排烟管道拆除现场视频：商铺无法使用
- id: exhibit-8
  party: defendant
  kind: document
  purpose: 装修投入
  exchanged: true
  label: 锦沙市拾味餐饮有限公司证据三
  title: 装修工程结算书
  text: 装修工程结算书：装修投入
witnesses:
- id: witness-1
  party: plaintiff
  name: 罗启航
  statement:
  - 我叫罗启航。
- id: witness-2
  party: defendant
  name: 尹大勇
  statement:
  - 我叫尹大勇。
