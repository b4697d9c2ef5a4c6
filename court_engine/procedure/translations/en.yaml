# The PRC procedures for a reader of English. Counsel still speaks Chinese in court, so set phrases stay in Chinese.

# Procedures, sides and speakers
民事一审普通程序: PRC civil trial at first instance
刑事一审公诉案件普通程序: PRC public prosecution at first instance
行政一审普通程序: PRC administrative trial at first instance
原告: the plaintiff
被告: the defendant
公诉人: the prosecution
辩护人: the defense
"审判长 {name}": "Presiding Judge {name}"
"审判员 {name}": "Judge {name}"
书记员: The Clerk
"证人 {name}": "{name}"
"被告人 {name}": "{name}, the accused"
"原告代理人 {name}": "{name}, for the plaintiff"
"被告代理人 {name}": "{name}, for the defendant"
"公诉人 {name}": "{name}, for the prosecution"
"辩护人 {name}": "{name}, for the defense"

# Standards
优势证据: a preponderance of the evidence
清楚而有说服力: clear and convincing evidence
高度可能性: a high probability
排除合理怀疑: proof beyond a reasonable doubt
全面审查: full review
明显错误: review for clear error
明显不当: review for manifest impropriety

# Stages
开庭: Preliminaries
当事人陈述: Parties' statements
诉辩陈述: Claim and answer
争议焦点: Issues in dispute
举证质证: Evidence
被告举证: Agency's evidence
原告举证: Plaintiff's evidence
宣读起诉书: Indictment
讯问被告人: Questioning the accused
法庭辩论: Argument
最后意见: Final views
最后陈述: Last statement
调解: Mediation
宣判: Judgment

# Drills and motions
只练举证质证: Offering and challenging evidence only
只练法庭辩论: Argument only
只练发问和异议: Questions and objections only
申请回避: recusal

# Tasks
是否申请回避: Recusal?
表明是否申请回避；申请的，应当说明理由。: Say, in Chinese, whether you apply for a recusal, and if so why.
陈述你方的请求或答辩，对各项事实表明主张、否认还是承认。当庭承认的事实对你方有约束力。: State your claim or answer, and whether you assert, deny or admit each fact. An admission in court binds you.
指控与答辩: Charge and answer
公诉人宣读起诉书；辩护人对指控的各项事实和罪名表明意见。: The prosecution reads the indictment. The defense takes a position on each fact and charge.
对争议焦点的意见: Views on the issues
对法庭归纳的争议焦点，表明有无异议或补充。: Say whether you object or would add to the issues as the court has framed them.
举证: Your evidence
出示证据，说明名称和证明目的；也可以申请证人出庭。没有其他证据的，请说“举证完毕”。: Offer an exhibit, naming it and what it proves, or ask to call a witness. When you have no more, say “举证完毕”.
质证: An exhibit is offered
就对方证据的真实性、合法性、关联性和证明力发表意见。: Speak to the exhibit's authenticity, lawfulness, relevance and weight.
就真实性、合法性、关联性和证明力发表意见。申请排除非法证据的，应当提供线索或者材料。: Speak to authenticity, lawfulness, relevance and weight. To exclude unlawfully obtained evidence, give the court leads or material.
回应质证意见: Response to the challenge
回应对方的质证意见；有补强证据的，可以一并出示。: Answer the challenge. You may offer corroborating evidence with your answer.
向证人发问: Questioning your witness
一次只问一个问题。问完请说“发问完毕”。: Ask one question at a time. When you have finished, say “发问完毕”.
向对方证人发问: Questioning their witness
一次只问一个问题。当庭证言与书面证言不一致的，可以宣读原文请其解释。: Ask one question at a time. If the testimony departs from the statement, read the line out and ask for an explanation.
向被告人发问: Questioning the accused
一次只问一个问题，不得以诱导方式发问。问完请说“发问完毕”。: Ask one question at a time, and do not lead. When you have finished, say “发问完毕”.
不得以诱导方式发问。当庭证言与书面证言不一致的，可以宣读原文请其解释。: Do not lead. If the testimony departs from the statement, read the line out and ask for an explanation.
是否提出异议: Objection?
对方已经发问。认为发问方式不当或与本案无关的，可以提出异议并说明理由。: The other side has asked a question. If it is improper or irrelevant, object and state your ground.
回应异议: Response to the objection
说明发问的理由，或者撤回这个问题。: Say why you ask the question, or withdraw it.
对申请的意见: Views on the application
对对方的申请发表意见。: Give your view of the other side's application.
回答法庭提问: The bench has asked you a question
先正面回答，再说明理由和依据。: Answer it first, and then give your reason and authority.
围绕争议焦点，把证据、法律和结论连起来。没有提出的理由，法庭不予考虑。: Tie the evidence and the law to your conclusion on each issue. The court will not consider a point that you do not make.
第二轮辩论: Second round of argument
回应对方的辩论意见，不必重复。: Answer what the other side argued, without repeating yourself.
用一两句话陈述最后意见。: Give your final view in a sentence or two.
被告人自行辩护: The accused's own defense
以被告人本人的身份辩护，也可以交由辩护人发表意见。: Speak as the accused in person, or leave the argument to counsel.
被告人最后陈述: The accused's last statement
以被告人本人的身份作最后陈述。: Make the last statement as the accused in person.
是否同意调解: Mediation?
表明是否愿意调解；愿意的，可以提出金额。: Say whether you will mediate. If so, you may name a sum.
调解方案: Terms of settlement
提出你方可以接受的金额，接受对方的方案，或者表示不再调解。: Name a sum that you can accept, accept theirs, or end the mediation.
第三人: the third party
