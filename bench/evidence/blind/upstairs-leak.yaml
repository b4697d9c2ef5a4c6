format: moot-case/2
id: upstairs-leak
title: 苏婉诉贺建平财产损害赔偿纠纷案
procedure: prc-civil
event_date: 2025-02-03
hearing_date: 2025-09-16
parties:
- id: su
  name: 苏婉
  role: plaintiff
  pleading: 楼上住户家中漏水，泡坏了原告的装修和钢琴，应予赔偿。
- id: he
  name: 贺建平
  role: defendant
  pleading: 漏水来自公共管道，被告没有过错，钢琴也未受损。
claims:
- id: decor
  title: 装修损失赔偿
  by: su
  against:
  - he
  amount: 23600
  elements:
  - id: leak-source
    statement: 漏水来自贺建平家中的自用设施。
  - id: decor-damaged
    statement: 苏婉家的吊顶和地板因漏水受损。
- id: piano
  title: 钢琴损失赔偿
  by: su
  against:
  - he
  amount: 18000
  elements:
  - id: piano-damaged
    statement: 苏婉的钢琴因本次漏水受损。
agreed:
- 苏婉住锦和苑3栋502室，贺建平住其正上方的602室。
- 2025年2月3日，502室顶部出现漏水。
exhibits:
- id: log
  label: 证据一
  party: su
  title: 物业维修记录
  text: 9时20分接502室报修。10时05分进入602室，见厨房净水器软管脱落，正在出水。关闭602室角阀后，楼下滴水于中午停止。公共立管经检查无渗漏。
  purpose: 证明漏水原因。
- id: appraisal
  label: 证据二
  party: su
  title: 损失评估报告
  text: 餐厅吊顶受潮塌落，地板泡水起拱十八平方米，修复费用为23600元。钢琴位于南卧室，该房间及琴体均未见水迹。琴板裂纹内有积尘，属陈旧性干裂。
witnesses:
- id: wan
  name: 苏婉
  party: su
  role: 原告，公司会计
  statement:
  - 我的房子是2021年装修的，此前从没漏过水。那天我从娘家回来，餐厅的吊顶掉了一块，地板全泡在水里。我上楼敲门没有人应，就给物业打了电话。
  - 钢琴是六年前买的二手琴，已有三年没调过。漏水以后我觉得琴声发闷，怀疑是受了潮。水确实没有流进放琴的房间。
- id: luo
  name: 罗永福
  party: su
  role: 小区物业维修工
  statement:
  - 我在这个小区做水电维修七年了。那天是贺先生的妹妹拿钥匙来开的门。他家厨房积水有两指深，水是从净水器的管子里冒出来的。
  - 我打开管道井看过，主管是干的。这栋楼的主管前年在十楼漏过一次。楼下的地板踩上去往外冒水。
- id: jianping
  name: 贺建平
  party: he
  role: 被告，退休职工
  statement:
  - 春节我们全家去了海南，2月8日才回来。净水器是我自己在网上买了装的，出门前没有关阀门。这栋楼快二十年了，我认为是公共管道老化。我没有请人检测过。
  - 回来后我下楼看过，她家吊顶是坏了。我提出赔五千元，她没同意。
