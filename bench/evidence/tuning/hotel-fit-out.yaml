format: moot-case/2
id: hotel-fit-out
title: 黔岭市宏基装饰工程有限公司诉黔岭锦程酒店管理有限公司装饰装修合同纠纷案
procedure: prc-civil
cause: 装饰装修合同纠纷
event_date: '2024-01-01'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: 2023年4月，双方签订《装修施工合同》。工程于2024年1月验收合格，被告至今未付清工程款。
  name: 黔岭市宏基装饰工程有限公司
  aliases:
  - 黔岭市宏基装饰工程
- id: defendant
  role: defendant
  pleading: '工程逾期九十天，且多处空鼓。

    判令反诉被告支付逾期竣工违约金18万元；

    判令反诉被告赔偿修复费用236,500元；

    反诉费由反诉被告承担。

    合同约定每逾期一天支付违约金2000元。'
  name: 黔岭锦程酒店管理有限公司
  aliases:
  - 黔岭锦程酒店管理
- id: third-party
  role: third_party
  name: 黔岭市正信工程监理有限公司
  aliases:
  - 黔岭市正信工程监理
claims:
- id: claim-1
  title: 支付工程款人民币1,268,000元
  by: plaintiff
  elements:
  - id: element-1
    statement: 黔岭市宏基装饰工程有限公司与黔岭锦程酒店管理有限公司订立了合同
  - id: element-2
    statement: 黔岭市宏基装饰工程有限公司已经完工，并向黔岭锦程酒店管理有限公司交付使用
  - id: element-3
    statement: 约定的付款条件已经成就，价款尚未付清
  amount: 1268000
- id: claim-2
  title: 支付逾期付款利息
  by: plaintiff
  elements:
  - element-1
  - element-2
  - element-3
  requires:
  - claim-1
  amount: 25530
  secondary: true
- id: claim-3
  title: 返还履约保证金10万元
  by: plaintiff
  elements:
  - id: element-4
    statement: 黔岭市宏基装饰工程有限公司已向黔岭锦程酒店管理有限公司支付其要求退还的履约保证金
  - id: element-5
    statement: 退还履约保证金的条件已经成就
  amount: 100000
- id: claim-4
  title: 确认原告在欠付工程款范围内对案涉工程享有建设工程价款优先受偿权
  by: plaintiff
  elements:
  - element-1
  - element-2
  - element-3
  requires:
  - claim-1
  secondary: true
  order: 确认原告在欠付工程款范围内对案涉工程享有建设工程价款优先受偿权
- id: claim-5
  title: 承担原告支出的律师费45000元
  by: plaintiff
  elements:
  - id: element-6
    statement: 双方约定律师费由违约的一方承担
  - id: element-7
    statement: 黔岭市宏基装饰工程有限公司已实际支出该项费用（承担原告支出的律师费45000元）
  requires:
  - claim-1
  amount: 45000
  secondary: true
- id: claim-6
  title: 承担保全保险费2600元
  by: plaintiff
  elements:
  - id: element-8
    statement: 黔岭市宏基装饰工程有限公司已实际支出该项费用（承担保全保险费2600元）
  requires:
  - claim-1
  amount: 2600
- id: claim-7
  title: 支付逾期竣工违约金18万元
  by: defendant
  elements:
  - id: element-9
    statement: 黔岭锦程酒店管理有限公司与黔岭市宏基装饰工程有限公司之间的合同成立并有效
  - id: element-10
    statement: 黔岭市宏基装饰工程有限公司未按约履行合同义务
  - id: element-11
    statement: 合同约定了违约金
  amount: 180000
- id: claim-8
  title: 赔偿修复费用236,500元
  by: defendant
  elements:
  - element-9
  - element-10
  - id: element-12
    statement: 黔岭锦程酒店管理有限公司因违约遭受了所主张的损失（赔偿修复费用236,500元）
  amount: 236500
agreed:
- 双方于2023年4月10日签订《装修施工合同》；
- 被告已支付工程款300万元；
- 酒店已于2024年2月开业。
exhibits:
- id: exhibit-1
  party: plaintiff
  kind: document
  purpose: 合同关系
  exchanged: true
  label: 证据1
  title: 装修施工合同
  text: 装修施工合同：合同关系
- id: exhibit-2
  party: plaintiff
  kind: document
  purpose: 验收合格
  exchanged: true
  label: 证据2
  title: 竣工验收单
  text: 竣工验收单：验收合格
- id: exhibit-3
  party: plaintiff
  kind: document
  purpose: 律师费支出
  exchanged: true
  label: 证据3
  title: 委托代理合同及发票
  text: 委托代理合同及发票：律师费支出
- id: exhibit-4
  party: defendant
  kind: expert
  purpose: 墙砖空鼓率超标。
  exchanged: true
  label: 证据一
  title: 工程质量检测报告
  text: 工程质量检测报告：墙砖空鼓率超标。
- id: exhibit-5
  party: defendant
  kind: document
  purpose: 工期延误系原告人手不足。
  exchanged: true
  label: 证据二
  title: 监理日志
  text: 监理日志：工期延误系原告人手不足。
witnesses:
- id: witness-1
  party: plaintiff
  name: 胡大勇
  statement:
  - 我叫胡大勇。
- id: witness-2
  party: defendant
  name: 何琴
  statement:
  - 我叫何琴。
