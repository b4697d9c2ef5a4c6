format: moot-case/2
id: school-place
title: 江海涛诈骗案
procedure: prc-criminal
court: 澜州市临港区人民法院
docket: （2025）澜0105刑初412号
cause: 诈骗罪
event_date: 2025-02-18
hearing_date: 2025-09-23
clerk: 方思远
appeal_to: 澜州市中级人民法院
summary: 江海涛伙同他人谎称能办理入学，骗取三名家长8.6万元。他对罪名没有异议，争的是量刑：算不算自首，是不是从犯，有没有全额退赔。三项中赢得两项的一方胜出。

parties:
  - id: prosecution
    role: prosecution
    name: 澜州市临港区人民检察院
    aliases: [公诉机关, 检察院, 控方]
    counsel: 韩雪松
    pleading: 2025年2月至3月，被告人江海涛伙同在逃的吴志强，谎称能办理实验小学入学，骗取三名家长共计86000元，应当以诈骗罪追究刑事责任。江海涛系被民警抓获，在共同犯罪中积极参与，赃款尚有部分未退。江海涛到案后如实供述了罪行。建议判处有期徒刑三年，并处罚金。
    brief: 定罪也要举证。量刑上守住两点即可：他是在家中被带走的；家长是他一个个谈下来的。办案民警私下说过，上门之前江海涛确实打过一个电话到所里。
  - id: defence
    role: defendant
    name: 江海涛
    counsel: 叶知秋
    details: 男，1991年6月3日出生，汉族，大专文化，原系培训机构教师
    detained_from: 2025-04-09
    pleading: 对指控的事实和罪名没有异议。江海涛主动打电话投案，听从吴志强安排，仅起次要作用，家属已代为全额退赔。请求减轻处罚。
    brief: 三项情节每一项都要有证据，别忘了出示通话记录和退赔凭证，辩论时再请求缓刑。不利情况：打电话前，江海涛已经听说有家长报了案；给孙姓家长的最后一笔钱是现金，没有收条。
    last_words: 我对不起那三个家庭，也对不起我的父母。请法庭给我一个改过的机会。

claims:
  - id: fraud
    title: 诈骗罪
    by: prosecution
    involving: 86000
    law: [cl266]
    elements:
      - {id: deceived, statement: 江海涛伙同他人谎称能办理入学，骗取他人财物86000元, admitted: true}
  - id: surrender
    title: 自首
    by: defence
    sentencing: true
    requires: [fraud]
    law: [cl67]
    elements: [{id: came-in, statement: 江海涛主动向公安机关投案, standard: preponderance}]
  - id: accessory
    title: 从犯
    by: defence
    sentencing: true
    requires: [fraud]
    law: [cl27]
    elements: [{id: minor-part, statement: 江海涛听从吴志强的安排，在共同犯罪中起次要作用, standard: preponderance}]
  - id: restitution
    title: 退赔
    by: defence
    sentencing: true
    requires: [fraud]
    elements: [{id: repaid, statement: 江海涛的家属已向被害人全额退赔, standard: preponderance}]

authorities:
  - {id: cl266, citation: 《中华人民共和国刑法》第二百六十六条, dated: 1997-10-01, summary: 诈骗数额巨大的，处三年以上十年以下有期徒刑，并处罚金。}
  - {id: cl67, citation: 《中华人民共和国刑法》第六十七条, dated: 1997-10-01, summary: 自动投案并如实供述的是自首，可以从轻或者减轻；只是如实供述的，可以从轻。}
  - {id: cl27, citation: 《中华人民共和国刑法》第二十七条, dated: 1997-10-01, summary: 起次要或者辅助作用的是从犯，应当从轻、减轻或者免除处罚。}
  - {id: cl72, citation: 《中华人民共和国刑法》第七十二条, dated: 1997-10-01, summary: 判处拘役或者三年以下有期徒刑，情节较轻、有悔罪表现、没有再犯危险的，可以宣告缓刑。}

agreed:
  - 本地诈骗罪“数额较大”的起点为5000元，“数额巨大”的起点为5万元。
  - 江海涛没有犯罪前科。

exhibits:
  - {id: transfers, label: 证据一, party: prosecution, kind: electronic, exchanged: true, title: 转账记录, text: 三名家长先后向江海涛的账户转入86000元。江海涛留下26000元，其余转给吴志强。}
  - {id: arrest, label: 证据二, party: prosecution, exchanged: true, title: 到案经过, text: 2025年4月9日15时，民警在江海涛家中将其抓获。江海涛并非主动到公安机关投案。}
  - {id: parents, label: 证据三, party: prosecution, kind: statement, exchanged: true, title: 被害人李某、周某的陈述, text: 江海涛自己物色家长，自己定价收钱，并非听从他人安排。整件事都是江海涛一手操办的，他在共同犯罪中起的不是次要作用，而是主要作用。}
  - {id: calls, label: 证据四, party: defence, kind: electronic, title: 通话记录及接警登记, text: 2025年4月9日13时52分，江海涛主动拨打派出所电话，表示要投案，并告知了住址。值班员让其在家等候。}
  - {id: chats, label: 证据五, party: defence, kind: electronic, exchanged: true, title: 微信聊天记录, text: 吴志强提出犯意，编好话术，准备了录取通知。江海涛听从吴志强的安排联系家长，只起辅助作用。}
  - {id: receipts, label: 证据六, party: defence, exchanged: true, title: 退赔凭证, text: 江海涛的父亲已向李、周两名被害人全额退赔，并向被害人孙桂英转账20000元。}

witnesses:
  - id: jiang
    name: 江海涛
    party: defence
    role: 被告人
    statement:
      - 起诉书说的事我都认，我很后悔。
      - 主意是吴志强出的，我听他的安排，他让我找谁我就找谁。
      - 三名家长都是我以前的学生家长，钱是我收的。
      - 4月9日中午我自己给派出所打电话投案，然后一直在家等着。
  - id: sun
    name: 孙桂英
    party: prosecution
    role: 被害人
    statement:
      - 我被骗了30000元。从头到尾都是江海涛出面跟我谈，价钱也是他定的，我没见过吴志强。江海涛不是听别人安排的，他才是拿主意的人。
      - 江海涛家里只退给我20000元，还有10000元没有退赔。
      - 江海涛的父亲8月来过我家一次，留下一个信封，我交给了我丈夫，没有打开看。
  - id: father
    name: 江福生
    party: defence
    role: 被告人的父亲
    statement:
      - 我是江海涛的父亲。4月9日是我看着他打电话向派出所投案的。
      - 我已经向三名被害人全额退赔了86000元。
      - 给孙桂英的最后10000元是现金，装在信封里，没有让她写收条。
