format: moot-template/1
id: prc-injury
title: 故意伤害
procedure: prc-criminal
cause: 故意伤害罪
cues: [故意伤害, 轻伤, 重伤, 殴打, 正当防卫]
include: [_prc-criminal, _prc-challenges]
note: 本模板只审理定罪，不作量刑，也不处理防卫过当的减免。
claims:
  - {id: main, title: 故意伤害罪, by: first, elements: [act, intent, injury], law: cl234, order: "被告人{second}犯故意伤害罪（量刑从略）"}
  - {id: self-defence, title: 正当防卫, by: second, against: main, elements: unjustified, law: cl20, cues: [防卫, 先动手, 自卫]}
elements:
  - id: intent
    burden: first
    law: cl14
    statement: 被告人具有伤害的故意
    denial: 被告人没有伤害的故意
    issue: 被告人是否具有伤害故意
    topic: 动手的原因和方式
    cues: [主观, 故意]
    helps: [持, 击打, 报复, 拳打, 连续]
    hurts: [过失, 意外, 无意, 推搡, 不小心]
    pro: [{title: 故意可由手段和部位推知, speech: 明知会造成伤害而希望或者放任的，就是故意，可以从手段、部位和力度来认定。, cues: [打的是要害, 放任结果]}]
    con: [{title: 一般推搡不等于伤害故意, speech: 发生了伤害结果，不等于被告人希望或者放任它发生。, cues: [只是拉扯, 没想伤人]}]
  - id: injury
    burden: first
    law: cl234
    statement: 该行为造成被害人轻伤以上的后果
    denial: 不能认定该行为造成了轻伤以上的后果
    issue: 伤情及其成因
    topic: 被害人的伤情
    shown_by: 损伤程度鉴定和病历
    cues: [伤情, 损伤]
    helps: [轻伤, 重伤, 骨折, 鉴定, 病历]
    hurts: [轻微伤, 旧伤, 自己摔, 重新鉴定]
    pro: [{title: 伤情与行为相吻合, speech: 伤情应当结合鉴定意见、就诊时间和受伤部位来认定。, cues: [当天就医, 鉴定程序合法]}]
    con: [{title: 伤情的成因须排除其他可能, speech: 鉴定只说明损伤程度，损伤由谁、如何造成仍须证明。, cues: [不排除陈旧伤, 因果关系不明]}]
  - id: unjustified
    burden: first
    law: cl20
    statement: 被告人的行为不属于正当防卫
    denial: 被告人的行为属于正当防卫
    issue: 是否属于正当防卫
    topic: 谁先动手
    cues: [不法侵害, 必要限度]
    helps: [互殴, 追打, 已经停止, 挑衅, 报复]
    hurts: [正当防卫, 先动手, 制止, 自卫, 被迫, 还击]
    pro: [{title: 防卫须针对正在进行的侵害, speech: 正当防卫只能针对正在进行的不法侵害，并且不能明显超过必要限度造成重大损害。, cues: [侵害已经结束, 属于互殴, 超过必要限度]}]
    con: [{title: 制止不法侵害不负刑事责任, speech: 为制止正在进行的不法侵害而造成损害的，不负刑事责任，不能以事后的冷静苛求防卫人。, cues: [对方先动手, 法不能向不法让步, 情势紧迫]}]
authorities:
  - {id: cl14, dated: 2021-03-01, citation: 《中华人民共和国刑法》第十四条, summary: 明知会有危害结果而希望或放任的，是故意。}
  - {id: cl20, dated: 2021-03-01, citation: 《中华人民共和国刑法》第二十条, summary: 制止正在进行的不法侵害不负刑责；明显过限并造成重大损害的除外。}
  - {id: cl234, dated: 2021-03-01, citation: 《中华人民共和国刑法》第二百三十四条, summary: 规定故意伤害罪及其各档刑罚。}
