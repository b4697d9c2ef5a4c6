cause: [盗窃]
parties:
  - {name: 岚山省青浦市东湖区人民检察院, role: prosecution}
  - {name: 敖建军, role: defendant}
  - {name: 卜海, role: defendant}
claims:
  - {words: [盗窃罪], by: 岚山省青浦市东湖区人民检察院, amount: null}
  - {words: [掩饰、隐瞒犯罪所得罪], by: 岚山省青浦市东湖区人民检察院, amount: null}
witnesses: [{name: 谈国庆, party: 岚山省青浦市东湖区人民检察院}, {name: 卜小丽, party: 卜海}]
exhibits:
  - {words: [液压剪], party: 岚山省青浦市东湖区人民检察院}
  - {words: [受案登记表], party: 岚山省青浦市东湖区人民检察院}
  - {words: [谈国庆], party: 岚山省青浦市东湖区人民检察院}
  - {words: [价格认定], party: 岚山省青浦市东湖区人民检察院}
  - {words: [监控录像], party: 岚山省青浦市东湖区人民检察院}
  - {words: [收购台账], party: 卜海}
