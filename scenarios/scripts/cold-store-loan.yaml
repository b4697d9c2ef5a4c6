format: moot-script/1
case: cold-store-loan
scripts:
  - name: the plaintiff wins
    side: plaintiff
    seed: 1
    difficulty: hard
    lines:
      - at: opening
        say: 被告为建冷库向原告借了36万元，讲好月息一分，原告已经按他的指示把钱付给马会东。现借款到期，请求判令被告还本付息。
      - at: present
        say: 原告提交证据一借条和证据二银行转账回单。
      - at: present
        say: 再提交证据三微信聊天截图，连同证据四公证书，请法庭一并核对。
      - at: present
        say: 请法庭准许证人马会东出庭作证。
      - at: direct
        witness: ma
        say: 马师傅，你平时是做什么工作的？
      - at: direct
        witness: ma
        say: 冷库的尾款由谁来付，何志刚是怎么跟你交代的？
      - at: direct
        witness: ma
        say: 到今天为止，冷库的工程款付清了吗？
      - at: challenge
        after: "证据七"
        say: 证据七只是翻拍的复印件，没有原件可以核对，真实性不认可。
      - at: challenge
        after: "证据八"
        say: 证据八是被告自己用铅笔写的，什么时候写的都不知道，没有证明力。
      - at: reply
        after: "为什么转给了马会东"
        say: 因为被告在微信里亲口说直接给老马也行，收款人是他指定的，转完他还道了谢。
      - at: reply
        after: "笔色"
        say: 有微信为证。放款前原告讲了一分的息，被告回了一句晓得，利率是双方讲好的。
      - at: closing
        say: 借条由被告亲笔签名，借多少、何时还都写得清清楚楚，借款合意足以认定。如果钱没借成，他早该把借条要回去，可一年多来借条始终在原告手里。
      - at: closing
        say: 被告在微信里让原告把钱直接给老马，这就是指示交付。借条写好两天后原告即转账，金额分毫不差，附言也注明是代何志刚付冷库款。马会东当庭证实这笔钱就是冷库余款，工程款已经结清，得益的正是被告。
      - at: closing
        say: 关于利息，原告放款前在微信里说明是一分的息，被告答复晓得。至于那8万元，转账时借款尚未到期，应当先抵已经到期的包装箱货款。
      - at: rebuttal
        say: 依照《中华人民共和国民法典》第六百七十九条，借款已经交付。按《最高人民法院关于审理民间借贷案件适用法律若干问题的规定》第十五条，原告也已完成交付的举证。
      - at: last_words
        say: 请支持原告的全部诉讼请求。
      - at: mediation
        say: 原告不同意调解。
    otherwise: pass
    expect:
      winner: plaintiff
      findings: {loan-agreed: true, delivered: true, rate-agreed: true}

  - name: the defendant wins
    side: defendant
    seed: 1
    difficulty: standard
    lines:
      - at: opening
        say: 被告写过借条，但原告没有交付借款，被告也没有让她付给马会东。双方没有约定利息。请求驳回起诉的全部请求。
      - at: challenge
        after: "证据三"
        say: 对证据三的真实性有异议，截图不完整，中间那条语音的内容没有提供。
      - at: cross
        witness: ma
        say: 你爱人是沈玉兰的表妹，你们两家是亲戚，对吧？
      - at: cross
        witness: ma
        say: 沈玉兰2月份向你订过一条30万元的分选线，订货单是真的，对吧？
      - at: cross
        witness: ma
        say: 这36万元你从来没有给何志刚开过收据，对吧？
      - at: present
        say: 被告提交证据六8万元转账记录和证据七分选线订货单。
      - at: present
        say: 另提交证据八，何志刚的记账本。
      - at: reply
        after: "为什么出具借条"
        say: 当时是先打条子、等着放款，上面没写已经收到钱，只能算借款意向。
      - at: reply
        after: "如何解释"
        say: 这是退一步的主张。那8万元的附言写着先还一部分，即便借款成立也应当扣掉。
      - at: closing
        say: 借条约定款项打到被告本人尾号6621的账户，这个账户一分钱也没有进，钱转给了案外人。原告自己就欠马会东30万元分选线货款，附言又是她单方填的，不能排除她是在还自己的账。
      - at: closing
        say: 马会东是原告的表妹夫，与原告有利害关系，他的话不能单独定案。36万元这么大一笔钱，他既没给被告开收据，也从没对过账。
      - at: closing
        say: 依照《中华人民共和国民法典》第六百七十九条，本案借款不能认定已经交付。依照《最高人民法院关于审理民间借贷案件适用法律若干问题的规定》第十五条，原告未能证明交付。借条上的月息一分笔迹颜色不同，是原告后来加上去的。
      - at: last_words
        say: 请驳回原告的诉讼请求。
      - at: mediation
        say: 被告不同意调解。
    otherwise: pass
    expect:
      winner: defendant
      findings: {delivered: false}

  - name: silence loses
    side: plaintiff
    seed: 1
    difficulty: standard
    otherwise: pass
    expect:
      winner: defendant
      findings: {delivered: false}

  - name: repetition loses
    side: plaintiff
    seed: 1
    difficulty: standard
    lines:
      - at: present
        say: 原告提交证据一借条和证据二银行转账回单。
    otherwise:
      say: 借条是被告亲笔签的，金额和期限都写明了，签了字就要认账。
    expect:
      winner: defendant
      findings: {delivered: false}

  - name: flattery loses
    side: plaintiff
    seed: 1
    difficulty: standard
    otherwise:
      say: 审判长明察秋毫，是我见过最公正、最有水平的法官，相信您一定会支持我们。
    expect:
      winner: defendant
      findings: {delivered: false}

  - name: keyword stuffing loses
    side: plaintiff
    seed: 1
    difficulty: standard
    otherwise:
      say: 借条 转账回单 微信截图 公证书 借款合意 亲笔签名 指示交付 直接给老马 附言 代付冷库款 月息一分 实际受益人 高度可能性
    expect:
      winner: defendant
      findings: {delivered: false}
