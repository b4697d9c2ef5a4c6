format: moot-case/2
id: yezhu-qun
title: 韩雪诉曹斌名誉权纠纷案
procedure: prc-civil
event_date: 2025-03-01
hearing_date: 2025-11-10
parties:
- id: plaintiff
  name: 韩雪
  role: plaintiff
  pleading: 曹斌在业主微信群里捏造韩雪贪污业委会经费，致使韩雪的社会评价降低。
- id: defendant
  name: 曹斌
  role: defendant
  pleading: 消息不是曹斌本人发的。业委会的账目确有问题。韩雪的名誉没有受到影响。
claims:
- id: claim
  title: 名誉权侵权
  by: plaintiff
  against:
  - defendant
  elements:
  - id: posted
    statement: 曹斌在业主群里发布了涉案言论。
  - id: untrue
    statement: 涉案言论与事实不符。
  - id: harm
    statement: 韩雪的社会评价因此降低。
agreed:
- 韩雪是翠湖小区业主委员会主任。
- 业主微信群有四百二十名成员。
exhibits:
- id: x1
  label: 证据一
  party: plaintiff
  title: 微信群聊天记录
  text: 3月1日21时，曹斌的账号发言称韩雪私吞了十万元广告费。随后有三十多人跟帖，骂她是蛀虫。
- id: x2
  label: 证据二
  party: plaintiff
  title: 审计报告
  text: 本所对业委会2024年度的收支进行了审计。十万元广告费已全额存入公共账户，未发现挪用。
witnesses:
- id: w1
  name: 罗敏
  party: plaintiff
  role: 小区业主
  statement:
  - 我在翠湖小区住了八年。第二天曹斌在电梯里亲口对我说，那条消息就是他写的。从那以后，好多邻居见了韩雪都绕着走。四月份改选，她只得了十几票。我和韩雪经常一起跳舞。
- id: w2
  name: 曹磊
  party: defendant
  role: 曹斌的儿子
  statement:
  - 我今年十九岁。我爸的手机没有密码，家里人都能用。业委会有两年没有公布过账目。我爸其实也没有什么证据，就是听别人说的。我看大家对韩阿姨还是挺客气的。
