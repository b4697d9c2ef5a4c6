cause: [故意伤害]
parties: [{name: 松岭县人民检察院, role: prosecution}, {name: 呼延刚, role: defendant}, {name: 束明, role: plaintiff}]
claims:
  - {words: [故意伤害罪], by: 松岭县人民检察院, amount: null}
  - {words: [医疗费], by: 束明, amount: 21300}
  - {words: [误工费], by: 束明, amount: 9000}
  - {words: [护理费], by: 束明, amount: 3600}
witnesses: [{name: 井永, party: 松岭县人民检察院}, {name: 呼延刚}]
exhibits:
  - {words: [铁锹], party: 松岭县人民检察院}
  - {words: [束花], party: 松岭县人民检察院}
  - {words: [束明的陈述], party: 松岭县人民检察院}
  - {words: [鉴定书], party: 松岭县人民检察院}
