parties:
  - {name: 苟福生, role: plaintiff}
  - {name: 青塘市东湖区综合行政执法局, role: defendant}
claims:
  - {words: [行为违法], by: 苟福生, amount: null}
  - {words: [房屋损失], by: 苟福生, amount: 320000}
  - {words: [物品损失], by: 苟福生, amount: 45000}
witnesses:
  - {name: 简桂香, party: 苟福生}
  - {name: 劳建军, party: 青塘市东湖区综合行政执法局}
exhibits:
  - {words: [宅基地], party: 苟福生}
  - {words: [现场视频], party: 苟福生}
  - {words: [限期拆除], party: 青塘市东湖区综合行政执法局}
