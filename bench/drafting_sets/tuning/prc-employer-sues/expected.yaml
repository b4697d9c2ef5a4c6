cause: [劳动]
parties: [{name: 沧澜电子科技股份有限公司, role: plaintiff}, {name: 伍思远, role: defendant}]
claims:
  - {words: [赔偿金], by: 沧澜电子科技股份有限公司, amount: [null, 96000]}
  - {words: [电脑], by: 沧澜电子科技股份有限公司, amount: null}
  - {words: [违约金], by: 沧澜电子科技股份有限公司, amount: 150000}
witnesses: [{name: 柯敏, party: 沧澜电子科技股份有限公司}, {name: 卢卫国, party: 沧澜电子科技股份有限公司}]
exhibits: [{words: [竞业限制协议], party: 沧澜电子科技股份有限公司}, {words: [裁决书], party: 沧澜电子科技股份有限公司}]
