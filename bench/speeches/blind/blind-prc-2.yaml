format: moot-case/2
id: blind-prc-2
title: 石桂芳诉云溪金穗农业服务有限公司财产损害赔偿纠纷案
procedure: prc-civil
event_date: 2024-06-11
hearing_date: 2025-03-20
parties:
  - {id: shi, name: 石桂芳, role: plaintiff, pleading: 金穗公司在大风天用无人机喷洒农药，药液飘入虾塘，造成小龙虾死亡，损失九万元。}
  - {id: jinsui, name: 金穗公司, role: defendant, pleading: 金穗公司作业规范，农药没有进入虾塘，小龙虾死于高温缺氧，损失数额缺乏依据。}
claims:
  - id: damage
    title: 财产损害赔偿
    by: shi
    against: [jinsui]
    amount: 90000
    elements:
      - {id: drift, statement: 金穗公司喷洒的农药飘入了石桂芳的虾塘。}
      - {id: fault, statement: 金穗公司在喷药作业中存在过错。}
      - {id: cause, statement: 小龙虾死亡是农药中毒造成的。}
      - {id: loss, statement: 石桂芳的损失为九万元。}
agreed:
  - 2024年6月11日上午，金穗公司用无人机给虾塘东侧的稻田喷洒了阿维菌素。
  - 石桂芳承包的虾塘面积为二十亩。
  - 2024年6月12日，虾塘出现大量死虾。
exhibits:
  - {id: water, label: 证据一, party: shi, title: 水质检测报告, stipulated: true, text: 县农业农村局于6月13日在虾塘取水样。水样中检出阿维菌素，浓度为小龙虾安全浓度的六倍。水样溶解氧偏低。未对死虾进行检验。}
  - {id: weather, label: 证据二, party: shi, title: 气象证明, stipulated: true, text: 6月11日上午为东风，风力五级。6月11日至12日最高气温为三十七摄氏度。}
  - {id: flight, label: 证据三, party: jinsui, title: 飞行记录和作业规程, stipulated: true, text: 无人机航线距虾塘最近十五米，没有飞越虾塘。公司作业规程要求与养殖水面保持五十米距离，风力超过三级应停止作业。}
  - {id: value, label: 证据四, party: shi, title: 损失评估报告, stipulated: true, text: 死虾约五千斤，按每斤十八元计算，损失为九万元。死虾数量依据石桂芳的陈述估算，未实际称重。}
witnesses:
  - id: ge
    name: 葛长顺
    party: shi
    role: 邻近养殖户
    statement:
      - 我的虾塘在石桂芳虾塘西边三百米。那天上午我看见药雾被风吹到她的塘面上。我闻到了刺鼻的药味。我喊飞手停下，他没有理我。
      - 第二天我帮她捞虾，装了六十多个编织袋。死虾主要集中在靠稻田的一侧。我自己塘里的虾没有死。我是石桂芳的表哥。
  - id: pan
    name: 潘志远
    party: jinsui
    role: 金穗公司无人机飞手
    statement:
      - 我持有无人机操作证，已经干了四年。那天我没有测风速。作业前我在村民微信群里发了通知。我没有单独通知石桂芳。我使用了防飘移喷头。
      - 我没有看到药液落进虾塘。6月12日我去看时，虾塘的增氧机是坏的。虾塘北边的果园在6月10日也打过药。我不知道果园用的是什么药。
