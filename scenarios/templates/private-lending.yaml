format: moot-template/2
id: private-lending
title: {en: Private lending, zh: 民间借贷}
procedure: prc-civil
cause: 民间借贷纠纷
fits: 民间借贷|借款合同
told_by: 借款|借条|出借|借给|借了|还钱
claims:
  - {named: '(?:偿还|归还|返还|清偿|支付|还)(?!.*利息).*(?:借款|本金|欠款|钱|元)', elements: [agreed, delivered, due], law: [cc667, cc675, contract196, contract206]}
  - {named: '^(?!.*利息).*本金', elements: [agreed, delivered, due], law: [cc667, cc675, contract196, contract206]}
  - {named: 利息, elements: [interest], law: [cc676, lend25, contract207]}
elements:
  - {id: agreed, statement: "{by}与{against}之间存在借款合意", law: [cc667, lend16, contract196]}
  - {id: delivered, statement: "{by}已向{against}交付借款", law: [cc679, contract210]}
  - {id: due, statement: 还款期限已经届满, law: [cc675, contract206]}
  - {id: interest, statement: 双方约定了利息，或者借款已经逾期, law: [cc676, contract207]}
