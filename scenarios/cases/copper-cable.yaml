# yaml-language-server: $schema=../case.schema.json
format: moot-case/2
id: copper-cable
title: 罗小军盗窃案
procedure: prc-criminal
court: 澜州市临港区人民法院
docket: （2025）澜0105刑初312号
cause: 盗窃罪
event_date: 2025-03-08
hearing_date: 2025-08-19
summary: 恒岳机电公司仓库凌晨失窃铜芯电缆，离职电工罗小军当天上午向废品站出售了一批电缆。他在侦查阶段作过一次有罪供述，随后翻供，称供述系被逼取，所卖电缆是从路边一名男子手中收来的。

agreed:
  - 罗小军原系恒岳机电公司电工，2025年1月离职。
  - 2025年3月8日上午，罗小军向曹桂芳的废品站出售一批电缆，得款9800元。
  - 罗小军于2025年3月11日被传唤到案，3月13日被送入看守所。
  - 罗小军没有犯罪前科。
  - 本地盗窃罪“数额较大”的起点为2000元，“数额巨大”的起点为6万元。

bench:
  - id: qin
    name: 秦立群
    concern: 除去口供之后，其余证据能否得出唯一结论
  - id: xu
    name: 许曼
    concern: 取证程序是否合法
  - id: tian
    name: 田国栋
    concern: 被告人的辩解是否合乎常理
clerk: 方思远
appeal_to: 澜州市中级人民法院

claims:
  - id: theft
    by: prosecution
    elements: [loss, same-cable, taker, value]
    law: [cl264, cl64, theft1]
    title: 盗窃罪
    order: 被告人罗小军犯盗窃罪，判处有期徒刑一年二个月，并处罚金人民币五千元；扣押在案的电缆发还恒岳机电公司，违法所得九千八百元予以追缴
    refusal: 被告人罗小军无罪

elements:
  - id: loss
    burden: prosecution
    law: [cl264]
    statement: 恒岳公司仓库的电缆于2025年3月8日凌晨被盗
    denial: 现有证据不能证明恒岳公司仓库的电缆于当日凌晨被盗
    issue: 恒岳公司的电缆是否于案发当夜被盗

  - id: same-cable
    burden: prosecution
    law: [cpl55, int86]
    statement: 被告人出售的电缆就是恒岳公司失窃的电缆
    denial: 不能认定被告人出售的电缆就是失窃的电缆
    issue: 被告人出售的电缆与失窃电缆是否同一

  - id: taker
    burden: prosecution
    law: [cl264, cpl55, int140]
    statement: 被告人以非法占有为目的进入仓库窃取了电缆
    denial: 不能认定进入仓库窃取电缆的是被告人
    issue: 进入仓库窃取电缆的是否为被告人

  - id: value
    burden: prosecution
    law: [theft1, theft4]
    statement: 被盗电缆的价值达到数额较大的标准
    denial: 不能认定被盗电缆的价值达到数额较大的标准
    issue: 被盗电缆的价值是否达到数额较大

authorities:
  - id: cl264
    dated: 2021-03-01
    citation: 《中华人民共和国刑法》第二百六十四条
    summary: 盗窃数额较大的，法定刑为三年以下有期徒刑、拘役或管制，可并处或单处罚金；数额更大的加重处罚。

  - id: cl64
    dated: 2021-03-01
    citation: 《中华人民共和国刑法》第六十四条
    summary: 违法所得须追缴或退赔，被害人的合法财产须及时发还。

  - id: cpl55
    dated: 2018-10-26
    citation: 《中华人民共和国刑事诉讼法》第五十五条
    summary: 仅凭口供不能定罪，没有口供也可以定罪；定罪须各项事实都有经查证的证据，并排除合理怀疑。

  - id: cpl56
    dated: 2018-10-26
    citation: 《中华人民共和国刑事诉讼法》第五十六条
    summary: 逼取的供述必须排除；物证、书证的取证程序违法且可能严重影响公正的，不能补正或合理解释时才排除。

  - id: cpl60
    dated: 2018-10-26
    citation: 《中华人民共和国刑事诉讼法》第六十条
    summary: 经审理，非法取证得到确认或者其可能性无法排除的，相关证据都不得使用。

  - id: int86
    dated: 2021-03-01
    citation: 《最高人民法院关于适用〈中华人民共和国刑事诉讼法〉的解释》第八十六条
    summary: 扣押清单缺少见证人签名等瑕疵，补正或合理解释后仍可采用；来源不明又无法解释的物证不能定案。

  - id: int140
    dated: 2021-03-01
    citation: 《最高人民法院关于适用〈中华人民共和国刑事诉讼法〉的解释》第一百四十条
    summary: 间接证据查证属实、相互印证、形成完整链条且结论唯一的，可以据以定罪。

  - id: theft1
    dated: 2013-04-04
    citation: 《最高人民法院、最高人民检察院关于办理盗窃刑事案件适用法律若干问题的解释》第一条
    summary: “数额较大”的起点在一千元至三千元之间，由各省级法院、检察院确定并报批。

  - id: theft4
    dated: 2013-04-04
    citation: 《最高人民法院、最高人民检察院关于办理盗窃刑事案件适用法律若干问题的解释》第四条
    summary: 盗窃数额先看有效的价格证明；没有证明或据此认定明显不合理的，委托估价。

parties:
  - id: prosecution
    role: prosecution
    name: 澜州市临港区人民检察院
    counsel: 韩雪松
    aliases: [公诉机关, 检察院, 控方, 公诉人, 检方]
    pleading: 被告人罗小军于2025年3月8日2时许，使用离职时未交还的钥匙进入恒岳机电公司仓库，窃取铜芯电缆400米，价值26400元，当日上午销赃得款9800元。其行为触犯《中华人民共和国刑法》第二百六十四条，应当以盗窃罪追究刑事责任。建议判处有期徒刑一年二个月，并处罚金。
    position: 被告人罗小军于2025年3月8日凌晨进入恒岳机电公司仓库，窃取价值26400元的电缆并销赃，应当以盗窃罪追究其刑事责任。
    brief: |-
      按没有口供来准备。有罪供述形成于连续讯问之后，没有录像，入所体检又有伤，辩方一提就很难保住。用钥匙、卡口照片和五小时后即销赃这三点组成证据链，再问出他说不清卖家是谁。
      扣押清单缺见证人签名，必须出示辩方尚未见到的补正说明和执法录像。
      不利情况：仓库钥匙共有四把，另一把也下落不明；卡口照片看不清人脸；曹桂芳本人因收购这批电缆正在接受调查。侦查人员私下承认当夜没有让罗小军睡觉，不要向法庭保证讯问没有问题。
    opening:
      - 本院指控：2025年3月8日凌晨，被告人罗小军用未交还的钥匙进入恒岳公司仓库，窃取价值26400元的电缆，当日上午销赃得款9800元。其行为已构成盗窃罪，提请依法判处。
      - 经依法审查查明，被告人罗小军离职后私留仓库钥匙，于2025年3月8日2时许窃取原单位铜芯电缆400米，数小时后卖给废品站。被盗财物价值26400元，数额较大，应当以盗窃罪追究其刑事责任。
    closing:
      - 被告人的辩解不能动摇在案证据。建议以盗窃罪判处有期徒刑一年二个月，并处罚金。
      - 本案事实清楚，证据确实、充分。请合议庭依法认定被告人犯盗窃罪，并追缴违法所得。
  - id: defence
    role: defendant
    name: 罗小军
    counsel: 叶知秋
    aliases: [被告人, 小军, 罗某, 辩方, 辩护人]
    pleading: 罗小军没有进入仓库。其有罪供述系连续讯问、违法使用戒具所得，申请排除。扣押清单没有见证人签名，电缆来源存疑。其余均为间接证据，不能排除他人作案后转卖的可能，请求宣告无罪。
    position: 有罪供述系非法取得，应予排除；其余证据不能排除他人作案后转卖给罗小军的可能，请求宣告无罪。
    brief: |-
      先以合法性为由排除口供，再集中打“谁进的仓库”。你不必证明清白，只需留下合理怀疑：另有钥匙、照片无脸、现场没有他的痕迹、网吧有上机记录。不要在数额上多花时间。
      不利情况：罗小军确实没交钥匙，也说不出卖家的姓名。他私下告诉你，当夜中途离开过网吧“去吃东西”，记不清多久。他对曹桂芳谎称电缆是工地剩料。
      控方没见过欠薪聊天记录。它能解释他为什么留着钥匙，但其中“我自己想办法拿回来”一句会送给控方一个动机。
    opening:
      - 辩护人作无罪辩护。罗小军卖过电缆，但没有偷电缆。唯一的有罪供述是连续讯问三十小时后取得的，辩护人申请排除；没有任何人看见他进入仓库。
      - 辩护人对指控的事实和罪名均有异议。起诉书从“他卖了”直接推出“他偷了”，中间靠的是一份应当排除的口供。请法庭审查取证的合法性，并注意他人作案的可能。
    closing:
      - 可疑不等于有罪。请依照《中华人民共和国刑事诉讼法》第二百条，宣告罗小军无罪。
      - 定罪的结论必须是唯一的，本案做不到。请合议庭作出证据不足、指控的犯罪不能成立的无罪判决。
    details: 男，1994年7月21日出生，汉族，初中文化，务工，住澜州市临港区新塘村，现羁押于临港区看守所
    last_words: 我贪便宜收了来路不明的电缆，这件事我后悔。可是仓库我没有进去过，那份笔录是我实在熬不住才签的。请法庭查清楚。

exhibits:
  - id: scene
    party: prosecution
    kind: inspection
    about: [loss, taker]
    exchanged: true
    label: 证据一
    title: 现场勘验笔录及盘点表
    aliases: [勘验笔录, 现场勘查, 盘点表, 库存记录, 报案材料, 证据1]
    purpose: 仓库当夜被人用钥匙打开，短少电缆400米
    text: 3月7日下班盘点有铜芯电缆四盘共400米，批号HY2411，3月8日8时发现全部不见。门磁记录2时06分开门，门锁无撬痕。现场提取鞋印一枚、指纹两枚，均与罗小军不符。仓库钥匙共四把：两把在公司，一把由罗小军领用未还，一把于2024年12月遗失。
    comment: 对笔录无异议，请法庭注意现场痕迹均与被告人不符，而且另有一把钥匙遗失。

  - id: confession
    party: prosecution
    kind: statement
    about: [taker]
    exchanged: true
    label: 证据二
    title: 3月12日讯问笔录
    aliases: [有罪供述, 口供, 讯问笔录, 认罪笔录, 被告人供述, 证据2]
    purpose: 被告人曾供认用钥匙进入仓库窃取电缆
    text: 罗小军供称：“我用没交的钥匙开的门，分两趟把电缆搬上三轮车。”办案区登记显示，讯问自3月11日16时持续至12日22时，未记载休息。同步录像因“设备故障”缺失。此后三次讯问，罗小军均否认盗窃。
    defects:
      - ground: lawfulness
        effect: exclude
        speech: 这份供述是把被告人吊铐在窗栏上、连续三十小时不让睡觉后取得的，登记表上没有休息记录，录像又恰好缺失。依照《中华人民共和国刑事诉讼法》第五十六条，申请作为非法证据排除。
        response: 笔录经被告人核对签名，录像缺失是设备故障所致。
        reason: 讯问持续三十小时且无休息记录和录像，公诉机关未能证明取证合法，不能排除以非法方法收集供述的可能

  - id: seizure
    party: prosecution
    kind: physical
    about: [same-cable]
    exchanged: true
    label: 证据三
    title: 扣押清单及电缆照片
    aliases: [扣押清单, 扣押笔录, 查获的电缆, 赃物照片, 物证, 证据3]
    purpose: 从废品站查获的电缆与失窃电缆批号、长度一致
    text: 2025年3月10日，从曹桂芳废品站扣押铜芯电缆四盘，共400米，外皮喷码HY2411。清单有两名侦查人员和曹桂芳的签名，见证人一栏空白。
    defects:
      - ground: lawfulness
        effect: exclude
        cured_by: [cure]
        speech: 扣押清单上没有见证人签名，无法确认电缆从哪里、怎样取得。不能补正或者作出合理解释的，不得作为定案根据。
        response: 见证人当时在场，只是漏签，这属于可以补正的瑕疵。
        reason: 扣押清单缺少见证人签名，且未经补正或者合理解释

  - id: cure
    party: prosecution
    kind: audiovisual
    about: [same-cable]
    label: 证据四
    title: 补正说明及执法录像
    aliases: [补正说明, 情况说明, 执法记录仪, 扣押录像, 补正材料, 证据4]
    purpose: 扣押时见证人在场，清单的瑕疵已经补正
    text: 两名侦查人员签名说明：见证人、社区工作人员吴某全程在场，因中途接到电话而漏签，现已书面确认。执法录像连续记录了清点、量长和封存过程，可见吴某在场。
    comment: 说明是事后出具的，至多证明扣押经过，不能证明电缆是谁偷的。

  - id: camera
    party: prosecution
    kind: electronic
    about: [taker]
    exchanged: true
    label: 证据五
    title: 道路卡口照片
    aliases: [卡口照片, 监控, 抓拍, 监控截图, 三轮车照片, 证据5]
    purpose: 被告人的三轮车于案发时载货驶离仓库方向
    text: 3月8日2时41分，距仓库600米的卡口拍到一辆电动三轮车驶离，车斗盖有篷布，号牌登记在罗小军名下。驾驶人戴头盔，面部无法辨认。
    comment: 照片看不清驾驶人，也看不见车上装的是什么。

  - id: price
    party: prosecution
    kind: expert
    about: [value]
    exchanged: true
    label: 证据六
    title: 价格认定结论书及购货发票
    aliases: [价格认定, 估价报告, 鉴定意见, 发票, 价格鉴定, 证据6]
    purpose: 被盗电缆价值26400元
    text: 恒岳公司2024年11月购入该批电缆，发票单价每米66元。区价格认证中心认定，400米未使用电缆在案发日价值26400元。结论已告知罗小军。
    comment: 结论只是照抄了四个月前的发票单价。

  - id: medical
    party: defence
    kind: document
    about: [taker]
    exchanged: true
    label: 证据七
    title: 入所健康检查表
    aliases: [体检表, 入所体检, 健康检查, 伤情记录, 看守所体检记录, 证据7]
    purpose: 被告人入所时双腕有伤，并当即反映被吊铐
    text: 2025年3月13日看守所检查：双腕环形淤青，左腕破皮，精神萎靡。本人自述：“铐在窗户上，一直没让睡。”3月11日到案时的人身检查记录为体表无伤。
    comment: 该表只涉及讯问过程，不影响客观证据的效力。

  - id: cafe
    party: defence
    kind: electronic
    about: [taker]
    exchanged: true
    label: 证据八
    title: 网吧上机记录
    aliases: [上网记录, 网吧记录, 上机记录, 不在场证明, 网吧登录信息, 证据8]
    purpose: 案发时段被告人的账号在网吧处于上机状态
    text: 星河网吧计费记录：罗小军以身份证登记，3月7日23时10分上机，3月8日5时52分下机，系包夜计费。网吧距仓库三公里，当夜监控已被覆盖。
    defects:
      - ground: weight
        effect: weaken
        speech: 包夜计费只记录上下机时间，人离开了账号照样在线。网吧离仓库只有三公里，这份记录证明不了被告人一直在座位上。
        response: 记录是实名形成的，控方没有任何证据证明他离开过。
        reason: 包夜记录不能反映被告人是否中途离开

  - id: wages
    party: defence
    kind: electronic
    about: [taker]
    risky: true
    label: 证据九
    title: 讨薪聊天记录
    aliases: [讨薪记录, 微信记录, 欠薪聊天, 和主管的聊天, 工资记录, 证据9]
    purpose: 被告人留着钥匙是为了催讨工资，且公司知情
    text: 2025年2月20日，主管：钥匙什么时候交？罗小军：欠我的九千块工资结了就交。再拖，我自己想办法拿回来。主管：随你。
    comment: 被告人案发前半个月就扬言要自己拿回来，这正是作案动机。

witnesses:
  - id: luo
    party: defence
    accused: true
    is_party: true
    name: 罗小军
    role: 被告人，恒岳公司原电工
    aliases: [被告人, 小军, 罗某]
    statement:
      - 我在恒岳公司做过三年电工，2025年1月离职。
      - 仓库钥匙我没有交，一直放在出租屋。
      - 3月7日晚上我在星河网吧包夜。
      - 三轮车停在网吧门口，锁是坏的，工友常借去用。
      - 早上六点多，一个男的在路边卖电缆，我花五千元现金收了。
      - 我不认识那个人，也没有他的电话。
      - 3月12日的笔录是我被铐在窗户上熬不住才签的。
    testimony:
      - id: luo-intro
        helps: defence
        lines: [1]
        topic: 与恒岳公司的关系
        ask: 你和恒岳公司是什么关系？
        lead: 你原来是恒岳公司的电工，对吗？
        answer: 我在恒岳公司做了三年电工，今年1月不干了。
      - id: luo-night
        helps: defence
        about: [taker]
        lines: [3, 4]
        topic: 案发当夜的行踪
        ask: 3月7日夜里你在哪里，三轮车放在什么地方？
        lead: 你当夜在网吧，三轮车停在门外而且锁是坏的，对吗？
        answer: 我在星河网吧包夜。三轮车停在门口，锁早就坏了，几个工友平时不打招呼就骑走。
      - id: luo-forced
        helps: defence
        about: [taker]
        lines: [7]
        topic: 讯问的经过
        ask: 3月12日那份笔录是怎么形成的？
        lead: 你是被铐着不让睡觉才签的笔录，对吗？
        answer: 他们把我铐在窗栏上，脚尖刚够着地，一天一夜多不让睡。笔录是打好了叫我签的。
      - id: luo-key
        helps: prosecution
        about: [taker]
        lines: [2]
        topic: 仓库钥匙
        ask: 你领用的仓库钥匙，离职后是怎么处理的？
        lead: 你离职后一直留着仓库钥匙，对吗？
        answer: 钥匙我没有交，一直在我自己手里，也没有借给过别人。
        evasion: 走的时候乱糟糟的，公司也没有办交接。
      - id: luo-seller
        helps: prosecution
        about: [taker]
        lines: [5, 6]
        topic: 电缆的来源
        ask: 你卖给废品站的电缆是从哪里来的？
        lead: 你说不出卖家是谁，也拿不出付款的凭证，对吗？
        answer: 我是早上在路边花五千块现金收的。那人叫什么、电话多少我都不知道，五千块也没有取款记录。
        evasion: 就是别人转给我的，做这种买卖不问那么多。

  - id: cao
    party: prosecution
    name: 曹桂芳
    role: 废品收购站经营者
    aliases: [曹老板, 曹大姐, 废品站老板, 收购人, 收废品的]
    statement:
      - 我在临港区经营废品收购站。
      - 3月8日早上七点多，罗小军骑三轮车拉来四盘电缆。
      - 他说是工地上剩的料，我付了9800元。
      - 那四盘电缆我单独放着，直到警察来扣走。
      - 我没有做收购登记。
      - 警察说我收这批货的事还要另行处理。
    testimony:
      - id: cao-intro
        helps: prosecution
        lines: [1]
        topic: 证人的身份
        ask: 你从事什么工作，是否认识被告人？
        lead: 你经营废品站，认识被告人，对吗？
        answer: 我在临港区开废品收购站。罗小军以前来卖过几回废铜，我认得他。
      - id: cao-sale
        helps: prosecution
        about: [same-cable, taker]
        lines: [2, 4]
        topic: 收购的经过
        ask: 3月8日早上被告人卖给你什么，这些东西后来去了哪里？
        lead: 被告人卖给你的四盘电缆就是警察扣走的那四盘，对吗？
        answer: 早上七点多，他骑三轮车拉来四盘没拆过的电缆，上面盖着篷布。我单独放在棚里，警察扣走的就是那四盘。
      - id: cao-story
        helps: prosecution
        about: [taker]
        lines: [3]
        topic: 出售时的说法
        ask: 被告人当时是怎么说明电缆来源的？
        lead: 被告人说电缆是工地剩料，对吗？
        answer: 他说是自己工地上剩的料，催我快点过秤，没提是从别人手里收的。
      - id: cao-register
        helps: defence
        about: [same-cable]
        lines: [5, 6]
        topic: 收购手续及证人的处境
        ask: 这笔收购你是怎么登记的，公安机关对你有什么处理？
        lead: 你没有登记，自己也正因这笔收购接受调查，对吗？
        answer: 我没有登记，那几天也收过别人的电线。警察说我的事还要另行处理，叫我好好配合。
        evasion: 小本生意，手续上没那么讲究。

arguments:
  - id: p-loss
    party: prosecution
    element: loss
    weight: 8
    evidence: [scene]
    title: 盘点和门磁记录证明失窃
    speech: 3月7日下班时四盘电缆还在库内，凌晨2时06分库门被打开，早上即全部不见。失窃的时间、地点和数量都有记录为证。
    finding: 盘点表和门磁记录证明，400米电缆于3月8日凌晨被人取走。

  - id: p-batch
    party: prosecution
    element: same-cable
    weight: 6
    evidence: [seizure]
    law: [int86]
    title: 批号和长度一致
    speech: 从废品站查获的电缆喷码为HY2411，四盘共400米，批号、盘数、长度与失窃电缆完全一致。
    finding: 查获电缆的批号、盘数和长度均与失窃电缆一致。

  - id: p-kept
    party: prosecution
    element: same-cable
    weight: 4
    evidence: [cao-sale]
    title: 收购人证实电缆未曾混同
    speech: 曹桂芳当庭证实，被告人送来的四盘电缆一直单独存放，侦查人员扣走的就是这四盘。
    finding: 证人证实被告人出售的电缆单独存放，直至被扣押。

  - id: p-confessed
    party: prosecution
    element: taker
    weight: 8
    evidence: [confession]
    title: 被告人曾作有罪供述
    speech: 被告人在侦查阶段供认，他用未交还的钥匙开门，分两趟把电缆搬上三轮车。供述讲明了进入和搬运的方式，翻供不足采信。
    finding: 被告人曾供认用钥匙开门并用三轮车运走电缆。

  - id: p-key
    party: prosecution
    element: taker
    weight: 5
    evidence: [luo-key]
    title: 被告人持有仓库钥匙
    speech: 被告人当庭承认，仓库钥匙离职后一直在他手里，从未借给别人。他熟悉库房，又能开门，具备作案条件。
    finding: 被告人离职后一直持有仓库钥匙，具备作案条件。

  - id: p-tricycle
    party: prosecution
    element: taker
    weight: 5
    evidence: [camera]
    law: [int140]
    answers: [d-alibi]
    title: 被告人的三轮车出现在现场附近
    speech: 凌晨2时41分，被告人名下的三轮车盖着篷布驶离仓库方向，距仓库只有600米。深夜此时此地出现，不是巧合能够解释的。
    finding: 案发时段，被告人名下的三轮车在仓库附近载货驶离。

  - id: p-lie
    party: prosecution
    element: taker
    weight: 5
    evidence: [cao-sale, cao-story]
    title: 数小时内销赃并谎称来源
    speech: 天刚亮，被告人就把四盘整盘电缆拉到废品站，还谎称是自己工地的剩料。如果真是买来的，他没有必要撒谎。
    finding: 被告人在案发数小时后出售电缆，并对来源作了虚假说明。

  - id: p-phantom
    party: prosecution
    element: taker
    weight: 3
    evidence: [luo-seller]
    law: [int140]
    title: 路边收购的辩解无从查证
    speech: 被告人说不出卖家的姓名和电话，也说不清五千元现金的来路。没有任何依据的辩解，不构成合理怀疑。
    finding: 被告人关于路边收购的辩解没有任何可供查证的线索。

  - id: p-motive
    party: prosecution
    element: taker
    weight: 4
    evidence: [wages]
    answers: [d-open-key]
    title: 被告人事先扬言自行取回
    speech: 案发前半个月，被告人因九千元欠薪对主管说“我自己想办法拿回来”。他有动机，销赃所得也恰与欠薪相当。
    finding: 被告人案发前曾因欠薪表示要自行取回。

  - id: p-value
    party: prosecution
    element: value
    weight: 8
    evidence: [price]
    law: [theft1, theft4]
    title: 发票和价格认定证明数额
    speech: 购货发票载明每米66元，价格认定结论为26400元，远超本地2000元的起点，属于数额较大。
    finding: 发票与价格认定结论一致，被盗电缆价值26400元。

  - id: d-inventory
    party: defence
    element: loss
    weight: 2
    law: [cpl55]
    title: 失窃数量出自被害单位自己的盘点
    speech: 丢了什么、丢了多少，依据的都是被害单位自己的盘点，没有第三方核对，不能排除内部领用未登记。
    finding: 失窃数量主要依据被害单位自行盘点。

  - id: d-unregistered
    party: defence
    element: same-cable
    weight: 2
    evidence: [cao-register]
    title: 收购未登记且证人自身涉案
    speech: 曹桂芳没有做任何登记，那几天还收过别人的电线，她自己又在等候处理。她有理由把这批货都算到罗小军头上。
    finding: 证人未作收购登记，且本人与案件处理有利害关系。

  - id: d-forced
    party: defence
    element: taker
    weight: 1
    evidence: [medical]
    answers: [p-confessed]
    law: [cpl56, cpl60]
    title: 伤情印证供述不自愿
    speech: 罗小军到案时体表无伤，两天后入所却双腕淤青，并当即反映被吊铐、不让睡觉。这样得来的口供不能作为定案根据。
    finding: 被告人到案时无伤而入所时双腕有伤，其供述的自愿性存疑。

  - id: d-traces
    party: defence
    element: taker
    weight: 3
    evidence: [scene]
    law: [int140]
    title: 现场痕迹指向他人
    speech: 现场提取的一枚鞋印、两枚指纹，没有一处是罗小军的。这些痕迹是谁留下的，侦查机关至今没有查明。
    finding: 现场鞋印和指纹均与被告人不符，来源未查明。

  - id: d-other-key
    party: defence
    element: taker
    weight: 2
    answers: [p-key]
    law: [int140]
    title: 持有钥匙不具有排他性
    speech: 有钥匙只说明能开门，不说明开了门。控方没有排除其他钥匙和其他人，结论就不是唯一的。
    finding: 持有钥匙仅表明作案条件，其他人使用钥匙的可能未被排除。

  - id: d-faceless
    party: defence
    element: taker
    weight: 2
    evidence: [luo-night]
    title: 骑车人身份不明
    speech: 罗小军的三轮车锁是坏的，整夜停在网吧门外，工友不打招呼就能骑走。认出了车，不等于认出了人。
    finding: 被告人称三轮车未上锁且常被他人使用。

  - id: d-alibi
    party: defence
    element: taker
    weight: 4
    evidence: [cafe]
    title: 案发时被告人在网吧上机
    speech: 实名记录显示，罗小军从23时10分到次日5时52分一直在网吧上机，覆盖了整个案发时段。
    finding: 被告人的实名账号在案发时段处于上机状态。

  - id: d-open-key
    party: defence
    element: taker
    weight: 2
    evidence: [wages]
    title: 留钥匙是公开的讨薪手段
    speech: 罗小军明白告诉主管，工资结清就交钥匙，主管回答“随你”。打算行窃的人不会先让公司记住钥匙在他手里。
    finding: 被告人保留钥匙系为催讨工资，公司对此知情。

  - id: d-price
    party: defence
    element: value
    weight: 2
    law: [theft4]
    title: 应按销赃价格考虑数额
    speech: 这批电缆实际只卖了9800元，指控的数额却是它的两倍多，是否反映案发时的实际价值值得怀疑。
    finding: 电缆的实际售价明显低于指控数额。

questions:
  - id: q-chain
    to: prosecution
    element: taker
    kind: best_point
    argument: p-tricycle
    text: 公诉人，如果不采用被告人的庭前供述，还有什么证据能把他与案发现场联系起来？
    answer: 凌晨2时41分，他名下的三轮车盖着篷布从仓库方向驶离，卡口距仓库只有600米。

  - id: q-same
    to: prosecution
    element: same-cable
    kind: record
    argument: p-batch
    text: 公诉人，依据什么认定从废品站查获的电缆就是失窃的电缆？
    answer: 依据喷码和数量。查获的电缆批号为HY2411，四盘共400米，与失窃电缆完全一致。

  - id: q-cart
    to: defence
    element: taker
    kind: record
    argument: d-faceless
    text: 辩护人，被告人说自己整夜在网吧，对他的三轮车当夜的去向如何解释？
    answer: 车锁是坏的，整夜停在网吧门外，工友不打招呼就能骑走，骑车的不一定是他。

  - id: q-doubt
    to: defence
    element: taker
    kind: clarification
    argument: d-traces
    text: 辩护人主张可能是他人作案，有什么具体依据？
    answer: 现场的一枚鞋印和两枚指纹都不是罗小军的，是谁留下的至今没有查明。
  - id: q-value
    to: prosecution
    element: value
    kind: record
    argument: p-value
    text: 公诉人，这批电缆只卖了9800元，起诉书认定价值26400元的依据是什么？
    answer: 依据购货发票和价格认定结论。电缆每米66元，400米均未使用，销赃价格不代表它的价值。
  - id: q-loss
    to: prosecution
    element: loss
    kind: record
    argument: p-loss
    text: 公诉人，失窃的时间和数量是怎么确定的？
    answer: 3月7日下班盘点时四盘电缆都在，门磁记录凌晨2时06分开门，早上8时即发现400米全部不见。
