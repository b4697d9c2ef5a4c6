format: moot-case/2
id: louxia-loushui
title: 赵敏诉钱卫东财产损害赔偿纠纷案
procedure: prc-civil
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: plaintiff
  name: 赵敏
  pleading: 被告家中水管破裂，水渗入原告家，泡坏了地板和衣柜，损失两万八千元。
  role: plaintiff
- id: defendant
  name: 钱卫东
  pleading: 漏水来自楼体公共管道，与被告无关。原告主张的损失过高。
  role: defendant
claims:
- id: claim
  title: 赔偿损失
  by: plaintiff
  against:
  - defendant
  elements:
  - id: source
    statement: 漏水来自钱卫东家。
  - id: fault
    statement: 钱卫东对漏水存在过错。
  - id: loss
    statement: 赵敏的财产受到了损失。
agreed:
- 赵敏住在502室，钱卫东住在602室。
- 该楼建成于2005年。
exhibits:
- id: x1
  label: 证据一
  party: plaintiff
  title: 评估报告
  text: 502室地板、衣柜的修复费用为28000元。本报告有效期一年。
witnesses:
- id: w1
  name: 老周
  party: plaintiff
  role: 物业维修工
  statement:
  - 我在这个小区做了九年维修。那天早上是赵敏给物业打的电话。她家卧室的地板全泡得鼓起来了。我上楼检查，水是从602室厨房的软管漏出来的。
  - 公共管道我也查了，没有漏点。我填完单子就回去了。
- id: w2
  name: 孙丽
  party: defendant
  role: 钱卫东的妻子
  statement:
  - 我们一家五月底去了海南。孩子在外地上大学。出门前我们把总阀门关好了。厨房的软管是今年新换的。
  - 我们接到电话第二天就飞回来了。两家以前关系不错。
