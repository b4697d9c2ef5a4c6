format: moot-case/2
id: gangcai-huokuan
title: 鑫达钢材公司诉宏基建筑公司买卖合同纠纷案
procedure: prc-civil
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: plaintiff
  name: 鑫达钢材公司
  pleading: 双方签订钢材买卖合同，原告已按约交付钢材八十吨，被告至今未付货款三十六万元。
  role: plaintiff
- id: defendant
  name: 宏基建筑公司
  pleading: 被告没有收到第二批钢材，且已收到的钢材质量不合格，有权拒付货款。
  role: defendant
claims:
- id: claim
  title: 支付货款
  by: plaintiff
  against:
  - defendant
  elements:
  - id: contract
    statement: 双方之间存在买卖合同关系。
  - id: delivered
    statement: 鑫达公司已交付全部钢材。
  - id: unpaid
    statement: 宏基公司尚未支付货款。
- id: defect-defence
  title: 钢材质量不合格
  by: defendant
  against:
  - plaintiff
  defeats:
  - claim
  elements:
  - id: defect
    statement: 钢材质量不合格。
agreed:
- 宏基公司是滨江花园项目的施工单位。
- 双方于2024年3月1日签订《钢材购销合同》。
exhibits:
- id: x1
  label: 证据一
  party: plaintiff
  title: 送货单
  text: 3月10日送螺纹钢四十吨，收货人李军签收。3月25日送螺纹钢四十吨，收货人李军签收。本单一式三联。
- id: x2
  label: 证据二
  party: defendant
  title: 检测报告
  text: 送检样品为螺纹钢三根。样品的抗拉强度低于国家标准。报告日期为2024年4月8日。
witnesses:
- id: w1
  name: 孙涛
  party: plaintiff
  role: 鑫达公司业务员
  statement:
  - 我2018年进公司跑销售。这笔生意是我和对方赵经理谈的。两车货都是我亲自押到工地的。货款到现在一分钱也没有到账。
  - 我的提成是千分之五。
- id: w2
  name: 李军
  party: defendant
  role: 宏基公司材料员
  statement:
  - 我负责工地的材料收发。工地上有一百多个工人。八十吨钢材我都点过数，全部收到了。有一部分钢筋一弯就裂。
  - 财务说资金紧张，这笔钱先压着。我下个月就退休了。
