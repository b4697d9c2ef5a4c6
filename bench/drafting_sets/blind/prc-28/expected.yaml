cause: [侵害商标权]
parties:
- {name: 鹭汀雾芽茶业股份有限公司, role: plaintiff}
- {name: 鹭汀雾芽里餐饮管理有限公司, role: defendant}
- {name: 欧阳骏, role: defendant}
claims:
- words: [停止使用]
  by: 鹭汀雾芽茶业股份有限公司
  amount: null
- words: [变更企业名称]
  by: 鹭汀雾芽茶业股份有限公司
  amount: null
- words: [经济损失]
  by: 鹭汀雾芽茶业股份有限公司
  amount: 800000
- words: [合理开支]
  by: 鹭汀雾芽茶业股份有限公司
  amount: 42000
- words: [消除影响, 刊登声明]
  by: 鹭汀雾芽茶业股份有限公司
  amount: null
- words: [连带责任]
  by: 鹭汀雾芽茶业股份有限公司
  amount: null
witnesses:
- {name: 虞佳宁, party: 鹭汀雾芽茶业股份有限公司}
- name: 柏松年
  party: [鹭汀雾芽里餐饮管理有限公司, 欧阳骏]
exhibits:
- words: [商标注册证]
  party: 鹭汀雾芽茶业股份有限公司
- words: [公证书]
  party: 鹭汀雾芽茶业股份有限公司
- words: [加盟手册]
  party: 鹭汀雾芽茶业股份有限公司
- words: [评价截图]
  party: 鹭汀雾芽茶业股份有限公司
- words: [律师费发票]
  party: 鹭汀雾芽茶业股份有限公司
- words: [鹭汀茶志]
  party: [鹭汀雾芽里餐饮管理有限公司, 欧阳骏]
- words: [设计委托合同]
  party: [鹭汀雾芽里餐饮管理有限公司, 欧阳骏]
- words: [审计报告]
  party: [鹭汀雾芽里餐饮管理有限公司, 欧阳骏]
stipulations:
- words: [核定使用]
- words: [首家门店]
- words: [收到原告的警告]
- words: [许可关系]
