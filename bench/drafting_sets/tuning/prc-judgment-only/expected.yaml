cause: [劳动争议]
parties: [{name: 冉秋实, role: plaintiff}, {name: 江州云帆网络科技有限公司, role: defendant}]
claims:
  - {words: [赔偿金], by: 冉秋实, amount: 72000}
  - {words: [年休假], by: 冉秋实, amount: 5517.24}
  - {words: [离职证明], by: 冉秋实, amount: null}
exhibits:
  - {words: [劳动合同], party: 冉秋实}
  - {words: [工资流水], party: 冉秋实}
  - {words: [考勤记录], party: 江州云帆网络科技有限公司}
  - {words: [员工手册], party: 江州云帆网络科技有限公司}
