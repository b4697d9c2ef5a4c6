parties: [{name: 邬晓东, role: plaintiff}, {name: 星澜健身管理有限公司, role: defendant}]
claims:
  - {words: [解除], by: 邬晓东, amount: null}
  - {words: [课时费], by: 邬晓东, amount: 16080}
  - {words: [交通费], by: 邬晓东, amount: 300}
witnesses: [{name: 秦璐, party: 邬晓东}]
exhibits: [{words: [会员合同], party: 邬晓东}, {words: [付款截图], party: 邬晓东}, {words: [闭店通知], party: 邬晓东}]
