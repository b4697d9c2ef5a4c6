format: moot-case/2
id: zhuangxiu-qiankuan
title: 恒美装饰公司诉周海涛装饰装修合同纠纷案
procedure: prc-civil
event_date: 2024-08-20
hearing_date: 2025-04-10
parties:
- id: hengmei
  name: 恒美装饰公司
  role: plaintiff
  pleading: 原告按合同为被告装修房屋，工程已于2024年8月20日完工并经被告验收，被告已经入住，却拖欠尾款六万元至今未付。
- id: zhou
  name: 周海涛
  role: defendant
  pleading: 卫生间漏水、地板起拱，工程质量不合格，被告从未验收。被告已向工长支付现金两万元。
claims:
- id: balance
  title: 支付装修尾款
  by: hengmei
  against:
  - zhou
  amount: 60000
  elements:
  - id: contract
    statement: 双方订立了装修合同
  - id: quality
    statement: 原告已按约完成装修且质量合格
  - id: unpaid
    statement: 被告尚欠尾款六万元未付
agreed:
- 2024年5月6日，双方签订《家庭装修合同》，约定总价十八万元。
- 涉案房屋位于滨江花园3栋502室。
exhibits:
- id: chat
  label: 证据一
  party: hengmei
  title: 微信聊天记录
  text: 2024年9月2日，周海涛发来消息：“装得挺好，剩下的六万我月底给你们。”项目经理回复：“好的，谢谢周先生。”
- id: repair
  label: 证据二
  party: zhou
  title: 物业维修单
  text: 2024年10月8日，402室业主报修天花板渗水。经检查，502室卫生间防水层未做到位。维修人员当日下午离开。
witnesses:
- id: sun
  name: 孙立军
  party: hengmei
  role: 原告的工长
  statement:
  - 我是恒美装饰公司的工长，在公司干了八年了。周海涛家的装修是我带人做的。
  - 2024年8月20日，我们把全部活都干完了。当天下午周海涛来看了房子，他说没什么问题，就把钥匙拿走了。他没有在验收单上签字。因为赶工期，卫生间的闭水试验我们没有做。
  - 我从来没有收过周海涛的现金。
- id: he
  name: 何静
  party: hengmei
  role: 原告的会计
  statement:
  - 我在恒美装饰公司担任会计，负责收款和记账。周海涛一共向公司转了十二万元。尾款到现在也没有到账。我给他打过三次电话催款，他每次都说手头紧，让再等等。公司每个月月底对一次账。
- id: liu
  name: 刘芳
  party: zhou
  role: 被告的妻子
  statement:
  - 我是周海涛的妻子。我们是2024年9月中旬搬进去的。住了不到一个月，我就发现客厅的地板鼓起来了。楼下邻居也上来找过，说他家天花板在滴水。
  - 8月初的一天，我看见我丈夫在楼下把两万元现金交给了孙立军。孙立军当时没有打收条。家里的钱平时都是我丈夫管。
