# The labels of the shipped procedures. A procedure's file names one as `$us-stage.closings`.
# Counsel speaks the court's language, so a set phrase that they must say is not translated.

us-speaker =
    .judge = 法官 { $name }
    .clerk = 书记员

us-standard =
    .preponderance = 优势证据
    .clear-and-convincing = 清楚而有说服力的证据
    .high-probability = 高度可能性
    .beyond-reasonable-doubt = 排除合理怀疑
    .de-novo = 重新审查
    .clear-error = 明显错误审查
    .abuse-of-discretion = 滥用裁量权审查

us-task =
    .appearance = 报告出庭
    .opening = 开庭陈述
    .call = 你方举证
    .direct = 直接询问
    .cross = 交叉询问
    .redirect = 再次直接询问
    .recross = 再次交叉询问
    .object = 是否提出异议
    .respond = 回应异议
    .challenge = 对方出示了证据
    .motion = 提出申请
    .oppose = 反对对方的申请
    .reply = 回答法庭提问
    .closing = 结案陈词
    .rebuttal = 反驳
    .argument = 口头辩论

us-prompt =
    .appearance = 用英语报上姓名，说明代理哪一方。
    .opening = 说明证据将在每个争点上证明什么。论证留到结案陈词。
    .call = 传唤证人、出示证据，或者结束举证。
    .direct = 一次只问一个开放式问题。出示证据前，先请证人辨认。
    .cross = 用诱导式提问，一问只含一个事实。当庭证言与书面陈述不一致的，向证人宣读那一行。
    .redirect = 用开放式问题，补救交叉询问造成的损害。
    .recross = 只问再次直接询问中涉及的内容。
    .object = 证人即将作答。提出异议并说明理由，或者不予反对。
    .respond = 说明这个问题为何正当，有例外规则的请指出；或者撤回问题。
    .challenge = 提出异议并说明理由，或者表示没有异议。
    .defend = 说明这份证据为何可采，有例外规则的请指出。
    .oppose = 逐项指出每个要件已有哪些证据在案。
    .reply = 先正面回答，能答“是”或“否”的就直接答，再说明理由。
    .closing = 把在案证据与每项要件连起来。没有提出的理由视为放弃。
    .rebuttal = 回应对方的论点。
    .motion = 某项要件没有证据支持的，可以申请依部分事实认定作出判决；否则表示没有申请。
    .criminal-motion = 某项要件没有证据支持的，可以申请判决无罪；否则表示没有申请。
    .argument = 说明请求如何裁判及其理由，一次讲一点。法官随时可能打断提问。
    .response = 说明原判为何应当维持，一次讲一点。法官随时可能打断提问。
    .appeal-rebuttal = 回应被上诉人。反驳时不得提出新的论点。

us-motion =
    .expert = 申请认可证人的专家资格（Rule 702）
    .hostile = 申请准许对证人诱导发问（Rule 611(c)）
    .rule-52c = 申请依部分事实认定作出判决（Rule 52(c)）
    .rule-29 = 申请判决无罪（Rule 29）

us-drill =
    .direct = 只练直接询问
    .cross = 只练交叉询问
    .objections = 只练异议
    .closing = 只练结案陈词
    .bench = 五分钟应对法官提问

us-stage =
    .preliminaries = 开庭
    .openings = 开庭陈述
    .case-in-chief = 起诉方举证
    .motion = 申请径行判决
    .defense-case = 被告方举证
    .closings = 结案陈词
    .decision = 裁判
    .called = 开庭
    .appellant = 上诉人陈词
    .appellee = 被上诉人陈词
    .rebuttal = 反驳
    .appeal-decision = 判决意见

us-procedure =
    .civil-bench = 美国联邦民事法官审
    .criminal-bench = 美国联邦刑事法官审
    .appeal = 美国上诉口头辩论

us-role =
    .claimant = 原告
    .respondent = 被告
    .third-party = 第三人
    .criminal-claimant = 检方
    .appeal-claimant = 上诉人
    .appeal-respondent = 被上诉人

prc-speaker =
    .judge = 审判长 { $name }
    .associate = 审判员 { $name }
    .clerk = 书记员
    .witness = 证人 { $name }
    .accused = 被告人 { $name }
    .claimant = 原告代理人 { $name }
    .respondent = 被告代理人 { $name }
    .criminal-claimant = 公诉人 { $name }
    .criminal-respondent = 辩护人 { $name }

prc-role =
    .claimant = 原告
    .respondent = 被告
    .third-party = 第三人
    .criminal-claimant = 公诉人
    .criminal-respondent = 辩护人

prc-standard =
    .preponderance = 优势证据
    .clear-and-convincing = 清楚而有说服力
    .high-probability = 高度可能性
    .beyond-reasonable-doubt = 排除合理怀疑
    .de-novo = 全面审查
    .clear-error = 明显错误
    .abuse-of-discretion = 明显不当

prc-motion =
    .recusal = 申请回避

prc-drill =
    .evidence = 只练举证质证
    .debate = 只练法庭辩论
    .questioning = 只练发问和异议

prc-task =
    .recusal = 是否申请回避
    .opening = 当事人陈述
    .confirm-issues = 对争议焦点的意见
    .present = 举证
    .challenge = 质证
    .defend = 回应质证意见
    .direct = 向证人发问
    .cross = 向对方证人发问
    .object = 是否提出异议
    .respond = 回应异议
    .oppose = 对申请的意见
    .reply = 回答法庭提问
    .closing = 法庭辩论
    .rebuttal = 第二轮辩论
    .last-words = 最后意见
    .mediation = 是否同意调解
    .terms = 调解方案
    .criminal-opening = 指控与答辩
    .question-accused = 向被告人发问
    .own-defence = 被告人自行辩护
    .criminal-last-words = 被告人最后陈述

prc-prompt =
    .recusal = 表明是否申请回避；申请的，应当说明理由。
    .opening = 陈述你方的请求或答辩，对各项事实表明主张、否认还是承认。当庭承认的事实对你方有约束力。
    .confirm-issues = 对法庭归纳的争议焦点，表明有无异议或补充。
    .present = 出示证据，说明名称和证明目的；也可以申请证人出庭。没有其他证据的，请说“举证完毕”。
    .challenge = 就对方证据的真实性、合法性、关联性和证明力发表意见。
    .defend = 回应对方的质证意见；有补强证据的，可以一并出示。
    .direct = 一次只问一个问题。问完请说“发问完毕”。
    .cross = 一次只问一个问题。当庭证言与书面证言不一致的，可以宣读原文请其解释。
    .object = 对方已经发问。认为发问方式不当或与本案无关的，可以提出异议并说明理由。
    .respond = 说明发问的理由，或者撤回这个问题。
    .oppose = 对对方的申请发表意见。
    .reply = 先正面回答，再说明理由和依据。
    .closing = 围绕争议焦点，把证据、法律和结论连起来。没有提出的理由，法庭不予考虑。
    .rebuttal = 回应对方的辩论意见，不必重复。
    .last-words = 用一两句话陈述最后意见。
    .mediation = 表明是否愿意调解；愿意的，可以提出金额。
    .terms = 提出你方可以接受的金额，接受对方的方案，或者表示不再调解。
    .criminal-opening = 公诉人宣读起诉书；辩护人对指控的各项事实和罪名表明意见。
    .question-accused = 一次只问一个问题，不得以诱导方式发问。问完请说“发问完毕”。
    .criminal-cross = 不得以诱导方式发问。当庭证言与书面证言不一致的，可以宣读原文请其解释。
    .criminal-challenge = 就真实性、合法性、关联性和证明力发表意见。申请排除非法证据的，应当提供线索或者材料。
    .own-defence = 以被告人本人的身份辩护，也可以交由辩护人发表意见。
    .criminal-last-words = 以被告人本人的身份作最后陈述。

prc-procedure =
    .civil = 民事一审普通程序
    .criminal = 刑事一审公诉案件普通程序
    .administrative = 行政一审普通程序

prc-stage =
    .opening = 开庭
    .statements = 当事人陈述
    .issues = 争议焦点
    .evidence = 举证质证
    .debate = 法庭辩论
    .last-views = 最后意见
    .mediation = 调解
    .judgment = 宣判
    .indictment = 宣读起诉书
    .questioning = 讯问被告人
    .last-statement = 最后陈述
    .administrative-statements = 诉辩陈述
    .agency-evidence = 被告举证
    .plaintiff-evidence = 原告举证
