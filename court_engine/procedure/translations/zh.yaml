# The U.S. procedures for a reader of Chinese. Counsel still speaks English in court.

# Procedures, sides and speakers
U.S. appellate argument: 美国上诉口头辩论
U.S. federal civil bench trial: 美国联邦民事法官审
U.S. federal criminal bench trial: 美国联邦刑事法官审
the plaintiff: 原告
the defendant: 被告
the government: 检方
the appellant: 上诉人
the appellee: 被上诉人
"Judge {name}": "法官 {name}"
The Clerk: 书记员

# Standards
a preponderance of the evidence: 优势证据
clear and convincing evidence: 清楚而有说服力的证据
a high probability: 高度可能性
proof beyond a reasonable doubt: 排除合理怀疑
review de novo: 重新审查
review for clear error: 明显错误审查
review for abuse of discretion: 滥用裁量权审查

# Stages
Preliminaries: 开庭
Openings: 开庭陈述
Case in chief: 起诉方举证
Motion for judgment: 申请径行判决
Defense case: 被告方举证
Closings: 结案陈词
Decision: 裁判
Case called: 开庭
Appellant: 上诉人陈词
Appellee: 被上诉人陈词
Opinion: 判决意见

# Drills and motions
Direct examination only: 只练直接询问
Cross-examination only: 只练交叉询问
Objections only: 只练异议
Closing argument only: 只练结案陈词
Five minutes before the bench: 五分钟应对法官提问
Judgment on partial findings (Rule 52(c)): 申请依部分事实认定作出判决（Rule 52(c)）
Judgment of acquittal (Rule 29): 申请判决无罪（Rule 29）
Tender the witness as an expert (Rule 702): 申请认可证人的专家资格（Rule 702）
Leave to lead the witness (Rule 611(c)): 申请准许对证人诱导发问（Rule 611(c)）

# Tasks
Appearance: 报告出庭
Give your name and say whom you represent.: 用英语报上姓名，说明代理哪一方。
Opening statement: 开庭陈述
Say what the evidence will show on each issue. Keep argument for your closing.: 说明证据将在每个争点上证明什么。论证留到结案陈词。
Your case: 你方举证
Call a witness, offer an exhibit, or rest.: 传唤证人、出示证据，或者结束举证。
Direct examination: 直接询问
Ask one open question at a time. Have the witness identify an exhibit before you offer it.: 一次只问一个开放式问题。出示证据前，先请证人辨认。
Cross-examination: 交叉询问
Lead, with one fact to a question. If the testimony departs from the statement, read the line to the witness.: 用诱导式提问，一问只含一个事实。当庭证言与书面陈述不一致的，向证人宣读那一行。
Redirect: 再次直接询问
Repair what the cross damaged, with open questions.: 用开放式问题，补救交叉询问造成的损害。
Recross: 再次交叉询问
Keep to what came out on redirect.: 只问再次直接询问中涉及的内容。
Objection?: 是否提出异议
The witness is about to answer. Object and state your ground, or let the question stand.: 证人即将作答。提出异议并说明理由，或者不予反对。
Response to the objection: 回应异议
Say why the question is proper, naming any exception, or withdraw it.: 说明这个问题为何正当，有例外规则的请指出；或者撤回问题。
An exhibit is offered: 对方出示了证据
Object and state your ground, or say that you have no objection.: 提出异议并说明理由，或者表示没有异议。
Say why the exhibit is admissible, naming any exception.: 说明这份证据为何可采，有例外规则的请指出。
Motion: 提出申请
Move for judgment on partial findings if an element has no support, or say that you have no motion.: 某项要件没有证据支持的，可以申请依部分事实认定作出判决；否则表示没有申请。
Move for acquittal if an element has no support, or say that you have no motion.: 某项要件没有证据支持的，可以申请判决无罪；否则表示没有申请。
Opposing the motion: 反对对方的申请
Show what evidence is in on each element.: 逐项指出每个要件已有哪些证据在案。
The bench has asked you a question: 回答法庭提问
Answer it first, with yes or no if you can, and then give your reason.: 先正面回答，能答“是”或“否”的就直接答，再说明理由。
Closing argument: 结案陈词
Tie the evidence that came in to each element. A point that you do not make is waived.: 把在案证据与每项要件连起来。没有提出的理由视为放弃。
Rebuttal: 反驳
Answer what the other side argued.: 回应对方的论点。
Reply to the appellee. Rebuttal is not for new points.: 回应被上诉人。反驳时不得提出新的论点。
Oral argument: 口头辩论
Say what ruling you seek and why, a point at a time. Expect to be interrupted.: 说明请求如何裁判及其理由，一次讲一点。法官随时可能打断提问。
Say why the judgment should stand, a point at a time. Expect to be interrupted.: 说明原判为何应当维持，一次讲一点。法官随时可能打断提问。
the third party: 第三人
