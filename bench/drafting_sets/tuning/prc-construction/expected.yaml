cause: [装饰装修合同纠纷]
parties:
  - {name: 黔岭市宏基装饰工程有限公司, role: plaintiff}
  - {name: 黔岭锦程酒店管理有限公司, role: defendant}
  - {name: 黔岭市正信工程监理有限公司, role: third_party}
claims:
  - {words: [支付工程款], by: 黔岭市宏基装饰工程有限公司, amount: 1268000}
  - {words: [利息], by: 黔岭市宏基装饰工程有限公司, amount: [25530, null]}
  - {words: [履约保证金], by: 黔岭市宏基装饰工程有限公司, amount: 100000}
  - {words: [优先受偿], by: 黔岭市宏基装饰工程有限公司, amount: null}
  - {words: [律师费], by: 黔岭市宏基装饰工程有限公司, amount: 45000}
  - {words: [保全保险费], by: 黔岭市宏基装饰工程有限公司, amount: 2600}
  - {words: [违约金], by: 黔岭锦程酒店管理有限公司, amount: 180000}
  - {words: [修复费用], by: 黔岭锦程酒店管理有限公司, amount: 236500}
witnesses: [{name: 胡大勇, party: 黔岭市宏基装饰工程有限公司}, {name: 何琴, party: 黔岭锦程酒店管理有限公司}]
exhibits:
  - {words: [施工合同], party: 黔岭市宏基装饰工程有限公司}
  - {words: [验收单], party: 黔岭市宏基装饰工程有限公司}
  - {words: [委托代理合同], party: 黔岭市宏基装饰工程有限公司}
  - {words: [检测报告], party: 黔岭锦程酒店管理有限公司}
  - {words: [监理日志], party: 黔岭锦程酒店管理有限公司}
stipulations: [{words: [签订]}, {words: [已支付工程款]}, {words: [开业]}]
