cause: [工伤保险资格认定]
parties:
- {name: 桑玉梅, role: plaintiff}
- {name: 沅泽市人力资源和社会保障局, role: defendant}
- {name: 沅泽市人民政府, role: defendant}
- {name: 沅泽洁邻物业服务有限公司, role: third_party}
claims:
- words: [不予认定工伤, 316号]
  by: 桑玉梅
  amount: null
- words: [行政复议决定, 88号]
  by: 桑玉梅
  amount: null
- words: [重新作出]
  by: 桑玉梅
  amount: null
witnesses:
- {name: 练秋菊, party: 桑玉梅}
- {name: 仉海波, party: 沅泽洁邻物业服务有限公司}
exhibits:
- words: [劳动合同]
  party: 桑玉梅
- words: [事故认定书]
  party: 桑玉梅
- words: [出院记录]
  party: 桑玉梅
- words: [聊天截图]
  party: 桑玉梅
- words: [申请表]
  party: 沅泽市人力资源和社会保障局
- words: [举证通知书]
  party: 沅泽市人力资源和社会保障局
- words: [打卡明细]
  party: 沅泽市人力资源和社会保障局
- words: [路线图]
  party: 沅泽市人力资源和社会保障局
- words: [员工手册]
  party: 沅泽洁邻物业服务有限公司
- words: [签到表]
  party: 沅泽洁邻物业服务有限公司
- words: [不予认定工伤决定书]
  optional: true
- words: [行政复议决定书]
  optional: true
