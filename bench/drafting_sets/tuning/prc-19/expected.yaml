cause: [盗窃]
parties:
  - {name: 湖南省沅麓市临溪区人民检察院, role: prosecution}
  - {name: 覃永康, role: defendant}
  - {name: 麻小军, role: defendant}
  - {name: 焦德福, role: defendant}
claims:
  - {words: [盗窃], by: 湖南省沅麓市临溪区人民检察院, amount: null}
  - {words: [隐瞒犯罪所得], by: 湖南省沅麓市临溪区人民检察院, amount: null}
witnesses:
  - {name: 向海波, party: 湖南省沅麓市临溪区人民检察院}
  - {name: 龙秀英, party: 湖南省沅麓市临溪区人民检察院}
  - {name: 石长顺, party: 麻小军}
exhibits:
  - {words: [液压剪, 物证], party: 湖南省沅麓市临溪区人民检察院}
  - {words: [转账记录, 书证], party: 湖南省沅麓市临溪区人民检察院}
  - {words: [证言], party: 湖南省沅麓市临溪区人民检察院}
  - {words: [供述], party: 湖南省沅麓市临溪区人民检察院}
  - {words: [价格认定, 鉴定意见], party: 湖南省沅麓市临溪区人民检察院}
  - {words: [勘验笔录], party: 湖南省沅麓市临溪区人民检察院}
  - {words: [监控录像, 视听资料], party: 湖南省沅麓市临溪区人民检察院}
  - {words: [收条], party: 麻小军}
  - {words: [谅解书], party: 麻小军}
