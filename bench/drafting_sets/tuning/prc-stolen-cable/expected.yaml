cause: [盗窃]
parties:
  - {name: 湖南省临沅市鹤洲区人民检察院, role: prosecution}
  - {name: 覃立波, role: defendant}
  - {name: 佘国梁, role: defendant}
claims:
  - {words: [盗窃], by: 湖南省临沅市鹤洲区人民检察院, amount: null}
  - {words: [隐瞒犯罪所得], by: 湖南省临沅市鹤洲区人民检察院, amount: null}
witnesses:
  - {name: 滕树生, party: 湖南省临沅市鹤洲区人民检察院}
  - {name: 向春桃, party: 湖南省临沅市鹤洲区人民检察院}
  - {name: 鲁德旺, party: 佘国梁}
exhibits:
  - {words: [液压剪], party: 湖南省临沅市鹤洲区人民检察院}
  - {words: [微信转账记录], party: 湖南省临沅市鹤洲区人民检察院}
  - {words: [前科材料], party: 湖南省临沅市鹤洲区人民检察院, optional: true}   # if entry 2 is split
  - {words: [证言], party: 湖南省临沅市鹤洲区人民检察院}
  - {words: [供述], party: 湖南省临沅市鹤洲区人民检察院}
  - {words: [价格认定], party: 湖南省临沅市鹤洲区人民检察院}
  - {words: [勘验笔录], party: 湖南省临沅市鹤洲区人民检察院}
  - {words: [监控视频], party: 湖南省临沅市鹤洲区人民检察院}
  - {words: [备案证明], party: 佘国梁}
  - {words: [报价单], party: 佘国梁}
