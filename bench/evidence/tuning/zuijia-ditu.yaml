format: moot-case/2
id: zuijia-ditu
title: 马俊危险驾驶案
procedure: prc-criminal
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: prosecution
  name: 某区人民检察院
  pleading: 被告人马俊酒后在道路上驾驶小型轿车，血液酒精含量达到醉酒标准。
  role: prosecution
- id: defendant
  name: 马俊
  pleading: 当晚是代驾开的车，马俊只是在车里休息，没有驾驶。
  role: defendant
claims:
- id: claim
  title: 危险驾驶罪
  by: prosecution
  against:
  - defendant
  elements:
  - id: drove
    statement: 马俊在道路上驾驶了机动车。
  - id: drunk
    statement: 马俊当时处于醉酒状态。
agreed:
- 涉案轿车登记在马俊名下。
- 马俊持有C1驾驶证。
exhibits:
- id: x1
  label: 证据一
  party: prosecution
  title: 血液检验报告
  text: 送检血样封装完好。马俊血液中乙醇含量为156毫克/100毫升。检验人为两名注册鉴定人。
- id: x2
  label: 证据二
  party: defendant
  title: 代驾订单
  text: 下单时间为22时10分。该订单于22时25分被取消，司机未提供服务。
witnesses:
- id: w1
  name: 陈亮
  party: prosecution
  role: 交警
  statement:
  - 我在交警二大队工作。当晚我们在长江路设卡检查。我亲眼看见马俊把车开到卡点前停下。车上只有他一个人。
  - 他满身酒气，站都站不稳。我们随后通知了他的家属。
- id: w2
  name: 何东
  party: defendant
  role: 马俊的同事
  statement:
  - 我和马俊在一个部门。那天是给老主任送行。他喝了大概半斤白酒。散席时我看见他在手机上叫代驾。
  - 我先打车走了，后面的事不清楚。他平时工作很认真。
