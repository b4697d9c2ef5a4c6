cause: [职务侵占]
parties:
- {name: 湖南省株洲市芦淞区人民检察院, role: prosecution}
- {name: 蒯立新, role: defendant}
- {name: 麻春桃, role: defendant}
claims:
- words: [职务侵占]
  by: 湖南省株洲市芦淞区人民检察院
  amount: null
- words: [隐瞒犯罪所得]
  by: 湖南省株洲市芦淞区人民检察院
  amount: null
witnesses:
- {name: 晏海波, party: 湖南省株洲市芦淞区人民检察院}
- {name: 邝小菊, party: 湖南省株洲市芦淞区人民检察院}
- {name: 谷长顺, party: 蒯立新}
exhibits:
- words: [羽绒服]
  party: 湖南省株洲市芦淞区人民检察院
- words: [劳动合同, 岗位职责说明]
  party: 湖南省株洲市芦淞区人民检察院
- words: [报废审批单, 微信转账记录]
  party: 湖南省株洲市芦淞区人民检察院
- words: [晏海波, 邝小菊, 证言]
  party: 湖南省株洲市芦淞区人民检察院
- words: [供述和辩解]
  party: 湖南省株洲市芦淞区人民检察院
- words: [价格认定结论书]
  party: 湖南省株洲市芦淞区人民检察院
- words: [监控视频]
  party: 湖南省株洲市芦淞区人民检察院
- words: [现场照片]
  party: 蒯立新
- words: [退赔收据]
  party: 蒯立新
- words: [询问笔录]
  party: 湖南省株洲市芦淞区人民检察院
  optional: true
