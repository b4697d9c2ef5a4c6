format: moot-template/2
id: prc-contract
title: {en: Breach of contract (general), zh: 合同违约（通用）}
procedure: prc-civil
cause: 合同纠纷
fits: (?<!劳动)(?<!确认)合同纠纷|转让纠纷|协议纠纷|民间借贷
general: true
told_by: 合同|协议|违约
claims:
  - {named: "律师[代费]|实现债权", elements: [fees, spent], law: [cc509, contract60]}
  - {named: "保全|公证费|鉴定费", after: ., elements: [spent]}
  - {named: "保证(?!金)|担保", after: ., elements: [guaranteed], law: [cc688]}
  - {named: "[三3]倍", elements: [deceived], law: [consumer55]}
  - {named: 解除, elements: [contract, ended], law: [cc563, cc566, contract94]}
  # To leave the debt unpaid is the breach.
  - {named: "^(?!.*(?:[完竣]工|交[房货付]|竞业|保密)).*违约金", after: "^(?:支付|给付|清偿|偿还|归还)(?!.*违约金).*(?:[款费]|租金|房租|本金)", elements: [penalty], law: [cc585, contract114]}
  - {named: 违约金, elements: [contract, breach, penalty], law: [cc585, contract114]}
  - {named: 赔偿.*损失, elements: [contract, breach, loss], law: [cc577, cc584, contract107, contract113]}
  - {named: 继续履行, elements: [contract, breach], law: [cc577, contract107]}
  - {named: "[返退]还.*[款费金]", after: 解除, elements: [paid], law: [cc566]}
  - {named: "[返退]还.*(?:押金|[保质]证?金)", elements: [paid, returnable], law: [cc509, contract60]}
  - {named: "[返退]还.*[款费金]|赔偿", elements: [contract, breach, loss], law: [cc577, contract107]}
  - {named: "^(?!.*(?:利息|滞纳金|占用|占有)).*(?:支付|给付|付清|清偿|要回).*(?:[款费]|报酬|佣金)", elements: [contract, owing], law: [cc579]}
elements:
  - {id: contract, statement: "{both}之间的合同成立并有效", law: [cc465, contract44]}
  - {id: breach, statement: "{against}未按约履行合同义务", law: [cc509, contract60]}
  - {id: ended, statement: "{against}的违约已达到可以解除合同的程度", law: [cc563, contract94]}
  - {id: penalty, statement: 合同约定了违约金, law: [cc585, contract114]}
  - {id: loss, statement: "{by}因违约遭受了所主张的损失（{sought}）", law: [cc584, contract113]}
  - {id: fees, statement: 双方约定律师费由违约的一方承担, law: [cc509, contract60]}
  - {id: spent, statement: "{by}已实际支出该项费用（{sought}）"}
  - {id: guaranteed, statement: 保证人为该债务提供了保证, law: [cc688]}
  - {id: deceived, statement: "{against}提供商品或者服务时有欺诈行为", law: [consumer55]}
  - {id: paid, statement: "{by}已向{against}支付其要求退还的{item}"}
  - {id: returnable, statement: "退还{item}的条件已经成就", law: [cc509, contract60]}
  - {id: owing, statement: "{item}已到支付期限，{against}尚未付清", law: [cc579]}
