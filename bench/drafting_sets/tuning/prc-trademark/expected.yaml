cause: [侵害商标权纠纷]
parties:
  - {name: 云岭茶业集团有限公司, role: plaintiff}
  - {name: 临沅市香叶商贸有限公司, role: defendant}
  - {name: 欧阳志远, role: defendant}
claims:
  - {words: [停止销售], by: 云岭茶业集团有限公司, amount: null}
  - {words: [经济损失], by: 云岭茶业集团有限公司, amount: 500000}
  - {words: [合理开支, 律师费], by: 云岭茶业集团有限公司, amount: [32000, 30000]}
  - {words: [公证费], by: 云岭茶业集团有限公司, optional: true}
  - {words: [消除影响, 刊登声明], by: 云岭茶业集团有限公司, amount: null}
witnesses:
  - {name: 闵国强, party: 临沅市香叶商贸有限公司}
exhibits:
  - {words: [商标注册证], party: 云岭茶业集团有限公司}
  - {words: [公证书], party: 云岭茶业集团有限公司}
  - {words: [律师费发票], party: 云岭茶业集团有限公司}
  - {words: [进货单], party: 临沅市香叶商贸有限公司}
  - {words: [营业执照], party: 临沅市香叶商贸有限公司}
