format: moot-case/2
id: zhuiwei-shigu
title: 林秀英诉顺通货运公司交通事故责任纠纷案
procedure: prc-civil
event_date: 2024-09-03
hearing_date: 2025-06-09
parties:
- id: lin
  name: 林秀英
  role: plaintiff
  pleading: 被告的司机赵国栋在送货途中驾驶货车闯红灯，撞倒骑电动车的原告，造成原告右腿骨折，产生医疗费和误工损失。
- id: shuntong
  name: 顺通货运公司
  role: defendant
  pleading: 赵国栋是绿灯正常通行，原告突然横穿马路。事发时赵国栋已经下班，属于私自用车。原告的腿伤是旧伤。
claims:
- id: damages
  title: 赔偿损失
  by: lin
  against:
  - shuntong
  amount: 86000
  elements:
  - id: fault
    statement: 赵国栋驾驶货车存在过错。
  - id: duty
    statement: 事故发生时赵国栋正在执行工作任务。
  - id: harm
    statement: 事故造成原告受伤并产生损失。
agreed:
- 2024年9月3日18时许，赵国栋驾驶的货车与林秀英的电动车在建设路路口相撞。
exhibits:
- id: record
  label: 证据一
  party: lin
  title: 出院记录
  text: 患者因车祸致右胫骨骨折入院。住院二十一天，医疗费共计52300元。患者无药物过敏史。
- id: clock
  label: 证据二
  party: shuntong
  title: 考勤表
  text: 赵国栋9月3日17时05分打卡下班。本表由人事部保管。
witnesses:
- id: pan
  name: 潘红
  party: lin
  role: 路口的水果摊主
  statement:
  - 我在建设路路口卖水果，已经摆了十年摊了。那天傍晚下着小雨，路上人不多。我看到货车那个方向已经是红灯了，它没有减速就冲了过去。车速很快，我估计有七十码。
  - 林秀英被撞出去好几米，抱着右腿起不来。货车车厢里装满了快递包裹。是我打的120。我以前不认识林秀英。
- id: zhao
  name: 赵国栋
  party: shuntong
  role: 货车司机
  statement:
  - 我今年四十五岁，2019年进入顺通货运公司开车。我通过停止线的时候还是绿灯。电动车突然从右边窜出来，我根本来不及刹车。出事前我低头看了一眼手机。
  - 当天下班后，调度又让我把最后一车货送到城东网点。事故发生后，我立即下车查看并报了警。
- id: qiu
  name: 邱雅琴
  party: shuntong
  role: 被告的车队主管
  statement:
  - 我负责车队的排班和车辆管理。公司规定下班后一律不准把车开出去。9月3日晚上公司没有给赵国栋安排任何任务。我去医院看望林秀英时，听她女儿说她的右腿前年就摔断过。公司出于人道垫付了一万元。
