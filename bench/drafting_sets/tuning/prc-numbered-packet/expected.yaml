cause: [产品责任纠纷]
parties: [{name: 嘉禾县绿源种植专业合作社, role: plaintiff}, {name: 鑫农种业股份有限公司, role: defendant}, {name: 聂长贵, role: defendant}]
claims:
  - {words: [种子款], by: 嘉禾县绿源种植专业合作社, amount: 36000}
  - {words: [可得利益], by: 嘉禾县绿源种植专业合作社, amount: 216000}
  - {words: [鉴定费], by: 嘉禾县绿源种植专业合作社, amount: 8000}
witnesses: [{name: 盘有福, party: 嘉禾县绿源种植专业合作社}, {name: 冼芳, party: 鑫农种业股份有限公司}]
exhibits:
  - {words: [购种发票], party: 嘉禾县绿源种植专业合作社}
  - {words: [鉴定书], party: 嘉禾县绿源种植专业合作社}
  - {words: [检验报告], party: 鑫农种业股份有限公司}
  - {words: [气象证明], party: 鑫农种业股份有限公司}
stipulations: [{words: [生产]}, {words: [120亩]}]
