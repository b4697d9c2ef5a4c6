cause: [工伤保险资格认定]
parties:
  - {name: 海岱恒拓包装制品有限公司, role: plaintiff}
  - {name: 海岱市人力资源和社会保障局, role: defendant}
  - {name: 宫丽华, role: third_party}
claims:
  - {words: [撤销], by: 海岱恒拓包装制品有限公司, amount: null}
  - {words: [重新作出], by: 海岱恒拓包装制品有限公司, amount: null}
witnesses:
  - {name: 毕守义, party: 海岱恒拓包装制品有限公司}
  - {name: 于小燕, party: 海岱市人力资源和社会保障局}
  - {name: 宫丽华, party: 宫丽华, optional: true}
exhibits:
  - {words: [考勤记录], party: 海岱恒拓包装制品有限公司}
  - {words: [员工手册], party: 海岱恒拓包装制品有限公司}
  - {words: [路线截图], party: 海岱恒拓包装制品有限公司}
  - {words: [申请表], party: 海岱市人力资源和社会保障局}
  - {words: [劳动合同], party: 海岱市人力资源和社会保障局}
  - {words: [事故认定书], party: 海岱市人力资源和社会保障局}
  - {words: [举证通知书], party: 海岱市人力资源和社会保障局}
  - {words: [调查笔录], party: 海岱市人力资源和社会保障局}
  - {words: [认定工伤决定书], party: 海岱市人力资源和社会保障局}
  - {words: [聊天记录], party: 宫丽华}
  - {words: [居住证明], party: 宫丽华}
