format: moot-template/1
id: prc-offence
title: 其他罪名（通用）
procedure: prc-criminal
cause: 指控之罪
include: [_prc-criminal, _prc-challenges]
note: 这是故意犯罪的通用模板，只审理定罪。请在编辑器中补上罪名、法条和该罪特有的要件。
claims:
  - {id: main, title: 指控的罪名, by: first, elements: [act, intent, gravity], law: [cl13, cl14], order: "被告人{second}犯起诉书指控之罪（量刑从略）"}
elements:
  - id: intent
    burden: first
    law: cl14
    statement: 被告人具有该罪所要求的故意
    denial: 被告人没有犯罪故意
    issue: 被告人是否具有犯罪故意
    topic: 被告人当时知道什么
    cues: [主观, 故意]
    helps: [明知, 非法占有, 虚构, 隐瞒, 预谋]
    hurts: [不知情, 不知道, 过失, 误以为, 民事纠纷]
    pro: [{title: 故意可由行为推知, speech: 被告人是否明知，可以从其行为方式和事前事后的表现来认定。, cues: [不可能不知道, 刻意掩饰]}]
    con: [{title: 不能客观归罪, speech: 有危害结果不等于有犯罪故意，被告人的合理解释必须被排除。, cues: [确实不知情, 没有犯罪动机]}]
  - id: gravity
    burden: first
    law: cl13
    statement: 行为的数额、后果或者情节达到入罪标准
    denial: 本案未达到入罪标准
    issue: 是否达到入罪标准
    topic: 造成的后果
    cues: [情节, 后果]
    helps: [数额, 造成, 损失, 鉴定, 共计]
    hurts: [显著轻微, 未达到, 危害不大]
    pro: [{title: 危害程度应综合认定, speech: 行为的危害程度，应当综合数额、手段和后果来认定。, cues: [超过追诉标准, 后果严重]}]
    con: [{title: 情节显著轻微的不是犯罪, speech: 情节显著轻微、危害不大的，不认为是犯罪。, cues: [不够立案标准, 刑法应当谦抑]}]
authorities:
  - {id: cl13, dated: 2021-03-01, citation: 《中华人民共和国刑法》第十三条, summary: 界定犯罪；情节显著轻微、危害不大的不算犯罪。}
  - {id: cl14, dated: 2021-03-01, citation: 《中华人民共和国刑法》第十四条, summary: 明知会有危害结果而希望或放任的，是故意。}
