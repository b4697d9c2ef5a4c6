format: moot-template/2
id: prc-contract
title: {en: Breach of contract (general), zh: 合同违约（通用）}
procedure: prc-civil
cause: 合同纠纷
fits: (?<!劳动)(?<!确认)合同纠纷|转让纠纷|协议纠纷|民间借贷
general: true
told_by: 合同|协议|违约
claims:
  - {named: 解除, elements: [contract, ended], law: [cc563, cc566, contract94]}
  - {named: 违约金, elements: [contract, breach, penalty], law: [cc585, contract114]}
  - {named: 赔偿.*损失, elements: [contract, breach, loss], law: [cc577, cc584, contract107, contract113]}
  - {named: 继续履行, elements: [contract, breach], law: [cc577, contract107]}
elements:
  - {id: contract, statement: "{by}与{against}之间的合同成立并有效", law: [cc465, contract44]}
  - {id: breach, statement: "{against}未按约履行合同义务", law: [cc509, contract60]}
  - {id: ended, statement: "{against}的违约已达到可以解除合同的程度", law: [cc563, contract94]}
  - {id: penalty, statement: 合同约定了违约金, law: [cc585, contract114]}
  - {id: loss, statement: "{by}因违约遭受了所主张的损失（{title}）", law: [cc584, contract113]}
