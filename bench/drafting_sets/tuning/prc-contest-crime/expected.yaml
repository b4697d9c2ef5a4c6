cause: [职务侵占]
parties: [{name: 瑞州市城关区人民检察院, role: prosecution}, {name: 郗某某, role: defendant}]
claims: [{words: [职务侵占罪], by: 瑞州市城关区人民检察院, amount: null}]
witnesses: [{name: 甘露, party: 瑞州市城关区人民检察院}, {name: 殷涛, party: 郗某某}]
exhibits:
  - {words: [劳动合同], party: 瑞州市城关区人民检察院}
  - {words: [鉴定意见], party: 瑞州市城关区人民检察院}
  - {words: [甘露], party: 瑞州市城关区人民检察院}
  - {words: [提成], party: 郗某某}
  - {words: [还款计划], party: 郗某某}
stipulations: [{words: [担任销售经理]}, {words: [至今未归还]}]
