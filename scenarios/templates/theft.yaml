format: moot-template/1
id: theft
title: 盗窃
procedure: prc-criminal
cause: 盗窃罪
cues: [盗窃, 窃取, 盗走, 被盗, 偷]
include: [_prc-criminal, _prc-challenges]
note: 本模板只审理定罪，不作量刑。
claims:
  - {id: main, title: 盗窃罪, by: first, elements: [act, intent, value], law: [cl264, theft1], order: "被告人{second}犯盗窃罪（量刑从略）"}
elements:
  - id: intent
    burden: first
    law: cl264
    statement: 被告人具有非法占有他人财物的目的
    denial: 被告人没有非法占有的目的
    issue: 被告人是否具有非法占有目的
    topic: 拿走财物的原因和去向
    shown_by: 销赃、藏匿的证据或者供述
    cues: [主观, 故意, 目的]
    helps: [非法占有, 销赃, 变卖, 藏匿, 秘密, 趁]
    hurts: [借用, 误拿, 误以为, 归还, 抵债, 遗忘物, 没有非法占有]
    affirmed: [就是想据为己有]
    denied: [只是借用, 没想占为己有]
    pro: [{title: 目的可由行为推知, speech: 非法占有目的，可以从取走财物的方式和事后的处置来认定。, cues: [事后卖掉, 没有告知失主, 避人耳目]}]
    con: [{title: 不能客观归罪, speech: 取走财物不等于想非法占有，被告人的解释未被排除的，不能认定这一目的。, cues: [打算归还, 认识错误, 没有隐瞒]}]
  - id: value
    burden: first
    law: [cl264, theft1]
    statement: 涉案财物数额较大，或者具有多次、入户、携带凶器盗窃或扒窃的情形
    denial: 本案未达到盗窃罪的入罪标准
    issue: 是否达到盗窃罪的入罪标准
    topic: 财物的价值
    shown_by: 价格认定结论或者购买凭证
    cues: [数额, 价格]
    helps: [价值, 价格认定, 数额较大, 入户, 扒窃, 多次]
    hurts: [折旧, 过高, 未达到, 没有实物]
    affirmed: [数额较大]
    denied: [数额不够, 估价过高]
    pro: [{title: 数额或者情形之一即可入罪, speech: 盗窃数额较大，或者多次盗窃、入户盗窃、携带凶器盗窃、扒窃的，即构成犯罪。, cues: [超过立案标准, 价格认定程序合法]}]
    con: [{title: 数额须有可靠依据, speech: 财物的价值须有可靠依据，并达到本地区执行的数额标准。, cues: [没有购买凭证, 没有计算折旧, 认定依据不足]}]
authorities:
  - {id: cl264, dated: 2021-03-01, citation: 《中华人民共和国刑法》第二百六十四条, summary: 盗窃数额较大，或多次、入户、携带凶器盗窃、扒窃的，构成盗窃罪。}
  - {id: theft1, dated: 2013-04-04, citation: 《最高人民法院、最高人民检察院关于办理盗窃刑事案件适用法律若干问题的解释》第一条, summary: 数额较大的起点在一千元至三千元之间，由各省确定。}
