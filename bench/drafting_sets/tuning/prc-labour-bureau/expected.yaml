cause: [工伤保险资格认定, 工伤认定]
parties:
  - {name: 青屏县岭岚竹木制品有限公司, role: plaintiff}
  - {name: 青屏县人力资源和社会保障局, role: defendant}
  - {name: 青屏县人民政府, role: defendant}
  - {name: 钟有财, role: third_party}
claims:
  - {words: [认定工伤决定, 青人社工认], by: 青屏县岭岚竹木制品有限公司, amount: null}
  - {words: [复议决定, 青政复], by: 青屏县岭岚竹木制品有限公司, amount: null}
  - {words: [重新作出], by: 青屏县岭岚竹木制品有限公司, amount: null}
witnesses:
  - {name: 雷美珠, party: 青屏县岭岚竹木制品有限公司}
  - {name: 吴炳泉, party: 钟有财}
exhibits:
  - {words: [考勤表], party: 青屏县岭岚竹木制品有限公司}
  - {words: [路线图], party: 青屏县岭岚竹木制品有限公司}
  - {words: [变更登记], party: 青屏县岭岚竹木制品有限公司}
  - {words: [认定申请表], party: 青屏县人力资源和社会保障局}
  - {words: [事故认定书], party: 青屏县人力资源和社会保障局}
  - {words: [停电通知], party: 青屏县人力资源和社会保障局}
  - {words: [举证通知书], party: 青屏县人力资源和社会保障局}
  - {words: [收费票据], party: 钟有财}
  - {words: [认定工伤决定书], optional: true}
  - {words: [行政复议决定书], optional: true}
