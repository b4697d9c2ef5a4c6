format: moot-case/2
id: bakery-roof
title: 惠子昂等诉西安半糖时光餐饮管理有限公司房屋租赁合同纠纷案
procedure: prc-civil
cause: 房屋租赁合同纠纷
event_date: '2023-04-01'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: 合同约定租期五年，月租金18000元，欠租满两个月的，出租人有权解除合同并收取两个月租金作为违约金。被告已连续六个月未付租金，经书面催告仍不支付，且至今占用商铺。漏水是被告擅自在屋顶开孔安装排烟管所致，与原告无关。
  name: 惠子昂
- id: plaintiff-2
  role: plaintiff
  name: 党晓楠
- id: defendant
  role: defendant
  pleading: 屋顶防水层年久失修，维修是出租人的义务。反诉原告四次通知，出租人均未维修，致两台烤炉进水报废，店铺无法营业。排烟管是经惠子昂同意后安装的，使用一年多从未渗漏。租赁物不能使用期间，承租人有权不付租金，本诉请求应予驳回。
  name: 西安半糖时光餐饮管理有限公司
  aliases:
  - 半糖公司
  - 西安半糖时光餐饮管理
  - 半糖公司
- id: third-party
  role: third_party
  pleading: 我公司只负责公共部位的日常巡查。2024年5月已发现屋面开裂并告知业主，因业主未同意动用维修资金而未能维修。我公司不应承担责任。
  name: 西安坊里物业服务有限公司
  aliases:
  - 西安坊里物业服务
claims:
- id: claim-1
  title: 解除原、被告签订的《商铺租赁合同》
  by: plaintiff
  elements:
  - id: element-1
    statement: 惠子昂与西安半糖时光餐饮管理有限公司之间的合同成立并有效
  - id: element-2
    statement: 西安半糖时光餐饮管理有限公司的违约已达到可以解除合同的程度
  order: 解除原、被告签订的《商铺租赁合同》
- id: claim-2
  title: 被告于十日内腾退并返还商铺
  by: plaintiff
  elements:
  - id: element-3
    statement: 西安半糖时光餐饮管理有限公司仍占用租赁物
  requires:
  - claim-1
  order: 被告于十日内腾退并返还商铺
- id: claim-3
  title: 支付2024年9月至2025年2月的欠付租金108000元
  by: plaintiff
  elements:
  - id: element-4
    statement: 惠子昂与西安半糖时光餐饮管理有限公司之间存在租赁合同关系
  - id: element-5
    statement: 西安半糖时光餐饮管理有限公司未按约支付租金
  amount: 108000
- id: claim-4
  title: 支付违约金36000元
  by: plaintiff
  elements:
  - element-1
  - id: element-6
    statement: 西安半糖时光餐饮管理有限公司未按约履行合同义务
  - id: element-7
    statement: 合同约定了违约金
  requires:
  - claim-3
  amount: 36000
  secondary: true
- id: claim-5
  title: 赔偿设备损失6.8万元
  by: defendant
  elements:
  - id: element-8
    statement: 西安半糖时光餐饮管理有限公司与惠子昂之间的合同成立并有效
  - id: element-9
    statement: 惠子昂未按约履行合同义务
  - id: element-10
    statement: 西安半糖时光餐饮管理有限公司因违约遭受了所主张的损失（赔偿设备损失6.8万元）
  amount: 68000
- id: claim-6
  title: 赔偿停业损失9万元
  by: defendant
  elements:
  - element-8
  - element-9
  - id: element-11
    statement: 西安半糖时光餐饮管理有限公司因违约遭受了所主张的损失（赔偿停业损失9万元）
  amount: 90000
- id: claim-7
  title: 退还押金54000元
  by: defendant
  elements:
  - id: element-12
    statement: 西安半糖时光餐饮管理有限公司已向惠子昂支付其要求退还的押金
  - id: element-13
    statement: 退还押金的条件已经成就
  amount: 54000
agreed:
- 双方于2023年4月10日签订租赁合同，半糖公司当日交付押金54000元。
- 2024年8月11日西安市区降暴雨，商铺操作间当晚进水。
- 半糖公司的租金付至2024年8月31日，商铺钥匙现仍由其持有。
exhibits:
- id: exhibit-1
  party: plaintiff
  kind: document
  exchanged: true
  label: 证据原1
  title: 不动产权证书
  text: 商铺为二原告共同共有
- id: exhibit-2
  party: plaintiff
  kind: document
  exchanged: true
  label: 证据原2
  title: 商铺租赁合同
  text: 第七条：主体结构由出租人维修；改动结构须经书面同意
- id: exhibit-3
  party: plaintiff
  kind: document
  exchanged: true
  label: 证据原3
  title: 催租律师函
  text: 2024年12月2日寄出，次日签收
- id: exhibit-4
  party: defendant
  kind: audiovisual
  exchanged: true
  label: 证据被1
  title: 漏水现场视频
  text: 时长两分钟，天花板三处滴水
- id: exhibit-5
  party: defendant
  kind: audiovisual
  exchanged: true
  label: 证据被2
  title: 与惠子昂的通话录音
  text: 惠子昂称“管子你们看着装”
- id: exhibit-6
  party: defendant
  kind: document
  exchanged: true
  label: 证据被3
  title: 烤炉购置发票
  text: 两台共6.8万元
- id: exhibit-7
  party: third-party
  kind: document
  exchanged: true
  label: 证据三1
  title: 屋面巡查记录
  text: 2024年5月16日记载“防水层多处开裂”
witnesses:
- id: witness-1
  party: plaintiff
  name: 雒建设
  role: 男，52岁，防水工
  statement:
  - 2024年9月初，惠先生叫我上屋顶看过。排烟管根部只打了一圈玻璃胶，已经脱开了，我认为水主要是从那里进去的。别的地方也有裂缝，我没有做闭水试验。我报价一万二，惠先生说该租户出，后来就没修。
- id: witness-2
  party: defendant
  name: 米若兰
  role: 女，27岁，烘焙店原店长
  statement:
  - 下暴雨那天晚上我在店里。漏得最厉害的地方在烤炉正上方，离排烟管有四五米远。我当晚就给房东打了电话，后来又打过三次。烤炉太重，我们没有搬，只盖了塑料布。停业以后，前厅还卖过半个月的饮料。
