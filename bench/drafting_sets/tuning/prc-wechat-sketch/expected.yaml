parties:
  - {name: 农志强, role: plaintiff}
  - {name: 鼎盛装饰工程有限公司, role: defendant}
claims:
  - {words: [货款], by: 农志强, amount: 86000}
  - {words: [违约金], by: 农志强, amount: 5000}
witnesses:
  - {name: 黄阿弟, party: 农志强}
exhibits:
  - {words: [送货单], party: 农志强}
  - {words: [对账单], party: 农志强}
  - {words: [催款记录], party: 农志强}
