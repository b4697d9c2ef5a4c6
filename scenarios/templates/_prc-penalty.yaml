claims:
  - {id: excessive, title: 请求调减违约金, by: second, against: penalty, elements: excessive, money: required, reduces: true,
    law: [cc585, general64], cues: [违约金…过高, 违约金…过分高于, 违约金…调减, 调减…违约金, 违约金…调整, 调整…违约金, 违约金…酌减]}
elements:
  - id: excessive
    burden: second
    law: [cc585, general64, general65]
    statement: 约定的违约金过分高于原告的损失
    denial: 约定的违约金并未过分高于原告的损失
    issue: 违约金是否过高
    cues: [违约金, 年化, 利率]
    helps: [过高, 过分高于, 调减, 酌减, 没有损失]
    hurts: [恶意违约, 融资成本, 实际损失]
    affirmed: [违约金太高了, 请求调低违约金]
    denied: [违约金不高, 违约金不应调整]
    pro:
      - {title: 违约金应以损失为基础, speech: 违约金是否过高，应以违约造成的损失为基础衡量；超过损失百分之三十的，一般可以认定为过分高于损失。, cues: [远超实际损失, 只有资金占用损失, 超过损失的百分之三十]}
      - {title: 原告也应证明违约金合理, speech: 原告主张约定的违约金合理，也应当提供相应的证据。, cues: [原告没有证明损失, 原告也要举证]}
    con:
      - {title: 过高应由违约方证明, speech: 请求调减违约金的一方，应当证明违约金过分高于损失。, cues: [被告没有举证, 双方自愿约定]}
      - {title: 恶意违约一般不予调减, speech: 衡量违约金还要看过错程度；恶意违约的一方请求调减的，一般不予支持。, cues: [故意拖欠, 恶意违约, 过错明显]}
authorities:
  - {id: cc585, dated: 2021-01-01, citation: 《中华人民共和国民法典》第五百八十五条, summary: 可以约定违约金；过低或过高的，法院可依请求调整。}
  - {id: general64, dated: 2023-12-05, citation: 《最高人民法院关于适用〈中华人民共和国民法典〉合同编通则若干问题的解释》第六十四条,
    summary: 违约方须证明违约金过高；守约方说它合理的，也要举证。}
  - {id: general65, dated: 2023-12-05, citation: 《最高人民法院关于适用〈中华人民共和国民法典〉合同编通则若干问题的解释》第六十五条,
    summary: 调减以损失为基础，兼顾履行情况和过错；超过损失三成一般算过高；恶意违约的一般不调。}
