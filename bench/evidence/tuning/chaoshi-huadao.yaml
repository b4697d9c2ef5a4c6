format: moot-case/2
id: chaoshi-huadao
title: 刘桂芳诉惠民超市违反安全保障义务责任纠纷案
procedure: prc-civil
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: plaintiff
  name: 刘桂芳
  pleading: 超市地面有积水，未设置警示标志，致原告滑倒骨折，支出医疗费三万余元。
  role: plaintiff
- id: defendant
  name: 惠民超市
  pleading: 事发区域地面干燥，并已摆放警示牌。原告系自己不慎摔倒。
  role: defendant
claims:
- id: claim
  title: 赔偿损失
  by: plaintiff
  against:
  - defendant
  elements:
  - id: wet
    statement: 事发时超市地面湿滑。
  - id: warning
    statement: 超市没有设置警示标志。
  - id: loss
    statement: 刘桂芳因摔倒遭受了损失。
agreed:
- 惠民超市位于和平路18号。
- 2024年6月1日上午，刘桂芳到该超市购物。
exhibits:
- id: x1
  label: 证据一
  party: plaintiff
  title: 出院记录
  text: 患者刘桂芳，女，66岁。诊断为左股骨颈骨折，住院十五天。住院费用合计32600元。无药物过敏史。
witnesses:
- id: w1
  name: 张秀梅
  party: plaintiff
  role: 顾客
  statement:
  - 我和刘桂芳住一个小区。那天超市鸡蛋搞促销，我们约好一起去。走到水产区，地上有一大摊水。她脚下一滑就坐在地上起不来了。
  - 周围没有摆放任何警示牌。后来是她儿子赶来的。
- id: w2
  name: 王强
  party: defendant
  role: 超市理货员
  statement:
  - 我在惠民超市干了三年。我们早上七点半开门。那天鱼缸换水，确实洒出来一些。保洁员还没来得及拖。
  - 她摔倒的时候我在仓库。店长叫了救护车。
