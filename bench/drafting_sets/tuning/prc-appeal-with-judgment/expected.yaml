cause: [劳务合同纠纷]
parties:
  - {name: 临沅市鼎丰建筑工程有限公司, role: appellant}
  - {name: 向春生, role: appellee}
  - {name: 滕飞, role: third_party}
claims:
  - {words: [撤销一审判决], by: 临沅市鼎丰建筑工程有限公司, amount: null}
  - {words: [改判驳回], by: 临沅市鼎丰建筑工程有限公司, amount: null}
exhibits: [{words: [劳务分包协议], party: 临沅市鼎丰建筑工程有限公司}]
