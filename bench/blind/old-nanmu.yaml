format: moot-case/2
id: old-nanmu
title: 蒲长贵危害国家重点保护植物案
procedure: prc-criminal
event_date: 2024-12-07
hearing_date: 2025-06-17
parties:
  - {id: procuratorate, name: 岚溪县人民检察院, role: prosecution, pleading: 被告人明知是受保护的野生楠木，仍未经许可予以砍伐。}
  - {id: pu, name: 蒲长贵, role: defendant, pleading: 该树是祖辈栽种的，被告人也不知道它是保护树种。}
claims:
  - id: felling
    title: 危害国家重点保护植物罪
    by: procuratorate
    against: [pu]
    elements:
      - {id: wild-tree, statement: 被砍的楠木是野生的，而非人工栽种。}
      - {id: knew-protected, statement: 蒲长贵砍树时明知该树属于国家重点保护植物。}
agreed:
  - 2024年12月7日，蒲长贵用油锯在鹰嘴沟砍倒一棵楠木。
  - 蒲长贵没有办理采伐许可证。
  - 该树胸径为四十二厘米。
exhibits:
  - id: notice
    label: 证据一
    party: procuratorate
    title: 保护告知书回执
    text: 本人已知悉鹰嘴沟的楠木属国家二级保护植物，不得砍伐。回执由蒲长贵于2024年4月签名捺印。
  - id: register
    label: 证据二
    party: pu
    title: 生产队造林登记簿摘页
    text: 1974年春，蒲家在鹰嘴沟水井旁栽下苗圃所育楠木一株。林业站附注，涉案伐桩的位置和年轮均与该株相符。原簿现存于村委会。
witnesses:
  - id: ran
    name: 冉启明
    party: procuratorate
    role: 鹰嘴沟片区护林员
    statement:
      - 我当护林员八年，每个月巡山二十天。我没有林业方面的学历。
      - 去年四月我上门告诉蒲长贵，那棵楠木是国家保护的，不能砍，他说晓得了。树上的保护牌夏天被风刮掉了，我一直没补挂。
      - 案发那天清早六点，我听到油锯声，骑摩托车赶了过去。他见到我就说，知道这是保护树，求我别上报。我随后给林业站的向站长打了电话。
      - 沟对面有几棵野生楠木，所以我认为这棵也是自己长出来的。我没有查过村里的造林记录。
      - 前年我家和蒲家为引水的事吵过一架。砍倒的木头现在存放在乡政府后院。
  - id: tian
    name: 田素珍
    party: pu
    role: 被告人的邻居，原生产队记分员
    statement:
      - 我今年七十三岁，和蒲家做了一辈子邻居。年轻时我在生产队当记分员。
      - 那棵树是1974年蒲长贵的父亲从公社苗圃领苗栽的，我亲眼看着栽下，还记了账。当年那道沟里也有些自己冒出来的小树。
      - 蒲长贵只念过两年书，平时管那棵树叫香樟。他砍树是想给母亲做寿材。
      - 砍树那天我在镇上赶集，傍晚才回来。护林员上门的时候我不在场。
      - 我这两年有白内障，看远处不清楚。蒲长贵常帮我挑水，今天是他妻子接我来的。
