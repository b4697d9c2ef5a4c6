cause: [离婚纠纷]
parties: [{name: 娄静怡, role: plaintiff}, {name: 仲维民, role: defendant}]
claims:
  - {words: [离婚], by: 娄静怡, amount: null}
  - {words: [抚养], by: 娄静怡, amount: [null, 2500]}
  - {words: [折价款], by: 娄静怡, amount: 600000}
  - {words: [精神损害], by: 娄静怡, amount: 50000}
witnesses: [{name: 娄建华, party: 娄静怡}, {name: 贝蓉, party: 娄静怡}]
exhibits:
  - {words: [结婚证], party: 娄静怡}
  - {words: [报警回执], party: 娄静怡}
  - {words: [出游照片], party: 仲维民}
  - {words: [转账记录], party: 仲维民}
