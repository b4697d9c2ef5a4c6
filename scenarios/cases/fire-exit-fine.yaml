# yaml-language-server: $schema=../case.schema.json
format: moot-case/2
id: fire-exit-fine
title: 禾丰超市诉青屏区消防救援大队行政处罚案
procedure: prc-administrative
court: 澜州市江湾区人民法院
docket: （2025）澜0108行初96号
cause: 罚款
event_date: 2025-01-24
hearing_date: 2025-07-22
summary: 春节前的一次消防检查中，禾丰超市的东侧安全出口被货物挡住，消防救援大队对其罚款4.8万元。超市称货物只是卸货时临时停放，申辩意见无人理会，罚款也过重，请求撤销。大队的部分证据是在作出处罚之后才取得的。

agreed:
  - 2025年1月24日15时许，被告对原告的营业场所进行消防检查，当时超市正在营业。
  - 被告于2月10日送达处罚告知书，告知原告可在五个工作日内陈述、申辩或者要求听证。
  - 原告没有要求听证。
  - 被告于2月19日作出青消罚〔2025〕17号决定，以堵塞安全出口为由罚款48000元。
  - 原告此前没有受过消防行政处罚。
  - 原告在法定期限内起诉，被告在举证期限内提交了证据。

bench:
  - id: he
    name: 贺敏
    concern: 被告作出决定时手里有什么证据
  - id: shi
    name: 石建华
    concern: 当事人的申辩是否得到复核
  - id: yu
    name: 余佩兰
    concern: 处罚与违法情节是否相当
clerk: 陶然
appeal_to: 澜州市中级人民法院
costs: 50

claims:
  - id: annul
    by: plaintiff
    elements: [power, blocked, heard, proportionate]
    needs: any
    law: [al70, al34]
    title: 撤销行政处罚决定
    order: 撤销被告澜州市青屏区消防救援大队于2025年2月19日作出的青消罚〔2025〕17号行政处罚决定
    refusal: 驳回原告澜州禾丰超市有限公司的诉讼请求

elements:
  - id: power
    burden: agency
    admitted: true
    law: [fire70]
    statement: 被告具有作出被诉处罚的法定职权
    denial: 被告不具有作出被诉处罚的法定职权
    issue: 被告是否具有处罚职权

  - id: blocked
    burden: agency
    law: [fire28, pen40, al34]
    statement: 原告堵塞安全出口的事实清楚、证据充分
    denial: 认定原告堵塞安全出口的主要证据不足
    issue: 认定原告堵塞安全出口的证据是否充分

  - id: heard
    burden: agency
    law: [pen44, pen45, pen62]
    statement: 被诉处罚的程序合法
    denial: 被诉处罚违反法定程序
    issue: 被告是否依法告知并复核了原告的申辩

  - id: proportionate
    burden: agency
    law: [pen5, fire60]
    statement: 罚款48000元与违法情节相当
    denial: 罚款48000元明显不当
    issue: 罚款48000元是否与违法情节相当

authorities:
  - id: fire28
    dated: 2021-04-29
    citation: 《中华人民共和国消防法》第二十八条
    summary: 任何单位和个人都不得占用、堵塞或封闭疏散通道和安全出口。

  - id: fire60
    dated: 2021-04-29
    citation: 《中华人民共和国消防法》第六十条
    summary: 单位堵塞安全出口或以其他方式妨碍疏散的，责令改正，罚款幅度为五千元至五万元。

  - id: fire70
    dated: 2021-04-29
    citation: 《中华人民共和国消防法》第七十条
    summary: 该法的处罚，除归公安机关的以外，由住建部门和消防救援机构各依职权决定。

  - id: pen5
    dated: 2021-07-15
    citation: 《中华人民共和国行政处罚法》第五条
    summary: 处罚须以事实为据，轻重应与行为的性质、情节和危害相称。

  - id: pen33
    dated: 2021-07-15
    citation: 《中华人民共和国行政处罚法》第三十三条
    summary: 轻微违法、及时改正且无危害后果的不罚；初次违法、后果轻微且及时改正的可以不罚。

  - id: pen40
    dated: 2021-07-15
    citation: 《中华人民共和国行政处罚法》第四十条
    summary: 行政机关须先查明事实，事实不清或证据不足就不得处罚。

  - id: pen44
    dated: 2021-07-15
    citation: 《中华人民共和国行政处罚法》第四十四条
    summary: 处罚之前须告知拟处罚的内容、事实、理由和依据，以及陈述、申辩、听证等权利。

  - id: pen45
    dated: 2021-07-15
    citation: 《中华人民共和国行政处罚法》第四十五条
    summary: 行政机关必须听取并复核当事人的申辩，申辩成立的应予采纳，不得因申辩而加重处罚。

  - id: pen62
    dated: 2021-07-15
    citation: 《中华人民共和国行政处罚法》第六十二条
    summary: 未依法告知或者拒绝听取申辩的，不得作出处罚，当事人明确放弃权利的除外。

  - id: al34
    dated: 2017-07-01
    citation: 《中华人民共和国行政诉讼法》第三十四条
    summary: 被诉行为由被告举证；不举证或无正当理由逾期的，视为没有证据。

  - id: al70
    dated: 2017-07-01
    citation: 《中华人民共和国行政诉讼法》第七十条
    summary: 主要证据不足、适用法律错误、程序违法、越权、滥用职权或明显不当，有其一即可撤销。

  - id: ev60
    dated: 2002-10-01
    citation: 《最高人民法院关于行政诉讼证据若干问题的规定》第六十条
    summary: 被告在作出行为之后或诉讼中自行收集的证据，不能用来证明该行为合法。

parties:
  - id: plaintiff
    role: plaintiff
    name: 澜州禾丰超市有限公司
    counsel: 程一帆
    aliases: [禾丰超市, 超市, 禾丰, 行政相对人, 被处罚人]
    pleading: |-
      诉讼请求：撤销青消罚〔2025〕17号行政处罚决定。
      事实与理由：一、货物系卸货时临时停放，出口仍可通行，认定堵塞的主要证据不足；二、原告按期提交了书面申辩，被告未予复核，程序违法；三、原告系初次违法并当场改正，被告几乎顶格处罚，明显不当。原告对被告的处罚职权不持异议。
    position: 货物系临时停放，被告认定事实的证据不足，未复核其申辩，且罚款明显过重。请求撤销被诉处罚决定。
    brief: |-
      举证责任在被告，事实、程序、幅度三项中打掉一项即可。程序和幅度最有希望：决定书写着“未提出陈述申辩”，而申辩书早已签收。被告对保安的询问笔录形成于处罚之后，一定要从合法性上提出异议。
      不利情况：出口处的货其实从上午就堆着；2024年11月检查时被口头提醒过，店长记得这件事。同类案件的材料只是自媒体文章。
      被告没见过店内监控。它能证明二十分钟内清空，也会暴露货物从9时40分起就在那里，慎用。
    opening:
      - 原告请求撤销被诉处罚决定。几托盘年货在卸货时临时停放，当场就搬走了，被告却罚款四万八千元。原告按期递交的申辩书，在决定书里成了“未提出陈述申辩”。
      - 原告起诉请求撤销青消罚〔2025〕17号决定，理由是证据不足、程序违法、处罚明显不当。原告重视消防安全，但初次违法、当场改正却被几乎顶格处罚，申辩也没有得到答复。
    closing:
      - 处罚是否合法，应由被告用作出决定时的证据来证明。请求依法撤销被诉决定。
      - 执法要严格，也要听人把话说完。请依照《中华人民共和国行政诉讼法》第七十条判决撤销。
    details: 住所地澜州市青屏区迎宾路58号，法定代表人周禾，总经理
  - id: agency
    role: defendant
    name: 澜州市青屏区消防救援大队
    counsel: 廖文博
    aliases: [消防大队, 大队, 消防, 行政机关, 被告, 执法机关]
    pleading: 答辩意见：原告在春节客流高峰用货物堵塞安全出口，有现场检查记录和照片为证。被告依法告知了权利，并在决定前复核了原告的申辩，决定书中的相反表述系文书模板未作修改。原告曾被提醒而再犯，罚款在法定幅度之内。请求驳回原告的诉讼请求。
    position: 原告在营业高峰堵塞安全出口，事实清楚；其已告知权利并复核申辩，罚款在法定幅度内。请求驳回原告的诉讼请求。
    brief: |-
      事实、程序、幅度三项都要守住，漏掉一项即败诉。先交检查记录、告知书和复核意见。复核意见没有负责人签字，须用集体讨论记录补强；该记录已随卷提交法院，原告没有查阅。
      不利情况：决定书误写“未提出陈述申辩”。对保安的询问是收到起诉状后补做的，按规定不能证明处罚合法，不要依赖它。去年11月的提醒没有书面记录，只能向店长问出来。
      集体讨论记录也有代价：其中有人说“这次要抓个典型”。承办人私下承认，同类初犯通常罚一万元左右。
    opening:
      - 被告请求驳回原告的诉讼请求。春节前客流最大的时候，原告用货物挡住了安全出口。被告现场取证、事先告知、复核申辩，在法定幅度内作出处罚，并无不当。
      - 被诉决定事实清楚，程序合法，量罚适当。安全出口是火灾时的生路，原告却把它当作货位。被告将就事实、程序和裁量逐项举证。
    closing:
      - 消防执法不能等到出了事再罚。请求判决驳回原告的诉讼请求。
      - 被诉处罚有事实根据和法律依据，原告的权利也得到了保障。请法庭驳回其诉讼请求。
    details: 住所地澜州市青屏区安宁路119号，负责人高峻，大队长

exhibits:
  - id: decision
    party: plaintiff
    kind: document
    about: [heard, proportionate]
    exchanged: true
    label: 证据一
    title: 行政处罚决定书
    aliases: [处罚决定, 决定书, 17号决定, 罚单, 被诉决定, 证据1]
    purpose: 决定书否认原告提出过申辩，也没有说明从重的理由
    text: 青消罚〔2025〕17号，2025年2月19日。你单位堵塞东侧安全出口，违反消防法第二十八条。你单位在规定期限内未提出陈述申辩。依据该法第六十条第一款第三项，决定罚款48000元。（未载明裁量理由。）
    comment: “未提出陈述申辩”系模板文字未作修改，是否复核应以案卷为准。

  - id: plea
    party: plaintiff
    kind: document
    about: [heard, proportionate]
    exchanged: true
    label: 证据二
    title: 申辩书及签收回执
    aliases: [申辩书, 陈述申辩材料, 书面申辩, 签收单, 回执, 证据2]
    purpose: 原告按期提出了申辩，并请求调取监控
    text: 2025年2月13日申辩书：货物系卸货暂放，已当场清除；本店初次违法；请求调看店内监控并从轻处理。回执：被告窗口于当日签收。
    comment: 被告确已收到，并在决定前作了复核。

  - id: article
    party: plaintiff
    kind: electronic
    about: [proportionate]
    exchanged: true
    label: 证据三
    title: 同类处罚的网络文章
    aliases: [网络文章, 公众号文章, 同类案例, 类案材料, 别家的处罚, 证据3]
    purpose: 被告对同类行为通常只罚八千至一万元
    text: 某自媒体2025年3月的文章打印件，称青屏区另两家商场因堵塞出口分别被罚8000元和10000元。未附决定书，也未载明面积、客流和堵塞程度。
    defects:
      - ground: authenticity
        effect: weaken
        speech: 这是自媒体文章的打印件，没有处罚决定书可供核对，案情也不清楚，对真实性不予认可。
        response: 这些处罚是被告自己作出的，是否属实被告最清楚。
        reason: 该文章来源不明，所述处罚未经核实

  - id: video
    party: plaintiff
    kind: audiovisual
    about: [blocked, proportionate]
    risky: true
    label: 证据四
    title: 店内监控录像
    aliases: [监控, 录像, 视频, 店内监控, 摄像头记录, 证据4]
    purpose: 原告在检查后二十分钟内清空了出口
    text: 1月24日东侧出口监控：9时40分，六托盘饮料被推至门前，此后无人搬动；15时08分检查人员到场；15时26分货物全部移走。其间有两名员工侧身从货物旁通过。
    comment: 录像显示货物堆了五个多小时，与“卸货暂放”的说法不符。

  - id: inspection
    party: agency
    kind: inspection
    about: [blocked, proportionate]
    exchanged: true
    label: 证据五
    title: 现场检查记录及照片
    aliases: [检查记录, 现场笔录, 现场照片, 检查笔录, 执法照片, 证据5]
    purpose: 东侧安全出口在营业高峰被货物堵塞
    text: 2025年1月24日15时08分，两名持证执法人员记录：东侧安全出口宽1.8米，门前堆放饮料六托盘，剩余通道0.4米；店内约有顾客300人；全店共有安全出口三个，另两个畅通。附照片四张。店长孟秋萍签字“情况属实”。
    comment: 记录只反映检查的那一刻，而且写明另两个出口畅通。

  - id: notice
    party: agency
    kind: document
    about: [heard]
    exchanged: true
    label: 证据六
    title: 处罚告知书及送达回证
    aliases: [告知书, 事先告知书, 送达回证, 权利告知, 告知笔录, 证据6]
    purpose: 被告事先告知了拟处罚内容和原告的权利
    text: 2025年2月10日送达，载明违法事实、法律依据、拟罚款48000元，以及五个工作日内陈述、申辩和要求听证的权利。原告盖章签收。
    comment: 告知了权利，不等于听取了意见。

  - id: review
    party: agency
    kind: document
    about: [heard]
    exchanged: true
    label: 证据七
    title: 申辩复核意见
    aliases: [复核意见, 复核记录, 复核表, 内部复核, 复核材料, 证据7]
    purpose: 被告在决定前复核了原告的申辩
    text: 落款2025年2月17日：“当事人称系卸货暂放。经核对照片，现场无卸货车辆和人员，申辩不成立。”有承办人签名，负责人审批栏空白，未提及监控。
    defects:
      - ground: authenticity
        effect: weaken
        cured_by: [minutes]
        speech: 复核意见只有承办人签名，审批栏空白，又与决定书“未提出陈述申辩”的记载矛盾，不能排除是事后补写的。
        response: 该意见形成于2月17日，是否真实可以与案卷其他材料核对。
        reason: 复核意见未经审批且与决定书矛盾，形成时间缺少印证

  - id: minutes
    party: agency
    kind: document
    about: [heard, proportionate]
    label: 证据八
    title: 集体讨论记录
    aliases: [讨论记录, 会议记录, 会议纪要, 集体讨论, 案审会记录, 证据8]
    purpose: 负责人在决定前审议了申辩和复核意见
    text: 2025年2月18日，五人参加并签名。承办人宣读了申辩书和2月17日的复核意见。一名与会者说：“这次要抓个典型，就按上限附近定。”会议同意罚款48000元，未讨论初次违法和当场改正的情节。
    comment: 记录表明罚款数额是为了“抓典型”，从轻情节根本没有讨论。

  - id: guard
    party: agency
    kind: statement
    about: [blocked, proportionate]
    exchanged: true
    label: 证据九
    title: 对保安的询问笔录
    aliases: [询问笔录, 保安笔录, 保安的证言, 补充调查, 四月份的笔录, 证据9]
    purpose: 东侧出口长期被用来堆货
    text: 2025年4月15日，被告在收到起诉状副本后询问超市保安。保安称：“东门那里进了腊月就一直堆货，店里都知道。”
    defects:
      - ground: lawfulness
        effect: exclude
        speech: 这份笔录形成于4月15日，处罚早已作出，本案也已经起诉。先处罚、后取证，这样的材料不能作为认定处罚合法的依据。
        response: 笔录只是印证检查时已经查明的事实。
        reason: 该笔录系被告在作出处罚之后、诉讼过程中自行收集，不能用以证明被诉行为合法

witnesses:
  - id: meng
    party: plaintiff
    name: 孟秋萍
    role: 禾丰超市店长
    aliases: [孟店长, 店长, 孟女士, 超市经理]
    statement:
      - 我是禾丰超市的店长，检查那天我当班。
      - 那天年货到得多，库房放不下，饮料先停在了东门。
      - 检查人员一指出来，我就叫人搬，二十分钟不到就清空了。
      - 检查记录是我签的字。
      - 申辩书是我送去的，后来没有人联系过我。
      - 2024年11月消防也来检查过一次，没有处罚。
    testimony:
      - id: meng-intro
        helps: plaintiff
        lines: [1]
        topic: 证人的身份
        ask: 请说明你的职务，检查当天你是否在场？
        lead: 你是店长，检查当天在场，对吗？
        answer: 我是禾丰超市的店长，检查那天是我当班。
      - id: meng-cleared
        helps: plaintiff
        about: [blocked, proportionate]
        lines: [2, 3]
        topic: 货物的停放与清理
        ask: 货物为什么放在东门，检查之后是怎么处理的？
        lead: 货物是临时停放，而且当场就搬走了，对吗？
        answer: 那天年货到得多，饮料是等着入库才停在东门的。检查人员一指出来我就叫人搬，不到二十分钟就清空了。
      - id: meng-ignored
        helps: plaintiff
        about: [heard]
        lines: [5]
        topic: 递交申辩之后
        ask: 申辩书交上去以后，被告有什么回应？
        lead: 递交申辩后，被告没有联系你，也没有来调监控，对吗？
        answer: 申辩书是我送去的。后来没有人打过电话，也没有人来调监控，再收到的就是处罚决定。
      - id: meng-warned
        helps: agency
        about: [proportionate, blocked]
        lines: [6]
        topic: 此前的检查
        ask: 2024年11月那次检查，检查人员对东门说过什么？
        lead: 2024年11月检查人员就提醒过你东门不能堆货，对吗？
        answer: 11月那次东门也放了些纸箱，检查的人口头说过这里不能堆东西，我答应以后注意。
        evasion: 那次就是例行看看，没有开单子。

arguments:
  - id: p-temporary
    party: plaintiff
    element: blocked
    weight: 3
    evidence: [meng-cleared]
    law: [pen40]
    title: 货物只是临时停放
    speech: 店长证实，饮料是等待入库时临时停放的。被告只记录了一个瞬间，没有查明停放的原因和时间，就认定为堵塞。
    finding: 证人称货物系等待入库时临时停放。

  - id: p-passable
    party: plaintiff
    element: blocked
    weight: 2
    evidence: [inspection]
    title: 仍有通道和其他出口
    speech: 被告自己的记录写明，货物旁边留有通道，另外两个安全出口完全畅通，疏散并没有被阻断。
    finding: 涉案出口尚有剩余通道，另两个出口畅通。

  - id: p-denied
    party: plaintiff
    element: heard
    weight: 6
    evidence: [decision, plea]
    law: [pen45, pen62]
    title: 决定书否认收到申辩
    speech: 原告的申辩书2月13日即被签收，六天后的决定书却写着“未提出陈述申辩”。对外生效的是决定书，它表明申辩没有被听取。
    finding: 被告已签收申辩书，决定书却记载原告未提出申辩。

  - id: p-unchecked
    party: plaintiff
    element: heard
    weight: 4
    evidence: [meng-ignored]
    law: [pen45]
    title: 被告没有核实申辩所提的证据
    speech: 申辩之后，被告没有打过一个电话，也没有来调取监控。法律要求复核当事人提出的证据，不看证据就谈不上复核。
    finding: 被告收到申辩后未联系原告，也未调取监控。

  - id: p-first
    party: plaintiff
    element: proportionate
    weight: 4
    evidence: [meng-cleared]
    law: [pen5, pen33]
    title: 初次违法且当场改正
    speech: 原告从未受过消防处罚，不到二十分钟就改正完毕，在案也没有造成危害后果的证据。这些依法应当考虑的情节，在罚款数额中毫无体现。
    finding: 原告系初次受罚，当场改正，未造成危害后果。

  - id: p-ceiling
    party: plaintiff
    element: proportionate
    weight: 3
    evidence: [decision]
    law: [fire60]
    answers: [g-range]
    title: 接近顶格却未说明理由
    speech: 法定幅度是五千元到五万元，被告罚了四万八千元，决定书却没有一句裁量理由。在幅度之内，不等于可以不讲道理。
    finding: 罚款接近法定上限，决定书未载明裁量理由。

  - id: p-peers
    party: plaintiff
    element: proportionate
    weight: 2
    evidence: [article]
    law: [pen5]
    title: 同类行为处罚悬殊
    speech: 据公开报道，同区另两家商场堵塞出口，只被罚八千元和一万元。原告的罚款是它们的五倍左右，被告应当说明差别何在。
    finding: 原告提交的材料显示，同区类似行为的罚款明显较低。

  - id: p-example
    party: plaintiff
    element: proportionate
    weight: 2
    evidence: [minutes]
    law: [pen5]
    title: 罚款数额出于抓典型
    speech: 被告的讨论记录写着“这次要抓个典型”，对从轻情节却一字未议。决定数额的不是违法情节，而是与本案无关的考虑。
    finding: 被告讨论罚款数额时提及抓典型，未审议从轻情节。

  - id: p-prompt
    party: plaintiff
    element: proportionate
    weight: 3
    evidence: [video]
    law: [pen33]
    title: 监控证明十八分钟内改正
    speech: 监控显示，检查人员15时08分到场，15时26分货物已全部移走。原告改正之及时，有客观记录为证。
    finding: 监控证明原告在十八分钟内清空了出口。

  - id: g-record
    party: agency
    element: blocked
    weight: 7
    evidence: [inspection]
    law: [fire28]
    answers: [p-passable]
    title: 现场记录证明出口被堵
    speech: 1.8米宽的安全出口被六托盘饮料挡得只剩0.4米，有两名执法人员的记录和照片为证，店长也签字确认“情况属实”。每一个出口都必须畅通。
    finding: 经店长签认的现场记录证明，1.8米宽的出口仅余0.4米。

  - id: g-any-time
    party: agency
    element: blocked
    weight: 2
    law: [fire28]
    answers: [p-temporary]
    title: 临时堵塞同样违法
    speech: 消防法禁止堵塞安全出口，并不区分临时还是长期。火灾不会等货物搬完才发生。
    finding: 法律对堵塞安全出口的禁止不以持续时间为条件。

  - id: g-habit
    party: agency
    element: blocked
    weight: 4
    evidence: [guard]
    title: 保安证实长期堆货
    speech: 超市自己的保安证实，东门进了腊月就一直堆货，店里人人都知道。
    finding: 超市保安称东侧出口长期堆放货物。

  - id: g-hours
    party: agency
    element: proportionate
    weight: 4
    evidence: [video]
    answers: [p-prompt]
    title: 货物堆放了五个多小时
    speech: 原告自己的监控显示，货物从9时40分起就无人搬动，直到被查才清理。出口在营业中被堵了五个多小时，情节并不轻微。
    finding: 监控显示出口被堵五个多小时，直至检查时才清理。

  - id: g-notified
    party: agency
    element: heard
    weight: 4
    evidence: [notice]
    law: [pen44]
    title: 处罚前已告知并等待期满
    speech: 被告2月10日书面告知了事实、依据、拟罚数额和各项权利，等五个工作日届满后才作出决定，给足了原告陈述、申辩的时间。
    finding: 被告事先书面告知，并在申辩期限届满后作出决定。

  - id: g-reviewed
    party: agency
    element: heard
    weight: 4
    evidence: [review]
    law: [pen45]
    title: 承办人复核了申辩
    speech: 2月17日的复核意见针对“卸货暂放”作了核对：现场既没有卸货车辆，也没有卸货人员。申辩没有被采纳，不等于没有被听取。
    finding: 被告于决定前核对了原告的申辩理由，认为不能成立。

  - id: g-discussed
    party: agency
    element: heard
    weight: 2
    evidence: [minutes]
    answers: [p-denied]
    title: 集体讨论审议了申辩
    speech: 2月18日的集体讨论宣读了申辩书和复核意见，五名与会者都签了名。决定书那句话是模板笔误，没有影响原告的权利。
    finding: 申辩书已在决定前经集体讨论审议，决定书的相反记载属文字错误。

  - id: g-crowd
    party: agency
    element: proportionate
    weight: 5
    evidence: [inspection]
    law: [pen5]
    title: 客流高峰危险性大
    speech: 检查时正值春节前高峰，店内约有三百名顾客，三个出口中的一个几乎不能通行。一旦起火就可能群死群伤，从重处罚与这种危险相当。
    finding: 违法行为发生于约三百人在场的营业高峰，危险程度较高。

  - id: g-warned
    party: agency
    element: proportionate
    weight: 4
    evidence: [meng-warned]
    answers: [p-first]
    title: 原告经提醒后再犯
    speech: 店长承认，2024年11月检查人员就提醒过东门不能堆货。两个月后同一个出口又被堵住，这不是初次的疏忽。
    finding: 原告曾就同一出口受到口头提醒，其后再次堆放货物。

  - id: g-range
    party: agency
    element: proportionate
    weight: 2
    law: [fire60]
    title: 罚款在法定幅度之内
    speech: 消防法对单位堵塞安全出口规定了五千元至五万元的罚款。四万八千元没有超出幅度，属于被告的裁量范围。
    finding: 罚款数额未超出法定幅度。

questions:
  - id: q-template
    to: agency
    element: heard
    kind: best_point
    argument: g-reviewed
    text: 被告，决定书写的是原告“未提出陈述申辩”。原告的申辩到底复核过没有？
    answer: 复核过。2月17日的复核意见核对了“卸货暂放”的说法，现场没有卸货车辆和人员，所以没有采纳。

  - id: q-amount
    to: agency
    element: proportionate
    kind: clarification
    argument: g-crowd
    text: 法定幅度是五千元至五万元，被告为什么定在四万八千元？
    answer: 因为危险程度高。当时正值春节前高峰，店内约三百名顾客，三个出口中有一个几乎不能通行。

  - id: q-signed
    to: plaintiff
    element: blocked
    kind: record
    argument: p-passable
    text: 原告，你方否认堵塞安全出口，依据是什么？
    answer: 依据就是被告的检查记录：货物旁仍留有通道，另外两个出口完全畅通。

  - id: q-harm
    to: plaintiff
    element: heard
    kind: clarification
    argument: p-denied
    text: 原告，被告已经事先告知，你方也提交了意见，程序究竟违法在哪里？
    answer: 违法在没有听取。申辩书2月13日就被签收，决定书却写着“未提出陈述申辩”。
