format: moot-case/2
id: down-jackets
title: 蒯立新等职务侵占罪、掩饰、隐瞒犯罪所得案
procedure: prc-criminal
cause: 职务侵占罪、掩饰、隐瞒犯罪所得罪
event_date: '2024-06-01'
hearing_date: '2026-12-31'
parties:
- id: prosecution
  role: prosecution
  pleading: '

    2024年6月至12月，被告人蒯立新利用管理成品仓库的职务便利，以虚报次品报废的方式，先后九次将公司羽绒服共1120件运出据为己有。经认定，上述服装价值人民币246400元。

    2024年10月至12月，被告人麻春桃明知上述服装系犯罪所得，仍在后四次于夜间以每件60元的价格收购其中520件，剪去吊牌后转卖。

    2025年1月8日，蒯立新被抓获；同月15日，麻春桃经电话通知到案。'
  name: 湖南省株洲市芦淞区人民检察院
- id: defendant
  role: defendant
  name: 蒯立新
- id: defendant-2
  role: defendant
  name: 麻春桃
claims:
- id: claim-1
  title: 职务侵占罪
  by: prosecution
  against:
  - defendant
  elements:
  - id: element-1
    statement: 蒯立新是本单位的工作人员，利用了职务上的便利
  - id: element-2
    statement: 蒯立新将本单位的财物据为己有
  - id: element-3
    statement: 涉案财物数额较大
  order: 被告人蒯立新犯职务侵占罪
- id: claim-2
  title: 掩饰、隐瞒犯罪所得罪
  by: prosecution
  against:
  - defendant-2
  elements:
  - id: element-4
    statement: 涉案财物是犯罪所得
  - id: element-5
    statement: 麻春桃明知涉案财物来路不正
  - id: element-6
    statement: 麻春桃收购、窝藏、转移或者代为销售了涉案财物
  order: 被告人麻春桃犯掩饰、隐瞒犯罪所得罪
- id: sentence-1
  title: 建议判处蒯立新有期徒刑一年六个月，并处罚金；判处麻春桃有期徒刑十个月，并处罚金
  by: prosecution
  against:
  - defendant
  elements:
  - id: element-7
    statement: 建议判处蒯立新有期徒刑一年六个月，并处罚金；判处麻春桃有期徒刑十个月，并处罚金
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
  title: 扣押的羽绒服86件
  text: 扣押的羽绒服86件
- id: exhibit-2
  party: prosecution
  kind: document
  exchanged: true
  label: 证据2
  title: 劳动合同、岗位职责说明等书证
  text: 劳动合同、岗位职责说明等书证
- id: exhibit-3
  party: prosecution
  kind: electronic
  exchanged: true
  label: 证据3
  title: 报废审批单及微信转账记录
  text: 报废审批单及微信转账记录
- id: exhibit-4
  party: prosecution
  kind: statement
  exchanged: true
  label: 证据4
  title: 证人晏海波、邝小菊的证言
  text: 证人晏海波、邝小菊的证言
- id: exhibit-5
  party: prosecution
  kind: statement
  exchanged: true
  label: 证据5
  title: 被告人蒯立新、麻春桃的供述和辩解
  text: 被告人蒯立新、麻春桃的供述和辩解
- id: exhibit-6
  party: prosecution
  kind: document
  exchanged: true
  label: 证据6
  title: 价格认定结论书
  text: 价格认定结论书
- id: exhibit-7
  party: prosecution
  kind: audiovisual
  exchanged: true
  label: 证据7
  title: 仓库监控视频
  text: 仓库监控视频
- id: exhibit-8
  party: defendant
  kind: document
  purpose: 部分服装已经受损
  exchanged: true
  label: 蒯立新证据1
  title: 仓库漏雨现场照片六张
  text: 仓库漏雨现场照片六张：部分服装已经受损
- id: exhibit-9
  party: defendant
  kind: document
  purpose: 其家属已向公司退赔八万元
  exchanged: true
  label: 蒯立新证据2
  title: 退赔收据一份
  text: 退赔收据一份：其家属已向公司退赔八万元
witnesses:
- id: witness-1
  party: defendant
  name: 谷长顺
  statement:
  - 我叫谷长顺。
- id: witness-2
  party: prosecution
  name: 晏海波
  statement:
  - 去年下半年拉过九趟纸箱，每趟他给我三百块。他说是报废的衣服。
  - 问：运到哪里？答：前五趟到他租的车库。后四趟到麻老板的门面，都是晚上十一点以后。
  - 有一回箱子破了，里面的羽绒服是新的，吊牌都在。麻老板问过一句“不会出事吧”，蒯立新怎么回答的我没听清。
- id: witness-3
  party: prosecution
  name: 邝小菊
  statement:
  - 年底盘点，报废数是往年的六倍。我去问质检，质检说单子上的名字不是他们签的。
  - 问：仓库主管能不能自己处理报废品？答：不能，要经理批，卖的钱要交财务。蒯立新一分钱也没交过。
  - 可能有一些，六月份仓库漏过一次雨，具体多少我说不准。
