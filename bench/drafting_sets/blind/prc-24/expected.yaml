cause: [盗窃, 危险驾驶, 隐瞒犯罪所得]
parties:
- {name: 岚溪县人民检察院, role: prosecution}
- {name: 蒯立东, role: defendant}
- {name: 茹宝山, role: defendant}
claims:
- words: [盗窃]
  by: 岚溪县人民检察院
  amount: null
- words: [危险驾驶]
  by: 岚溪县人民检察院
  amount: null
- words: [隐瞒犯罪所得]
  by: 岚溪县人民检察院
  amount: null
witnesses:
- {name: 冼国平, party: 岚溪县人民检察院}
- {name: 闵小燕, party: 岚溪县人民检察院}
- {name: 逯大勇, party: 茹宝山}
exhibits:
- words: [液压剪, 物证]
  party: 岚溪县人民检察院
- words: [转账记录, 书证]
  party: 岚溪县人民检察院
- words: [到案经过]
  party: 岚溪县人民检察院
  optional: true
- words: [冼国平, 证言]
  party: 岚溪县人民检察院
- words: [供述]
  party: 岚溪县人民检察院
- words: [价格认定]
  party: 岚溪县人民检察院
- words: [乙醇含量]
  party: 岚溪县人民检察院
- words: [勘验笔录]
  party: 岚溪县人民检察院
- words: [监控录像, 视听资料]
  party: 岚溪县人民检察院
- words: [报价单]
  party: 茹宝山
- words: [退赃收据]
  party: 茹宝山
