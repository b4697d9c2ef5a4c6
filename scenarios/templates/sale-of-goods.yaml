format: moot-template/2
id: sale-of-goods
title: {en: Sale of goods (the seller sues for the price), zh: 买卖合同（出卖人索要货款）}
procedure: prc-civil
cause: 买卖合同纠纷
fits: (?<!房屋)买卖合同
told_by: 买卖合同|货款|供货|送货单|购销
claims:
  - {named: "^(?:支付|给付|清偿|偿还|要回)(?!.*(?:利息|违约金|损失)).*(?:货款|价款|尾款|余款)", elements: [agreed, delivered, due], law: [cc595, cc626, contract130, contract159]}
elements:
  - {id: agreed, statement: "{by}与{against}之间存在买卖合同关系", law: [cc595, contract130]}
  - {id: delivered, statement: "{by}已交付货物", law: [cc595, contract130]}
  - {id: due, statement: 货款已到支付期限，尚未付清, law: [cc626, cc628, contract159]}
