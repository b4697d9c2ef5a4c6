cause: [诈骗罪]
parties:
  - {name: 岚州市青浦区人民检察院, role: prosecution}
  - {name: 邬建平, role: defendant}
claims:
  - {words: [诈骗罪], by: 岚州市青浦区人民检察院, amount: null}
  - {words: [伪造国家机关印章罪], by: 岚州市青浦区人民检察院, amount: null}
witnesses:
  - {name: 施红梅, party: 岚州市青浦区人民检察院}
  - {name: 邬丽, party: 邬建平}
exhibits:
  - {words: [印章一枚], party: 岚州市青浦区人民检察院}
  - {words: [转账记录], party: 岚州市青浦区人民检察院}
  - {words: [赖小军], party: 岚州市青浦区人民检察院}
  - {words: [施红梅的陈述], party: 岚州市青浦区人民检察院, optional: true}
  - {words: [鉴定书], party: 岚州市青浦区人民检察院}
