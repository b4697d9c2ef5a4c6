cause: [医疗服务合同纠纷]
parties: [{name: 宁可欣, role: plaintiff}, {name: 杭川市悦己医疗美容诊所有限公司, role: defendant}]
claims: [{words: [服务费], by: 宁可欣, amount: 9800}, {words: [三倍], by: 宁可欣, amount: 29400}, {words: [修复治疗费], by: 宁可欣, amount: 6500}]
witnesses: [{name: 舒婷, party: 宁可欣}, {name: 蔺小雨, party: 杭川市悦己医疗美容诊所有限公司}]
exhibits:
  - {words: [付款凭证], party: 宁可欣}
  - {words: [术后照片], party: 宁可欣}
  - {words: [检查笔录], party: 宁可欣}
  - {words: [知情同意书], party: 杭川市悦己医疗美容诊所有限公司}
  - {words: [注册证], party: 杭川市悦己医疗美容诊所有限公司}
stipulations: [{words: [支付了9800元]}, {words: [蔺小雨操作]}]
