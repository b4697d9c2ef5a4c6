cause: [计算机软件开发合同纠纷]
parties:
  - {name: 星野餐饮管理有限公司, role: plaintiff}
  - {name: 码途信息技术有限公司, role: defendant}
claims:
  - {words: [解除], by: 星野餐饮管理有限公司, amount: null}
  - {words: [已付款], by: 星野餐饮管理有限公司, amount: 240000}
  - {words: [违约金], by: 星野餐饮管理有限公司, amount: 40000}
  - {words: [尾款], by: 码途信息技术有限公司, amount: 160000}
witnesses:
  - {name: 纪晓雯, party: 星野餐饮管理有限公司}
  - {name: 司马南星, party: 码途信息技术有限公司}
exhibits:
  - {words: [软件开发合同], party: 星野餐饮管理有限公司}
  - {words: [催告函], party: 星野餐饮管理有限公司}
  - {words: [需求变更邮件], party: 码途信息技术有限公司}
stipulations:
  - {words: [4月10日签订]}
  - {words: [三次变更需求]}
