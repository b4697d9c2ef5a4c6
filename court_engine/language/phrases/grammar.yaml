# The words that carry no subject of their own, in English and Chinese.
function_words: >-
  a an the and or but if of to in on at by for from with as is are was were be been being am do does did done doing have has had
  having it its this that these those there here i we you he she they me us him her them my our your his their mine yours
  myself yourself himself herself itself themselves what which who whom whose when where why how so than then too very just
  also about into onto upon can could would should will shall may might must not no never nor neither none nothing nobody cannot
  s t ll ve re d m don didn doesn isn wasn weren aren hasn haven hadn couldn wouldn mr ms mrs any some all ever really actually
  anything something anyone someone anybody somebody either both each such even still yet already much many one up out off over
  because since while whether though although get got gotten indeed simply ok okay yes
  的 地 得 了 过 着 是 在 有 和 与 及 跟 把 被 给 对 向 从 于 为 以 就 都 也 还 又 才 再 并 而 但 但是 而且 或者 所以 因为 如果 这 那 这个 那个 这些 那些 这样
  那样 这么 那么 我 你 您 他 她 它 我们 你们 他们 她们 自己 本人 其 该 个 些 一个 一些 一下 吗 吧 呢 啊 呀 不 没 没有 未 不是 从来 从未 从没 根本 已经 已 曾 曾经
  什么 谁 哪 哪里 哪儿 哪个 哪家 哪些 多少 几 怎么 怎样 怎么样 如何 为什么 多久 时候 当时 很 挺 确实 其实 任何 一直 就是 还是 是否 请 某 来 去 到 上 里 中 时 等 所 之 会 要 能 多
negation:
  - \b(?:not|no(?! (?:more|less|later|fewer) than|\. ?\d)|never|none|nothing|nobody|neither|cannot)\b|n['’]t\b
  - 没有?(?!错|收[^到费钱下过]|多久|几[天年])|(?<![差要得])不(?![久少错过仅但管论断锈良幸]|动产|得不|小心|到[\d一二两三四五六七八九十半])|未(?![来婚遂]|成年)|无(?=[人法权])|并非
# A sentence with one of these may mention a thing without saying that it was so.
distancing:
  - \b(?:if|unless|whether|would|should|might|could|must|almost|nearly|without|refus\w+|den(?:y|ied|ies)|fail\w*|forg[eo]t\w*|promis\w+|plan(?:ned|s)?|tr(?:y|ied)|want\w*|meant|intend\w*|supposed|offered|asked|told|said|says|claim\w*|thought|assum\w+|doubt\w*|instead|rather|before|after|until|except|only|all|both|every)\b
  - 如果|要是|是否|打算|准备|本来|应该|应当|可能|差点|拒绝|否认|忘|答应|约定|建议|要求|以为|听说|说|称|让|叫|想|问|之前|之后|以前|以后|除了|只|全部|所有|自己|亲
clause_break: '[;:，；：]|,(?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff]),|,? \b(?:but|and|so|because|although|though|since|while|which)\b|, '
# What is said on one side of these does not carry over to the other.
contrast: '\b(?:but|whereas|although|though)\b|;|；|但是?|可是|不过'
