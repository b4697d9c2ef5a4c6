format: moot-template/1
id: administrative-penalty
title: 撤销行政处罚
procedure: prc-administrative
cause: 行政处罚
include: [_prc-challenges]
note: 本模板不含处罚所依据的专门法律，可以在编辑器中补充；被诉行为不是处罚的，请修改要件。
claims:
  - {id: main, title: 撤销行政处罚决定, by: first, elements: [power, violation, procedure, proportionate], needs: any, law: [al70, al34],
    order: "撤销被告{second}对原告{first}作出的被诉行政处罚决定"}
  - {id: out-of-time, title: 超过处罚时效, by: first, elements: in-time, law: [al70, ap36], cues: [处罚期限, 处罚时效, 追责期限, 追诉时效, 二年内未被发现, 超过二年, 已过二年],
    order: "撤销被告{second}对原告{first}作出的被诉行政处罚决定"}
elements:
  - id: power
    burden: second
    presumed: true
    law: ap17
    statement: 被告具有作出被诉处罚的法定职权
    denial: 被告超越了法定职权
    issue: 被告是否具有法定职权
    cues: [职权, 管辖]
    helps: [法定职责, 有权, 辖区]
    hurts: [越权, 超越职权, 无权, 无管辖权]
    affirmed: [被告有权处罚]
    denied: [被告无权处罚]
    pro: [{title: 处罚属于被告的法定职责, speech: 被告是对本辖区此类违法行为负有监管职责的机关，原告没有指出应由哪个机关管辖。, cues: [执法主体适格, 属地管辖, 法律授权]}]
    con: [{title: 职权依据须由被告提供, speech: 处罚只能由有处罚权的机关在法定职权范围内作出，被告应当提供职权依据。, cues: [法无授权不可为, 主体不适格]}]
  - id: violation
    burden: second
    usual: true
    law: [ap40, al34]
    statement: 被诉处罚认定的违法事实清楚，适用法律正确
    denial: 被诉处罚的主要证据不足，或者适用法律错误
    issue: 违法事实是否清楚、适用法律是否正确
    topic: 检查时看到的情况
    shown_by: 现场笔录、询问笔录和物证
    cues: [违法事实, 定性, 主要证据]
    helps: [构成…违法, 违反, 虚假, 不符, 笔录, 询问, 照片, 小票, 查获, 事实清楚, 投诉]
    hurts: [未发现, 检查…未发现, 证据不足, 事实不清, 不构成, 没有违法, 定性错误, 出具的证明]
    affirmed: [违法事实清楚, 证据确凿]
    denied: [事实不清证据不足, 原告没有违法]
    pro: [{title: 调查取得的证据足以认定违法, speech: 违法事实应当根据处罚前调查取得的全部证据认定，原告的辩解不足以否定这些证据。, cues: [证据相互印证, 原告应当对此负责, 符合法条的构成要件]}]
    con: [{title: 事实不清不得处罚, speech: 违法事实应由被告在处罚前查明并在诉讼中证明；事实不清、证据不足的，不得处罚。, cues: [被告负举证责任, 没有查证核实, 只凭投诉不能定案, 没有主观过错]}]
  - id: procedure
    burden: second
    law: [ap44, ap45]
    statement: 被诉处罚符合法定程序
    denial: 被诉处罚违反法定程序
    issue: 处罚程序是否合法
    topic: 告知和申辩的经过
    shown_by: 处罚告知书、送达回证和复核记录
    cues: [程序, 听证, 陈述申辩]
    helps: [告知书, 送达, 复核, 立案, 批准, 程序合法]
    hurts: [未告知, 未送达, 未听取, 程序违法, 超期, 延长…期限, 未予采纳, 申辩书]
    affirmed: [程序合法, 已经告知并听取申辩]
    denied: [程序违法, 剥夺了申辩权]
    pro: [{title: 听取申辩不等于必须采纳, speech: 法律要求的是事先告知、听取并复核申辩，申辩不成立的可以不予采纳。, cues: [保障了陈述申辩权, 依法告知送达, 不影响原告权利]}]
    con: [{title: 告知和复核须有记录证明, speech: 处罚前必须告知事实、理由和依据，并对申辩进行复核，这些都应由被告以记录证明。, cues: [申辩走过场, 没有复核记录, 办案超过期限]}]
  - id: proportionate
    burden: second
    law: [ap5, ap33]
    statement: 处罚幅度与违法行为相当
    denial: 被诉处罚明显不当
    issue: 处罚是否适当
    cues: [裁量, 幅度, 过罚相当]
    helps: [从轻, 法定幅度, 最低, 裁量得当]
    hurts: [过重, 畸重, 轻微, 初次, 及时改正, 明显不当, 积极配合]
    affirmed: [处罚适当, 已经从轻处罚]
    denied: [处罚过重, 小过重罚]
    pro: [{title: 幅度之内的裁量应受尊重, speech: 在法定幅度内考虑了情节的处罚，只有明显不当时才可以撤销或者变更。, cues: [在法定幅度内, 已考虑情节, 按下限处罚]}]
    con: [{title: 处罚须与危害程度相当, speech: 处罚应当与违法行为的情节和危害相当；轻微并及时改正、没有危害后果的，不予处罚。, cues: [没有危害后果, 首违不罚, 违反比例原则]}]
  - id: in-time
    burden: second
    law: ap36
    statement: 违法行为在处罚时效内被发现
    denial: 违法行为被发现时已超过处罚时效
    issue: 是否超过处罚时效
    cues: [时效, 处罚期限, 二年, 两年]
    helps: [继续…状态, 连续, 未终了, 依然在, 仍在]
    hurts: [已过二年, 超过二年, 超过两年, 注销, 已停止, 已到期, 停产]
    affirmed: [没有超过处罚时效]
    denied: [已经超过两年时效, 不应再处罚]
    pro: [{title: 继续状态从终了之日起算, speech: 违法行为有连续或者继续状态的，时效从行为终了之日起算。, cues: [行为尚未终了, 违法状态持续, 时效还没有起算]}]
    con: [{title: 二年内未被发现的不再处罚, speech: 违法行为在二年内未被发现的，不再处罚。后果的延续不等于行为的继续，继续状态须由被告证明。, cues: [行为早已终了, 从行为发生之日起算, 超过追责期限, 不是继续状态]}]
authorities:
  - {id: al34, dated: 2017-07-01, citation: 《中华人民共和国行政诉讼法》第三十四条, summary: 行政机关须就其行为举证；不举证或无故逾期的，视为没有证据。}
  - {id: al70, dated: 2017-07-01, citation: 《中华人民共和国行政诉讼法》第七十条, summary: 证据不足、适法错误、程序违法、越权、滥权或明显不当的，判决撤销。}
  - {id: ap5, dated: 2021-07-15, citation: 《中华人民共和国行政处罚法》第五条, summary: 处罚须以事实为据，与行为的性质、情节和危害相当。}
  - {id: ap17, dated: 2021-07-15, citation: 《中华人民共和国行政处罚法》第十七条, summary: 处罚由有处罚权的机关在职权范围内实施。}
  - {id: ap33, dated: 2021-07-15, citation: 《中华人民共和国行政处罚法》第三十三条, summary: 轻微且及时改正、无后果的，或足以证明无过错的，不罚；初次且轻微并改正的，可以不罚。}
  - {id: ap36, dated: 2021-07-15, citation: 《中华人民共和国行政处罚法》第三十六条, summary: 二年内未被发现的不再处罚，特定情形为五年；连续或继续的行为从终了时起算。}
  - {id: ap40, dated: 2021-07-15, citation: 《中华人民共和国行政处罚法》第四十条, summary: 须查明事实；事实不清、证据不足的不得处罚。}
  - {id: ap44, dated: 2021-07-15, citation: 《中华人民共和国行政处罚法》第四十四条, summary: 处罚前须告知拟处罚的内容、事实、理由、依据和当事人的权利。}
  - {id: ap45, dated: 2021-07-15, citation: 《中华人民共和国行政处罚法》第四十五条, summary: 须听取并复核陈述申辩，不得因申辩加重处罚。}
