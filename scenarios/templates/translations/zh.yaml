# The U.S. templates as the form shows them to a reader of Chinese. The case itself is drafted in English.

# assault
Assault, and self-defense: 殴击与正当防卫
This template follows federal law, under which the government must disprove self-defense once it is raised. It leaves out territorial jurisdiction. For a state charge, change the authorities and check the burden.: 本模板依照联邦法：被告一旦提出正当防卫，即由检方证明其不成立。模板不涉及地域管辖。属于州法指控的，请更换法律依据，并核对举证责任。
Assault by striking: 殴击罪
Self-defense: 正当防卫
whether {second} struck another person: "{second}是否击打了他人"
an eyewitness or a recording: 目击证言或者录音录像
whether the blow was intentional: 击打是否出于故意
whether {second} acted in self-defense: "{second}是否属于正当防卫"
a witness to how it began: 目睹冲突起因的证人

# breach-of-contract
Breach of contract: 违约
Contract law is state law. This template gives the usual common-law elements from the Restatement, which Moot cannot check; add your state's authorities in the editor.: 合同法属于州法。本模板按《法律重述》列出普通法上的通常要件，Moot 无法核对；请在编辑器中补充所在州的法律依据。
The plaintiff's own breach or hindrance: 原告自身违约或者妨碍履行
Waiver: 弃权
Failure to mitigate: 未尽减损义务
whether there was a binding contract: 是否存在有约束力的合同
the signed agreement: 经签署的合同
whether {second} breached the contract: "{second}是否违约"
records or correspondence showing what was done and when: 反映履行情况和时间的记录或者往来函件
whether the breach caused the loss claimed: 违约是否造成了所主张的损失
accounts, invoices or expert evidence of the loss: 证明损失的账目、发票或者专家证据
whether {first}'s own conduct excused performance: "{first}自身的行为是否使对方免于履行"
whether the term was waived: 该条款下的权利是否已被放弃
whether part of the loss was avoidable: 部分损失是否本可避免

# fair-use
Copyright infringement and fair use: 版权侵权与合理使用
Copyright infringement: 版权侵权
Fair use: 合理使用
License: 已获许可
whether {first} owns a valid copyright: "{first}是否享有有效的版权"
the certificate of registration: 版权登记证书
whether protected expression was copied: 受保护的表达是否被复制
the two works, side by side: 两部作品的比对
whether the use was fair: 是否构成合理使用
the accused work in its setting, and evidence about the market: 被诉作品及其使用场景，以及有关市场的证据
whether the use was licensed: 使用是否获得许可

# negligence
Negligence: 过失侵权
Negligence is state law. This template gives the usual common-law elements from the Restatement, which Moot cannot check; add your state's authorities, and check its rule on shared fault.: 过失侵权属于州法。本模板按《法律重述》列出普通法上的通常要件，Moot 无法核对；请补充所在州的法律依据，并核对该州对双方均有过错的处理规则。
The plaintiff's own negligence: 原告自身有过失
whether a duty of care was owed: 是否负有注意义务
whether {second} used reasonable care: "{second}是否尽到合理注意"
an eyewitness, photographs or an incident report: 目击证言、照片或者事故报告
whether that conduct caused the injury: 该行为是否造成了损害
medical records or expert opinion: 病历或者专家意见
whether the loss claimed was suffered: 所主张的损失是否实际发生
bills and records of lost earnings: 费用票据和收入损失的记录
whether {first} was at fault: "{first}自身是否有过错"

# question-on-appeal
A question of law on appeal: 就法律问题上诉
This template cites no authority on the question itself. Add the governing text and decisions in the editor.: 本模板没有就该问题本身援引法律依据。请在编辑器中补充适用的条文和判例。
The judgment rests on an error of law: 原判适用法律错误
Harmless error: 无害错误
Forfeiture: 未及时提出而失权
the question presented: 提请裁判的问题
whether any error was harmless: 即使有错误，是否属于无害错误
whether the point was preserved: 该问题是否已在原审提出并保留

# suppression-appeal
Appeal from a refusal to suppress a search: 就不予排除搜查所得证据上诉
This template assumes that the defendant appeals and that there was no warrant.: 本模板假定由被告人上诉，且搜查没有令状。
The evidence should have been suppressed: 该证据本应排除
whether there was a search: 是否构成搜查
whether an exception to the warrant requirement applies: 是否适用令状要求的例外

# us-civil-claim
Another civil claim: 其他民事请求（通用）
This is the general template for a civil claim. Give the claim its own elements and authorities in the editor.: 这是民事请求的通用模板。请在编辑器中补上该请求特有的要件和法律依据。
The claim as pleaded: 起诉状所列请求
whether {second} committed the wrong alleged: "{second}是否实施了被诉的不法行为"
whether it caused the loss claimed: 该行为是否造成了所主张的损失

# us-offense
Another offense: 其他罪名（通用）
This is the general template for a charge. Add the statute and any further elements in the editor.: 这是刑事指控的通用模板。请在编辑器中补上法条和其他要件。
The offense charged: 指控的罪名
whether {second} did the act charged: "{second}是否实施了指控的行为"
an eyewitness, a recording or physical evidence: 目击证言、录音录像或者物证
whether {second} had criminal intent: "{second}是否具有犯罪故意"

# wire-fraud
Wire fraud: 电信欺诈
whether there was a material falsehood: 是否存在重大虚假陈述
the statements, and records that show them false: 有关陈述，以及证明其虚假的记录
whether {second} intended to defraud: "{second}是否具有欺诈故意"
evidence of what the defendant knew and where the money went: 证明被告知情程度和资金去向的证据
whether an interstate wire furthered the scheme: 是否利用跨州电信推进了骗局
bank or carrier records: 银行或者电信运营商的记录
