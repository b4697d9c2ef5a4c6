format: moot-case/2
id: shougou-dianchi
title: 孟军掩饰、隐瞒犯罪所得案
procedure: prc-criminal
event_date: 2025-03-01
hearing_date: 2025-11-10
parties:
- id: prosecution
  name: 某区人民检察院
  role: prosecution
  pleading: 被告人孟军明知电动车电池是盗窃所得，仍多次低价收购。
- id: defendant
  name: 孟军
  role: defendant
  pleading: 孟军以为电池是报废回收的，不知道是赃物，收购价格也是正常的。
claims:
- id: claim
  title: 掩饰、隐瞒犯罪所得罪
  by: prosecution
  against:
  - defendant
  elements:
  - id: stolen
    statement: 涉案电池是盗窃所得。
  - id: bought
    statement: 孟军收购了涉案电池。
  - id: knew
    statement: 孟军明知电池是赃物。
agreed:
- 孟军经营一家废品回收站。
exhibits:
- id: x1
  label: 证据一
  party: prosecution
  title: 扣押清单
  text: 民警于3月5日对回收站进行了搜查。在后院地窖内查获电池二十六组。其中十八组的编号与失主报案的编号一致。
- id: x2
  label: 证据二
  party: defendant
  title: 收购台账
  text: 台账记载了2月份收购废纸、废铁的情况。2月20日收旧电池八组，登记了卖家的姓名和电话。
witnesses:
- id: w1
  name: 侯三
  party: prosecution
  role: 出售电池的人
  statement:
  - 我今年二十四岁，没有固定工作。这些电池都是我夜里从小区车棚里撬下来的。我分四次卖给了孟军，每组八十元。
  - 他让我只在后半夜送货，走后门。他还问过我有没有被摄像头拍到。我没有明说电池是哪来的。我已经被判了刑。
- id: w2
  name: 何秀
  party: defendant
  role: 孟军的妻子
  statement:
  - 我平时在站里做饭、记账。侯三说他是修车铺的，电池是顾客换下来的。那些电池看着确实挺新，线都是剪断的。我们家有两个孩子在上学。
