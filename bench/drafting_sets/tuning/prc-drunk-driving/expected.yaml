cause: [危险驾驶]
parties: [{name: 海川市港北区人民检察院, role: prosecution}, {name: 蒲文斌, role: defendant}]
claims: [{words: [危险驾驶罪], by: 海川市港北区人民检察院, amount: null}, {words: [袭警罪], by: 海川市港北区人民检察院, amount: null}]
witnesses: [{name: 毛俊, party: 海川市港北区人民检察院}, {name: 尹红, party: 蒲文斌}]
exhibits:
  - {words: [检验报告], party: 海川市港北区人民检察院}
  - {words: [执法记录仪], party: 海川市港北区人民检察院}
  - {words: [毛俊], party: 海川市港北区人民检察院}
  - {words: [供述], party: 海川市港北区人民检察院}
  - {words: [谅解书], party: 蒲文斌}
