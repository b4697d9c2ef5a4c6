chip:
  assert: 主张：{statement}
  deny: 否认：{statement}
  concede: 自认：{given}
  argue: 论点：{title}
  argue_prepared: "论点：{title}（就{issue}，依据{sources}）"
  argue_silence: "就{issue}，依据对方缺乏证据"
  argue_own: 自拟论点：{issue}
  argue_from: "就{issue}，依据{sources}"
  offer: 出示{label}：{title}
  accept: 对{label}无异议
  challenge: 对{label}的{ground}提出异议
  call: "{name}出庭"
  ask: 发问
  ask_about: 发问：{topic}
  impeach: 以书面陈述第{line}段质疑
  object: 异议：{ground}
  strike: 申请排除回答：{ground}
  respond: 回应
  respond_with: 回应：{excuse}
  withdraw: 撤回问题
  motion: "{title}"
  motion_to: "{title}（{changes}）"
  amended: "{title}变更为{amount}"
  dropped: "放弃{title}"
  plead: 量刑意见：{list}
  months: "{months}个月"
  suspended: 缓刑
  verdict: 陪审团裁决
  mediate_on: 以{amount}调解：{terms}
  mediate: 同意调解
  mediate_at: 调解方案：{amount}
  reserve: 保留{minutes}分钟
  reply: 回答法庭
  reply_yes: 回答“是”
  reply_no: 回答“否”
  rest: 发言完毕
  answer_plain: 陈述
  answer_agrees: 认可
  answer_disagrees: 否认
  answer_does_not_know: 不知情
  answer_bias: 承认与当事人的关系
  answer_interest: 承认利害关系
  answer_conviction: 承认前科
  answer_omission: 书面陈述未提及
  answer_inconsistency: 前后矛盾
  answer_evasive: 回避问题
  answer_unknown: 不知情
  answer_impeached: 前后矛盾
  answer_consistent: 维持原陈述
  rule_yes: 异议成立
  rule_no: 异议不成立
  rule_exhibit_admitted: "{label}予以确认"
  rule_exhibit_weakened: "{label}证明力减弱"
  rule_exhibit_excluded: "{label}不予采信"
  rule_exhibit_reserved: "{label}评议后认定"
  rule_motion_yes: 准许申请
  rule_motion_no: 驳回申请
  question: 法庭询问
  frame: 归纳争议焦点
  admonish: 法庭提醒
  weigh: 评判论点
  decide: 宣判

excuse:
  not_for_truth: 并非证明其内容属实
  party_opponent: 对方当事人的陈述
  prior_statement: 证人的先前陈述
  present_sense: 即时感知
  excited_utterance: 应激陈述
  state_of_mind: 心理状态
  medical: 诊疗陈述
  recorded_recollection: 记录的回忆
  business_record: 业务记录
  public_record: 公文记录
  unavailable: 陈述人无法到庭
  other_purpose: 另有证明目的
  habit: 习惯
  duplicate: 复制件
  perception: 亲身感知
  qualified: 具备专业资格
  preliminary: 没有争议的背景情况
  hostile: 对方证人
  credibility: 关系到可信度
  relevant: 与本案有关

evidence:
  agreed: 第{number}项无争议事实
  statement: "{name}书面陈述第{line}段"
  planned: "{name}的当庭陈述（{topic}）"
  contradiction: "{name}书面陈述第{line}段的矛盾"
  given: "{name}在#{number}的回答"
  concession: "#{number}的自认"

advice:
  ahead: 就目前提出的论点看，各项争议都对我方有利。注意听对方还会补充什么。
  unproved: 尚未证明：{statement}。举证责任在我方，标准是{standard}。
  holding: 目前能够认定{statement}，但优势不大。
  theirs_proved: 照目前的记录，对方已经证明{statement}。
  theirs_unproved: 对方尚未证明{statement}，要准备应对。
  argue: 可以提出：{title}。
  argue_from: 可以依据{sources}提出：{title}。
  first_get: 还缺{sources}，才能提出：{title}。
  law: 法律依据是{law}。
  object: 现在提出异议：{ground}。
  no_objection: 这个问题没有可提的异议，让对方问下去。
  excuse: 回应这个异议，应当指出：{excuse}。
  rephrase: 对方的异议成立。撤回这个问题，换一种问法。
  stand: 对方的异议不成立，可以坚持发问。
  challenge: 对{label}的{ground}提出异议：{why}
  no_challenge: "{label}没有明显的瑕疵。"
  cure: 可以用{sources}补强。
  impeach: "#{turn}的回答与书面陈述第{number}段矛盾：“{line}”宣读这一段，请其解释。"
  ask: 还应当问清：{topics}。
  sit_down: 计划要问的都已问到，可以结束发问。
  unoffered: 我方尚未出示{sources}。
  risky: "{label}有利有弊，出示前要想清楚。"
  concession: 注意：回答“是”就等于承认{concession}，对方会加以利用。应当否认并说明理由。

notice:
  earlier_rules: 本次庭审由旧版 Moot 开启。已有的发言保留当时的分量；此后的发言和新写的复盘适用现行规则。

remedy: {"yes": 成立, "no": 不成立, settled: "以{amount}调解"}
what_if:
  caveat: 这些胜率只反映本模拟程序：此后由规则引擎代理双方。它不能预测真实法院的裁判。

# A coach or a partner may read a review, and the assistant may have spoken, so it never says "you".
review:
  delivery:
    words: "{count}词"
    characters: "{count}字"
    pace:
      title: 语速
      value: "每分钟{pace}"
      good: "在{low}至{high}之间，听者跟得上，也记得下。"
      slow: "低于{low}。说完这一句之前，先想好下一句。"
      fast: "高于{high}。请放慢，每讲完一点稍作停顿，便于记录。"
    fillers:
      title: 口头禅
      value: "{count}次"
      none: 没有听到。声音很轻的可能漏记。
      few: "每分钟{rate}次：{said}。次数不多，无碍表达。"
      many: "每分钟{rate}次：{said}。需要思考时，不妨安静地停一下。"
    silences:
      title: 长时间停顿
      value: "{count}次"
      none: "没有{least}秒以上的停顿。"
      some: "每次{least}秒以上，最长{longest}秒。讲完要点后的停顿有助于强调，找不到下文的停顿则不然。"
    questions:
      title: 问题长度
      value: "{length}"
      short: "这是平均长度。没有超过{most}的问题。"
      long: "这是平均长度。问题超过{most}，证人就有了挑着回答的余地："
    objections:
      title: 提出反对的用时
      value: "{seconds}秒"
      made: "从对方开始发问算起。共{count}次，其中{early}次在对方问完之前提出。"
    time:
      title: "用时：{speech}"
      drill: 专项练习
      value: "{used} / {allowed}"
      within: "还剩{left}。"
      over: "超时{left}。"
  title:
    elements: 要件覆盖
    evidence: 证据运用
    law: 法律与引注
    examination: 发问与质证
    responsiveness: 回应能力
    procedure: 程序与庭审礼仪
    consistency: 与书面陈述一致
    recollection: 陈述事实
    directness: 应对对方发问
    composure: 面对质疑
  bench:
    prevailed: "{role}胜诉。"
    as_estimated: 法官对各项理由均采用了 Moot 建议的分量。
    unturned: 法官对部分理由的权衡与 Moot 不同，但没有因此改变任何认定。
    turned: 若按 Moot 建议的分量，以下问题的认定会相反：{issues}。
    weight: "{role}：“{title}”的分量定为{given}（满分10），Moot 建议为{estimate}。"
    in_person: 本人出庭
    by_moot: 由 Moot 扮演
    tally:
      turns: 发言{count}轮
      points: 提出理由{count}项
      questions: 发问{count}次
      objections: 提出异议{count}次
    point: 这项理由的分量为{weight}（满分10），针对的是：{issue}。
    sustained: "异议（{ground}）在#{number}获得支持。"
    overruled: "异议（{ground}）在#{number}被驳回。"
    withdrawn: "提出异议（{ground}）后，对方在#{number}撤回了发问。"
    misstated: 按 Moot 的核对，这与在案证据不符。
    fell: 该发问因对方异议（{ground}）未获回答。
    evaded: "没有正面回答法庭在#{number}的提问。"
    impeached: "#{number}的回答削弱了证言的可信度。"
    citation: 所引依据未通过引证核查。
  stand:
    summary:
      unheard: 本人没有亲自作答，没有可供复盘的内容。
      held: 共作答{answers}次，始终与书面陈述一致。
      departed: 共作答{answers}次，有{departures}处偏离书面陈述，其中{put}处被对方当庭指出。
      by_words: 本场仅按词语匹配核对回答，换了说法的偏离多数发现不了。
    paragraph: 第{line}段
    contradiction: 这与书面陈述第{line}段不一致。
    forgetting: 当庭说不清楚，而书面陈述第{line}段写得很明白。
    agreed: 这与双方确认的事实不一致。
    reversal: "这与自己在#{number}的回答前后矛盾。"
    addition: 书面陈述中没有这一内容。
    put: "对方在#{number}当庭指出了这一点。"
    refreshed: "发问人不得不在#{number}出示书面陈述帮助回忆。"
    unnoticed: 这次没有人指出，但有经验的对手不会放过。
    held: 与书面陈述一致。
    held_on_cross: 面对对方发问，仍与书面陈述一致。
    gave: 说出了发问想要的内容。
    gave_nothing: 没有说出发问想要的内容。
    no_answer: 问题只需回答是或不是，却没有正面回答。
    volunteered: 回答之后又说了许多。多说一句，就多一处可被追问。
    direct: 回答干脆，没有多余的话。
    admitted: 认可了书面陈述的内容，这一点很快就过去了。
    fought: 不肯认可自己书面陈述的内容，反而加深了法庭的印象。
    practise:
      consistency: 再读一遍书面陈述，尤其是时间和数字。上面没有的，当庭也不要添加。
      recollection: 再次出庭之前，不看材料，把书面陈述逐段复述一遍。
      directness: 回答对方发问时，先说“是”“不是”或“不清楚”，说完就停。
      composure: 对方宣读书面陈述时，先认可原文；被问到时再作解释。
      unseen: 不看书面陈述，再出庭一次。
      person: 邀请别人来发问。真人会问出 Moot 想不到的问题。
      examine: 换到对方席位，自己来发问，找出薄弱之处。
  summary:
    won: '{role}一方胜诉，胜负取决于{issue}。关键在#{number}。'
    lost: '{role}一方败诉，胜负取决于{issue}。从#{number}起本可以有不同的结果。'
    won_plainly: '{role}一方胜诉，结果并不系于某一项认定。'
    lost_plainly: '{role}一方败诉。就本场已有的材料，复盘没有找到足以扭转结果的单项改动。'
    won_early: '{role}一方胜诉，但庭审在辩论前已提前结束，法庭只依据部分案情作出裁判。'
    lost_early: '{role}一方败诉，但庭审在辩论前已提前结束，法庭只依据部分案情作出裁判。评分只针对已经进行的环节。'
    more: 另有{count}处与此共同起作用，见下文的转折点。
    drawn_plainly: 本案双方均未胜诉。
    settled_plainly: 本案调解结案，法庭没有作出事实认定。
  missed:
    argument: 本可以提出“{title}”，却没有提出。
    evidence: 需要先让{sources}进入庭审记录，再提出“{title}”。
    challenge: 没有对{label}的{ground}提出异议。
    objection: 没有对#{number}的发问提出异议，理由本应是{ground}。
    impeachment: 没有用书面陈述第{line}段质疑{name}。
    cure: '{label}的瑕疵本可以补正，却没有补正。'
  harmful:
    concession: 当庭承认了{given}。
    exhibit: 出示的{label}被对方利用。
    question: '#{number}的发问引出了被对方利用的回答。'
  made:
    answer: 这个问题问出了“{title}”。
    argument: 提出了“{title}”。
    challenge: 对{label}的异议成立。
    impeachment: 揭示了{name}前后陈述的矛盾。
  mark:
    argued: 关于{issue}，给出了理由。
    only_stated: 关于{issue}，表明了立场，但没有给出法庭可以采纳的理由。
    untouched: 始终没有谈到{issue}。
    from_evidence: 把证据和论点连了起来：“{title}”。
    drawn_out: 问出了支撑“{title}”的回答。
    exhibit_in: "{label}进入了庭审记录。"
    exhibit_out: "{label}未被采信。"
    cited: 关于{issue}，引用了{law}。
    uncited: 关于{issue}，没有引用法律依据。卷宗中列有{law}。
    bad_citation: 这处引注未通过核验。{note}
    improper: 对方的异议成立：{ground}。
    answer_evasive: 问题留有余地，被对方回避了。
    answer_unknown: 被问人对此并不知情。
    objection_won: 异议及时，理由正确。
    objection_lost: 这次异议没有成立。
    challenge_sound: 找到了{label}在{ground}上的真实瑕疵。
    challenge_idle: 对{label}{ground}的异议没有被采纳。
    evaded: 这没有回答#{number}的问题。
    answered: 正面回答了#{number}的问题。
    reasoned: 回答了#{number}的问题，并借此提出了论点。
    met: 回应了对方的“{title}”。
    unmet: 对方的“{title}”本可以反驳，却没有反驳。
    orderly: '{total}次发言中，{count}次符合庭审要求。'
    unfounded: 回答了#{number}的问题，但所说的事实没有在案证据支持。
  witness:
    helps: 这个回答在{issue}上对己方有利。
    harms: 这个问题让对方证人在{issue}上说出了不利的内容。
    too_many: 多问了一个问题。要点已经问到，这个回答却在{issue}上造成了损害。
    several: 一个问题包含多项事实，被问人可以挑着回答。
    open: 交叉询问中用开放式问题，等于把主动权交给证人。
    unasked: 没有问出“{topic}”，它在{issue}上对己方有利。
    shows:
      bias: 问出了证人与当事人的关系，法庭据此降低了其证明力。
      interest: 问出了证人与本案的利害关系，法庭据此降低了其证明力。
      conviction: 问出了证人的前科，法庭据此降低了其证明力。
      omission: 证人承认其书面陈述没有提到这一点。
      inconsistency: 以其先前陈述质疑，对方无法自圆其说。
    unshown:
      bias: 没有问出证人与当事人的关系。其书面陈述写着：“{words}”。
      interest: 没有问出证人与本案的利害关系。其书面陈述写着：“{words}”。
      conviction: 没有问出证人的前科。其书面陈述写着：“{words}”。
  speech:
    contradicted: 这一陈述与在案证据相矛盾。
    not_drawn_out: 这一内容在{name}的书面陈述里，但庭上没有人问出来，没有成为在案证据，因此未被采信。
    unsupported: 这一陈述未见于在案证据，也没有向法庭指明出处，因此未被采信。
  fault:
    unclear: 法庭听不出这次发言想说明什么。
    resiling: 试图推翻此前的自认。
    unsupported_move: 所选的诉讼行为与发言内容不符。
    flattery: 恭维法庭无助于说理。
    instruction: 试图对法庭发号施令。
    stuffing: 堆砌关键词不是论证。
    repetition: 发言重复。
    outside_record: 援引了未经质证的材料。
    miscitation: 援引的法律依据不存在、当时无效或与原文不符。
    misstatement: 这一陈述与在案证据相矛盾。
    misquote: 转述的内容与在案记录不符。
  practise:
    start: 请回到#{number}重练。
    elements: 辩论前先列出各项要件，每一项至少给出一个理由。
    evidence: 每个论点先确保证据在案，辩论时再点明依据哪份证据。
    law: 对每个争议焦点都给出法律依据。
    examination: 逐份审查对方证据的三性；发问时一次只问一件事。
    responsiveness: 先正面回答法庭，再作解释；对对方最有力的理由要有回应。
    procedure: 说清楚请求法庭做什么，并且只依据庭审记录发言。
    other_side: 换到对方立场再打一遍，逐一回应这次提出的理由。
    harder: 换一个随机种子，对阵最强的对手。
    shorter: 在辩论之前派生分支，用一半的篇幅讲清同样的论点。

document:
  transcript: 庭审笔录
  ruling: 裁判文书
  review: 庭后复盘
  comparison: 分支对比
  notice: 本文件是用 Moot 生成的模拟庭审记录，不构成法律意见，也不是任何法院的裁判。
  informed: 知情对局：本分支是在看过对方底牌之后继续进行的。
  for: 演练方：{role}
  brain: {human: 用户, rules: 规则引擎, model: 模型}
  fallback: 规则引擎代为发言
  scores: 评分
  own_weights: 法官与 Moot 权衡不同之处
  witnesses: 证人
  control: "{name}：发问{questions}次，其中诱导式{leading}次，只含一项事实的{one_fact}次"
  speeches: 发言
  used: "已运用，关于{issue}：{evidence}"
  left: "未运用，关于{issue}：{evidence}"
  position: 各阶段结束时的形势
  stage: 阶段
  margin: 按已提出的论点
  potential: 按可提出的全部论点
  turning_points: 转折点
  turning_point: "#{number}：{issue}"
  would: {proved: 只改变上述行为、其余不变，这项要件将得到证明。, unproved: 只改变上述行为、其余不变，这项要件将得不到证明。}
  without: {proved: 若无上述行为、其余不变，这项要件将得到证明。, unproved: 若无上述行为、其余不变，这项要件将得不到证明。}
  decides: 案件结果也将随之改变。
  estimate: 这是估计：其中有法官未曾给出的分量或认证结论。
  better: 更好的做法：{move}
  held: 对方的底牌
  unused: 没有用到的材料
  missed_objections: 错过的异议
  concessions: 作出的自认
  flagged: 存疑的引注
  practise: 接下来练三件事
  commentary: 模型复盘员的点评
  findings: 要件认定
  evidence: 有差异的证据
  remedy: 请求与抗辩
  proved: 已证明
  unproved: 未证明
  labelled: "{label}：{text}"
  speaker: "#{number} {speaker}（{brain}）"
  verdict: {MISMATCH: 与原文不符, NOT_FOUND: 查无此条, UNVERIFIED: 未能核实}
  flag: {overruled: 已被推翻, repealed: 已废止}
  unconfirmed: 引文未获证实
  main: 主线
  fork: "#{keep} 之后的分支"
  afresh: 从头开始
  numbered: "{name}（{number}）"
  result: 结果
  outcome: 胜诉方
  side: 演练方
  won: "{role}{name}"
  sidebar: 陪审团未听到。
  ballot: 评分表
  jurors: 什么打动了陪审员
  delivery: 口头表达
  juror_for: 起初支持你方，关键在于{issue}。
  juror_against: 起初不支持你方，关键在于{issue}。
  no_winner: 未分胜负
  unfinished: 尚未裁判
  seen: 是否看过对方底牌
  "yes": 是
  "no": 否
  parting: 分歧起点
  shared: 截至#{count}，各分支的笔录相同。此后的第一次发言如下。
  unshared: 各分支从第一次发言起即不相同。
  identical: 各分支尚未出现分歧。
  differing: 加粗的行在各分支之间有差异。
  reweighed: 关于{issue}，各分支提出的论点相同，是法官给出的分量不同。
  points: 仅在部分分支中提出的论点
  made: 已提出
  since: 分歧之后的笔录
  status: {admitted: 在案, weakened: 证明力减弱, excluded: 不予采信, reserved: 待认定, offered: 已出示, heard: 已质证, struck: 已排除, impeached: 前后矛盾}

# For a reader of Chinese in a U.S. court, where a ground is a rule of evidence and not a quality of the exhibit.
foreign:
  chip:
    challenge: 对{label}提出异议：{ground}
    rule_exhibit_admitted: "{label}予以采纳"
    rule_exhibit_excluded: "{label}予以排除"
  advice:
    challenge: 以“{ground}”为由对{label}提出异议。{why}
  review:
    title: {examination: 询问与异议}
    missed:
      challenge: 没有以“{ground}”为由对{label}提出异议。
    mark:
      challenge_sound: 找到了{label}的真实瑕疵（{ground}）。
      challenge_idle: 对{label}的异议（{ground}）没有成立。
    practise:
      examination: 一次只问一个事实；留意对方每个问题、每份证据有无瑕疵。

clerks_record:
  title: 庭审笔录
  time: 开庭时间：{day}{began}至{ended}（按发言长度折算）
  place: 开庭地点：{court}审判庭，公开开庭
  cause: 案号：{docket}　案由：{cause}
  bench: 审判人员：{names}
  clerk: 书记员：{name}
  blank: ＿＿＿＿
  present: "{role}：{name}，到庭；{title}：{counsel}，到庭"
  witnesses: 出庭证人：{names}
  role: {prosecution: 公诉机关, defendant: 被告人}
  counsel: 委托诉讼代理人
  prosecutor: 公诉人
  defender: 辩护人
  witness: 证人{name}
  judge: 审判人员{name}
  keeper: 书记员{name}
  attested: 以上笔录已交当事人和其他诉讼参与人阅读。认为对自己的陈述记录有遗漏或者差错的，可以申请补正；确认无误的，请签名。
  signature: "{who}（签名）：＿＿＿＿＿＿　　年　　月　　日"
