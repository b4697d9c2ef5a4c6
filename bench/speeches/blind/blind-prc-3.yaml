format: moot-case/2
id: blind-prc-3
title: 邵文斌职务侵占案
procedure: prc-criminal
event_date: 2024-04-18
hearing_date: 2025-02-25
parties:
  - {id: jianchayuan, name: 临浦区人民检察院, role: prosecution, pleading: 邵文斌利用收款的职务便利，将公司货款十八万元占为己有。}
  - {id: shao, name: 邵文斌, role: defendant, pleading: 邵文斌是独立代理商，暂扣货款是为了抵销提成，没有非法占有目的，指控数额有误。}
claims:
  - id: embezzle
    title: 职务侵占罪
    by: jianchayuan
    against: [shao]
    elements:
      - {id: staff, statement: 邵文斌是瑞丰建材公司的工作人员。}
      - {id: position, statement: 邵文斌利用职务上的便利截留了货款。}
      - {id: intent, statement: 邵文斌具有非法占有货款的目的。}
      - {id: amount, statement: 邵文斌侵占的货款数额为十八万元。}
agreed:
  - 2024年2月至4月，三家客户向邵文斌支付了瓷砖货款。
  - 瑞丰建材公司于2024年6月3日报案。
  - 邵文斌于2024年6月10日接到电话通知后自行到派出所。
exhibits:
  - {id: contract, label: 证据一, party: jianchayuan, title: 劳动合同, stipulated: true, text: 瑞丰建材公司聘用邵文斌为区域销售经理，月底薪五千元，期限至2023年12月31日。邵文斌负责收取客户货款，应在三日内上交公司。}
  - {id: bank, label: 证据二, party: jianchayuan, title: 银行流水, stipulated: true, text: 三家客户共向邵文斌个人账户转入十八万元。邵文斌于4月20日用其中十一万元偿还个人网贷。邵文斌于4月25日向公司仓库房东转账三万元。公司每月向邵文斌发放工资五千元，直至2024年5月。}
  - {id: chat, label: 证据三, party: shao, title: 微信记录, stipulated: true, text: 2024年1月15日邵文斌对总经理贺建国说：去年的七万元提成再不发，我就从货款里扣。贺建国回复：年后再说。}
witnesses:
  - id: yin
    name: 尹红梅
    party: jianchayuan
    role: 瑞丰建材公司会计
    statement:
      - 我是瑞丰建材公司的会计。邵文斌每天到公司打卡。公司的收据本由他保管。5月对账时他告诉我客户还没有付款。我打电话问客户，才知道钱早已付清。
      - 他交回的收据本少了三张存根。公司确实欠他提成，但金额没有结算。公司从2024年1月起没有给他缴社保。他至今没有退钱。
  - id: lu
    name: 陆海涛
    party: shao
    role: 瑞丰建材公司前销售员
    statement:
      - 我在瑞丰建材公司做过两年销售。邵文斌的合同到期后没有续签。他同时还代理另一家公司的卫浴产品。销售员用个人账户收款在公司很常见。
      - 我听到贺建国让邵文斌先垫付三万元仓库租金。邵文斌说过提成结清就把余款交回。他没有换过手机号，也没有离开本市。我自己也因为提成和公司打过官司。
