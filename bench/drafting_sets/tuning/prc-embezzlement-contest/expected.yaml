cause: [职务侵占罪]
parties:
  - {name: 东屏市南湖区人民检察院, role: prosecution}
  - {name: 庞文杰, role: defendant}
claims:
  - {words: [职务侵占罪], by: 东屏市南湖区人民检察院, amount: null}
witnesses:
  - {name: 柴国庆, party: 东屏市南湖区人民检察院}
  - {name: 闻小雅, party: 庞文杰}
exhibits:
  - {words: [劳动合同], party: 东屏市南湖区人民检察院}
  - {words: [银行流水], party: 东屏市南湖区人民检察院}
  - {words: [会计鉴定], party: 东屏市南湖区人民检察院}
  - {words: [借款审批单], party: 庞文杰}
  - {words: [柴国庆], optional: true}
  - {words: [闻小雅], optional: true}
stipulations:
  - {words: [系公司出纳]}
