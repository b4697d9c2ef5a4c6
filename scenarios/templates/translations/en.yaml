# The PRC templates as the form shows them to a reader of English. The case itself is drafted in Chinese.

# Shared by several templates
诉讼时效抗辩: Limitation period
原告起诉是否超过诉讼时效: whether the suit was brought after the limitation period
已经清偿的抗辩: Payment
被告所称已付的款项{sum}应否扣除: whether what the defendant says was paid should be deducted
付款凭证或者收据: proof of payment or a receipt
支付违约金: Liquidated damages
请求调减违约金: Reduction of liquidated damages
违约金是否过高: whether the liquidated damages are excessive
不可抗力免责的抗辩: Force majeure
被告能否以不可抗力免责: whether force majeure excuses the defendant
被告能否以不可抗力免除逾期责任: whether force majeure excuses the defendant's delay
被告人是否实施了指控的行为: whether the accused did the act charged
监控录像、辨认笔录、物证或者目击证言: surveillance video, an identification record, physical evidence or an eyewitness
本模板假定已经过劳动仲裁，且由劳动者作为原告。: This template assumes that labor arbitration has taken place, and that the employee is the plaintiff.
仲裁时效抗辩: Time limit for arbitration

# administrative-penalty
撤销行政处罚: Revoking an administrative penalty
本模板不含处罚所依据的专门法律，可以在编辑器中补充；被诉行为不是处罚的，请修改要件。: This template leaves out the particular law under which the penalty was imposed; add it in the editor. If the act challenged is not a penalty, change the elements.
撤销行政处罚决定: Revocation of the penalty decision
超过处罚时效: The penalty was time-barred
被告是否具有法定职权: whether the agency had the legal power
违法事实是否清楚、适用法律是否正确: whether the violation is clearly established and the law correctly applied
现场笔录、询问笔录和物证: on-site records, interview records and physical evidence
处罚程序是否合法: whether the procedure was lawful
处罚告知书、送达回证和复核记录: the advance notice of the penalty, proof of service and the record of review
处罚是否适当: whether the penalty was proportionate
是否超过处罚时效: whether the time for imposing a penalty had run

# dismissal
违法解除劳动合同（劳动者起诉）: Unlawful dismissal (the employee sues)
违法解除劳动合同赔偿金: Compensation for unlawful dismissal
解除合法的抗辩: Lawful dismissal
劳动合同是否由被告单方解除: whether the defendant ended the employment contract unilaterally
劳动合同和解除通知: the employment contract and the notice of dismissal
解除事由是否成立: whether the ground for dismissal is made out
考勤、违纪或者考核的记录: attendance, disciplinary or appraisal records
解除依据是否合法有效并已告知: whether the rule relied on was valid and had been made known
规章制度及其民主程序、公示或者签收记录: the work rules, with records of staff consultation and of their publication or receipt
解除程序是否合法: whether the dismissal procedure was lawful
是否超过仲裁时效: whether the time limit for arbitration had run

# overtime
加班费（劳动者起诉）: Overtime pay (the employee sues)
支付加班费: Overtime pay
已经支付或者补休的抗辩: Payment, or time off in lieu
是否存在加班的事实: whether overtime was worked
考勤记录或者工作记录: attendance or work records
加班是否系被告安排: whether the defendant arranged the overtime
排班表或者布置工作的记录: shift schedules or records of the work assigned
被告是否已经支付加班费或者安排补休: whether the defendant paid for the overtime or gave time off in lieu
工资表或者调休记录: the payroll or records of time off
原告的请求是否超过仲裁时效: whether the claim was made after the time limit for arbitration

# prc-contract
合同违约（通用）: Breach of contract (general)
这是合同纠纷的通用模板。案由不同的，请更换模板，或者在编辑器中修改要件。: This is the general template for a contract dispute. For another cause of action, choose another template, or change the elements in the editor.
承担违约责任: Liability for breach
合同是否成立并有效: whether a valid contract was formed
合同文本: the written contract
被告是否违约: whether the defendant breached the contract
履行记录和催告函: records of performance and a letter of demand
原告请求的款项{sum}是否有依据: whether the sum claimed is justified
结算单或者损失的凭证: a settlement statement or proof of the loss

# prc-injury
故意伤害: Intentional injury
本模板只审理定罪，不作量刑，也不处理防卫过当的减免。: This template tries guilt alone. It leaves out sentencing, and mitigation for excessive self-defense.
故意伤害罪: The crime of intentional injury
正当防卫: Justifiable defense
被告人是否具有伤害故意: whether the accused intended to injure
伤情及其成因: the injury and its cause
损伤程度鉴定和病历: a forensic assessment of the injury, and medical records
是否属于正当防卫: whether the act was justifiable defense

# prc-offence
其他罪名（通用）: Another offense (general)
这是故意犯罪的通用模板，只审理定罪。请在编辑器中补上罪名、法条和该罪特有的要件。: This is the general template for an intentional crime, and tries guilt alone. Add the offense, its article and its own elements in the editor.
指控的罪名: The offense charged
被告人是否具有犯罪故意: whether the accused had criminal intent
是否达到入罪标准: whether the threshold of criminal liability is met

# prc-tort
侵权损害赔偿（过错责任）: Damages in tort (liability for fault)
本模板适用过错责任。法律规定过错推定或者无过错责任的，请在编辑器中调整举证责任。: This template applies liability for fault. Where the law presumes fault or imposes strict liability, change the burden of proof in the editor.
赔偿损失: Damages
原告自身有过错的抗辩: The plaintiff's own fault
被告是否有过错: whether the defendant was at fault
事故认定、监控录像或者目击证言: an official accident finding, surveillance video or an eyewitness
损害与被告的行为有无因果关系: whether the defendant's conduct caused the harm
就诊记录或者鉴定意见: medical records or expert opinion
原告的损失如何认定: what loss the plaintiff suffered
费用票据和收入证明: bills and proof of income
原告自身是否有过错: whether the plaintiff was also at fault

# private-lending
民间借贷: Private lending
返还借款本金: Repayment of the principal
支付利息: Interest
预扣利息的抗辩: Interest withheld in advance
已付款项应抵扣本金的抗辩: Payments that reduce the principal
双方是否存在借款合意: whether the parties agreed on a loan
借条、借款合同或者商量借款的聊天记录: an IOU, a loan agreement or messages that discuss the loan
借款是否已经实际交付: whether the money was actually delivered
转账凭证或者收条: a transfer record or a receipt
还款期限是否届满: whether repayment has fallen due
被告应否支付利息: whether the defendant owes interest
原告是否预先扣除了利息{sum}: whether the plaintiff withheld interest in advance
实收金额的银行记录，或者当场返还利息的凭证: a bank record of the sum received, or proof that interest was handed back at once
被告已付的款项{sum}应否抵扣本金: whether the defendant's payments reduce the principal
还款凭证: proof of repayment

# sale-of-goods
买卖合同（出卖人索要货款）: Sale of goods (the seller sues for the price)
支付货款: Payment of the price
逾期付款责任: Liability for late payment
质量不合格的抗辩: Defective goods
双方是否存在买卖合同关系: whether there was a contract of sale between the parties
合同、订单或者对账单: the contract, an order or a statement of account
原告是否按约交付货物: whether the plaintiff delivered the goods as agreed
经签收的送货单: a signed delivery note
货款的数额和支付期限: the price and when it fell due
对账单或者欠条: a statement of account or an acknowledgment of the debt
货物是否存在质量问题: whether the goods were defective
检验报告: an inspection report
被告是否及时提出质量异议: whether the defendant gave timely notice of the defect

# theft
盗窃: Theft
本模板只审理定罪，不作量刑。: This template tries guilt alone, and leaves out sentencing.
盗窃罪: The crime of theft
被告人是否具有非法占有目的: whether the accused meant to take unlawful possession
销赃、藏匿的证据或者供述: evidence that the property was sold or hidden, or a confession
是否达到盗窃罪的入罪标准: whether the threshold for the crime of theft is met
价格认定结论或者购买凭证: an official valuation or proof of purchase
