format: moot-case/2
id: zhuiluo-huapen
title: 沈梅诉杜刚物件损害责任纠纷案
procedure: prc-civil
event_date: 2025-03-01
hearing_date: 2025-11-10
parties:
- id: plaintiff
  name: 沈梅
  role: plaintiff
  pleading: 杜刚放在阳台外沿的花盆坠落，砸坏了沈梅的汽车。杜刚未对花盆采取固定措施，应赔偿修理费。
- id: defendant
  name: 杜刚
  role: defendant
  pleading: 花盆不是杜刚家的。杜刚家的花盆都已固定。车顶的凹陷以前就有。
claims:
- id: claim
  title: 损害赔偿
  by: plaintiff
  against:
  - defendant
  elements:
  - id: source
    statement: 坠落的花盆是杜刚家的。
  - id: fault
    statement: 杜刚没有妥善固定花盆。
  - id: loss
    statement: 沈梅的汽车因花盆坠落而受损。
agreed:
- 杜刚住在锦绣小区3号楼802室。
- 2025年3月1日下午本市有六级大风。
exhibits:
- id: x1
  label: 证据一
  party: plaintiff
  title: 维修结算单
  text: 车辆于3月2日进厂。更换天窗玻璃、车顶钣金喷漆，合计8600元。
- id: x2
  label: 证据二
  party: defendant
  title: 阳台照片
  text: 照片拍摄于3月10日。阳台上的花盆都用铁丝绑在护栏上。
witnesses:
- id: w1
  name: 吴强
  party: plaintiff
  role: 小区保安
  statement:
  - 我在锦绣小区当保安三年了。那天我正在楼下巡逻。我抬头看见一个蓝色花盆从八楼阳台掉下来。花盆正好砸在那辆白色轿车的天窗上，玻璃全碎了。
  - 我上楼后看到802的阳台上还有三个一模一样的蓝花盆。那几个花盆就搁在台沿上，什么遮挡都没有。物业去年给他家发过整改通知。
- id: w2
  name: 杜小芳
  party: defendant
  role: 杜刚的女儿
  statement:
  - 我在外地上大学，那个周末回家。九楼的邻居也养了很多花。我们家的花盆一个都没少。
  - 铁丝是我爸出事以后才绑上去的。我以前就见过那辆车的车顶有个坑。我爸平时很爱干净。
