format: moot-case/2
id: jiuba-shanghai
title: 马文斌故意伤害案
procedure: prc-criminal
event_date: 2024-11-15
hearing_date: 2025-05-20
parties:
- id: jianchayuan
  name: 东湖区人民检察院
  role: prosecution
  pleading: 2024年11月15日晚，被告人马文斌在老街烧烤店因琐事与郭亮发生争执，持啤酒瓶击打郭亮头部，致其轻伤二级。
- id: ma
  name: 马文斌
  role: defendant
  pleading: 被告人没有打郭亮，也没有伤人的想法。郭亮是醉酒后自己摔倒撞到桌角受伤的。
claims:
- id: injury
  title: 故意伤害罪
  by: jianchayuan
  against:
  - ma
  elements:
  - id: act
    statement: 被告人用啤酒瓶击打了郭亮的头部
  - id: intent
    statement: 被告人具有伤害他人的故意
  - id: harm
    statement: 郭亮的损伤达到轻伤程度
agreed:
- 案发当晚，马文斌与郭亮均在老街烧烤店就餐。
exhibits:
- id: report
  label: 证据一
  party: jianchayuan
  title: 法医鉴定意见
  text: 被鉴定人郭亮，男，34岁。其左侧头皮有一处长9厘米的创口，创内检出绿色玻璃碎屑。损伤程度评定为轻伤二级。
- id: video
  label: 证据二
  party: ma
  title: 监控情况说明
  text: 店内监控只对着收银台，没有拍到打人的过程。录像由店主于次日提供。
witnesses:
- id: guo
  name: 郭亮
  party: jianchayuan
  role: 被害人
  statement:
  - 我叫郭亮，是一名货车司机。那天晚上九点多，我和两个朋友在老街烧烤店吃饭。我喝了大概七瓶啤酒。
  - 马文斌嫌我们声音大，过来骂我。他指着我说：“今天非让你见血不可。”然后他抄起桌上的酒瓶砸在我头上。我在医院缝了十二针，住了六天院。
- id: tian
  name: 田小梅
  party: jianchayuan
  role: 烧烤店服务员
  statement:
  - 我在老街烧烤店当服务员。事发时我正在后厨端菜，没有看到是谁先动的手。我听到玻璃碎的声音就跑了出来。我出来的时候，马文斌手里还握着半截酒瓶。郭亮捂着头蹲在地上，满脸是血。后来老板打了110。
- id: deng
  name: 邓凯
  party: ma
  role: 被告人的同事
  statement:
  - 我和马文斌是同事，认识五年了。当晚是郭亮先推了马文斌一把。马文斌一直在劝他，说不想惹事。郭亮站都站不稳，自己滑倒撞在了桌角上。
  - 马文斌确实拿起过一个酒瓶。中间我去了一趟厕所，大概离开了三分钟。警察来了以后，我们都去了派出所。
