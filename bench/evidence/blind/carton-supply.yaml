format: moot-case/2
id: carton-supply
title: 瑞丰包装厂诉果乡源商贸有限公司买卖合同纠纷案
procedure: prc-civil
event_date: 2024-09-18
hearing_date: 2025-05-13
parties:
- id: ruifeng
  name: 瑞丰包装厂
  role: plaintiff
  pleading: 原告已按约交付纸箱，被告拖欠尾款六万六千元。
- id: guoxiang
  name: 果乡源商贸有限公司
  role: defendant
  pleading: 纸箱数量不足，强度不合格，被告有权拒付尾款。
claims:
- id: price
  title: 支付货款
  by: ruifeng
  against:
  - guoxiang
  amount: 66000
  elements:
  - id: goods-delivered
    statement: 瑞丰包装厂已交付全部两万只纸箱。
  - id: balance-unpaid
    statement: 果乡源公司尚有六万六千元货款未付。
- id: quality
  title: 质量不合格抗辩
  by: guoxiang
  defeats:
  - price
  elements:
  - id: defective
    statement: 纸箱交付时不符合约定的质量标准。
agreed:
- 双方于2024年8月26日签订纸箱购销合同。
- 果乡源公司已预付三万元。
exhibits:
- id: contract
  label: 证据一
  party: ruifeng
  title: 购销合同
  text: 第一条，供方供应五层瓦楞纸箱20000只，总价96000元。第三条，单箱抗压力不低于4000牛。第五条，余款于收货后三十日内付清。
- id: statement
  label: 证据二
  party: ruifeng
  title: 2024年10月31日对账单
  text: 9月18日送货20000只，已如数签收。截至本日需方尚欠货款66000元。需方在核对无误一栏加盖了财务专用章。
  purpose: 证明交货数量及欠款金额。
- id: test
  label: 证据三
  party: ruifeng
  title: 质量检验报告
  text: 样品为交货当日双方共同封存的纸箱十只。实测抗压力为4350至4600牛，全部符合合同要求。
witnesses:
- id: cao
  name: 曹志刚
  party: ruifeng
  role: 包装厂销售经理
  statement:
  - 我在厂里跑销售九年，货款收不回来要扣我的奖金。那天我跟车送了两万只，对方仓管点完数才签的字。这批货用的是新换的一家纸厂的原纸。
  - 十月我去催款，看见纸箱堆在露天，被雨淋得透湿。我前后催了四次，尾款至今没有到账。送货单原件搬办公室时弄丢了。
- id: yao
  name: 姚红
  party: guoxiang
  role: 果乡源公司经理
  statement:
  - 我们公司做猕猴桃批发，和瑞丰是第一次合作。收货那天我不在，后来听工人说好像少了几捆。十月发往广州的一车货，底层的箱子塌了两百多只。
  - 那阵子库房满了，纸箱在院子里放过十来天，赶上了两场雨。客户扣了我们的钱，所以剩下的六万六我压着没给。我们没有另外送检。
