format: moot-case/2
id: zhongjie-fei
title: 安居公司诉邵峰中介合同纠纷案
procedure: prc-civil
event_date: 2025-03-01
hearing_date: 2025-11-10
parties:
- id: plaintiff
  name: 安居房产经纪有限公司
  role: plaintiff
  pleading: 安居公司带邵峰看房并促成交易，邵峰却绕开公司直接与房主签约，至今未付中介费。
- id: defendant
  name: 邵峰
  role: defendant
  pleading: 邵峰是通过另一家中介得知房源并成交的。邵峰没有委托过安居公司。
claims:
- id: claim
  title: 支付中介报酬
  by: plaintiff
  against:
  - defendant
  elements:
  - id: engaged
    statement: 邵峰委托安居公司提供中介服务。
  - id: used
    statement: 邵峰利用安居公司提供的房源信息与房主订立了合同。
  - id: unpaid
    statement: 邵峰未向安居公司支付中介费。
agreed:
- 邵峰于2025年3月1日购买了江畔花园1203室。
exhibits:
- id: x1
  label: 证据一
  party: plaintiff
  title: 看房确认书
  text: 客户委托本公司介绍房源，成交后按房价的百分之二付费。落款处有邵峰的签名。
- id: x2
  label: 证据二
  party: defendant
  title: 收据
  text: 顺家中介收到邵峰代办过户费两千元。收据的日期是3月3日。
witnesses:
- id: w1
  name: 丁悦
  party: plaintiff
  role: 安居公司的经纪人
  statement:
  - 我做经纪人五年了。二月初邵峰到店里，让我帮他找一套三居室。1203室是我们的独家房源，别家没有挂牌。我带他看了两次，他趁我不注意要了房主的电话。
  - 后来他就把我拉黑了。公司到现在一分钱也没收到。
- id: w2
  name: 许兰
  party: defendant
  role: 邵峰的妻子
  statement:
  - 我是小学老师。我们一月份就在网上看到过这套房子。丁悦说那张单子只是登记一下，不算委托。我们确实没有给过安居公司钱。我们打算明年搬进去。
