format: moot-case/2
id: shuichan-lengku
title: 何秀兰诉临江顺达冷链有限公司仓储合同纠纷案
procedure: prc-civil
cause: 仓储合同纠纷
event_date: 2025-07-19
hearing_date: 2025-11-06
parties:
  - id: he
    name: 何秀兰
    role: plaintiff
    pleading: 何秀兰将六吨冻虾存入顺达公司三号冷库。冷库停机后顺达公司没有及时抢修，冻虾解冻变质，造成损失180000元。
  - id: shunda
    name: 临江顺达冷链有限公司
    aliases: [顺达公司]
    role: defendant
    pleading: 停机当晚顺达公司已经及时抢修，库温没有明显上升。冻虾入库时就已经变质。
claims:
  - id: loss
    title: 赔偿冻虾损失
    by: he
    amount: 180000
    elements:
      - {id: careless, statement: 顺达公司在冷库停机后没有及时抢修}
      - {id: spoiled, statement: 冻虾是在储存期间因库温升高而变质的}
agreed:
  - 2025年7月2日，何秀兰将六吨冻虾存入顺达公司三号冷库，并支付仓储费9000元。
  - 2025年7月19日晚，三号冷库的压缩机停机。
exhibits:
  - id: receipt
    label: 证据一
    party: he
    title: 入库单
    text: 2025年7月2日入库冻虾六吨。入库时包装完好，冻虾无异味，中心温度零下18度。验收人：邓国平。
  - id: log
    label: 证据二
    party: he
    title: 库温记录
    text: 7月19日22时，三号冷库库温为零下18度。7月21日8时，库温升至零上6度。7月21日15时，压缩机恢复运行。
  - id: order
    label: 被告证据一
    party: shunda
    title: 维修单
    text: 顺达公司于7月21日9时报修。维修人员于当日15时修复压缩机。
witnesses:
  - id: ma
    name: 马文斌
    party: he
    role: 何秀兰雇用的司机
    statement:
      - 我给何秀兰开冷藏车已经四年了。
      - 7月2日是我把冻虾送到冷库的。卸货的时候冻虾冻得很硬，没有异味。
      - 7月22日上午我去提货，看见纸箱都湿透了，虾已经发黑发臭。
      - 何秀兰是我的表姐。
  - id: deng
    name: 邓国平
    party: shunda
    role: 顺达公司的冷库管理员
    statement:
      - 我在顺达公司当冷库管理员，干了六年。
      - 冻虾入库的时候我抽查了三箱，有一箱的纸箱有点潮。
      - 7月19日晚上十点我听到了报警声。我以为是误报，就把报警器关了。
      - 7月20日我休息，没有去冷库。
      - 7月21日早上我发现压缩机停了，马上打电话叫了维修工。
