format: moot-case/2
id: wangba-shouji
title: 韩冬盗窃案
procedure: prc-criminal
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: prosecution
  name: 某区人民检察院
  pleading: 被告人韩冬趁被害人熟睡，在网吧窃取其手机一部，次日销赃，手机价值五千二百元。
  role: prosecution
- id: defendant
  name: 韩冬
  pleading: 韩冬误把手机当成自己的拿走，没有非法占有的目的，事后打算归还。
  role: defendant
claims:
- id: claim
  title: 盗窃罪
  by: prosecution
  against:
  - defendant
  elements:
  - id: took
    statement: 韩冬拿走了被害人的手机。
  - id: intent
    statement: 韩冬具有非法占有的目的。
  - id: value
    statement: 涉案手机价值达到数额较大的标准。
agreed:
- 2024年6月1日凌晨，韩冬在星空网吧上网。
- 韩冬案发时二十二岁。
exhibits:
- id: x1
  label: 证据一
  party: prosecution
  title: 价格认定书
  text: 涉案手机在基准日的价格为5200元。如有异议可申请复核。
- id: x2
  label: 证据二
  party: prosecution
  title: 监控录像说明
  text: 3时12分，韩冬从邻座桌上拿起一部手机放进口袋。此前他两次起身向四周张望。录像由网吧提供。
witnesses:
- id: w1
  name: 曹明
  party: prosecution
  role: 手机店店主
  statement:
  - 我在电子城开店五年了。6月2日上午，韩冬把那部手机卖给了我。他说手机是自己的，密码忘了。我给了他一千八百元。
  - 第三天警察就来了。
- id: w2
  name: 韩雪
  party: defendant
  role: 韩冬的姐姐
  statement:
  - 我弟弟在汽修厂当学徒。他自己的手机和那部是同一个型号。他回家跟我说拿错了别人的手机。我让他赶紧还回去。
  - 我们父母都在老家。
