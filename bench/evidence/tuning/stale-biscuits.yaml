format: moot-case/2
id: stale-biscuits
title: 宁远县好邻居超市诉宁远县市场监督管理局行政处罚案
procedure: prc-administrative
cause: 行政处罚
event_date: '2024-06-12'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: 2024年6月12日，被告以原告销售两袋过期饼干为由罚款50000元，过罚明显不当。
  name: 宁远县好邻居超市
- id: defendant
  role: defendant
  pleading: 处罚事实清楚，程序合法。
  name: 宁远县市场监督管理局
claims:
- id: claim-1
  title: 撤销被告作出的宁市监处〔2024〕57号《行政处罚决定书》
  by: plaintiff
  elements:
  - id: element-1
    statement: 被诉处罚认定的违法事实清楚，适用法律正确
    burden: defendant
  - id: element-2
    statement: 被诉处罚由有权机关在法定期限内依法定程序作出
    burden: defendant
  - id: element-3
    statement: 处罚幅度与违法行为相当
    burden: defendant
  needs: any
  order: 撤销被告作出的宁市监处〔2024〕57号《行政处罚决定书》
- id: claim-2
  title: 返还已缴纳的罚款50000元
  by: plaintiff
  elements:
  - element-1
  - element-2
  - element-3
  needs: any
  requires:
  - claim-1
  amount: 50000
exhibits:
- id: exhibit-1
  party: defendant
  kind: inspection
  purpose: 货架上有过期食品
  exchanged: true
  label: 被告证据1
  title: 现场检查笔录
  text: 现场检查笔录：货架上有过期食品
- id: exhibit-2
  party: defendant
  kind: document
  purpose: 已告知听证权利
  exchanged: true
  label: 被告证据2
  title: 听证告知书
  text: 听证告知书：已告知听证权利
- id: exhibit-3
  party: defendant
  kind: document
  purpose: 决定书已送达
  exchanged: true
  label: 证据3
  title: 送达回证
  text: 送达回证：决定书已送达
- id: exhibit-4
  party: plaintiff
  kind: document
  purpose: 原告履行了查验义务
  exchanged: true
  label: 证据1
  title: 进货台账
  text: 进货台账：原告履行了查验义务
- id: exhibit-5
  party: plaintiff
  kind: document
  purpose: 原告当日即已改正
  exchanged: true
  label: 证据2
  title: 整改报告
  text: 整改报告：原告当日即已改正
