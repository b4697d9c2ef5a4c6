cause: [劳动争议]
parties:
  - {name: 芮红, role: plaintiff}
  - {name: 海州蓝湾酒店管理有限公司, role: defendant}
claims:
  - {words: [存在劳动关系], by: 芮红, amount: null}
  - {words: [赔偿金], by: 芮红, amount: 66000}
  - {words: [年休假], by: 芮红, amount: 2758.62}
  - {words: [出具], by: 芮红, amount: null}
witnesses:
  - {name: 卓玉兰, party: 芮红}
  - {name: 贝小松, party: 芮红}
exhibits:
  - {words: [劳动合同], party: 芮红}
  - {words: [解除通知书], party: 芮红}
  - {words: [工资流水], party: 芮红}
  - {words: [员工手册], party: 海州蓝湾酒店管理有限公司}
  - {words: [考勤记录], party: 海州蓝湾酒店管理有限公司}
