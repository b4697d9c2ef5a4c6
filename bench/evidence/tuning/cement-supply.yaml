format: moot-case/2
id: cement-supply
title: 泰岳建材公司诉宏远建筑公司买卖合同纠纷案
procedure: prc-civil
event_date: 2024-03-05
hearing_date: 2025-05-12
parties:
- id: taiyue
  name: 泰岳建材公司
  role: plaintiff
  pleading: 原告依约供应水泥，被告尚欠货款十八万元，经催要未付。
- id: hongyuan
  name: 宏远建筑公司
  role: defendant
  pleading: 送货单上的签收人不是被告的员工，货款已经付清。
claims:
- id: price
  title: 支付货款
  by: taiyue
  amount: 180000
  elements:
  - id: agreed
    statement: 泰岳建材公司与宏远建筑公司之间存在买卖合同关系
  - id: delivered
    statement: 泰岳建材公司已按约交付货物
  - id: due
    statement: 货款已到支付期限，尚未付清
exhibits:
- id: x1
  label: 证据一
  party: taiyue
  title: 水泥购销合同
  purpose: 合同关系
  text: '合同编号：TY-2024-031

    一、供方向需方供应普通硅酸盐水泥，单价每吨400元。

    二、需方指定王强为收货人。

    三、每月对账，次月十日前付清上月货款。

    四、未尽事宜，双方另行协商。

    五、争议提交合同签订地人民法院解决。

    供方（盖章） 需方（盖章）'
- id: x2
  label: 证据二
  party: taiyue
  title: 送货单
  purpose: 已经交货
  text: '日期 | 品名 | 数量 | 签收人

    3月8日 | 水泥 | 400吨 | 王强

    4月2日 | 水泥 | 350吨 | 王强'
- id: x3
  label: 证据三
  party: taiyue
  title: 对账单
  purpose: 欠款数额
  text: '截至2024年6月30日，累计供货30万元。

    已付12万元，尚欠18万元。

    核对无误。宏远建筑公司财务专用章'
- id: x4
  label: 被告证据一
  party: hongyuan
  title: 银行回单
  purpose: 已经付款
  text: '付款人：宏远建筑公司

    金额：120,000元

    用途：水泥款

    打印时间：2025年2月1日'
