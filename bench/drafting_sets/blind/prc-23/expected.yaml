cause: [建设工程施工合同纠纷]
parties:
- {name: 澜州市砺峰钢结构工程有限公司, role: plaintiff}
- {name: 澜州禾仓冷链物流有限公司, role: defendant}
claims:
- words: [支付工程款, 工程款]
  by: 澜州市砺峰钢结构工程有限公司
  amount: 1286400
- words: [利息]
  by: 澜州市砺峰钢结构工程有限公司
  amount: null
- words: [窝工损失]
  by: 澜州市砺峰钢结构工程有限公司
  amount: 96000
- words: [优先受偿]
  by: 澜州市砺峰钢结构工程有限公司
  amount: null
- words: [违约金]
  by: 澜州禾仓冷链物流有限公司
  amount: 153000
- words: [修复费用]
  by: 澜州禾仓冷链物流有限公司
  amount: 218500
- words: [货物水损]
  by: 澜州禾仓冷链物流有限公司
  amount: 47300
- words: [竣工图纸]
  by: 澜州禾仓冷链物流有限公司
  amount: null
witnesses:
- {name: 缪长河, party: 澜州市砺峰钢结构工程有限公司}
- {name: 郗丽华, party: 澜州禾仓冷链物流有限公司}
exhibits:
- words: [钢结构工程施工合同]
  party: 澜州市砺峰钢结构工程有限公司
- words: [签证单]
  party: 澜州市砺峰钢结构工程有限公司
- words: [验收记录]
  party: 澜州市砺峰钢结构工程有限公司
- words: [收款回单]
  party: 澜州市砺峰钢结构工程有限公司
- words: [吊车租赁]
  party: 澜州市砺峰钢结构工程有限公司
- words: [渗漏照片]
  party: 澜州禾仓冷链物流有限公司
- words: [维修通知函]
  party: 澜州禾仓冷链物流有限公司
- words: [防水维修合同]
  party: 澜州禾仓冷链物流有限公司
- words: [赔付协议]
  party: 澜州禾仓冷链物流有限公司
