# yaml-language-server: $schema=../case.schema.json
format: moot-case/2
id: old-guarantee
title: 瑞禾饲料公司诉邓启明保证合同纠纷案
procedure: prc-civil
court: 澜州市青屏区人民法院
docket: （2025）澜0102民初2907号
cause: 保证合同纠纷
event_date: 2020-09-18
hearing_date: 2025-10-14
summary: 2020年9月，邓启明在一份还款协议的“保证人”处签名，协议没有写明保证方式。按当时的担保法，这是连带责任保证；按2021年起施行的民法典，则是一般保证，保证期间也更短。债权人没有起诉债务人，只起诉了邓启明，而他在2021年3月又签过一份确认书。

agreed:
  - 2020年9月18日，瑞禾公司与金塘养殖公司签订还款协议，确认金塘公司欠饲料款52万元，于2020年12月20日前付清。
  - 邓启明当时是金塘公司的经理，不是法定代表人，还款协议上的签名系其本人所写。
  - 2021年3月10日，三方又签署了一份确认书。
  - 瑞禾公司没有对金塘公司提起诉讼或者申请仲裁，金塘公司也未进入破产程序。
  - 金塘公司每年书面确认欠款，双方对主债务的诉讼时效没有争议。
  - 瑞禾公司于2025年6月9日提起本案诉讼。

bench:
  - id: jiang
    name: 姜慕华
    concern: 引起纠纷的法律事实发生在民法典施行之前还是之后
clerk: 黎小舟
appeal_to: 澜州市中级人民法院
costs: 9000

claims:
  - id: guarantee
    by: plaintiff
    elements: [personal, joint, two-years, demanded]
    amount: 520000
    law: [g18, g19, time1]
    title: 承担连带保证责任
    order: 被告邓启明于本判决生效之日起十日内向原告澜州瑞禾饲料有限公司支付货款{amount}元；被告承担保证责任后，有权向金塘养殖公司追偿

  - id: set-off
    by: defendant
    elements: [fish]
    defeats: [guarantee]
    reduces_by: 60000
    title: 以鱼抵债6万元的抗辩

elements:
  - id: personal
    burden: plaintiff
    law: [gi22]
    statement: 被告以个人名义为52万元货款提供了保证
    denial: 被告未以个人名义为52万元货款提供保证
    issue: 被告签名是个人保证还是职务行为

  - id: joint
    burden: plaintiff
    law: [g19, cc686, time1]
    statement: 被告的保证应依担保法认定为连带责任保证
    denial: 被告的保证应依民法典认定为一般保证
    issue: 保证方式应依担保法还是民法典认定

  - id: two-years
    burden: plaintiff
    law: [gi32, time27, cc692]
    statement: 保证期间为主债务到期之日起二年
    denial: 保证期间仅为主债务到期之日起六个月
    issue: 保证期间是二年还是六个月

  - id: demanded
    burden: plaintiff
    law: [g26, gi34]
    statement: 原告于2022年11月要求被告承担了保证责任
    denial: 原告未于2022年11月要求被告承担保证责任
    issue: 原告2022年11月的催告是否到达被告

  - id: fish
    burden: defendant
    statement: 金塘公司已以成鱼抵偿货款6万元
    denial: 金塘公司未以成鱼抵偿本案货款
    issue: 6万元成鱼是否抵偿了本案货款

authorities:
  - id: g18
    dated: 1995-10-01
    until: 2021-01-01
    citation: 《中华人民共和国担保法》第十八条
    summary: 连带责任保证中，债务到期未还，债权人可以任选债务人或保证人请求履行。

  - id: g19
    dated: 1995-10-01
    until: 2021-01-01
    citation: 《中华人民共和国担保法》第十九条
    summary: 没有写明或写不清保证方式的，推定为连带责任保证。

  - id: g26
    dated: 1995-10-01
    until: 2021-01-01
    citation: 《中华人民共和国担保法》第二十六条
    summary: 连带保证未约定期间的，期间为主债务到期后六个月；债权人在保证期间内未向保证人主张的，保证人免责。

  - id: gi22
    dated: 2000-12-13
    until: 2021-01-01
    citation: 《最高人民法院关于适用〈中华人民共和国担保法〉若干问题的解释》第二十二条
    summary: 即使主合同没有保证条款，以保证人身份在上面签字或盖章，也成立保证合同。

  - id: gi32
    dated: 2000-12-13
    until: 2021-01-01
    citation: 《最高人民法院关于适用〈中华人民共和国担保法〉若干问题的解释》第三十二条
    summary: 约定保证到本息还清为止的，属于期间约定不明，按主债务到期后二年计算。

  - id: gi34
    dated: 2000-12-13
    until: 2021-01-01
    citation: 《最高人民法院关于适用〈中华人民共和国担保法〉若干问题的解释》第三十四条
    summary: 债权人在保证期间内向连带保证人主张权利的，保证合同的诉讼时效从主张之日起算。

  - id: cc686
    dated: 2021-01-01
    citation: 《中华人民共和国民法典》第六百八十六条
    summary: 没有写明或写不清保证方式的，推定为一般保证，与担保法相反。

  - id: cc687
    dated: 2021-01-01
    citation: 《中华人民共和国民法典》第六百八十七条
    summary: 除法定例外，债权人未先经诉讼或仲裁并对债务人强制执行的，一般保证人可以拒绝担责。

  - id: cc692
    dated: 2021-01-01
    citation: 《中华人民共和国民法典》第六百九十二条
    summary: 保证期间没有约定或约定不明的，一律为主债务到期后六个月，且不中止、中断或延长。

  - id: time1
    dated: 2021-01-01
    citation: 《最高人民法院关于适用〈中华人民共和国民法典〉时间效力的若干规定》第一条
    summary: 原则上，民法典施行前的法律事实适用旧法；施行后发生的，或者持续到施行后的法律事实，适用民法典。

  - id: time2
    dated: 2021-01-01
    citation: 《最高人民法院关于适用〈中华人民共和国民法典〉时间效力的若干规定》第二条
    summary: 旧法已有规定的依旧法，但适用民法典更有利于保护合法权益、维护秩序和弘扬核心价值观的除外。

  - id: time27
    dated: 2021-01-01
    citation: 《最高人民法院关于适用〈中华人民共和国民法典〉时间效力的若干规定》第二十七条
    summary: 民法典施行前订立的保证，期间约定不明，且主债务到期至施行日不满二年的，仍可主张二年的保证期间。

parties:
  - id: plaintiff
    role: plaintiff
    settles_at: 340000
    name: 澜州瑞禾饲料有限公司
    counsel: 宋雅琴
    aliases: [瑞禾公司, 瑞禾, 饲料公司, 债权人, 饲料厂]
    pleading: |-
      诉讼请求：一、判令被告对金塘养殖公司所欠货款52万元承担连带清偿责任；二、诉讼费由被告负担。
      事实与理由：被告于2020年9月18日以保证人身份签署还款协议，承诺保证至货款付清为止。保证成立于民法典施行前，依当时的法律为连带责任保证，期间为二年。原告已于2022年11月向被告主张权利，被告至今未付。
    position: 被告于2020年为52万元货款提供保证，依当时的法律应负连带责任，其已在二年保证期间内主张权利。请求判令被告支付52万元。
    brief: |-
      四个环节缺一不可：个人保证、连带责任、二年期间、按期催告。真正的战场是2021年3月的确认书：若被认定为新的保证，就适用民法典，而公司从未起诉金塘公司。要把它讲成对账，并引用时间效力规定第一条和第二十七条。
      不利情况：确认书是本公司业务员起草的，写了“以本确认书为准”。催款函由门卫代收，须用被告的短信补强。公司确实拉过6万元的鱼，财务没有入账。
      被告没见过内部审批单。它写明不放弃原担保，却也有“重新办理担保”几个字。调解底线34万元。
    opening:
      - 原告请求判令被告支付货款52万元。被告2020年9月签字作保，依当时的担保法，未写明方式即为连带责任。法律后来变了，但已经作出的承诺不随之改变。
      - 本案保证订立于民法典施行之前，主债务也在施行之前到期，应当适用担保法。原告已在二年保证期间内催告，请求判令被告对52万元货款承担连带责任。
    closing:
      - 当事人只能按签约时的法律安排自己的事务，这份信赖应受保护。请求支持原告的诉讼请求。
      - 被告的签名换来了原告的宽限，现在不能借法律修改而脱身。请判令其承担保证责任。
    details: 住所地澜州市青屏区工业园兴农路6号，法定代表人崔瑞，执行董事
  - id: defendant
    role: defendant
    settles_at: 260000
    name: 邓启明
    counsel: 白若川
    aliases: [邓经理, 老邓, 邓先生, 保证人, 担保人]
    pleading: 答辩意见：一、被告是作为公司经理签字；二、即使构成保证，2021年3月的确认书已取代原协议，应适用民法典认定为一般保证，原告未先起诉债务人；三、保证期间为六个月，早已届满，被告也未收到催款函；四、金塘公司已以成鱼抵债6万元。请求驳回原告的诉讼请求。
    position: 其签字系职务行为；即使构成保证，也已被2021年的确认书取代，依民法典属一般保证且期间已过；另有6万元已以鱼抵偿。请求驳回原告的诉讼请求。
    brief: |-
      单说“现在有民法典”赢不了：2020年的保证原则上适用旧法。要证明2021年3月的确认书是一份新的保证，抓住“以本确认书为准”、新的付款期限和原告业务员的微信。职务行为一说很弱，不宜多讲。
      不利情况：邓启明其实从门卫那里拿到了催款函，还回过短信，不要让他本人否认。业务员的微信只剩转发的截图。拉鱼单没有写抵哪笔账。
      原告没见过他写给股东的信。信中说原告答应先找公司，但也承认“去年我个人担的保还在”。调解最多付26万元。
    opening:
      - 被告请求驳回原告的诉讼请求。三方在2021年3月重新签署文件，约定以新文件为准，那时民法典已经施行。被告至多是一般保证人，而原告至今没有起诉过债务人。
      - 原告依据的是一份已被取代的协议和一部已被废止的法律。现行有效的约定是2021年的确认书，依民法典，被告享有先诉抗辩权，保证期间也已届满。
    closing:
      - 新的约定应当适用新的法律。请求驳回原告对被告的全部诉讼请求。
      - 原告多年不起诉欠款的公司，却要一名经理个人偿还全部货款，于法无据。请法庭驳回其请求。
    details: 男，1975年2月14日出生，汉族，住澜州市青屏区望湖小区9栋302室

exhibits:
  - id: agreement
    party: plaintiff
    kind: document
    about: [personal, joint, two-years]
    exchanged: true
    label: 证据一
    title: 2020年还款协议
    aliases: [还款协议, 原协议, 2020年的协议, 保证合同, 担保协议, 证据1]
    purpose: 被告于民法典施行前以保证人身份签字
    text: |-
      金塘养殖公司欠瑞禾公司饲料款52万元，于2020年12月20日前付清。邓启明自愿为上述欠款提供保证，直至货款全部付清为止。
      欠款人：金塘养殖公司（盖章，法定代表人签名）。保证人：邓启明（签名、指印、身份证号码，名后注“经理”）。2020年9月18日。
    comment: 真实性认可，但协议没有“连带”二字，而且已被后来的确认书取代。

  - id: letter
    party: plaintiff
    kind: document
    about: [demanded]
    exchanged: true
    label: 证据二
    title: 催款函及快递记录
    aliases: [催款函, 催告函, 快递单, 邮寄凭证, 签收记录, 证据2]
    purpose: 原告于2022年11月要求被告承担保证责任
    text: 2022年11月8日函：“请你作为保证人立即清偿金塘公司所欠52万元。”快递寄往邓启明在望湖小区的住址，面单注明“催款函”，11月9日显示“门卫代收”。
    defects:
      - ground: weight
        effect: weaken
        cured_by: [sms]
        speech: 快递只显示门卫代收，没有被告本人的签名，证明不了函件到了被告手里。
        response: 函件寄到了被告的住址，小区门卫代收是通常的投递方式。
        reason: 快递由门卫代收，是否转交被告缺少印证

  - id: sms
    party: plaintiff
    kind: electronic
    about: [demanded]
    label: 证据三
    title: 被告的回复短信
    aliases: [短信, 手机短信, 回复信息, 被告的短信, 短消息, 证据3]
    purpose: 被告收到了催款函
    text: 2022年11月12日，邓启明的实名号码发给瑞禾公司财务：“函看到了。你们先找公司要，公司实在没有再说。”原始手机可当庭核对。
    comment: 短信恰恰表明，被告一直认为原告应当先找公司。

  - id: approval
    party: plaintiff
    kind: document
    about: [joint]
    risky: true
    label: 证据四
    title: 内部展期审批单
    aliases: [审批单, 内部审批, 展期审批, 审批表, 公司内部文件, 证据4]
    purpose: 原告同意展期时没有放弃原有保证
    text: 2021年3月8日。业务员意见：“客户请求宽限至6月底，拟让邓启明重新办理担保。”总经理批示：“同意宽限，原担保不放。”
    comment: 这是原告的内部文件，而且写明了要“重新办理担保”。

  - id: confirmation
    party: defendant
    kind: document
    about: [joint, two-years]
    exchanged: true
    label: 证据五
    title: 2021年确认书
    aliases: [确认书, 对账确认书, 2021年的文件, 新协议, 补充协议, 证据5]
    purpose: 三方在民法典施行后重新约定了债务和保证
    text: |-
      经对账，2020年9月18日协议项下尚欠52万元，付款期限宽延至2021年6月30日。邓启明继续提供保证。此前约定与本确认书不一致的，以本确认书为准。
      瑞禾公司、金塘公司盖章，保证人邓启明签名。2021年3月10日。文本由瑞禾公司提供。
    comment: 确认书写的是“继续”提供保证，改变的只有付款期限。

  - id: chat
    party: defendant
    kind: electronic
    about: [joint]
    exchanged: true
    label: 证据六
    title: 业务员微信截图
    aliases: [微信截图, 聊天记录, 业务员的微信, 微信, 截屏, 证据6]
    purpose: 原告要求重签时表示旧协议不再使用
    text: 2021年3月9日，备注名“瑞禾小彭”：“邓总，去年那张过期了，明天重新签一份，以后按新的来。”该图系他人转发保存，原手机已更换。
    defects:
      - ground: authenticity
        effect: weaken
        speech: 这是一张转发的截图，没有原始载体，对方账号的身份也无法核实，对真实性不予认可。
        response: 小彭是原告的业务员，原告完全可以向他核实，次日也确实重签了文件。
        reason: 该截图无原始载体可供核对，发送人身份未能确认

  - id: fish-slip
    party: defendant
    kind: document
    about: [fish]
    exchanged: true
    label: 证据七
    title: 拉鱼单
    aliases: [提货单, 出库单, 鱼款单据, 拉鱼的单子, 过磅单, 证据7]
    purpose: 原告提走了价值6万元的成鱼用于抵债
    text: 2022年1月16日，瑞禾公司从金塘公司提走草鱼一万斤，每斤6元，合计60000元。结算方式栏写“抵账”，有瑞禾公司司机签名，未注明所抵债务，未加盖公章。
    comment: 单据只有司机签名，也没有写抵的是哪一笔账。

  - id: shareholders
    party: defendant
    kind: document
    about: [joint, personal]
    risky: true
    label: 证据八
    title: 被告致股东的信
    aliases: [给股东的信, 股东信, 被告的信, 情况汇报, 书信, 证据8]
    purpose: 重签时原告答应先向公司追讨
    text: 2021年3月11日，邓启明致金塘公司股东：“昨天和瑞禾重签了，他们答应先找公司，公司还不上才找我。去年我个人担的保还在，请各位尽快筹款。”
    comment: 这是被告的单方说法，而他在信里承认去年的个人保证还在。

arguments:
  - id: p-signed
    party: plaintiff
    element: personal
    weight: 7
    evidence: [agreement]
    law: [gi22]
    answers: [d-manager]
    title: 被告在保证人处签名捺印
    speech: 协议正文写明“邓启明自愿提供保证”，他在保证人处签名、捺印并留下身份证号码。公司另有盖章和法定代表人签名，用不着他来代表。
    finding: 被告在保证人处签名捺印，公司则另行盖章并由法定代表人签名。

  - id: p-old-law
    party: plaintiff
    element: joint
    weight: 6
    evidence: [agreement]
    law: [time1, g19]
    answers: [d-continuing]
    title: 保证成立于民法典施行前
    speech: 保证订立于2020年9月，主债务同年12月到期，都在民法典施行之前，应适用当时的法律。依《中华人民共和国担保法》第十九条，未约定保证方式的，按连带责任保证处理。
    finding: 保证的订立和主债务的到期均在民法典施行前，当时的法律推定为连带责任保证。

  - id: p-continued
    party: plaintiff
    element: joint
    weight: 4
    evidence: [confirmation]
    title: 确认书只是延续原保证
    speech: 确认书写的是2020年协议“项下”的欠款，被告“继续”提供保证。它只宽延了付款期限，对保证方式只字未改，没有产生新的保证。
    finding: 确认书援引原协议并使用“继续”一词，未变更保证方式。

  - id: p-reliance
    party: plaintiff
    element: joint
    weight: 2
    law: [time2]
    answers: [d-favourable]
    title: 溯及适用会损害债权人的预期
    speech: 有利溯及不能只对一方有利。把连带保证事后改成一般保证，等于拿走债权人已经取得的权利，破坏交易预期。
    finding: 溯及适用新的推定规则将减损债权人依旧法取得的权利。

  - id: p-kept
    party: plaintiff
    element: joint
    weight: 3
    evidence: [approval]
    title: 原告从未放弃原保证
    speech: 原告总经理在展期前两天批示“原担保不放”。债权人给了宽限，不可能同时无偿换成一份更弱的担保。
    finding: 原告同意展期时明确保留原有保证。

  - id: p-admitted
    party: plaintiff
    element: joint
    weight: 3
    evidence: [shareholders]
    answers: [d-first]
    title: 被告自认原保证仍然存在
    speech: 重签的第二天，被告就对股东写道“去年我个人担的保还在”。他自己都不认为原保证已被取代。
    finding: 被告在确认书签署次日承认2020年的个人保证仍然存在。

  - id: p-unclear
    party: plaintiff
    element: two-years
    weight: 7
    evidence: [agreement]
    law: [gi32, time27]
    title: 保证至付清为止属约定不明
    speech: “直至货款全部付清为止”属于保证期间约定不明。主债务到期至民法典施行只有十余天，依时间效力规定第二十七条，保证期间仍为二年。
    finding: 保证期间约定不明，且主债务到期至民法典施行不满二年，符合适用二年期间的条件。

  - id: p-letter
    party: plaintiff
    element: demanded
    weight: 5
    evidence: [letter]
    law: [g26, gi34]
    title: 催款函寄达被告住址
    speech: 原告2022年11月8日发函，明确要求被告以保证人身份清偿，次日即投递到他的住址。诉讼时效自此起算，起诉时未满三年。
    finding: 原告的催款函于2022年11月9日投递至被告住址。

  - id: p-replied
    party: plaintiff
    element: demanded
    weight: 4
    evidence: [sms]
    answers: [d-doorman]
    title: 被告回短信确认收函
    speech: 函件投递三天后，被告用自己的实名号码回复“函看到了”。是谁代收的，已经无关紧要。
    finding: 被告于2022年11月12日回复短信，确认看到函件。

  - id: p-no-deal
    party: plaintiff
    element: fish
    weight: 2
    evidence: [fish-slip]
    title: 拉鱼单不能证明抵偿本案债务
    speech: 拉鱼单只有司机的签名，没有公章，也没有写抵哪一笔账。司机无权代表公司订立抵债协议。
    finding: 拉鱼单未经原告盖章，亦未注明所抵债务。

  - id: d-manager
    party: defendant
    element: personal
    weight: 3
    evidence: [agreement]
    title: 签名后注明了经理身份
    speech: 被告在姓名后特意注明“经理”，欠款又全是公司的饲料款。他是作为经办人签字，没有用个人财产担保的意思。
    finding: 被告的签名后注有“经理”字样。

  - id: d-new
    party: defendant
    element: joint
    weight: 5
    evidence: [confirmation]
    law: [cc686, cc687, time1]
    title: 确认书是民法典施行后的新保证
    speech: 2021年3月的确认书改了履行期限，由被告重新签字，并约定“以本确认书为准”。这是民法典施行后的新保证，未写明方式，依《中华人民共和国民法典》第六百八十六条应为一般保证。
    finding: 三方于民法典施行后重新签署文件，变更了履行期限并约定以该文件为准。

  - id: d-continuing
    party: defendant
    element: joint
    weight: 2
    law: [time1]
    title: 保证关系持续至民法典施行后
    speech: 保证关系一直延续到民法典施行以后，催告和起诉也都发生在施行以后。法律事实持续至施行后的，应当适用民法典。
    finding: 保证关系延续至民法典施行后，催告和诉讼亦发生于施行后。

  - id: d-favourable
    party: defendant
    element: joint
    weight: 2
    law: [time2]
    title: 适用民法典更有利于保护保证人
    speech: 民法典改变推定，正是为了不让无偿作保的个人因一句话没写清就负连带责任。适用新法更有利于保护民事主体的合法权益。
    finding: 民法典的推定规则更有利于保护无偿提供保证的个人。

  - id: d-fresh
    party: defendant
    element: joint
    weight: 5
    evidence: [chat]
    title: 原告业务员说以后按新的来
    speech: 重签前一天，原告的业务员说“去年那张过期了”“以后按新的来”。要用新文件取代旧协议的，正是原告自己。
    finding: 微信截图显示，原告业务员曾表示以新文件取代原协议。

  - id: d-redo
    party: defendant
    element: joint
    weight: 4
    evidence: [approval]
    answers: [p-kept]
    title: 原告内部称之为重新办理担保
    speech: 原告自己的审批单写着让被告“重新办理担保”。至于“原担保不放”，只是从未告知被告的内部想法。
    finding: 原告的内部审批单将确认书称为重新办理担保。

  - id: d-first
    party: defendant
    element: joint
    weight: 3
    evidence: [shareholders]
    law: [cc687]
    title: 原告答应先向公司追讨
    speech: 被告在重签次日就写信告诉股东，原告答应先找公司，公司还不上才找他。这正是一般保证的意思。
    finding: 被告于重签次日记述，原告同意先向债务人追讨。

  - id: d-six
    party: defendant
    element: two-years
    weight: 3
    evidence: [confirmation]
    law: [cc692]
    title: 确认书未约定期间
    speech: 确认书重新确定了付款期限，却没有约定保证期间。依民法典应为六个月，到2021年12月底即已届满。
    finding: 确认书另定付款期限而未约定保证期间。

  - id: d-doorman
    party: defendant
    element: demanded
    weight: 3
    evidence: [letter]
    title: 函件只到了门卫
    speech: 快递记录只有“门卫代收”四个字。门卫不是被告的代理人，原告没有被告本人的签收凭证。
    finding: 催款函由门卫代收，没有被告本人的签收记录。

  - id: d-fish
    party: defendant
    element: fish
    weight: 5
    evidence: [fish-slip]
    title: 原告提走成鱼并注明抵账
    speech: 原告2022年1月拉走一万斤草鱼，价值6万元，单据写明“抵账”。原告没有付过鱼款，也指不出另一笔账，保证责任应相应减少。
    finding: 原告提走价值6万元的成鱼，单据注明抵账。

questions:
  - id: q-law
    to: plaintiff
    element: joint
    kind: authority
    argument: p-old-law
    text: 担保法已经废止，原告主张仍适用该法，依据是什么？
    answer: 依据时间效力规定第一条。保证的订立和主债务的到期都在2020年，应适用当时的法律，未约定方式即为连带责任保证。

  - id: q-period
    to: plaintiff
    element: two-years
    kind: authority
    argument: p-unclear
    text: 民法典规定的保证期间是六个月，原告为什么主张二年？
    answer: 协议约定保证至付清为止，属于约定不明，时间效力规定第二十七条对这种旧保证保留了二年期间。

  - id: q-new
    to: defendant
    element: joint
    kind: best_point
    argument: d-new
    text: 被告最初签字是在2020年，凭什么适用2021年才施行的民法典？
    answer: 凭2021年3月的确认书。它改了履行期限，由被告重新签字，并约定以它为准，是民法典施行后的新保证。

  - id: q-fish
    to: defendant
    element: fish
    kind: record
    argument: d-fish
    text: 被告主张以鱼抵债6万元，有什么凭据？
    answer: 有原告司机签名的拉鱼单，一万斤草鱼共6万元，结算方式写的就是“抵账”。
