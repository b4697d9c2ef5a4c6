format: moot-case/2
id: site-cable
title: 覃永康等盗窃罪、掩饰、隐瞒犯罪所得案
procedure: prc-criminal
cause: 盗窃罪、掩饰、隐瞒犯罪所得罪
event_date: '2024-10-01'
hearing_date: '2026-12-31'
parties:
- id: prosecution
  role: prosecution
  pleading: '

    2024年10月至11月间，被告人覃永康、麻小军先后三次于深夜驾驶面包车进入沅麓晴川新能源有限公司在建光伏电站，盗走尚未敷设的铜芯电缆共计860米，价值人民币73100元。被告人焦德福明知上述电缆系犯罪所得，仍以31000元予以收购。

    案发后追回电缆300米，已发还被害单位。'
  name: 湖南省沅麓市临溪区人民检察院
- id: defendant
  role: defendant
  name: 覃永康
- id: defendant-2
  role: defendant
  name: 麻小军
- id: defendant-3
  role: defendant
  name: 焦德福
claims:
- id: claim-1
  title: 盗窃罪
  by: prosecution
  against:
  - defendant
  - defendant-2
  elements:
  - id: element-1
    statement: 覃永康、麻小军窃取了他人的财物
  - id: element-2
    statement: 覃永康、麻小军具有非法占有的目的
  - id: element-3
    statement: 涉案财物数额较大，或者具有多次、入户、携带凶器盗窃或扒窃的情形
  order: 被告人覃永康、麻小军犯盗窃罪
- id: claim-2
  title: 掩饰、隐瞒犯罪所得罪
  by: prosecution
  against:
  - defendant-3
  elements:
  - id: element-4
    statement: 涉案财物是犯罪所得
  - id: element-5
    statement: 焦德福明知涉案财物来路不正
  - id: element-6
    statement: 焦德福收购、窝藏、转移或者代为销售了涉案财物
  order: 被告人焦德福犯掩饰、隐瞒犯罪所得罪
- id: sentence-1
  title: 建议判处覃永康有期徒刑四年，麻小军有期徒刑三年三个月，焦德福有期徒刑一年，均并处罚金
  by: prosecution
  against:
  - defendant
  elements:
  - id: element-7
    statement: 建议判处覃永康有期徒刑四年，麻小军有期徒刑三年三个月，焦德福有期徒刑一年，均并处罚金
  requires:
  - claim-1
  secondary: true
  sentencing: true
exhibits:
- id: exhibit-1
  party: prosecution
  kind: document
  exchanged: true
  label: 证据1
  title: 液压剪一把、面包车一辆
  text: 液压剪一把、面包车一辆
- id: exhibit-2
  party: prosecution
  kind: electronic
  exchanged: true
  label: 证据2
  title: 微信转账记录、电缆入库单
  text: 微信转账记录、电缆入库单
- id: exhibit-3
  party: prosecution
  kind: statement
  exchanged: true
  label: 证据3
  title: 证人向海波、龙秀英的证言
  text: 证人向海波、龙秀英的证言
- id: exhibit-4
  party: prosecution
  kind: statement
  exchanged: true
  label: 证据4
  title: 被告人覃永康、麻小军、焦德福的供述和辩解
  text: 被告人覃永康、麻小军、焦德福的供述和辩解
- id: exhibit-5
  party: prosecution
  kind: expert
  exchanged: true
  label: 证据5
  title: 鉴定意见：价格认定结论书
  text: 鉴定意见：价格认定结论书
- id: exhibit-6
  party: prosecution
  kind: inspection
  exchanged: true
  label: 证据6
  title: 现场勘验笔录
  text: 现场勘验笔录
- id: exhibit-7
  party: prosecution
  kind: audiovisual
  exchanged: true
  label: 证据7
  title: 视听资料：卡口监控录像
  text: 视听资料：卡口监控录像
- id: exhibit-8
  party: defendant-2
  kind: document
  purpose: 家属已代为退赔20000元
  exchanged: true
  label: 麻小军证据1
  title: 退赔款收条
  text: 退赔款收条：家属已代为退赔20000元
- id: exhibit-9
  party: defendant-2
  kind: document
  purpose: 被害单位对麻小军表示谅解
  exchanged: true
  label: 麻小军证据2
  title: 刑事谅解书
  text: 刑事谅解书：被害单位对麻小军表示谅解
witnesses:
- id: witness-1
  party: defendant
  name: 石长顺
  statement:
  - 我叫石长顺。
- id: witness-2
  party: prosecution
  name: 向海波
  role: 光伏电站仓库保管员
  statement:
  - 今天早上盘点，西边围网被剪了个口子，三个线盘都空了，一共少了860米。我马上报告了项目经理老秦。
  - 有个姓麻的电工，九月份在这里干过半个月。
- id: witness-3
  party: prosecution
  name: 龙秀英
  role: 废品收购站帮工
  statement:
  - 两个年轻人来过三次，都是天没亮的时候。电缆是新的，老板让我搬到后屋用油布盖上。
  - 问：登记了没有？答：平时都登记，这几次没有。
