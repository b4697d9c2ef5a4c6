parties:
  - {name: 泰宁县顺发木业有限公司, role: plaintiff}
  - {name: 泰宁县人力资源和社会保障局, role: defendant}
  - {name: 泰宁县人民政府, role: defendant}
  - {name: 盛阿毛, role: third_party}
claims:
  - {words: [认定工伤决定书], by: 泰宁县顺发木业有限公司, amount: null}
  - {words: [行政复议决定书], by: 泰宁县顺发木业有限公司, amount: null}
  - {words: [重新作出], by: 泰宁县顺发木业有限公司, amount: null}
witnesses:
  - {name: 涂根生, party: 泰宁县顺发木业有限公司}
exhibits:
  - {words: [考勤表], party: 泰宁县顺发木业有限公司}
  - {words: [门禁记录], party: 泰宁县顺发木业有限公司}
  - {words: [申请表], party: 泰宁县人力资源和社会保障局}
  - {words: [事故认定书], party: 泰宁县人力资源和社会保障局}
  - {words: [路线图], party: 泰宁县人力资源和社会保障局}
