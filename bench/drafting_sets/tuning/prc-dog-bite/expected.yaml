cause: [饲养动物损害责任纠纷]
parties: [{name: 谷小满, role: plaintiff}, {name: 戚振华, role: defendant}, {name: 绿洲物业服务有限公司, role: defendant}]
claims:
  - {words: [医疗费], by: 谷小满, amount: 8640}
  - {words: [护理费], by: 谷小满, amount: 2100}
  - {words: [后续治疗费], by: 谷小满, amount: 15000}
  - {words: [补充赔偿], by: 谷小满, amount: null}
  - {words: [赔礼道歉], by: 谷小满, amount: null}
witnesses: [{name: 宋阿妹, party: 谷小满}, {name: 雷鸣, party: 戚振华}]
exhibits:
  - {words: [门诊病历], party: 谷小满}
  - {words: [监控视频], party: 谷小满}
  - {words: [登记证], party: 戚振华}
  - {words: [巡查记录], party: 绿洲物业服务有限公司}
stipulations: [{words: [戚振华饲养]}, {words: [牵引绳]}]
