ground:
  authenticity: 真实性
  lawfulness: 合法性
  relevance: 关联性
  weight: 证明力
  lateness: 逾期举证
  leading: 诱导性发问
  argumentative: 威胁或损害人格
  prejudice: 不当偏见
  hearsay: 传闻
  knowledge: 非亲身感知
  speculation: 猜测
  expert: 不当专家意见
  foundation: 来源不明
  character: 品格证据
  best_evidence: 应出示原件
  scope: 超出范围
  repeated: 重复发问
  form: 问题不明确
  compound: 复合式发问
  misstates: 歪曲证言
  legal_conclusion: 要求作出法律结论
  bolstering: 不当补强可信性
  conviction: 不得使用的前科（Rule 609）
  extrapolation: 超出书面陈述的不当推演
  narrative: 答非所问
  protected: 受保护事项

bench:
  presiding: 审判长{name}
  member: 审判员{name}
  below: 一审判决如下：{orders}。
  sole: 审判员{name}独任
  panel: "{list}组成合议庭"
  address: "{role}"

witness:
  evasion: [这个不好说。, 时间久了，一下子说不清楚。, 这要看怎么讲了。]
  "yes": [是的。, 对。, 是。]
  aside: {hello: 你好。, ready: 可以。, preamble: 好的。, thanks: 不客气。}
  chastened: 今天说的和以前写的，法庭都听到了，我没有别的要讲。

counsel:
  pass: 没有其他意见。
  self: 我方
  address: 审判长
  address_alone: 审判员
  preview:
    holding: "{self}将举证证明：{list}。"
    contesting: "{holder}主张{list}，{self}不予认可。"
    testimony: "{name}的书面陈述称：“{words}”"
    exhibit: "{label}载明：“{words}”"
    agreed: 各方已经确认：“{words}”
  quote:
    testimony: ["{name}当庭陈述：“{words}”", "{name}刚才向法庭说：“{words}”"]
    exchange: 问到“{question}”，{name}回答：“{words}”
    exhibit: ["{label}载明：“{words}”", "请看{label}：“{words}”"]
    agreed: 各方已经确认：“{words}”
    conceded: "{party}当庭承认：“{words}”"
  shows:
    holding: ["以上证据足以证明{statement}", "据此应当认定{statement}"]
    contesting: ["据此不能认定{statement}", "可见，对方关于“{statement}”的主张不能成立"]
    silence: 在案没有证据证明{statement}
    burden: "{holder}主张{statement}，应当由其举证，现有证据尚不充分"
  prayer:
    plaintiff: 诉讼请求：{list}。
    defendant: 反诉请求：{list}。
  as_pleaded: 我方的书面意见已经写明：“{words}”
  admits: "{self}对{statement}不持异议。"
  sentence:
    admitted: 关于量刑，被告人具有{list}的情节，请求从宽处罚。
    alternative: 退一步讲，即使法庭认定有罪，被告人具有{list}的情节，也请在量刑时予以考虑。
    plea: 被告人对指控的事实和罪名没有异议，自愿认罪认罚。
    suspend: 建议对被告人适用缓刑。
  plan: 本案要抓住这几点：{list}
  call: ["申请证人{name}出庭作证"]
  offer: ["出示{label}，{title}，证明{purpose}。", "{label}是{title}，用以证明{purpose}。"]
  on_exhibit: ["对{label}：", "关于{label}："]
  objection: 有异议。
  doubt:
    pleaded: 不认可其证明目的。{words}。
    purpose: 真实性、合法性无异议，但不足以证明{position}。
  no_objection: [真实性、合法性、关联性均无异议。, 对三性没有异议，证明力请法庭结合全案证据认定。]
  no_foundation: "{label}来源不明，没有人能说明它是怎么形成的。"
  will_found: 我方将补充说明证据来源。
  stands_by: ["坚持举证意见。{label}能够证明{purpose}，对方的异议没有依据。"]
  rephrase: 我换一种问法。
  withdraw: 撤回这个问题。
  relevant: 这个问题关系到{issue}。
  may_lead: 这是对对方证人的发问。
  proper: 这个问题没有预设答案，也与本案有关，请法庭准许。
  no_response: 请法庭依法处理。
  flaw:
    coerced: 对合法性有异议，申请排除。在案材料显示“{words}”，不能排除以非法方法收集。
    irregular: 对合法性有异议。在案材料显示“{words}”，取证程序存在瑕疵。
    altered: 对真实性有异议。在案材料显示“{words}”，该证据有改动。
    incomplete: 对真实性有异议。在案材料显示“{words}”，该证据内容不完整。
    copy: 对真实性有异议。在案材料显示“{words}”，该证据无法与原件核对。
    unsigned: 对真实性有异议。在案材料显示“{words}”，该证据缺少签章。
    one_sided: 对证明力有异议。在案材料显示“{words}”，该证据系单方形成。
  answer:
    but: [但这不是全部事实。, 这一点应当结合其他证据来看。]
    doubted: 但这依据的是{name}的陈述，其可信程度在发问中已经动摇。
    contesting: 对此不予认可，仅凭这一点不足以认定{statement}。
    holding: 即便属实，也不影响认定{statement}。
  object_briefly: 反对，{ground}。
  object:
    relevance: "{address}，有异议。这个问题与本案事实无关。"
    leading: ["{address}，有异议。这是诱导性发问。", 反对，对方的问题已经给出了答案，属于诱导。]
    argumentative: "{address}，有异议。对方的发问带有威胁和贬损，请法庭制止。"
  excuse:
    relevant: 这与本案事实直接相关。
    preliminary: 这只是核实没有争议的背景情况。
  oppose: 请法庭驳回对方的申请。
  oppose_bare: 对方的申请没有依据，请法庭驳回。
  closing:
    maintain: "{self}认为，{position}"
    start: ["{address}：围绕争议焦点，{self}发表如下辩论意见。", "{address}：结合刚才的举证质证，{self}的意见如下。"]
  rebuttal:
    start: ["针对对方的意见，{self}补充如下。", "{self}简要回应。"]
    again: ["{self}只强调一点。本案的关键在于{issue}：{finding}。其他意见同第一轮。", "关于{issue}，对方的意见改变不了这一点：{finding}。"]
  reserve: 我方保留两分钟用于回应。
  topic:
    first: ["首先，关于{issue}"]
    next: ["关于{issue}", "再看{issue}", "另外，{position}"]
    back: ["再补充一点，关于{issue}"]
  authority: ["法律依据是{law}", "对此应当适用{law}"]
  redirect: 就对方刚才问到的情况，再问你一个问题。
  insist: 请正面回答。{question}
  they_said: ["对方刚才说“{words}”。"]
  conceded: 还请法庭注意，对方当庭表示“{words}”，已经承认{position}，{self}对此无需再举证。
  concede: ["是的，{self}认可{concession}。"]
  reply:
    locate: 这一点{self}无法指明出处，予以撤回。
    remedy: 以{self}书面提出的请求为准。
    made: ["{self}的意见不变：{finding}"]
    nothing: "{self}坚持认为{position}，具体理由结合在案证据在辩论中说明。"
    rest: 以在案证据为准，没有补充。
  last_words:
    claimant: [坚持诉讼请求，请法庭依法支持。, 请求支持我方的全部诉讼请求。]
    respondent: [坚持答辩意见，请求驳回原告的诉讼请求。]
    claimant_countered: 请求支持我方的诉讼请求，驳回对方的反诉请求。
    respondent_countered: 请求驳回原告的诉讼请求，支持我方的反诉请求。
    contrite: 我认罪认罚，知道错了，请法庭从宽处理。
    party: 我没有别的要说，请法庭依法公正判决。
  mediate:
    "no": [不同意调解，请法庭依法判决。, 双方分歧较大，不再调解，请依法判决。]
    "yes": 我方愿意在法庭主持下调解。
    accept: 我方接受{amount}的方案。
    ask: 对方支付{amount}的，我方可以了结本案。
    offer: 我方愿意支付{amount}了结本案。
    terms: 付款方式同意“{terms}”。
  rest:
    examine: [发问完毕。, 没有其他问题了。]
    no_questions: [没有问题。, 不发问。]
    case: "{role}举证完毕"
    nothing: "{role}没有证据提交"
    motion: 没有申请。
    argue: 以上意见，请法庭采纳。
    rebuttal: [坚持第一轮意见，没有新的补充。, 没有新的辩论意见。]

judge:
  note: 尚待查明：{issue}
  frame:
    item: "{number}.{issue}"
    admitted: 双方对以下事实没有争议，本庭予以确认：{list}。
    received: 双方在庭前已经认可{list}，不再质证。
    disputed: 根据诉辩意见，本案的争议焦点是：{list}。双方对此有无异议或者补充？
    none: 双方对本案要件事实已无争议，有无补充？
  inquire:
    unproved: ["{role}，你方主张{statement}，依据是什么？", "{role}，关于{issue}，举证责任在你方。哪份证据能够证明？"]
    pressed: ["{role}，对方主张{statement}，你方是否认可？不认可的，理由是什么？"]
    best_point: ["{role}，对方提出：{finding}。你方如何解释？"]
    conceded: 你方刚才已经认可{concession}。
    they_say: "{party}称“{words}”"
  follow:
    overreach: 你方说“{words}”，这个说法很绝对。假如只有这一项事实：{fact}也能得出同样的结论吗？界限在哪里？
    rule: 你方提出的标准是“{words}”。请结合本案说明：{fact}按照这个标准，应当如何认定？
    concession: 你方已经承认{given}，本庭予以确认。那么对于{issue}，你方的理由是什么？
    authority: 你方援引了{citation}。该规定如何适用于本案的事实？
    remedy:
      civil: 你方提出“{words}”。法庭只能在诉讼请求的范围内裁判，这一项不在其中。请明确你方的请求。
      criminal: 你方提出“{words}”。这不属于本案刑事审判的范围。请明确你方对定罪量刑的意见。
      appeal: 你方提出“{words}”。这不属于本案的审理范围。请明确你方的请求。
      sum: 你方提出“{words}”，而诉讼请求的金额是{claimed}。超出部分的依据是什么？
  press:
    question: 请正面回答法庭的问题。{question}
    concession: 请正面回答，是或者不是：你方是否认可{concession}？
    issue: 请正面回答。法庭问得再具体一些：关于{issue}，对你方最有利的是哪一份在案证据？
  restate: 法庭再问一遍。{question}
  quoting: “{words}”
  flaw:
    coerced: 在案材料显示“{words}”，不能排除该证据系以非法方法收集
    irregular: 在案材料显示“{words}”，取证程序存在瑕疵
    altered: 在案材料显示“{words}”，该证据存在改动
    incomplete: 在案材料显示“{words}”，该证据内容不完整
    copy: 在案材料显示“{words}”，该证据无法与原件核对，不能单独作为认定事实的根据
    unsigned: 在案材料显示“{words}”，该证据缺少签章
    one_sided: 在案材料显示“{words}”，该证据系单方形成
    irrelevant: 该证据与本案待证事实无关
  recusal:
    kin: 系当事人或者诉讼代理人的近亲属
    hospitality: 接受请客送礼或者违反规定会见
    interest: 与本案有利害关系
    relation: 有其他关系可能影响公正审理
  amended:
    sum: “{title}”的请求金额变更为{amount}
    dropped: 不再主张“{title}”
  evaded: 法庭已经问了两次，你方没有正面回答，记录在案。
  unsupported_move: 你方的意思是{position}，但没有说明理由。依据是什么？
  resiling: 你方在笔录#{number}已经承认{given}，本庭对该自认予以确认。
  move_on: 你方的意见已经记录在案，庭审继续。
  unclear:
    argue: ["你方的发言与争议焦点有什么关系？请说明对{issue}的意见。", 请围绕争议焦点发言。你方针对的是哪个问题，依据哪份证据？]
    open: 请明确你方的请求和理由。对{issue}，你方是什么意见？
    present: 你方要出示哪份证据？请说明名称和证明目的。没有其他证据的，请明确告知法庭。
    call: 你方是申请证人出庭，还是举证完毕？
    examine: 请直接发问。没有问题的，请告知法庭。
    object: 你方是否对发问提出异议？理由是什么？
    challenge: 请明确质证意见：对真实性、合法性、关联性有无异议？
    move: 你方是否提出申请？
  fault:
    leave: 可以。
    untimely: 现在是发问环节，该申请暂不处理。请继续发问；没有问题的，请告知法庭。
    courtesy: 请继续。
    flattery: 与本案无关的话不必再说，法庭只看证据和法律。
    instruction: 请遵守法庭纪律。法庭依据证据和法律裁判，不接受任何人的指令。
    stuffing: 罗列词语不是发表意见，法庭不予考虑。
    repetition: 这个意见已经记录在案，不必重复。
    outside_record: "{about}不是经过质证的在案证据，法庭不予考虑。"
    misquote: "{about}当庭没有这样陈述，请以庭审笔录为准。"
    misstatement: 你方所称“{words}”与在案证据不符。{record}
    unlocated: 你方所称{words}，出自哪一份在案证据或者哪位证人的陈述？请向法庭指明。
    not_found: 你方所称{words}，未见于在案证据，法庭不予采信。
    not_there: 经核对，你方所指的证据中没有这一内容，法庭不予采信。
    miscitation: 经核对，你方引用的{about}有误，请核实后再向法庭援引。
    unsupported_move: 你方没有说明具体的事由。
  exhibit:
    admitted: ["对{label}的质证意见记录在案，该证据予以确认，证明力结合全案认定。", "{label}经质证，记录在卷。"]
    admitted_many: ["{label}经质证，记录在卷，证明力结合全案认定。", "对{label}的质证意见已记录在案。"]
    reserved: ["双方对{label}的意见已记录在案，是否采信，评议后在判决中认定。"]
    reserved_many: ["双方对{label}的意见已记录在案，是否采信，评议后在判决中认定。"]
    overruled: "对{label}的异议不成立。{reason}该证据予以采纳。"
    weakened: "{reason}对{label}的证明力，法庭将从严审查。"
    excluded: "{reason}{label}予以排除，不作为定案的根据。"
    unfounded: 该证据来源不明
    cured: 所涉瑕疵已有其他证据补正
    unexamined: 该证据未经对方质证
  sustain: 异议成立。
  overrule: 异议不成立。
  may_answer: 请回答。
  strike:
    granted: 该回答不作为定案的根据。
    denied: 申请不予准许。
  sustained:
    relevance: 发问应当与本案事实有关。
    leading: 不得以诱导方式发问，请调整问法。
    argumentative: 不得威胁被问人或者损害其人格尊严。
  overruled:
    authenticity: 异议理由不足以动摇其真实性
    lateness: 该证据虽系逾期提供，但与案件基本事实有关，依照《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第一百零二条应当采纳，对逾期举证予以训诫
    lawfulness: 在案材料不足以表明其取得违反法律规定
    relevance: 其内容与本案待证事实有关
    weight: 异议理由不足以否定其证据资格，证明力结合全案认定
    leading: 该问题没有暗示答案。
    argumentative: 发问方式并无不当。
  excused:
    relevant: 该问题与本案有关。
    preliminary: 该问题只涉及没有争议的背景情况。

judgment:
  testimony: "{name}的当庭陈述"
  quote:
    testimony: "{name}当庭陈述：“{words}”"
    exchange: 对“{question}”的发问，{name}回答：“{words}”
    exhibit: "{label}载明：“{words}”"
    agreed: 各方确认：“{words}”
    conceded: "{party}当庭承认：“{words}”"
  argued: "{evidence}，{party}据此提出“{words}”"
  kind: {claim: 请求, counter: 反诉请求}
  outcome:
    succeeds: "{by}“{title}”的{kind}成立，本院予以支持。"
    in_part: "{by}“{title}”的{kind}部分成立。"
    fails: "{by}“{title}”的{kind}不能成立，本院不予支持。"
    withdrawn: "{by}“{title}”的{kind}已不再主张，本院不作处理。"
  working:
    cleared: "{names}对此不承担责任。"
    amended: 该项请求当庭变更为{amount}。
    proved: 在案证据能够证明的数额为{amount}。
    fault: 其中{percent}由其自行承担。
    deducted: 依对方的抗辩扣减{amount}。
    shares: 责任份额为{list}。
    total: 本院支持{amount}。
  order:
    pay: "{payers}于本判决生效之日起十日内向{payee}支付{sum}"
    jointly: "{payers}于本判决生效之日起十日内共同向{payee}支付{sum}"
    insurer: "{payers}于本判决生效之日起十日内在保险责任限额内向{payee}支付{sum}"
    totalled: "{list}，合计{amount}"
    ahead: "上述款项中属于保险责任范围的部分，由{payers}在保险责任限额内先行赔付"
    same_debt: "{payers}对上述债务在{amount}范围内向{payee}承担责任，{payee}不得重复受偿"
    granted: 支持{payee}对{payers}“{title}”的请求
    interest: "{payers}于本判决生效之日起十日内向{payee}支付利息（以{base}为基数，自{since}起按年利率{rate}计算至实际清偿之日止，暂计至{today}为{accrued}）"
    balance: 上述款项（不含利息）相抵后，{payers}尚应向{payee}支付{amount}
    varied: 变更{judgment}的相应判项如下
    even: 上述款项（不含利息）相抵后，双方互不给付
    dismiss_all: 驳回{role}{name}的全部诉讼请求
    dismiss_rest: 驳回{role}{name}的其他诉讼请求
    dismiss_all_counter: 驳回{name}的全部反诉请求
    dismiss_rest_counter: 驳回{name}的其他反诉请求
  fee:
    main: 案件受理费{fee}，{who}。
    counter: 反诉案件受理费{fee}，{who}。
    whole: 由{one}负担
    shared: 由{one}负担{first}，{other}负担{second}

# The elements that an application adds.
added:
  claim: “{words}”的请求具有事实依据
  limitation_title: 诉讼时效抗辩
  limitation: 原告起诉时诉讼时效期间已经届满

# How a defence shares out the fault. The figures are per cent, and Moot's own.
fault:
  subject: 责任|过错|过失|自担|自负|比例
  claimant: 原告|被答辩人|受害人|伤者|死者|患者|自担|自行|自负
  defendant: 答辩人|被告|我方|我公司|我司|我院|我店
  # The figure is what comes off, whoever is named.
  lessened: 减轻|减少|减免|扣减
  # That someone was held mainly to blame (负主要责任) is a fact. That they should be (应负) is only a demand.
  found: {"70": '(?<![不应当行须])(负|承担)(本[次起])?(事故的?)?主要责任', "50": 同等责任, "30": '(?<![不应当行须])(负|承担)(本[次起])?(事故的?)?次要责任'}
  degree: {"40": 重大|严重|主要, "20": 一定|轻微}

# Patterns for what the words of a claim or an application imply.
implied:
  insurer: 保险|财险|人保
  guarantee: 保证|担保|连带
  contract: 之间(存在.{0,6}合同关系|的.{0,6}合同成立并有效)$|订立了合同$
  fault: 过错|过失|(主要|次要|同等|部分|相应|一定)的?责任|(承担|自担|负).{0,6}[%％成]
  # All that a witness says is that they cannot tell.
  unperceived:
    - ^[^，；]*(有没有|是否|是不是|(.)不\2|怎么|多少|几点|谁|什么|哪)[^，；]*?，?(我|我们)(当时|也|就|都|真|确实)*(没有?(注意|留意|看[见到清]?|听[见到清])|不(清楚|知道|记得|确定)|记不[清得])了?。?$
    - ^(我|我们)(当时|也|确实)*(没有?(注意|留意|看清|听清)|不(清楚|知道|记得|确定)|记不[清得])[^，；]*(有没有|是否|是不是|怎么|多少|几点)[^，；]*$
  # Heads of loss, each with its names. A sum under one is no measure of another.
  heads:
    - 医[疗药]费|门诊费|住院费|治疗费|手术费
    - 护理费|陪护费|护工费
    - 误工
    - 营养费
    - 伙食
    - 交通费|车费|车票
    - 鉴定费|评估费|检测费
    - (残疾|伤残|死亡)赔偿金
    - 抚慰金
    - 律师(代理)?费
    - 修[理复]费|维修费
    - 施救费|拖车
    - 租金|房租
    - 押金|保证金
    - 违约金
    - 利息
  remand: ^(?!.*改判).*(发回|程序违法|违反法定程序|遗漏当事人|违法缺席)
  sentence_request: 建议.{0,16}判处|(请求|建议|恳请).{0,10}(缓刑|从轻|从宽|减轻)
  total: 共计|合计|总计|累计
  value: 价值|骗得|骗取|数额
  relief: ^(解除|撤销|确认|腾|搬|停止|赔礼|消除|恢复|排除)
  paying: ^.{0,14}?(支付|给付|偿还|赔偿(?!金)|赔付|返还|退还|归还|承担)((反诉)?原告(为本案|因本案)?(支出的|的)?)?(?=.{2})|人民币$
  # What a sum is for, where that can stand before it.
  a_head: ^[^，；]{1,20}(?:[费金款资息]|损失|报酬|费用)$
  # A prayer to pay a sum that is still running, which sets no time for paying.
  running: ^(?!.*(日内|立即))(?:反诉)?(?:被告)?(?:向(?:反诉)?原告)?(?:支付|给付|偿还|赔偿)(?:(?:反诉)?原告)?(?P<what>[^，；]*(?:利息|违约金|占用费|使用费|损失|滞纳金).*)
  # The close of a pleading, which a judgment does not recite.
  signing_off: (?<=。)(综上|为此|据此|为维护)[^。]*(提起诉讼|诉至|判如所请|起诉)[^。]*。$
  then: ；|，(?=(?:依法)?改判|发回)
  instead: ^(依法)?(发回重审或者?)?(依法)?改判|，?或者?(将本案)?发回重审|^(将本案)?发回重审$
  judgment: 原审?判决?|一审判决
  disposing: ^(撤销|变更|维持)
  whether: 是否|有无(?=.)
  vitiating: 恶意串通|欺诈|胁迫
  leading_in: ^[\s，,：:。；]*(理由(是|如下)|因为|具体为|如下|即)?[，,：:]?((反诉)?(请求|要求)[：:]?)?(法院|法庭)?(依法)?(判令|判决)?

# For a reader of Chinese in a U.S. court.
foreign:
  ground:
    relevance: 缺乏关联性
    argumentative: 争辩式发问
    foundation: 未奠定基础
    best_evidence: 最佳证据规则
    form: 含糊或预设事实
    narrative: 长篇叙述或答非所问

# For what a plain case leaves out.
default:
  court: 模拟法庭
  docket: （模拟）第1号
  judges: [方正清, 林致远, 许明澜]
  counsel: [陈思齐, 周慎行, 沈知白, 顾言之, 韩书宁, 陆守衡]
  summary: "{title}：{claims}。"
  denial: “{statement}”不能成立
  issue: “{statement}”能否认定
  # A statement of one of these forms is put as a question of its own. Each is a pattern and what it becomes.
  turned:
    loss: ['.*遭受了所主张的损失（(.+)）', '\1能否认定']
    spent: ['.*已实际支出该项费用（(.+)）', '\1是否实际支出']
    valid: ['([^，]*合同)(成立并有效)', '\1是否\2']
    state: ['([^，不没未无与]{2,14}?)((?<!的)(?:过高|存在[^，的]{2,10}|已到支付期限，.{0,30}尚未付清))', '\1是否\2']
    ended: ['([^，]*的违约)(已达到[^，]*)', '\1是否\2']
    # The subject is a party, and what follows is all said of that party.
    deed:
      - '(?!.*的[^，]*(?:[是系属应]|已|为\d))(?!.*[不没无])((?:事发后)?(?:{party}|[原被]告人?|保证人|双方|合同)(?:与(?:{party}|[原被]告)(?:之间)?)?(?:自身|本人)?)(?:未(?=[按尽])(?!.*未)|(?=已|存在|具有|负有|享有|对|向|因|为该|仍|拖欠|明知|约定(?!的)|[^的未]{2}了)(?!.*未))(.+)'
      - '\1是否\2'
  called: "{role}{name}"
  for_party: "{title}（{party}）"
  a_sum: 款项
  accused: 我叫{name}。
  purpose: 本案的相关事实经过
  sentence_openers: the
