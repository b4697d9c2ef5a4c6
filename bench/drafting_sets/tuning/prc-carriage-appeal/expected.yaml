cause: [公路货物运输合同纠纷]
parties:
  - {name: 通远物流（苏南）有限公司, role: appellant}
  - {name: 苏南市晶彩玻璃厂（普通合伙）, role: appellee}
claims:
  - {words: [撤销], by: 通远物流（苏南）有限公司, amount: null}
  - {words: [改判, 保价], by: 通远物流（苏南）有限公司, amount: [20000, null]}
exhibits:
  - {words: [背面条款], party: 通远物流（苏南）有限公司}
  - {words: [十二次交易], party: 通远物流（苏南）有限公司}
