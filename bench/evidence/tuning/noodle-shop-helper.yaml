format: moot-case/2
id: noodle-shop-helper
title: 覃秀兰诉罗志鹏等机动车交通事故责任纠纷案
procedure: prc-civil
cause: 机动车交通事故责任纠纷
event_date: '2024-04-16'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: '2024年4月16日8时许，被告一驾驶小型轿车在榕树路口与骑自行车的原告相撞，致原告左

    股骨骨折。交警部门认定被告一负全部责任。原告因机动车交通事故责任纠纷一案，诉至贵院。'
  name: 覃秀兰
- id: defendant
  role: defendant
  name: 罗志鹏
- id: defendant-2
  role: defendant
  pleading: '我公司已垫付医疗费18000元，应予扣除。

    原告已超过退休年龄，误工费不应支持。'
  name: 华岳财产保险股份有限公司桂川中心支公司
  aliases:
  - 华岳财产保险股份有限公司桂川中心支
  - 保险公司
claims:
- id: claim-1
  title: 赔偿医疗费43,280.50元
  by: plaintiff
  elements:
  - id: element-1
    statement: 罗志鹏对事故的发生负有责任
  - id: element-2
    statement: 覃秀兰因此遭受了所主张的损失（赔偿医疗费43,280.50元）
  amount: 43280.5
- id: claim-2
  title: 赔偿误工费18,000元
  by: plaintiff
  elements:
  - element-1
  - id: element-3
    statement: 覃秀兰因此遭受了所主张的损失（赔偿误工费18,000元）
  amount: 18000
- id: claim-3
  title: 赔偿护理费9,600元
  by: plaintiff
  elements:
  - element-1
  - id: element-4
    statement: 覃秀兰因此遭受了所主张的损失（赔偿护理费9,600元）
  amount: 9600
- id: claim-4
  title: 赔偿残疾赔偿金20,600元
  by: plaintiff
  elements:
  - element-1
  - id: element-5
    statement: 覃秀兰因此遭受了所主张的损失（赔偿残疾赔偿金20,600元）
  amount: 20600
- id: claim-5
  title: 赔偿精神损害抚慰金5,000元
  by: plaintiff
  elements:
  - element-1
  - id: element-6
    statement: 覃秀兰因此遭受了所主张的损失（赔偿精神损害抚慰金5,000元）
  amount: 5000
- id: claim-6
  title: 被告二在交强险及商业三者险限额内先行赔付
  by: plaintiff
  against:
  - defendant-2
  elements:
  - id: element-7
    statement: 事故车辆已经投保，事故属于保险责任范围
  order: 被告二在交强险及商业三者险限额内先行赔付
- id: defence-1
  title: 已付款项应予扣除
  by: defendant-2
  elements:
  - id: element-8
    statement: 华岳财产保险股份有限公司桂川中心支公司已垫付医疗费18000元，应予扣除
  defeats:
  - claim-1
  reduces_by: 18000
exhibits:
- id: exhibit-1
  party: defendant-2
  kind: document
  purpose: 已垫付18000元
  exchanged: true
  label: 华岳财产保险股份有限公司桂川中心支公司证据1
  title: 垫付款转账凭证
  text: 垫付款转账凭证：已垫付18000元
- id: exhibit-2
  party: defendant-2
  kind: document
  purpose: 非医保用药免赔
  exchanged: true
  label: 华岳财产保险股份有限公司桂川中心支公司证据2
  title: 商业险保险条款
  text: 商业险保险条款：非医保用药免赔
- id: exhibit-3
  party: plaintiff
  kind: document
  purpose: 被告一负全责
  exchanged: true
  label: 证据1
  title: 道路交通事故认定书
  text: 道路交通事故认定书：被告一负全责
- id: exhibit-4
  party: plaintiff
  kind: document
  purpose: 原告的伤情及医疗费
  exchanged: true
  label: 证据2
  title: 住院病历、医疗费发票
  text: 住院病历、医疗费发票：原告的伤情及医疗费
- id: exhibit-5
  party: plaintiff
  kind: expert
  purpose: 原告构成十级伤残
  exchanged: true
  label: 证据3
  title: 司法鉴定意见书
  text: 司法鉴定意见书：原告构成十级伤残
witnesses:
- id: witness-1
  party: plaintiff
  name: 莫小燕
  role: 原告的雇主
  statement:
  - 我在榕树巷开米粉店。覃秀兰从2021年起在我店里帮工，每月工资三千元。
  - 出事以后她六个月没有来上班，我也没有给她发工资。
