format: moot-case/2
id: fish-counter
title: 邵桂芬诉常州悦禾生活超市有限公司违反安全保障义务责任纠纷案
procedure: prc-civil
cause: 违反安全保障义务责任纠纷
event_date: '2024-11-09'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: '2024年11月9日上午9时许，原告到被告经营的超市购物，行至水产区时，因鱼缸溢水、地面湿滑而摔倒。现场未铺设防滑垫，未放置警示标志，也无工作人员清理。原告随即被送往医院，诊断为左股骨颈骨折，行内固定手术，住院十六天。

    2025年6月，经司法鉴定，原告构成十级伤残，误工期180日，护理期90日。原告受伤前在一家餐饮店从事面点工作，月工资3500元，受伤后至今未能返岗。

    事发后，被告店长仅到医院探望一次，此后以原告自己不小心为由拒绝赔偿。被告作为经营场所的经营者，明知水产区容易积水而未采取措施，未尽到安全保障义务。依据《中华人民共和国民法典》第一千一百七十九条、第一千一百八十三条、第一千一百九十八条之规定，特提起诉讼，请依法判决。'
  name: 邵桂芬
- id: defendant
  role: defendant
  pleading: '答辩人已尽到合理限度内的安全保障义务。水产区每三十分钟保洁一次，事发前十五分钟刚刚拖干，通道入口立有“小心地滑”提示牌。当天上午经过该处的顾客逾百人，无其他人滑倒。

    被答辩人自身存在重大过错。其当时穿着塑料拖鞋，为抢购限时特价鸡蛋而快步穿行，并且边走边看手机，应自行承担主要责任。

    部分损失缺乏依据。被答辩人已超过退休年龄，未提供工资发放记录，误工费不应支持；医疗费中有2160元系治疗糖尿病的费用，与本案无关。答辩人已垫付的8000元应予扣除。

    综上，答辩人对被答辩人在店内摔倒一事不持异议，但不同意其赔偿主张，请求依法驳回其诉讼请求。'
  name: 常州悦禾生活超市有限公司
  aliases:
  - 常州悦禾生活超市
claims:
- id: claim-1
  title: 赔偿原告医疗费46,382.50元
  by: plaintiff
  elements:
  - id: element-1
    statement: 常州悦禾生活超市有限公司未尽到安全保障义务
  - id: element-2
    statement: 邵桂芬因此遭受了所主张的损失（赔偿原告医疗费46,382.50元）
  amount: 46382.5
- id: claim-2
  title: 赔偿护理费10,800元
  by: plaintiff
  elements:
  - element-1
  - id: element-3
    statement: 邵桂芬因此遭受了所主张的损失（赔偿护理费10,800元）
  amount: 10800
- id: claim-3
  title: 赔偿误工费21,000元
  by: plaintiff
  elements:
  - element-1
  - id: element-4
    statement: 邵桂芬因此遭受了所主张的损失（赔偿误工费21,000元）
  amount: 21000
- id: claim-4
  title: 赔偿残疾赔偿金126,400元
  by: plaintiff
  elements:
  - element-1
  - id: element-5
    statement: 邵桂芬因此遭受了所主张的损失（赔偿残疾赔偿金126,400元）
  amount: 126400
- id: claim-5
  title: 赔偿原告精神损害抚慰金5000元
  by: plaintiff
  elements:
  - element-1
  - id: element-6
    statement: 邵桂芬因此遭受了所主张的损失（赔偿原告精神损害抚慰金5000元）
  amount: 5000
- id: defence-1
  title: 已付款项应予扣除
  by: defendant
  elements:
  - id: element-7
    statement: 常州悦禾生活超市有限公司已垫付的8000元应予扣除
  defeats:
  - claim-1
  reduces_by: 8000
- id: defence-2
  title: 对方也有过错
  by: defendant
  elements:
  - id: element-8
    statement: 原告自身存在重大过错
  defeats:
  - claim-1
  reduces_by: 0
agreed:
- 常州悦禾生活超市有限公司对原告在店内摔倒一事不持异议。
exhibits:
- id: exhibit-1
  party: defendant
  kind: document
  purpose: 事发前已按时清洁地面
  exchanged: true
  label: 被告证据1
  title: 水产区保洁记录表
  text: 水产区保洁记录表：事发前已按时清洁地面
- id: exhibit-2
  party: defendant
  kind: audiovisual
  purpose: 原告快步行走并低头看手机
  exchanged: true
  label: 被告证据2
  title: 店内监控录像（光盘一张）
  text: 店内监控录像（光盘一张）：原告快步行走并低头看手机
- id: exhibit-3
  party: defendant
  kind: document
  purpose: 被告已垫付8000元
  exchanged: true
  label: 被告证据3
  title: 垫付款转账凭证
  text: 垫付款转账凭证：被告已垫付8000元
- id: exhibit-4
  party: plaintiff
  kind: document
  purpose: 原告事发时在被告处消费
  exchanged: true
  label: 证据1
  title: 购物小票
  text: 购物小票：原告事发时在被告处消费
- id: exhibit-5
  party: plaintiff
  kind: document
  purpose: 地面积水，未见警示标志
  exchanged: true
  label: 证据2
  title: 现场照片四张
  text: 现场照片四张：地面积水，未见警示标志
- id: exhibit-6
  party: plaintiff
  kind: document
  purpose: 伤情及治疗经过
  exchanged: true
  label: 证据3
  title: 门诊病历及出院记录
  text: 门诊病历及出院记录：伤情及治疗经过
- id: exhibit-7
  party: plaintiff
  kind: document
  purpose: 支出医疗费46,382.50元
  exchanged: true
  label: 证据4
  title: 医疗费发票
  text: 医疗费发票：支出医疗费46,382.50元
- id: exhibit-8
  party: plaintiff
  kind: expert
  purpose: 十级伤残及误工期、护理期
  exchanged: true
  label: 证据5
  title: 司法鉴定意见书
  text: 司法鉴定意见书：十级伤残及误工期、护理期
- id: exhibit-9
  party: plaintiff
  kind: document
  purpose: 月工资3500元，伤后停发
  exchanged: true
  label: 证据6
  title: 误工证明
  text: 误工证明：月工资3500元，伤后停发
witnesses:
- id: witness-1
  party: plaintiff
  name: 恽小梅
  role: 与邵桂芬住同一个小区
  statement:
  - 我叫恽小梅，女，1975年2月3日出生，住天宁区青竹苑9幢，与邵桂芬住同一个小区，没有亲属关系。
  - 2024年11月9日早上我也在悦禾超市买菜。九点刚过，我在水产柜台等着杀鱼，看到邵桂芬从调料区那边走过来，脚下一滑就侧着摔在地上，起不来了。地上有一大摊水，是从鱼缸里漫出来的，我的鞋也湿了。我没有看到提示牌，就用手机拍了几张照片。救护车来之前，才有一个员工拿了块黄牌子放在旁边。她手上有没有拿手机，我没注意。
- id: witness-2
  party: defendant
  name: 郝长顺
  role: 悦禾超市的保洁员
  statement:
  - 本人郝长顺，男，1966年9月20日出生，是悦禾超市的保洁员，负责生鲜区。
  - 那天我八点四十五分左右拖过水产区的地，拖完在表上签了字。提示牌平时一直放在通道口，有时候会被顾客的推车碰到一边。三号鱼缸的水泵那几天有点毛病，我跟领班钱丽说过。出事的时候我在后面倒垃圾，听到喊声才过去，看见那位顾客脚上穿的是拖鞋。
