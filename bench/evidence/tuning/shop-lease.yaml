format: moot-case/2
id: shop-lease
title: 彭丽诉许长福房屋租赁合同纠纷案
procedure: prc-civil
event_date: 2025-01-15
hearing_date: 2025-09-02
parties:
- id: peng
  name: 彭丽
  role: plaintiff
  pleading: 房东擅自换锁，应当退还押金并赔偿损失。
- id: xu
  name: 许长福
  role: defendant
  pleading: 租户拖欠租金并擅自转租。
claims:
- id: deposit
  title: 退还押金
  by: peng
  against:
  - xu
  amount: 18000
  elements:
  - id: locked
    statement: 许长福未经通知就收回了店铺。
  - id: deposit
    statement: 许长福没有退还押金。
- id: arrears-defence
  title: 彭丽拖欠租金
  by: xu
  against:
  - peng
  defeats:
  - deposit
  elements:
  - id: arrears
    statement: 彭丽拖欠租金。
- id: sublet-defence
  title: 彭丽未经同意转租了店铺
  by: xu
  against:
  - peng
  defeats:
  - deposit
  elements:
  - id: sublet
    statement: 彭丽未经同意转租了店铺。
agreed:
- 彭丽承租许长福的临街店铺，租期三年，月租金6000元，押金18000元。
witnesses:
- id: xu
  name: 许长福
  party: xu
  role: 被告，房东
  statement:
  - 这间店铺是我2010年买的，有六十平方米。2023年5月我通过中介把它租给彭丽开面包店。
  - 头一年她交租都很准时。从2024年10月起，她连续三个月没有交租。
  - 我上门催过两回，她总说生意不好，让我再等等。我没有给她发过书面通知。
  - 12月我发现她把门口的一半隔出来，租给了一个卖奶茶的。她事先没有问过我。
  - 她夏天跟我提过屋顶漏雨。我觉得不严重，就没有找人修。
  - 2025年1月15日晚上，我让儿子找锁匠把门锁换了。当时店里没有人。
  - 她的烤箱和冰柜我搬到了自家车库，都还完好。冰柜里的奶油和鸡蛋坏了，被我扔掉了。
  - 搬东西的时候我没有列清单，也没有请人见证。
  - 押金我没有退，抵了她欠的房租。
  - 2月份我把店铺租给了一家药店，月租金七千五。
- id: qin
  name: 秦小雨
  party: peng
  role: 面包店店员
  statement:
  - 我是彭丽的表妹，从开业起就在她店里帮忙，负责收银。
  - 去年七月下暴雨，屋顶漏得很厉害，操作间积了水，店里停业了八天。
  - 彭丽自己花九千元找人补了屋顶。她告诉我，房东同意用这笔钱抵租金。他们谈的时候我不在场。
  - 卖奶茶的小伙子叫阿杰，是十一月来的，每月给彭丽一千五。
  - 许长福来店里时买过阿杰的奶茶，还夸味道不错。他当时没有表示反对。
  - 1月16日早上七点我去开门，发现钥匙插不进去。门上没有贴任何通知。
  - 我给彭丽打了电话，她半小时后赶到，随后报了警。民警说这是民事纠纷，让我们去法院。
  - 收银台的抽屉里还有大约三千元现金，后来一直没有拿回来。
  - 店里的账是彭丽自己记的，我不清楚每个月赚多少。
  - 她还欠我两个月的工资。
