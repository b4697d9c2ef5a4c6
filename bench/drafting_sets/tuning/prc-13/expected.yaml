cause: [工伤保险资格认定, 工伤认定]
parties:
- {name: 绵阳砺石建筑劳务有限公司, role: plaintiff}
- {name: 绵阳市人力资源和社会保障局, role: defendant}
- {name: 苟兴发, role: third_party}
claims:
- words: [撤销]
  by: 绵阳砺石建筑劳务有限公司
  amount: null
- words: [重新作出]
  by: 绵阳砺石建筑劳务有限公司
  amount: null
witnesses:
- {name: 冉茂林, party: 绵阳砺石建筑劳务有限公司}
exhibits:
- words: [考勤表]
  party: 绵阳砺石建筑劳务有限公司
- words: [入住登记表]
  party: 绵阳砺石建筑劳务有限公司
- words: [变更登记通知书]
  party: 绵阳砺石建筑劳务有限公司
- words: [交通事故认定书]
  party: 绵阳市人力资源和社会保障局
- words: [诊断证明]
  party: 绵阳市人力资源和社会保障局
- words: [调查笔录]
  party: 绵阳市人力资源和社会保障局
- words: [工伤认定申请表]
  party: 绵阳市人力资源和社会保障局
- words: [举证通知书]
  party: 绵阳市人力资源和社会保障局
- words: [居住证明]
  party: 苟兴发
- words: [路线图]
  party: 苟兴发
- words: [认定工伤决定书]
  optional: true
- words: [劳动合同]
  optional: true
