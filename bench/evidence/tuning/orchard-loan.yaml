format: moot-case/2
id: orchard-loan
title: 孟庆山诉柳建华民间借贷纠纷案
procedure: prc-civil
event_date: 2023-04-02
hearing_date: 2025-03-10
parties:
- id: meng
  name: 孟庆山
  role: plaintiff
  pleading: 被告因承包果园向原告借款二十万元，原告当日转账交付。借期届满，被告至今未还。
- id: liu
  name: 柳建华
  role: defendant
  pleading: 果园遭了冰雹，被告无力还款，原告已口头同意延期。
claims:
- id: loan
  title: 偿还借款
  by: meng
  amount: 200000
  elements:
  - id: agreed
    statement: 孟庆山与柳建华之间存在借款合意
  - id: paid
    statement: 孟庆山已向柳建华交付借款
  - id: owing
    statement: 借款已经到期，柳建华尚未归还
exhibits:
- id: x1
  label: 证据一
  party: meng
  title: 借款协议
  purpose: 双方存在借款关系
  text: '甲方（出借人）：孟庆山

    乙方（借款人）：柳建华

    第一条 乙方向甲方借款人民币贰拾万元整，用于承包果园。

    第二条 借款期限一年，自2023年4月2日起至2024年4月1日止。

    第三条 月利率百分之一，到期还本付息。

    第四条 本协议履行中发生纠纷，由甲方住所地法院管辖。

    第五条 本协议一式两份，自签字之日起生效。

    甲方签字：孟庆山 乙方签字：柳建华'
- id: x2
  label: 证据二
  party: meng
  title: 农业银行转账凭证
  purpose: 借款已经交付
  text: '交易时间：2023年4月2日 10:15

    付款人：孟庆山

    收款人：柳建华

    金额：200,000.00元

    附言：借款

    交易状态：成功

    流水号：20230402000817'
- id: x3
  label: 证据三
  party: meng
  title: 短信记录
  text: '2024年5月3日 孟庆山：建华，钱过期一个月了，啥时候给我？

    2024年5月3日 柳建华：哥，今年果子不行，再缓我半年。

    2024年5月3日 孟庆山：缓不了，我也等着用。'
- id: x4
  label: 被告证据一
  party: liu
  title: 气象证明
  purpose: 果园受灾
  text: '县气象局证明：2023年6月9日下午，本县东部乡镇出现冰雹。

    特此证明。'
- id: x5
  label: 被告证据二
  party: liu
  title: 果园收入统计表
  purpose: 经营困难
  text: '年份 | 产量（吨） | 收入（元）

    2022 | 86 | 310000

    2023 | 21 | 64000'
