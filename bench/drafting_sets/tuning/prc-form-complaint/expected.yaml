cause: [民间借贷纠纷]
parties:
  - {name: 池婉清, role: plaintiff}
  - {name: 苗永康, role: defendant}
  - {name: 永康茶业（安溪）有限公司, role: defendant}
claims:
  - {words: [本金], by: 池婉清, amount: 250000}
  - {words: [利息], by: 池婉清, amount: 18750}
  - {words: [连带保证], by: 池婉清, amount: null}
exhibits: [{words: [借款协议], party: 池婉清}, {words: [转账回单], party: 池婉清}, {words: [保证函], party: 池婉清}]
