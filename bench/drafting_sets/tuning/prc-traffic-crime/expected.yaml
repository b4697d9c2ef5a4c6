cause: [交通肇事罪]
parties:
  - {name: 平川县人民检察院, role: prosecution}
  - {name: 褚大勇, role: defendant}
claims:
  - {words: [交通肇事罪], by: 平川县人民检察院, amount: null}
witnesses:
  - {name: 滕小梅, party: 平川县人民检察院}
exhibits:
  - {words: [事故认定书], party: 平川县人民检察院}
  - {words: [尸体检验], party: 平川县人民检察院}
  - {words: [监控视频], party: 平川县人民检察院}
  - {words: [赔偿协议], party: 褚大勇}
  - {words: [谅解书], party: 褚大勇}
