format: moot-case/2
id: jiekuan-touzi
title: 高建国诉方晓东民间借贷纠纷案
procedure: prc-civil
event_date: 2023-04-12
hearing_date: 2025-03-18
parties:
- id: gao
  name: 高建国
  role: plaintiff
  pleading: 被告因进货缺钱向原告借款二十万元，约定一年归还。原告已转账交付，被告到期后分文未还。
- id: fang
  name: 方晓东
  role: defendant
  pleading: 该二十万元是原告入股奶茶店的投资款，不是借款，亏损应当共担。被告已退给原告五万元。
claims:
- id: loan
  title: 返还借款
  by: gao
  against:
  - fang
  amount: 200000
  elements:
  - id: agreed
    statement: 双方存在借款合意
  - id: paid
    statement: 原告已实际交付二十万元
  - id: owing
    statement: 被告到期未还款
agreed:
- 2023年4月12日，高建国通过银行向方晓东转账200000元。
- 高建国与方晓东系高中同学。
exhibits:
- id: note
  label: 证据一
  party: gao
  title: 借条
  text: '今借到高建国人民币贰拾万元整，一年内还清。

    落款日期：2023年4月12日'
- id: group
  label: 证据二
  party: fang
  title: 微信群聊天记录
  text: '群名称：茶语小店工作群

    高建国：咱们店这个月能分多少红？

    方晓东：下周一开会再说。'
witnesses:
- id: yu
  name: 于敏
  party: gao
  role: 原告的妻子
  statement:
  - 高建国是我丈夫。2023年4月初，方晓东提着水果到我们家来，说店里周转不开，想借二十万，最多用一年。我本来不同意，但是老高说老同学开口了不好拒绝。借条是方晓东在我家客厅当场写的。
  - 到期以后我们上门要了四五次，他一分钱都没给。去年过年前他倒是给老高转过五万块钱。我对奶茶店的经营情况不太清楚。
- id: shi
  name: 石磊
  party: fang
  role: 奶茶店店长
  statement:
  - 我从2023年5月开始在茶语奶茶店做店长。高建国差不多每个星期都来店里查账，员工都叫他高总。有一次吃饭的时候，他亲口跟我说这个店他占四成股份。我没见过他们之间的合伙协议。
  - 店里生意一直不好，2024年3月就关门了。关门那天方晓东跟我讲，欠老高的钱还不知道拿什么还。我的工资到现在还差两个月。
- id: bao
  name: 包小龙
  party: fang
  role: 双方的朋友
  statement:
  - 我跟他们两个都是打球认识的。2023年3月，我们三个人在茶馆商量过合伙开店的事。高建国当时表示愿意出二十万，赚了一起分，亏了一起担。我因为手里没钱，就没有参加。他们后来具体怎么谈的，我不知道。
