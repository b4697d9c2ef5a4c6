format: moot-case/2
id: teahouse-loan
title: 温启铭诉祁卫东等民间借贷纠纷案
procedure: prc-civil
cause: 民间借贷纠纷
event_date: '2023-03-01'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: '1.合同签订情况 | 2023年3月1日在原告家中签订借款合同

    2.借款金额

    约定：600000元

    实际提供：600000元，当日银行转账

    3.借款期限及利率 | 2023年3月1日至2024年9月30日，年利率12%

    4.还款情况 | 2024年2月29日归还本金150000元，并结清此前利息，此后未再还款

    5.保证情况 | 谷丰公司出具保证书，保证方式为连带责任保证，保证期间为到期后两年'
  name: 温启铭
- id: defendant
  role: defendant
  pleading: '借60万元属实。但除了他承认的15万元，2024年中秋节前我还在茶楼还过他现金8万元，应当扣除。

    本金算错了，利息也应重新计算。律师费太高，我不同意出。'
  name: 祁卫东
- id: defendant-2
  role: defendant
  name: 冀原市谷丰粮油贸易有限公司
  aliases:
  - 冀原市谷丰粮油贸易
  - 谷丰公司
claims:
- id: claim-1
  title: 偿还借款本金450000元
  by: plaintiff
  against:
  - defendant
  elements:
  - id: element-1
    statement: 温启铭与祁卫东之间存在借款合意
  - id: element-2
    statement: 温启铭已向祁卫东交付借款
  - id: element-3
    statement: 还款期限已经届满
  amount: 450000
- id: claim-2
  title: 利息截至2025年2月28日，尚欠利息54000元
  by: plaintiff
  elements:
  - id: element-4
    statement: 双方约定了利息，或者借款已经逾期
  requires:
  - claim-1
  amount: 54000
  secondary: true
- id: claim-3
  title: 是否主张担保权利
  by: plaintiff
  elements:
  - id: element-5
    statement: 保证人为该债务提供了保证
  requires:
  - claim-1
  order: 是否主张担保权利
exhibits:
- id: exhibit-1
  party: plaintiff
  kind: document
  purpose: 借款金额、期限、利率及费用负担的约定
  exchanged: true
  label: 证据1
  title: 借款合同
  text: 借款合同：借款金额、期限、利率及费用负担的约定
- id: exhibit-2
  party: plaintiff
  kind: document
  purpose: 已交付借款60万元
  exchanged: true
  label: 证据2
  title: 银行转账回单
  text: 银行转账回单：已交付借款60万元
- id: exhibit-3
  party: plaintiff
  kind: document
  purpose: 谷丰公司提供连带责任保证
  exchanged: true
  label: 证据3
  title: 保证书
  text: 保证书：谷丰公司提供连带责任保证
- id: exhibit-4
  party: plaintiff
  kind: document
  purpose: 担保经股东会同意
  exchanged: true
  label: 证据4
  title: 股东会决议
  text: 股东会决议：担保经股东会同意
- id: exhibit-5
  party: plaintiff
  kind: document
  purpose: 支出律师费18000元
  exchanged: true
  label: 证据5
  title: 委托代理合同及律师费发票
  text: 委托代理合同及律师费发票：支出律师费18000元
- id: exhibit-6
  party: defendant
  kind: document
  purpose: 我在2024年9月13日取现8万元
  exchanged: true
  label: 证据一
  title: 取款凭条一张
  text: 取款凭条一张：我在2024年9月13日取现8万元
- id: exhibit-7
  party: defendant
  kind: audiovisual
  exchanged: true
  label: 证据二
  title: 通话录音光盘一张，温启铭在电话中说过“那八万收到了”
  text: 我申请证人郝连生出庭作证，他的书面证言附后。
- id: exhibit-8
  party: plaintiff
  kind: document
  exchanged: true
  label: 证据6
  title: 另附
  text: 另附
witnesses:
- id: witness-1
  party: plaintiff
  name: 郝连生
  role: 在裕丰区开茶楼
  statement:
  - 我叫郝连生，男，1968年生，在裕丰区开茶楼，和双方都认识。去年中秋节前几天，祁卫东和温启铭在我二楼包间喝茶。我进去续水时看见祁卫东把一个纸袋交给温启铭，里面是成捆的钱，说“先还你这些”。具体多少我没有数。以上属实。
