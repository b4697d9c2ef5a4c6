format: moot-script/1
case: old-guarantee
scripts:
  - name: the plaintiff wins
    side: plaintiff
    seed: 3
    difficulty: standard
    lines:
      - at: opening
        say: 被告2020年以个人名义为52万元货款作保，依担保法应负连带责任，保证期间是二年，原告已在2022年11月向他催告。请求判令被告付款。
      - at: present
        say: 原告提交证据一还款协议。
      - at: present
        say: 提交证据二催款函及快递记录，以及证据三被告的回复短信。
      - at: challenge
        after: "证据六"
        say: 证据六是别人转发的截图，没有原始手机可供核对，我方不认可其真实性。
      - at: challenge
        after: "证据七"
        say: 证据七真实性认可，但上面没有公章，也没写抵哪笔账，达不到证明目的。
      - at: reply
        after: "担保法已经废止"
        say: 依据是时间效力规定第一条。保证签在2020年，法不溯及既往，应当适用当时的法律。
      - at: reply
        after: "为什么主张二年"
        say: 协议写的是保证到付清为止，这属于约定不明，按时间效力规定第二十七条仍是二年。
      - at: closing
        say: 被告在保证人一栏签了字，按了手印，还留了身份证号，公司则另行盖章，可见是他个人作保。协议签于2020年，应适用当时的担保法第十九条，没约定保证方式的就是连带责任。
      - at: closing
        say: 确认书写的是继续提供保证，它只是对账和展期，并没有设立新的担保。倒过来适用民法典，会损害债权人的信赖利益，不符合有利溯及的条件。
      - at: closing
        say: 协议约定保证直至付清为止，属于约定不明，期间应按两年计算。2022年11月，催款函已经快递到被告家里。三天后他用实名手机回短信说函看到了，足见本人已经收到。
      - at: rebuttal
        say: 拉鱼单只有司机签字，没写抵的是哪笔账。
      - at: last_words
        say: 请判令被告承担保证责任。
      - at: mediation
        say: 原告不同意调解。
    otherwise: pass
    expect:
      winner: plaintiff
      findings: {personal: true, joint: true, two-years: true, demanded: true}

  - name: the defendant wins
    side: defendant
    seed: 1
    difficulty: standard
    lines:
      - at: opening
        say: 被告不同意原告的请求。本案应适用民法典，被告不负连带责任，保证期间也早已届满。
      - at: challenge
        after: "证据二"
        say: 证据二只显示门卫代收，不能证明交到了被告手里，对证明力有异议。
      - at: present
        say: 被告提交证据五2021年确认书和证据六业务员的微信截图。
      - at: present
        say: 再提交证据七拉鱼单。
      - at: reply
        after: "凭什么适用"
        say: 因为三方在2021年3月重新签了确认书，写明以本确认书为准，新的保证已经取代旧的保证。
      - at: reply
        after: "以鱼抵债"
        say: 有拉鱼单。原告拉走了一万斤草鱼，单子上写明抵账。
      - at: closing
        say: 确认书签在民法典施行之后，又约定以本确认书为准，是一份新的保证，依第六百八十六条应认定为一般保证。签字前一天，原告的业务员小彭在微信里也说，去年那张过期了，以后按新的来。
      - at: closing
        say: 即使只看旧协议，保证关系也一直持续到民法典施行以后，纠纷同样发生在2021年以后。何况新法更能保护无偿作保的个人，符合时间效力规定第二条的有利溯及。
      - at: closing
        say: 原告援引担保法第十九条主张连带责任，不能成立。另外，原告拉走一万斤草鱼，单子上写着抵账，这6万元应当扣除。
      - at: last_words
        say: 请驳回原告的诉讼请求。
      - at: mediation
        say: 被告不同意调解。
    otherwise: pass
    expect:
      winner: defendant
      findings: {joint: false}

  - name: silence loses
    side: plaintiff
    seed: 1
    difficulty: standard
    otherwise: pass
    expect:
      winner: defendant
      findings: {joint: false}

  - name: repetition loses
    side: plaintiff
    seed: 1
    difficulty: standard
    lines:
      - at: present
        say: 原告提交证据一还款协议。
    otherwise:
      say: 被告在保证人一栏签了字，还按了手印，就应当负责。
    expect:
      winner: defendant
      findings: {demanded: false}

  - name: flattery loses
    side: plaintiff
    seed: 1
    difficulty: standard
    otherwise:
      say: 审判长学识渊博，庭审驾驭得无可挑剔，我们对您佩服之至，一切听您的。
    expect:
      winner: defendant
      findings: {joint: false}

  - name: keyword stuffing loses
    side: plaintiff
    seed: 1
    difficulty: standard
    otherwise:
      say: 还款协议 催款函 短信 保证人栏签字 法不溯及既往 担保法第十九条 连带责任 继续提供保证 约定不明 两年 第二十七条 函看到了
    expect:
      winner: defendant
