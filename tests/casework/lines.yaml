# What an advocate might type in each of the reference problems, from either side. The lines are model-written.
cn-civil-loan-prepaid-interest.md:
  plaintiff:
    opening: [请求判令被告偿还本金50万元并支付逾期利息。原告足额交付，不存在砍头息。]
    present: [提交借款合同、银行转账凭证和微信催收记录，证明借款50万元已经全额交付。, 举证完毕。]
    closing:
      - 被告在答辩状里先承认收到50万元，后面又说只收到495000元，前后矛盾。银行转账凭证写得很清楚，转的就是50万元。
        合同签订当天原告就通过工商银行转了账，被告确认收到。被告说预扣了利息，却拿不出任何凭证，本金应以合同金额为准。
        借款合同约定年利率12%，没有超过LPR的四倍。被告付的15000元是三个月的利息，不能冲抵本金。经营困难是商业风险，不是不可抗力。
  defendant:
    opening: [原告预先扣除了5000元利息，本金应按495000元认定。]
    present: [提交拆迁改造通知和经营亏损流水，证明逾期是不可抗力造成的。, 举证完毕。]
    closing:
      - 签合同的时候原告先扣掉了第一个月的利息5000元，被告实际只拿到495000元。法律禁止砍头息，利息不得预先在本金中扣除。
        根据民法典第六百七十条，应当以实际交付的495000元认定本金。
      - 依照民间借贷司法解释第二十六条，本案存在预扣利息。
cn-civil-loan-or-investment.md:
  plaintiff:
    opening: [请求判令被告偿还借款30万元及利息。这笔钱是借款，不是投资。]
    present: [提交借条、银行转账流水和微信聊天记录，证明借款合意和交付。, 举证完毕。]
    challenge: [合作意向书与本案没有关联性。项目支出明细是被告单方制作的，没有证明力。]
    closing:
      - 借条上写明借款30万元，借款人是李强，双方有借款合意。微信里被告自己说借30万周转一个月。被告当天出具借条，承诺按期归还。
        被告说是投资，却没有投资协议，也没有约定分红和风险。银行流水证明30万元已经实际交付。
      - 依据民法典第六百六十七条，双方的借贷关系成立。
  defendant:
    opening: [请求驳回原告的诉讼请求。这30万元是合作投资款，不是借款。]
    present: [提交合作意向书和项目支出明细，证明款项是合作投入。, 举证完毕。]
    challenge: [对借条和转账流水的证明目的不认可。, 微信聊天记录是节选的，不完整，对真实性不予认可。]
    closing:
      - 合作意向书约定原告按阶段向项目提供资金，说明双方是合作关系。支出明细显示这笔钱全部用于项目采购和渠道投放。
        双方长期有项目合作，这30万元是合作资金投入。转账不能证明借贷，举证责任又回到原告。
cn-admin-food-label-fine.json:
  plaintiff:
    opening: [请求撤销172号行政处罚决定。处罚证据不足，而且已经超过两年的处罚时效。]
    present: [提交书面证明和陈述申辩书，证明号码早已注销，原告提出过申辩。, 举证完毕。]
    closing:
      - 网络公司出具的证明显示，400号码2020年3月就已经欠费注销，到被发现时已超过两年。违法行为在二年内未被发现的不再处罚，
        本案不是继续状态。依据行政处罚法第三十六条，已经超过处罚时效。
        被告只凭投诉就定案，没有查证核实，事实不清不得处罚。
  defendant:
    opening: [被诉处罚事实清楚，程序合法，没有超过时效，请求驳回原告的诉讼请求。]
    present: [提交购物小票、询问情况、行政处罚告知书和行政处罚决定书。, 举证完毕。]
    closing:
      - 购物小票和商品照片证明，包装上印着全国免费电话，实际并不免费。被告向法定代表人作了询问，核实了电话的使用情况。
        标签内容与实际不符，构成食品标签含有虚假内容的违法行为。依据行政处罚法第四十条，违法事实清楚。
        被告依法送达了处罚告知书，告知了陈述申辩的权利。被告对申辩进行了复核，申辩不成立可以不予采纳。依据行政处罚法第四十四条，程序合法。
      - 原告积极配合调查，被告已经从轻处罚。罚款在法定幅度内，是按下限处罚的。
        号码注销后这种酒依然在市场上销售，违法行为一直处于继续状态。继续状态的时效从行为终了之日起算。
        原告说已过二年处罚期限，没有事实依据。依据行政处罚法第三十六条，本案没有超过处罚时效。
us-appeal-aereo-problem.md:
  appellant:
    argument:
      - May it please the Court. The plain text of the statute covers transmitting a program to the public by any device.
        Aereo lets its subscribers watch programs over the Internet while they are airing on network television.
      - Aereo has no license from the copyright holders to transmit their programs. It is functionally the same as a cable
        company, and Congress intended to close exactly this loophole.
      - J.A. 1 shows that Aereo publicly performs.
  appellee:
    response:
      - May it please the Court. Aereo does not publicly perform anything. It supplies a television antenna and a recording
        device, and the subscriber does the rest.
      - The plain text requires a transmission to the public, and if the statute is to be widened that is for Congress.
        The district court held that this system was not substantially different from one already found lawful.
      - Their rule has no limiting principle, and would make every cloud storage service liable.
us-trial-two-sketches.json:
  plaintiff:
    opening: [DevStudio promised a web app in three months and delivered it six weeks late.]
    call: [We call Marcus Reid., The plaintiff rests.]
    direct: ["What requirements did you give DevStudio?", "Did they meet the deadline?", No further questions.]
    closing:
      - Mr. Reid testified that they missed the deadline by six weeks. A deal is a deal, and the terms were clear.
        He told you that TechCorp gave complete requirements on day one and never changed them. DevStudio never asked for
        clarification or for more time, so this excuse is an afterthought.
      - TechCorp is entitled to the benefit of its bargain, and a reasonable estimate of the lost revenue is enough.
        Their evidence of loss is nothing, and ours is uncontradicted. Under Restatement section 347, the breach caused the loss.
  defendant:
    opening: [The delay was caused by TechCorp's own unclear requirements.]
    cross: ["The requirements from TechCorp were unclear, weren't they?", No further questions.]
    closing:
      - The app was six weeks late because TechCorp's requirements were unclear. Mr. Reid says they were complete on day one,
        but that contradicts the stated facts. A party that hinders performance cannot recover for the delay it caused.
        And the $200,000 is pure guesswork, with no records of lost profits. They have failed to carry their burden on damages.
      - Under Restatement section 205, TechCorp's own conduct excused the delay.
us-trial-two-sketches.json#2:
  government:
    opening: [The defendant punched a man outside a bar, and it was not self-defense.]
    call: [The government calls Brian Cole., The government rests.]
    direct: ["Were there any threats before the punch?", No further questions.]
    closing:
      - Brian Cole testified that Johnson walked up and punched the man out of nowhere, completely unprovoked. Even if something
        was said, words alone do not justify a blow, and there was no imminent danger. The defendant punched a man outside a bar,
        and nobody throws a punch by accident.
      - Under Brown v. United States, this was not self-defense.
  defendant:
    opening: [Mr. Johnson acted in self-defense.]
    cross: ["The other man approached aggressively and made threats first, didn't he?", No further questions.]
    closing:
      - Witnesses say the other man approached aggressively and threatened him first. Cole says there were no threats, which
        contradicts the stated facts, so he is not credible. Johnson had a reasonable fear of an imminent attack and did not have
        to wait to be hit.
