format: moot-case/2
id: left-turn
title: 方晓芸诉罗建平、安岭财产保险股份有限公司机动车交通事故责任纠纷案
procedure: prc-civil
court: 澜州市青屏区人民法院
docket: （2025）澜0102民初2268号
cause: 机动车交通事故责任纠纷
event_date: 2025-03-14
hearing_date: 2025-10-21
costs: 1245
clerk: 唐晓雯
appeal_to: 澜州市中级人民法院
summary: 两车在路口相撞，交警没有划分责任。直行的方晓芸索赔四项损失，左转的罗建平反诉对方超速，他的保险公司则以私家车跑网约车为由拒赔商业险。

parties:
  - id: plaintiff
    role: plaintiff
    name: 方晓芸
    counsel: 顾明远
    pleading: 罗建平左转时没有让直行车辆先行，撞坏我的车辆，应负全部责任。请求赔偿修理费38600元、施救费1200元、替代交通费3000元、车辆贬值损失15000元，并由保险公司先行赔付。我没有超速。
    brief: 让行是主攻方向，监控和证人都用得上。租车发票只有1800元，贬值损失只有车商的口头说法。方晓芸私下说，她当时赶着接孩子，没看车速。
    settles_at: 30000
  - id: driver
    role: defendant
    name: 罗建平
    counsel: 邵静
    pleading: 我进入路口时对向车辆还很远，我已经停车让行。方晓芸超速通过路口才造成事故。请求驳回原告的诉讼请求，并反诉请求方晓芸赔偿修理费12000元。事发时我是下班回家，没有在营运。
    brief: 先争取不担责，其次是对方超速。商业险一旦被拒赔，交强险之外的钱都要自己出。罗建平私下承认，事发时接单软件开着，只是没有接到单。
    settles_at: 2000
  - id: insurer
    role: defendant
    name: 安岭财产保险股份有限公司
    aliases: [保险公司, 安岭保险]
    counsel: 沈知白
    pleading: 不认可罗建平负有责任。罗建平将家庭自用车用于网约车营运，没有通知我公司，商业三者险不予赔偿。替代交通费过高，贬值损失没有依据。
    brief: 责任问题上与罗建平一致，营运问题上与他对立。平台记录只能证明他平时接单，事发那一小时没有订单。
    settles_at: 29000

claims:
  - id: repairs
    title: 赔偿修理费38600元
    by: plaintiff
    amount: 38600
    law: [cc1165, road12]
    elements:
      - {id: no-yield, statement: 罗建平左转时没有让直行车辆先行, law: [road76]}
      - {id: repaired, statement: 方晓芸支出了修理费38600元}
  - id: towing
    title: 赔偿施救费1200元
    by: plaintiff
    amount: 1200
    law: [road12]
    elements: [no-yield, {id: towed, statement: 方晓芸支出了施救费1200元}]
  - id: hire
    title: 赔偿替代交通费3000元
    by: plaintiff
    amount: 3000
    law: [road12]
    elements: [no-yield, {id: hired, statement: 方晓芸在修车期间租车代步，支出了替代交通费3000元}]
  - id: value
    title: 赔偿车辆贬值损失15000元
    by: plaintiff
    amount: 15000
    elements: [no-yield, {id: devalued, statement: 车辆修复后仍有贬值损失15000元, standard: clear_and_convincing}]
  - id: compulsory
    title: 保险公司在交强险限额内先行赔付
    by: plaintiff
    against: [insurer]
    covers: [repairs, towing, hire, value]
    compulsory: true
    limit: 2000
    law: [cc1213]
    elements: [{id: insured, statement: 罗建平的车辆在安岭保险投保了交强险和商业三者险, admitted: true}]
  - id: commercial
    title: 保险公司在商业三者险限额内赔付
    by: plaintiff
    against: [insurer]
    covers: [repairs, towing, hire, value]
    limit: 1000000
    law: [cc1213]
    elements: [insured]
  - id: ride-hailing
    title: 商业三者险免责的抗辩
    by: insurer
    against: [plaintiff, driver]
    defeats: [commercial]
    law: [ins52]
    elements: [{id: for-hire, statement: 事故发生时罗建平正在从事网约车营运}]
  - id: her-share
    title: 方晓芸也有过错的抗辩
    by: driver
    defeats: [repairs, towing, hire, value]
    reduces_by_percent: 30
    law: [cc1173]
    elements: [{id: speeding, statement: 方晓芸驾车超速通过路口, law: [road76]}]
  - id: counterclaim
    title: 赔偿修理费12000元
    by: driver
    against: [plaintiff]
    amount: 12000
    law: [cc1165]
    elements: [speeding, {id: his-repairs, statement: 罗建平支出了修理费12000元, admitted: true}]
  - id: his-share
    title: 罗建平负主要责任的抗辩
    by: plaintiff
    defeats: [counterclaim]
    reduces_by_percent: 70
    law: [cc1173]
    elements: [no-yield]

authorities:
  - {id: cc1165, citation: 《中华人民共和国民法典》第一千一百六十五条, dated: 2021-01-01, summary: 因过错侵害他人权益造成损害的，承担侵权责任。}
  - {id: cc1173, citation: 《中华人民共和国民法典》第一千一百七十三条, dated: 2021-01-01, summary: 受害人自己也有过错的，可以减轻侵权人的责任。}
  - {id: cc1213, citation: 《中华人民共和国民法典》第一千二百一十三条, dated: 2021-01-01, summary: 赔偿顺序是交强险、商业保险，最后是侵权人。}
  - {id: road76, citation: 《中华人民共和国道路交通安全法》第七十六条, dated: 2021-04-29, summary: 交强险之外的损失，机动车之间按过错比例分担。}
  - {id: road12, citation: 《最高人民法院关于审理道路交通事故损害赔偿案件适用法律若干问题的解释》第十二条, dated: 2021-01-01, summary: 列举了可以获赔的财产损失，包括维修费、施救费和合理的替代交通费用，没有列入贬值损失。}
  - {id: ins52, citation: 《中华人民共和国保险法》第五十二条, dated: 2015-04-24, summary: 危险程度显著增加而未通知保险人的，保险人对因此发生的事故不赔。}

agreed:
  - 2025年3月14日17时40分，方晓芸驾车沿青屏路直行，与对向左转的罗建平所驾车辆在枫林路口相撞，两车受损，无人受伤。
  - 该路段限速每小时50公里。交警出具了事故证明，没有划分责任。
  - 交强险的财产损失限额为2000元，商业三者险的限额为100万元。

exhibits:
  - {id: camera, label: 证据一, party: plaintiff, kind: audiovisual, exchanged: true, title: 路口监控录像, text: 录像显示罗建平的车辆抢在直行车辆之前左转，两车在直行车道内相撞。待转区被一辆公交车挡住。}
  - {id: invoice, label: 证据二, party: plaintiff, exchanged: true, title: 维修发票及清单, text: 方晓芸于2025年3月29日向顺达汽修厂支付修理费38600元。}
  - {id: tow, label: 证据三, party: plaintiff, exchanged: true, title: 施救费发票, text: 方晓芸于2025年3月14日支付拖车施救费1200元。}
  - {id: rental, label: 证据四, party: plaintiff, exchanged: true, title: 租车发票, text: 方晓芸在修车期间租车代步十五天，支付租车费1800元。}
  - {id: speed, label: 证据五, party: driver, kind: expert, exchanged: true, title: 车速分析意见, text: 根据刹车痕迹推算，方晓芸的车辆通过路口时的车速约为每小时68公里，超过限速。该意见由罗建平单方委托作出。}
  - {id: dashcam, label: 证据六, party: driver, kind: audiovisual, title: 行车记录仪片段, text: 片段显示罗建平左转前在待转区停车让行约两秒。碰撞前五秒的画面缺失。}
  - {id: platform, label: 证据七, party: insurer, kind: electronic, exchanged: true, title: 网约车平台记录, text: 罗建平于2024年11月注册为网约车司机，此后共接单412次。事故发生时其账号处于在线接单状态。}

witnesses:
  - id: qiu
    name: 邱文德
    party: plaintiff
    role: 路口报亭的经营者
    statement:
      - 我在枫林路口经营报亭，不认识双方。
      - 那辆左转的车没有让直行的车，一下子就拐过来了。
      - 我是听到喇叭声才抬头的，之前的情况没有看到。
      - 直行的车开得多快，我说不准。
  - id: he
    name: 何丽
    party: driver
    role: 罗建平的同事，事发时坐在副驾驶座
    statement:
      - 我和罗建平是同事，那天下班搭他的车回家，没有付车费。
      - 他当时没有在跑网约车，车上只有我们两个人。
      - 罗建平左转前停车让了直行的车，等前面的车过去才起步。
      - 方晓芸的车开得非常快，明显超速，一眨眼就到了跟前。
      - 起步以后我在看手机。
