format: moot-case/2
id: tile-payment
title: 贺春生与澜州青石建材有限公司买卖合同纠纷上诉案
procedure: prc-civil-appeal
court: 澜州市中级人民法院
docket: （2025）澜01民终1893号
cause: 买卖合同纠纷
event_date: 2024-05-20
hearing_date: 2025-11-11
costs: 2200
clerk: 唐晓雯
summary: 包工头贺春生一审缺席，被判支付瓷砖款9.6万元。他上诉说从未收到传票，货款也早已付给了对方的业务员。二审可以维持、改判，也可以发回重审。
below:
  court: 澜州市青屏区人民法院
  docket: （2025）澜0102民初731号
  reasons: 青石公司已经交付瓷砖，贺春生签收后没有付款。贺春生经传票传唤，无正当理由拒不到庭，依法缺席判决。
  orders: [贺春生于判决生效之日起十日内向青石公司支付货款96000元]

parties:
  - id: appellant
    role: appellant
    name: 贺春生
    counsel: 邵静
    details: 男，1979年11月2日出生，汉族，住澜州市临港区新塘村
    pleading: 一审的传票寄到了我早已搬离的地址，我没有收到。货款96000元我已于2024年7月付给青石公司的业务员彭亮，彭亮一直代表公司收款。
    brief: 两条理由的结果不同：程序理由成立就发回重审，还要再打一审；只有付款理由成立才直接改判。不利情况：贺春生接过法院书记员的电话；他与彭亮另有一笔私人借款。
  - id: appellee
    role: appellee
    name: 澜州青石建材有限公司
    aliases: [青石公司]
    counsel: 顾明远
    pleading: 一审按合同约定的地址送达传票，程序合法。公司没有收到货款。彭亮无权收款，贺春生转给他的钱是两人之间的私人往来。请求驳回上诉，维持原判。
    brief: 合同写明了送达地址和收款账户，这是两道防线。不利情况：彭亮以前代收过两笔货款，公司都入了账；他2024年8月离职后失去联系。

claims:
  - id: paid
    title: 撤销原判，改判驳回青石公司的诉讼请求
    by: appellant
    law: [cc170, cc557]
    order: 撤销原判；驳回澜州青石建材有限公司的诉讼请求
    elements:
      - {id: paid-peng, statement: 贺春生转给彭亮的96000元是支付瓷砖货款}
      - {id: authority, statement: 彭亮有权代青石公司收取货款, law: [cc170]}
  - id: no-summons
    title: 一审违法缺席判决，应当发回重审
    by: appellant
    remands: true
    law: [cpl147]
    elements:
      - {id: unserved, statement: 一审法院没有向贺春生合法送达开庭传票, standard: clear_and_convincing}

authorities:
  - {id: cc170, citation: 《中华人民共和国民法典》第一百七十条, dated: 2021-01-01, summary: 工作人员在职权范围内以单位名义所为的行为对单位有效，对职权的限制不能对抗善意相对人。}
  - {id: cc557, citation: 《中华人民共和国民法典》第五百五十七条, dated: 2021-01-01, summary: 债务已经履行的，债权债务终止。}
  - {id: cpl147, citation: 《中华人民共和国民事诉讼法》第一百四十七条, dated: 2024-01-01, summary: 被告经传票传唤、无正当理由拒不到庭的，才可以缺席判决。}

agreed:
  - 2024年5月20日，青石公司向贺春生交付瓷砖一批，价款96000元。
  - 彭亮在2024年8月以前是青石公司的业务员。

exhibits:
  - {id: contract, label: 证据一, party: appellee, stipulated: true, title: 购销合同, text: 货款应付至公司账户，业务员无权收取货款。买方确认以青屏区果品街9号为接收诉讼文书的送达地址。}
  - {id: post, label: 证据二, party: appellee, stipulated: true, title: 一审送达回执, text: 开庭传票于2025年3月4日寄至青屏区果品街9号，由门卫代收。}
  - {id: transfer, label: 证据三, party: appellant, kind: electronic, exchanged: true, title: 银行转账凭证, text: 2024年7月8日，贺春生向彭亮转账96000元，附言为支付瓷砖货款。}
  - {id: receipts, label: 证据四, party: appellant, exchanged: true, title: 以往的收据两张, text: 2023年的两笔货款均由彭亮代青石公司收取，收据上盖有青石公司的财务章。}
  - {id: moved, label: 证据五, party: appellant, exchanged: true, title: 物业证明, text: 贺春生已于2024年10月搬离果品街9号。门卫代收的开庭传票没有转交给贺春生，已退回法院。}
  - {id: loan, label: 证据六, party: appellee, kind: electronic, title: 彭亮工作手机中的聊天记录, text: 2024年6月，彭亮催贺春生归还私人借款10万元。贺春生回复说下个月就把借款转给他。}

witnesses:
  - id: liang
    name: 梁小军
    party: appellant
    role: 贺春生工地上的材料员
    statement:
      - 我跟着贺春生干了五年，工资由他发。
      - 青石公司的货款一直是彭亮来收的，他们经理也说过把钱交给彭亮就行。
      - 2024年7月彭亮来工地催瓷砖款，贺春生当场把货款转给了他。
      - 他们两个人之间有没有借款，我不清楚。
  - id: tang
    name: 唐秀兰
    party: appellee
    role: 青石公司的会计
    statement:
      - 我是青石公司的会计。这笔96000元的货款没有进公司的账。
      - 公司从2024年起不许业务员收款，彭亮无权代公司收取货款。
      - 这项规定没有另外通知客户。
      - 一审开庭前，贺春生给我打过电话，说他收到了传票，但是不会去。
