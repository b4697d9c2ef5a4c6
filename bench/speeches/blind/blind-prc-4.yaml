format: moot-case/2
id: blind-prc-4
title: 温雅琴诉江城驰远二手车有限公司买卖合同纠纷案
procedure: prc-civil
event_date: 2024-05-18
hearing_date: 2025-06-17
parties:
  - {id: wen, name: 温雅琴, role: plaintiff, pleading: 驰远公司明知车辆泡过水却故意隐瞒，温雅琴受骗购车自用，请求撤销合同并赔偿。}
  - {id: chiyuan, name: 驰远公司, role: defendant, pleading: 车辆出售前没有泡水，驰远公司并不知情，温雅琴自行验车后购买，且用于营运。}
claims:
  - id: fraud
    title: 消费欺诈赔偿
    by: wen
    against: [chiyuan]
    amount: 384000
    elements:
      - {id: consumer, statement: 温雅琴购车是为了生活消费。}
      - {id: flooded, statement: 涉案车辆在出售给温雅琴之前泡过水。}
      - {id: conceal, statement: 驰远公司明知车辆泡过水而故意隐瞒。}
      - {id: reliance, statement: 温雅琴因相信驰远公司的说法而决定购车。}
agreed:
  - 2024年5月18日，温雅琴以十二万八千元向驰远公司购买一辆二手轿车。
  - 温雅琴当天付清车款并提车。
  - 2024年7月，江城下过一场特大暴雨。
exhibits:
  - {id: contract, label: 证据一, party: wen, title: 购车合同, stipulated: true, text: 驰远公司保证车辆无重大事故、无泡水、无火烧。车辆用途为家庭自用。买方已试驾并查验车辆。}
  - {id: insurance, label: 证据二, party: wen, title: 保险理赔记录, stipulated: true, text: 该车于2023年8月因水淹出险，水位到达座椅，保险公司赔付六万二千元。该车2024年没有出险记录。}
  - {id: purchase, label: 证据三, party: chiyuan, title: 收车单, stipulated: true, text: 驰远公司于2024年3月以七万元收购该车。原车主书面声明车辆没有泡水。同款车正常收购价约为十一万元。}
  - {id: rides, label: 证据四, party: chiyuan, title: 顺风车平台记录, stipulated: true, text: 温雅琴于2024年6月至8月用该车接顺风车订单二十三次，收入共六百九十元。路线均在其住处与单位之间。}
witnesses:
  - id: fang
    name: 方俊
    party: wen
    role: 温雅琴的朋友
    statement:
      - 我陪温雅琴去看的车。她是小学老师，买车是为了上下班和接孩子。她两次问销售员车有没有泡过水。销售员说绝对没有。她说过泡水车再便宜也不要。
      - 我做过两年汽车修理。我看了发动机舱，告诉她车况不错。我没有掀开地毯。9月保养时，我们发现座椅滑轨生锈，地毯下面有泥沙。
  - id: cui
    name: 崔大勇
    party: chiyuan
    role: 驰远公司评估师
    statement:
      - 我是驰远公司的评估师。收车时我检查了四十分钟。我闻到车里有霉味，并告诉了经理。经理让人更换了全车地毯。我没有查询保险理赔记录。
      - 收购价低是因为原车主急着用钱。我当时没有认定这是泡水车。我们提出过可以做第三方检测，温雅琴说不用。公司没有把换地毯的事告诉她。
