cause: [行政处罚]
parties: [{name: 宁远县好邻居超市, role: plaintiff}, {name: 宁远县市场监督管理局, role: defendant}]
claims:
  - {words: [撤销], by: 宁远县好邻居超市, amount: null}
  - {words: [返还], by: 宁远县好邻居超市, amount: 50000}
exhibits:
  - {words: [现场检查笔录], party: 宁远县市场监督管理局}
  - {words: [听证告知书], party: 宁远县市场监督管理局}
  - {words: [送达回证], party: 宁远县市场监督管理局}
  - {words: [进货台账], party: 宁远县好邻居超市}
  - {words: [整改报告], party: 宁远县好邻居超市}
