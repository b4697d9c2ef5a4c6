claims:
  - {id: limitation, title: 诉讼时效抗辩, by: second, against: main, elements: time-barred, law: cc188, cues: [诉讼时效, 超过时效]}
elements:
  - id: time-barred
    burden: second
    law: cc188
    statement: 原告起诉时诉讼时效期间已经届满
    denial: 原告起诉未超过诉讼时效期间
    issue: 原告起诉是否超过诉讼时效
    cues: [时效, 三年]
    helps: [超过…时效, 时效…届满, 从未催, 未主张]
    hurts: [中断, 催收, 催要, 催款, 承诺…还]
    affirmed: [已过诉讼时效, 起诉太晚]
    denied: [没有超过诉讼时效, 时效已经中断]
    pro: [{title: 三年时效期间已过, speech: 诉讼时效期间为三年，从权利人知道权利受损之日起算。原告主张时效中断的，应当拿出证据。, cues: [三年内没有主张权利, 没有中断的证据, 躺在权利上睡觉]}]
    con: [{title: 时效因主张权利而重新计算, speech: 权利人提出履行请求或者义务人同意履行的，时效中断并重新计算。被告不能只凭日期主张时效届满。, cues: [一直在催要, 时效重新起算, 被告同意履行]}]
authorities:
  - {id: cc188, dated: 2021-01-01, citation: 《中华人民共和国民法典》第一百八十八条, summary: 普通诉讼时效为三年，从权利人知道或应当知道权利受损及义务人时起算。}
