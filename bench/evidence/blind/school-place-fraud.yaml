format: moot-case/2
id: school-place-fraud
title: 吕春生诈骗案
procedure: prc-criminal
event_date: 2024-06-20
hearing_date: 2025-03-25
parties:
- id: procuratorate
  name: 平沙区人民检察院
  role: prosecution
  pleading: 被告人谎称能办理入学，先后骗取他人转账八万元、现金二万元。
- id: lv
  name: 吕春生
  role: defendant
  pleading: 被告人是受托办事未成，没有非法占有目的，也未收取二万元现金。
claims:
- id: fraud
  title: 诈骗罪
  by: procuratorate
  against:
  - lv
  elements:
  - id: lied
    statement: 吕春生虚构了自己能办理入学的身份和关系。
  - id: paid
    statement: 潘玉梅因相信吕春生的说法而交付八万元。
  - id: intent-keep
    statement: 吕春生具有非法占有该款的目的。
- id: second-count
  title: 诈骗罪（第二起）
  by: procuratorate
  against:
  - lv
  elements:
  - id: second-payment
    statement: 吕春生另行收取了潘玉梅现金二万元。
agreed:
- 潘玉梅的儿子未被区实验小学录取。
- 吕春生于2024年10月9日到案。
exhibits:
- id: chat
  label: 证据一
  party: procuratorate
  title: 微信聊天记录
  text: 吕春生：我在区教育局管招生，八万块，实验小学包进。潘玉梅：有您这句话我就放心了，这就转。
  purpose: 证明被告人虚构身份。
- id: bank
  label: 证据二
  party: procuratorate
  title: 吕春生账户流水
  text: 2024年6月20日，潘玉梅转入80000元。6月21日至25日，向网络赌博平台转出79500元。此后该账户无现金存入。
- id: letter
  label: 证据三
  party: procuratorate
  title: 区教育局复函
  text: 经查，吕春生从未在我局及下属单位任职。我局未收到为潘玉梅之子提交的任何入学申请。
- id: travel
  label: 证据四
  party: lv
  title: 住院记录
  text: 吕春生因阑尾炎于2024年7月12日至19日在外省住院，其间未离院。出院时切口愈合良好。
witnesses:
- id: pan
  name: 潘玉梅
  party: procuratorate
  role: 被害人
  statement:
  - 我在菜市场卖水产，孩子的户口不在学区。我真以为他是教育局的干部，才把八万元转给他。我也知道这不是正规路子。八月底他把我拉黑了，钱一分没退。
  - 7月15日我还把两万元现金放在本区一家茶馆的前台，想托人转交给他。那天我没见到他，也不知道钱最后被谁拿走了。
- id: chunsheng
  name: 吕春生
  party: lv
  role: 被告人
  statement:
  - 我原来做房产中介，去年起没有工作。我不是教育局的人，也不认识里面的人，那样说是为了让她相信。八万元我收到了，几天就在网上输光了。
  - 我本想赢了钱再还给她。入学的事我没有找过任何人。那两万元现金我从没见过，七月中旬我在外地住院。
