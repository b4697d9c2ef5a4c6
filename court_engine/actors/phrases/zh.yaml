# What is said to a person on the stand or for one on the bench, and the formulas in which they answer and rule.
confront:
  contradiction: 你刚才当庭说“{said}”，可是你的书面证言写的是“{written}”。我读得对吗？
  denial: 刚才问你“{question}”，你回答“{said}”，可是你的书面证言写的是“{written}”。我读得对吗？
  forgetting: 你刚才说不清楚，可是你的书面证言写的是“{written}”。我读得对吗？
  addition: 你刚才当庭说“{said}”，你的书面证言里没有提到这一点，对吗？
  refresh: 为了帮你回忆，请先看一下书面证言第{line}段。{question}
rule:
  granted: 申请理由成立，本庭予以准许。
  denied: 申请理由不成立，本庭予以驳回。
  admitted: "{label}，本院予以采纳。"
  weakened: "{label}，本院予以采纳，但证明力较弱。"
  excluded: "{label}，本院不予采纳。"
  because: {admitted: 质证异议不能成立, weakened: 质证异议影响其证明力, excluded: 质证异议成立}
hear:
  lead_in: '^(?:\W*(?:(?:报告)?审判长|法官|嗯(?=\W*\w)|呃|啊|哦|这个(?=\W)|那个(?=\W)|说实话))*\W*'
  agrees: '(?:是的|对的|没错|是这样的?|确实是?(?:这样|如此)|属实|读得对|(?:对|是|确实|正确)(?:啊|呀)?(?=\W|$))'
  disagrees: '(?:不是(?:这样)?的?|不对|不属实|不正确|没有这回事|没这回事|读得不对)(?=\W|$)'
  does_not_know: '(?:这个?|具体的?)?我?(?:真的?|也|确实|实在|已经)?(?:不太?(?:知道|清楚|记得|确定)|记不太?(?:清楚?|得|住)|想不起来?|忘记?了|没有?印象|说不[好准清])'
  "yes": '(?:嗯+|好的?)(?=\W|$)'
  did: '(?:有的?|我?(?:去|见|签|看|说|收到|给)过|会的?|能|可以|认识|知道|记得)(?=\W|$)'
  "no": '(?:我?(?:从来)?没有?(?:\w过)?|不(?:会|能|认识)?)(?=\W|$)'
  mistaken: '[记说弄]错|口误|以书面(?:证言)?为准|漏[了写]'
  unheard: '再说一遍|没听[清懂]|什么意思|重复一[下遍]'
  upholds: '(?<![不予])(?:成立|有效|准许|支持)|予以(?:准许|支持)'
  refuses: '不成立|无效|驳回|不予?(?:准许|支持)'
  admitted: '(?<!不)(?<!不予)(?:采纳|采信|确认)'
  excluded: '不予?(?:采纳|采信|确认)|排除'
