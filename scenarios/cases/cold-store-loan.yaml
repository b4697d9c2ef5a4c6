# yaml-language-server: $schema=../case.schema.json
format: moot-case/2
id: cold-store-loan
title: 沈玉兰诉何志刚民间借贷纠纷案
procedure: prc-civil
court: 澜州市青屏区人民法院
docket: （2025）澜0102民初1846号
cause: 民间借贷纠纷
event_date: 2024-03-12
hearing_date: 2025-09-16
summary: 果农何志刚为建冷库，向水果批发商沈玉兰出具36万元借条。款项没有进入何志刚的账户，而是转给了冷库安装商马会东。沈玉兰称系按何志刚指示付款；何志刚否认，并主张即使借款成立，其后来转给沈玉兰的8万元也应抵扣本金。

agreed:
  - 2024年3月10日，何志刚向沈玉兰出具借条，载明借款36万元，2025年3月9日前归还，借条上的签名系何志刚本人所写。
  - 2024年3月12日，沈玉兰向马会东的个人账户转账36万元。
  - 马会东于2024年5月为何志刚建成冷库一座。
  - 2024年11月20日，何志刚向沈玉兰转账8万元。
  - 双方另有买卖往来，2024年11月时何志刚尚有到期的包装箱货款未结，数额未经对账。
  - 年利率12%未超过2024年3月一年期贷款市场报价利率的四倍。

bench:
  - id: lu
    name: 陆文清
    concern: 款项的实际流向与双方事后的言行是否吻合
clerk: 唐晓雯
appeal_to: 澜州市中级人民法院
costs: 6700

claims:
  - id: principal
    by: plaintiff
    elements: [loan-agreed, delivered, due]
    amount: 360000
    law: [cc667, cc675, cc679]
    title: 返还借款本金
    order: 被告何志刚于本判决生效之日起十日内返还原告沈玉兰借款本金{amount}元

  - id: interest
    by: plaintiff
    elements: [rate-agreed]
    requires: [principal]
    secondary: true
    law: [cc680, lend25]
    title: 支付约定利息
    order: 被告何志刚于本判决生效之日起十日内向原告沈玉兰支付利息（以各期间实欠本金为基数，自2024年3月12日起按年利率12%计算至清偿之日止）

  - id: part-paid
    by: defendant
    elements: [repaid]
    defeats: [principal]
    reduces_by: 80000
    law: [cc560, lend15]
    title: 已还8万元的抗辩

elements:
  - id: loan-agreed
    burden: plaintiff
    law: [cc667, lend15]
    statement: 原、被告就36万元借款达成了合意
    denial: 原、被告未就36万元借款达成最终合意
    issue: 双方是否就36万元借款达成合意

  - id: delivered
    burden: plaintiff
    law: [cc679, lend15]
    statement: 原告已按被告指示交付借款36万元
    denial: 原告未向被告交付借款36万元
    issue: 原告转给马会东的36万元是否构成向被告交付借款

  - id: due
    burden: plaintiff
    admitted: true
    law: [cc675]
    statement: 借条所载还款期限已经届满
    denial: 借条所载还款期限尚未届满
    issue: 还款期限是否届满

  - id: rate-agreed
    burden: plaintiff
    law: [cc680, lend25]
    statement: 双方约定了按年利率12%计息
    denial: 双方未约定借款利息
    issue: 双方是否约定了年利率12%的利息

  - id: repaid
    burden: defendant
    law: [cc560, lend15]
    statement: 被告转给原告的8万元系归还本案借款本金
    denial: 被告转给原告的8万元并非归还本案借款本金
    issue: 2024年11月20日的8万元是否应抵扣借款本金

authorities:
  - id: cc667
    dated: 2021-01-01
    citation: 《中华人民共和国民法典》第六百六十七条
    summary: 界定借款合同：一方借入款项，到期还本并付息。

  - id: cc675
    dated: 2021-01-01
    citation: 《中华人民共和国民法典》第六百七十五条
    summary: 约定了还款期限的，借款人须按期归还。

  - id: cc679
    dated: 2021-01-01
    citation: 《中华人民共和国民法典》第六百七十九条
    summary: 个人之间的借款，光有约定不够，出借人实际提供款项时合同才成立。

  - id: cc680
    dated: 2021-01-01
    citation: 《中华人民共和国民法典》第六百八十条
    summary: 利率不得违反国家规定；未约定利息，或者个人之间对利息约定不明的，按无息处理。

  - id: cc560
    dated: 2021-01-01
    citation: 《中华人民共和国民法典》第五百六十条
    summary: 欠同一债权人数笔同类债务而付款不足时，除另有约定外由债务人在付款时指定还哪一笔；未指定的，先抵已到期的债务。

  - id: lend15
    dated: 2021-01-01
    citation: 《最高人民法院关于审理民间借贷案件适用法律若干问题的规定》第十五条
    summary: 主张已还款的被告须举证；被告合理说明借贷并未实际发生的，法院结合金额、交付、交易习惯和证言等综合判断。

  - id: lend25
    dated: 2021-01-01
    citation: 《最高人民法院关于审理民间借贷案件适用法律若干问题的规定》第二十五条
    summary: 约定利率受保护，上限为合同成立时一年期贷款市场报价利率的四倍。

  - id: ev90
    dated: 2020-05-01
    citation: 《最高人民法院关于民事诉讼证据的若干规定》第九十条
    summary: 当事人陈述、利害关系人的证言、有疑点的录音和电子数据、无法核对原件的复制件，都不能单独定案。

parties:
  - id: plaintiff
    role: plaintiff
    settles_at: 270000
    name: 沈玉兰
    counsel: 顾明远
    aliases: [沈女士, 沈老板, 沈姐, 出借人, 债权人, 贷款人]
    pleading: |-
      诉讼请求：一、判令被告返还借款本金36万元；二、判令被告自2024年3月12日起按年利率12%支付利息至清偿之日；三、诉讼费由被告负担。
      事实与理由：被告因建冷库向原告借款36万元，出具借条，约定借期一年、月息一分。原告按被告指示将款项转给安装商马会东。借款到期后，被告分文未还。被告所转8万元系包装箱货款，与借款无关。
    position: 被告为建冷库向其借款36万元，约定月息一分，其已按被告指示将款项付给安装商马会东，被告到期未还。请求判令被告返还本金36万元并按年利率12%支付利息。
    brief: |-
      胜负在交付。借条不难证，难在把转给马会东的钱与被告连起来：微信指示、转账附言、马会东的证言要一并用上。微信截图不完整，须同时提交公证书补强。
      不利情况：沈玉兰2024年2月向马会东订过一条30万元的分选线，至今没有付款凭证；马会东是她的表妹夫。借条上“月息一分”是她当晚自己补写的，她说事先口头讲过。
      催款录音有风险：被告说了“钱我会想办法”，也说了“我没叫你打给老马”。8万元中有多少是箱款，她自己也没有对过账。调解底线27万元。
    opening:
      - 原告请求判令被告返还借款本金36万元，并按年利率12%支付利息。被告为建冷库亲笔出具借条，原告两天后按其指示把钱付给了安装商。如今冷库用了一年多，借款却没有归还。
      - 原告的请求是返还本金36万元及约定利息。借条是被告写的，收款人是被告定的，冷库是被告在用。借款已于2025年3月9日到期，原告多次催要无果，只得起诉。
    closing:
      - 被告得了冷库，却以钱没过自己的手为由拒绝还款，有违诚信。请求支持原告的全部诉讼请求。
      - 按借款人的指示付款，就是向借款人交付。请法庭判令被告还本付息。
    details: 女，1972年5月8日出生，汉族，个体工商户，住澜州市青屏区果品街17号
  - id: defendant
    role: defendant
    settles_at: 280000
    name: 何志刚
    counsel: 邵静
    aliases: [何先生, 老何, 何老板, 借款人, 债务人]
    pleading: 答辩意见：一、借条只是借款意向，原告从未向被告交付款项，借款合同未成立；二、被告没有指示原告向马会东付款，原告与马会东另有生意往来；三、“月息一分”系原告事后添加；四、即使认定借款成立，被告误信原告已代付工程款而转付的8万元也应抵扣本金。对借条所载期限已过不持异议。请求驳回原告的诉讼请求。
    position: 其虽出具借条，但未收到借款，也未指示原告向马会东付款，双方未约定利息；即使借款成立，已付的8万元也应抵扣。请求驳回原告的诉讼请求。
    brief: |-
      主攻交付：借条写明付至本人农商行账户，原告却转给了自己的亲戚，而且她本人欠马会东设备款。务必问出亲戚关系和分选线，并指出微信截图不全。
      不利情况：何志刚确实发过“直接给老马也行”，他说自己随后发语音改了口，但旧手机已丢失。冷库总价45万元，他自己只付过9万元，马会东从未向他催过余款。安装合同写有“凭收据结算”，但也会暴露余款恰好是36万元，慎用。
      8万元的抗辩与“没收到钱”有冲突，只能作为备位主张。他当时还欠原告箱款。调解最多付28万元。
    opening:
      - 被告请求驳回原告的诉讼请求。借条是被告写的，但被告的账户没有收到一分钱。原告把钱转给了与她另有生意的马会东，不能算作向被告交付；即使法庭认定借款成立，也应扣除被告已付的8万元。
      - 被告不同意原告的请求。个人之间借款，钱交付了合同才成立，而这36万元进的是案外人的账户。利息是原告自己添写的，被告付过的8万元原告也没有扣除。
    closing:
      - 交付事实应由原告证明，真伪不明的后果也应由原告承担。请求驳回原告的诉讼请求。
      - 原告与马会东之间的账，不应由被告来还。请法庭依法驳回原告的请求。
    details: 男，1979年11月2日出生，汉族，果农，住澜州市青屏区石桥镇何家湾村三组
    recusal: 被告申请书记员唐晓雯回避。唐晓雯是原告代理人顾明远的配偶，属于诉讼代理人的近亲属，依照《中华人民共和国民事诉讼法》第四十七条应当回避。

exhibits:
  - id: iou
    party: plaintiff
    kind: document
    about: [loan-agreed, rate-agreed, delivered]
    exchanged: true
    label: 证据一
    title: 借条
    aliases: [借据, 欠条, 借款凭证, 条子, 借条原件, 证据1]
    purpose: 被告向原告借款36万元，并约定了期限和利息
    text: |-
      今向沈玉兰借款人民币叁拾陆万元整，用于建冷库，2025年3月9日前归还。款付本人农商行账户（尾号6621）。借款人：何志刚。2024年3月10日。
      （正文为黑色笔迹；落款下方另有蓝色笔迹“月息一分”，该处无签名、无指印。）
    comment: 签名属实，但借条只能说明有过借款的打算，不能证明交付，“月息一分”也不是被告写的。

  - id: transfer
    party: plaintiff
    kind: document
    about: [delivered]
    exchanged: true
    label: 证据二
    title: 36万元银行转账回单
    aliases: [转账凭证, 汇款单, 银行流水, 三十六万的转账记录, 打款记录, 证据2]
    purpose: 原告于借条出具两天后支付了36万元，并注明系代被告付款
    text: 澜州银行电子回单，加盖业务专用章。2024年3月12日10时14分，付款人沈玉兰，收款人马会东，金额360000.00元。附言：代何志刚付冷库款。
    comment: 真实性认可，但收款人不是被告，附言是原告单方填写的。

  - id: chat
    party: plaintiff
    kind: electronic
    about: [delivered, rate-agreed, loan-agreed]
    exchanged: true
    label: 证据三
    title: 微信聊天截图
    aliases: [微信记录, 聊天记录, 微信, 截屏, 对话记录, 证据3]
    purpose: 被告指示原告向马会东付款，并知道借款有利息
    text: |-
      2024年3月11日。沈玉兰：钱备好了，一分的息，打你卡上？何志刚：晓得。老马催着进料，直接给老马也行。何志刚：［语音11秒，未转文字］
      2024年3月12日。沈玉兰：转了。何志刚：好，谢谢沈姐。
    defects:
      - ground: authenticity
        effect: weaken
        cured_by: [notary]
        speech: 这只是挑选出来的截图，没有出示原始载体，中间还有一条语音没有内容，对真实性和完整性不予认可。
        response: 记录保存在原告手机中，可以结合保全公证核对。
        reason: 截图未经与原始载体核对，且有一条语音内容不明，完整性存疑

  - id: notary
    party: plaintiff
    kind: document
    about: [delivered]
    label: 证据四
    title: 微信记录保全公证书
    aliases: [公证书, 公证, 保全证据, 公证处文书, 证据4]
    purpose: 微信截图与原告手机中的原始记录一致
    text: 澜州市青屏公证处于2025年8月20日查验沈玉兰的手机：对方微信号绑定何志刚的手机号码；2024年3月11日至12日的文字记录与截图一致；3月11日的一条语音已无法播放。
    comment: 公证距事发已有一年多，而且恰恰证实那条语音无法播放。

  - id: call
    party: plaintiff
    kind: audiovisual
    about: [delivered, loan-agreed]
    risky: true
    label: 证据五
    title: 催款通话录音
    aliases: [录音, 电话录音, 通话记录, 催款电话, 证据5]
    purpose: 借款到期后被告表示愿意筹款
    text: 2025年3月18日通话。沈玉兰：三十六万到期了。何志刚：钱我会想办法。可我没叫你打给老马，我后头语音里说了还是打我卡上，你们两家的账我搞不清。沈玉兰：打给谁不都一样嘛。
    comment: 被告在录音里当场否认指示付款，原告并没有反驳。

  - id: payment
    party: defendant
    kind: document
    about: [repaid]
    exchanged: true
    label: 证据六
    title: 8万元转账记录
    aliases: [八万元转账, 还款凭证, 还款记录, 手机银行回单, 八万的回单, 证据6]
    purpose: 被告已向原告支付8万元，应当抵扣本金
    text: 青屏农商银行回单。2024年11月20日，付款人何志刚，收款人沈玉兰，金额80000.00元。附言：先还一部分。
    comment: 真实性认可，但附言没有写借款，当时到期的只有包装箱货款。

  - id: order
    party: defendant
    kind: document
    about: [delivered]
    exchanged: true
    label: 证据七
    title: 分选线订货单复印件
    aliases: [订货单, 订单, 分选线合同, 设备订购单, 分选机单子, 证据7]
    purpose: 原告本人对马会东负有30万元设备款债务
    text: 2024年2月26日，沈玉兰向马会东订购水果分选线一条，价款30万元，约定2024年3月15日前付清。本件系何志刚在马会东店内拍照后打印。
    defects:
      - ground: authenticity
        effect: weaken
        cured_by: [ma-sorter]
        speech: 订货单是翻拍打印的复印件，没有原件可供核对，对真实性不予认可。
        response: 原件在马会东手里，可以当庭向他核实。
        reason: 该订货单系复制件，未能与原件核对

  - id: ledger
    party: defendant
    kind: document
    about: [repaid]
    label: 证据八
    title: 何志刚的记账本
    aliases: [账本, 记账本, 流水账, 手写账页, 笔记本, 证据8]
    purpose: 被告付款时即把8万元记为归还冷库借款
    text: 活页账本中的一页，铅笔书写：“11月20日，付沈8万，冷库的。箱子钱年底另算。”前后各页均为圆珠笔书写。
    defects:
      - ground: weight
        effect: weaken
        speech: 账页是被告单方制作的，活页可以随时抽换，又唯独这一页用铅笔书写，没有证明力。
        response: 这是被告多年的记账习惯，日期和金额都与银行记录一致。
        reason: 该账页系被告单方制作，形成时间无法确定

  - id: works
    party: defendant
    kind: document
    about: [delivered]
    risky: true
    label: 证据九
    title: 冷库安装合同及收据
    aliases: [安装合同, 冷库合同, 施工合同, 工程合同, 九万元收据, 证据9]
    purpose: 工程款约定凭收据结算，而马会东从未就36万元开具收据
    text: 2024年3月5日，何志刚与马会东约定：冷库总价45万元，签约付9万元，余款进料前付清，一律凭马会东开具的收据结算。附收据一张，金额9万元。
    comment: 合同余款恰好是36万元，而且约定进料前付清，正好印证原告的付款。

witnesses:
  - id: ma
    party: plaintiff
    name: 马会东
    role: 冷库安装商，36万元的收款人
    aliases: [老马, 马师傅, 马老板, 安装商, 收款人]
    statement:
      - 我做制冷和果品设备安装，2024年春天给何志刚建冷库。
      - 何志刚跟我说，余款由沈玉兰打过来。
      - 2024年3月12日我收到沈玉兰转来的36万元，第二天就进了料。
      - 冷库5月完工，我没有再向何志刚要过钱。
      - 我与沈玉兰也有生意往来。
      - 他们写借条时我不在场。
    testimony:
      - id: ma-intro
        helps: plaintiff
        lines: [1]
        topic: 证人的身份
        ask: 请说明你的职业，以及你是怎么认识被告的？
        lead: 你是给被告建冷库的安装商，对吗？
        answer: 我做制冷和果品设备安装，2024年春天何志刚的冷库是我建的。
      - id: ma-told
        helps: plaintiff
        about: [delivered]
        lines: [2, 3]
        topic: 冷库余款的付款安排
        ask: 被告当时对冷库余款由谁支付是怎么说的？
        lead: 被告告诉过你余款由沈玉兰打过来，对吗？
        answer: 何志刚3月11日在工地上跟我说，余款他找沈玉兰借好了，由她直接打给我。第二天36万元就到了。
      - id: ma-settled
        helps: plaintiff
        about: [delivered]
        lines: [4]
        topic: 工程款的结算
        ask: 冷库完工后，工程款结清了没有？
        lead: 完工后你没有再向被告要过钱，对吗？
        answer: 冷库的钱已经结清了，完工以后我没有再向何志刚要过一分钱。
      - id: ma-kin
        helps: defendant
        about: [delivered]
        lines: [5]
        topic: 证人与原告的关系
        ask: 你和原告沈玉兰是什么关系？
        lead: 你是原告的表妹夫，对吗？
        answer: 我爱人是沈玉兰的表妹，我店里不少生意也是她介绍的。
        evasion: 都是一个镇上做生意的，认识好多年了。
      - id: ma-sorter
        helps: defendant
        about: [delivered]
        lines: [5]
        topic: 证人与原告的其他交易
        ask: 原告向你订购的分选线，货款是怎么付的？
        lead: 原告2024年2月向你订了30万元的分选线，你拿不出她另行付款的凭证，对吗？
        answer: 她2月份订过一条30万元的分选线，那张订货单是真的。钱她后来陆续给的现金，我没有留凭证。
        evasion: 那是另外一回事，跟冷库不搭界。
      - id: ma-receipt
        helps: defendant
        about: [delivered]
        topic: 收款手续
        ask: 收到36万元后，你给被告开过收据吗？
        lead: 你从未就这36万元给被告开过收据，对吗？
        answer: 这36万元我没有给何志刚开收据，也没有跟他书面对过账。
        evasion: 时间久了，手续上的事我记不太清。

arguments:
  - id: p-iou
    party: plaintiff
    element: loan-agreed
    weight: 6
    evidence: [iou]
    law: [cc667]
    title: 借条载明借款合意
    speech: 被告亲笔签名的借条写明了出借人、36万元的金额、建冷库的用途和还款日期，借款的意思清楚完整。
    finding: 被告签名的借条载明了借款金额、用途和期限，足以反映借款的意思表示。

  - id: p-kept
    party: plaintiff
    element: loan-agreed
    weight: 3
    answers: [d-intent]
    law: [lend15]
    title: 被告从未索回借条
    speech: 如果借款没有谈成，被告不会让一张36万元的借条在原告手里放上一年多，既不索回，也不声明作废。
    finding: 被告长期未索回借条或声明作废，与其所称借款未谈成不符。

  - id: p-memo
    party: plaintiff
    element: delivered
    weight: 4
    evidence: [transfer]
    law: [cc679]
    title: 转账的时间、金额和附言与借条吻合
    speech: 借条出具两天后，原告即转出36万元，金额分毫不差，附言写明“代何志刚付冷库款”。这是纠纷发生前留下的记录。
    finding: 转账的时间、金额与借条吻合，附言亦载明系代被告支付冷库款。

  - id: p-directed
    party: plaintiff
    element: delivered
    weight: 7
    evidence: [chat]
    law: [cc679]
    answers: [d-account]
    title: 被告在微信中指示付款
    speech: 被告在微信里说“直接给老马也行”，原告告知已转后，他回复“好，谢谢沈姐”。这是在借条之后变更了收款方式，并确认了付款。
    finding: 被告在微信中同意向马会东付款，并在得知转账后致谢，可见收款方式已经变更。

  - id: p-builder
    party: plaintiff
    element: delivered
    weight: 4
    evidence: [ma-told, ma-settled]
    title: 收款人证实款项用于被告的冷库
    speech: 马会东当庭证实，是被告告诉他余款由原告直接支付，此后冷库款即告结清。被告的工程款债务因这笔钱而消灭，利益归于被告。
    finding: 收款人证实该款系按被告的安排支付，并已结清被告的冷库工程款。

  - id: p-promise
    party: plaintiff
    element: delivered
    weight: 2
    evidence: [call]
    title: 被告被催款时答应筹钱
    speech: 原告催要36万元时，被告的第一句话是“钱我会想办法”。没有借到钱的人不会这样回答。
    finding: 被告在被催款时表示会设法筹款。

  - id: p-balance
    party: plaintiff
    element: delivered
    weight: 5
    evidence: [works]
    answers: [d-receipt]
    title: 安装合同的余款恰为36万元
    speech: 被告自己提交的合同总价45万元，他只付了9万元，余款恰好36万元，而且须在进料前付清。冷库已经建成，这笔余款只能是原告付的。
    finding: 安装合同余款与原告转账金额一致，被告未能说明余款另由何人支付。

  - id: p-rate
    party: plaintiff
    element: rate-agreed
    weight: 5
    evidence: [chat]
    law: [lend25]
    title: 被告在微信中认可一分利息
    speech: 原告放款前在微信里讲明“一分的息”，被告回答“晓得”。月息一分即年利率12%，没有超过法定上限。
    finding: 原告放款前言明一分利息，被告表示知晓，该利率未超过法定上限。

  - id: p-boxes
    party: plaintiff
    element: repaid
    weight: 3
    evidence: [payment]
    law: [cc560]
    title: 8万元应先抵已到期的货款
    speech: 被告转8万元时借款还有三个多月才到期，到期未付的是包装箱货款。附言没有指定还哪一笔，依法应先抵已到期的货款。
    finding: 8万元支付时借款尚未到期，附言亦未指明债务，而双方另有到期货款。

  - id: d-intent
    party: defendant
    element: loan-agreed
    weight: 3
    law: [lend15]
    title: 借条只是借款意向
    speech: 借条写在付款之前，通篇没有“已收到”的字样，只是被告为筹建冷库预先出具的意向，借不借、怎么借还有待落实。
    finding: 借条出具于付款之前，未记载收款事实。

  - id: d-account
    party: defendant
    element: delivered
    weight: 4
    evidence: [iou]
    law: [cc679]
    title: 付款不符合借条指定的账户
    speech: 借条明确约定款付被告本人尾号6621的农商行账户，该账户分文未进。原告付给案外人，不是约定的交付。
    finding: 借条指定了被告本人的收款账户，原告未向该账户付款。

  - id: d-own-debt
    party: defendant
    element: delivered
    weight: 3
    evidence: [order]
    answers: [p-memo]
    title: 原告本人欠马会东设备款
    speech: 原告自己向马会东订了30万元的分选线，3月15日前必须付清，而转账就在3月12日。附言由她单方填写，不能排除这笔钱付的是她自己的账。
    finding: 原告对马会东另负有即将到期的设备款债务，转账存在其他用途的可能。

  - id: d-kin
    party: defendant
    element: delivered
    weight: 1
    evidence: [ma-kin]
    answers: [p-builder]
    law: [ev90]
    title: 证人与原告有利害关系
    speech: 马会东是原告的表妹夫，生意靠原告介绍，本人又是收款人。他的证言不能单独作为认定交付的根据。
    finding: 证人与原告有亲属和业务关系，其证言的证明力较弱。

  - id: d-receipt
    party: defendant
    element: delivered
    weight: 3
    evidence: [ma-receipt]
    title: 36万元从未向被告开具收据
    speech: 马会东承认，这36万元他没有给被告开收据，也没有对过账。真是被告的工程款，这么大的数额不会没有任何手续。
    finding: 收款人未就36万元向被告出具收据或与其对账。

  - id: d-protest
    party: defendant
    element: delivered
    weight: 4
    evidence: [call]
    answers: [p-directed]
    title: 被告在录音中否认指示付款
    speech: 原告自己的录音里，被告明说“我没叫你打给老马”，还说已用语音改回本人账户。原告没有否认，只答“打给谁不都一样”。
    finding: 被告在通话中称已撤回向马会东付款的意思，原告当时未予否认。

  - id: d-added
    party: defendant
    element: rate-agreed
    weight: 3
    evidence: [iou]
    law: [cc680]
    title: 利息字样系事后添加
    speech: “月息一分”写在落款之下，笔色与正文不同，也没有被告的签名或指印。个人之间借款对利息约定不明的，视为没有利息。
    finding: 借条上的利息字样笔色不同且未经被告签认。

  - id: d-paid
    party: defendant
    element: repaid
    weight: 4
    evidence: [payment]
    law: [lend15]
    title: 转账附言表明是还款
    speech: 即使借款成立，被告2024年11月20日所转8万元也应扣除。附言写的是“先还一部分”，付货款不会用“还”字。
    finding: 被告转账8万元时注明“先还一部分”，是归还借款的用语。

  - id: d-ledger
    party: defendant
    element: repaid
    weight: 3
    evidence: [ledger]
    title: 账本把8万元与箱款分开记载
    speech: 被告的账本当天记着“付沈8万，冷库的”，并注明箱子钱年底另算，两笔账分得很清楚。
    finding: 被告的账本将8万元记在冷库款项下，并与箱款相区分。

questions:
  - id: q-why
    to: plaintiff
    element: delivered
    kind: clarification
    argument: p-directed
    text: 借条写明款付被告本人账户，原告为什么转给了马会东？
    answer: 是被告要求的。借条出具次日，他在微信里说“直接给老马也行”，转账后还回复致谢。

  - id: q-rate
    to: plaintiff
    element: rate-agreed
    kind: record
    argument: p-rate
    text: 借条上“月息一分”的笔色与正文不同。除这四个字外，还有什么能证明双方约定过利息？
    answer: 放款前原告在微信里讲明“一分的息”，被告回答“晓得”，利息的约定以此为据。

  - id: q-note
    to: defendant
    element: loan-agreed
    kind: best_point
    argument: d-intent
    text: 被告既然说借款没有谈成，为什么出具借条？
    answer: 借条是付款前预先写的，没有“已收到”的字样，只表明被告当时有借款的意向。

  - id: q-eighty
    to: defendant
    element: repaid
    kind: clarification
    argument: d-paid
    text: 被告一面说没有收到借款，一面说还了8万元，如何解释？
    answer: 被告当时误信原告已代付工程款，才转了8万元并注明“先还一部分”。这是备位抗辩：即使认定借款成立，该款也应扣除。
