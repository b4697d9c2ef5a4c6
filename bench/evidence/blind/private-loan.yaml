format: moot-case/2
id: private-loan
title: 韩立新诉邵文博民间借贷纠纷案
procedure: prc-civil
event_date: 2024-03-12
hearing_date: 2025-08-21
parties:
- id: han
  name: 韩立新
  role: plaintiff
  pleading: 被告借款十二万元，到期未还，应返还本金并支付约定利息。
- id: shao
  name: 邵文博
  role: defendant
  pleading: 该款是合伙投资款，即便是借款也已还清，双方未约定利息。
claims:
- id: principal
  title: 返还借款本金
  by: han
  against:
  - shao
  amount: 120000
  elements:
  - id: loan-agreed
    statement: 双方就十二万元达成了借款合意。
  - id: delivered
    statement: 韩立新已将十二万元交付邵文博。
- id: interest
  title: 支付借期利息
  by: han
  against:
  - shao
  amount: 14400
  elements:
  - id: interest-agreed
    statement: 双方约定了借期内的利息。
- id: repayment
  title: 已经清偿
  by: shao
  defeats:
  - principal
  elements:
  - id: repaid
    statement: 邵文博已经还清十二万元。
agreed:
- 韩立新与邵文博是高中同学。
- 邵文博自2024年4月起经营一家烧烤店。
exhibits:
- id: iou
  label: 证据一
  party: han
  title: 借条
  text: 今向韩立新借到人民币壹拾贰万元整，于2025年3月11日前归还。此款不计利息。借款人邵文博，2024年3月12日。
  purpose: 证明双方存在借贷关系。
- id: bank
  label: 证据二
  party: han
  title: 银行电子回单
  text: 2024年3月12日，韩立新向邵文博尾号6621的账户转账120000元，交易成功。附言为借款。
  purpose: 证明借款已经交付。
- id: chat
  label: 证据三
  party: han
  title: 2025年4月2日微信记录
  text: 韩立新：到期二十多天了，什么时候给？邵文博：那十二万我一分还没还，心里有数，等店盘出去就给你。
witnesses:
- id: lixin
  name: 韩立新
  party: han
  role: 原告，货车司机
  statement:
  - 我跑长途货运，这笔钱原本是准备换车的。邵文博说开店缺钱，向我借一年，借条是他当着我的面写的。当天下午我就用手机银行把钱转了过去。
  - 我心里想着怎么也该按月息一分算，但碍于情面没有开口。我去他店里吃过几回饭，他没收钱。到今天他一分钱也没还给我。
- id: wenbo
  name: 邵文博
  party: shao
  role: 被告，个体经营者
  statement:
  - 我以前在酒店做厨师，这是头一回自己开店。十二万元我收到了，都用在装修上。借条是我写的，不过我一直觉得他算是入了股。我们没有签合伙协议，也没有分过红。
  - 利息的事谁也没提过。我记得春节前给过他一些现金，数目说不准，也没让他打收条。烧烤店到现在还没转让出去。
