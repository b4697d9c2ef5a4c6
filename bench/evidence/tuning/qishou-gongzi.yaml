format: moot-case/2
id: qishou-gongzi
title: 罗刚诉飞驰配送公司劳动争议案
procedure: prc-civil
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: plaintiff
  name: 罗刚
  pleading: 原告受被告管理，按月领取工资，双方存在劳动关系。被告未与原告签订书面劳动合同，并拖欠两个月工资。
  role: plaintiff
- id: defendant
  name: 飞驰配送公司
  pleading: 双方是合作关系，原告自主接单，不受公司管理。报酬已经全部结清。
  role: defendant
claims:
- id: claim
  title: 支付工资及二倍工资差额
  by: plaintiff
  against:
  - defendant
  elements:
  - id: employed
    statement: 罗刚与飞驰公司存在劳动关系。
  - id: unsigned
    statement: 飞驰公司未与罗刚签订书面劳动合同。
  - id: owed
    statement: 飞驰公司拖欠罗刚的工资。
agreed:
- 飞驰公司成立于2019年。
- 罗刚自2023年8月起在城东站点送餐。
exhibits:
- id: x1
  label: 证据一
  party: plaintiff
  title: 银行流水
  text: 2023年9月至2024年3月，飞驰公司每月15日向罗刚转账，摘要为“工资”。2024年4月和5月的工资没有发放。账户开户行为城东支行。
witnesses:
- id: w1
  name: 丁小伟
  party: plaintiff
  role: 骑手
  statement:
  - 我和罗刚是老乡。我们每天早上九点必须到站点开早会，迟到要罚款。请假要站长批准。电动车是我们自己买的。
  - 夏天单子比较多。
- id: w2
  name: 郭峰
  party: defendant
  role: 站长
  statement:
  - 我管理城东站点两年了。站点一共有四十名骑手。骑手想接单就上线，不想接可以不接。公司没有和罗刚签过任何书面合同。
  - 他五月底就不来了。
