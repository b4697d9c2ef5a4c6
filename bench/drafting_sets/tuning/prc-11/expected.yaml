cause: [承揽合同纠纷]
parties:
- {name: 宁波澄屿冷链设备有限公司, role: plaintiff}
- {name: 嘉兴禾满仓生鲜配送有限公司, role: defendant}
claims:
- words: [工程款]
  by: 宁波澄屿冷链设备有限公司
  amount: 386000
- words: [利息]
  by: 宁波澄屿冷链设备有限公司
  amount: null
- words: [增项费用]
  by: 宁波澄屿冷链设备有限公司
  amount: 27400
- words: [律师费]
  by: 宁波澄屿冷链设备有限公司
  amount: 18000
witnesses:
- {name: 岑永康, party: 宁波澄屿冷链设备有限公司}
- {name: 陆巧云, party: 嘉兴禾满仓生鲜配送有限公司}
exhibits:
- words: [冷库定作安装合同]
  party: 宁波澄屿冷链设备有限公司
- words: [签证单]
  party: 宁波澄屿冷链设备有限公司
- words: [验收单]
  party: 宁波澄屿冷链设备有限公司
- words: [电子回单]
  party: 宁波澄屿冷链设备有限公司
- words: [催款函]
  party: 宁波澄屿冷链设备有限公司
- words: [委托代理合同, 律师费发票]
  party: 宁波澄屿冷链设备有限公司
- words: [温度监控记录]
  party: 嘉兴禾满仓生鲜配送有限公司
- words: [微信聊天截图]
  party: 嘉兴禾满仓生鲜配送有限公司
- words: [维修发票]
  party: 嘉兴禾满仓生鲜配送有限公司
