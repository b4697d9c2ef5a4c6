format: moot-case/2
id: early-finish
title: 海岱恒拓包装制品有限公司诉海岱市人力资源和社会保障局工伤保险资格认定案
procedure: prc-administrative
cause: 工伤保险资格认定
event_date: '2024-08-07'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: 第三人系原告模切车间工人。2024年8月7日，其未经请假于16时许提前离厂，16时25分在滨河路被轿车撞伤。滨河路并非其回家的必经之路，其当日系外出办理私事，不属于《工伤保险条例》第十四条第六项规定的“上下班途中”。被告未到厂核实，即于10月21日认定工伤，主要证据不足，程序违法。
  name: 海岱恒拓包装制品有限公司
  aliases:
  - 海岱恒拓包装制品
- id: defendant
  role: defendant
  pleading: '认定事实清楚。事发当日车间设备检修，班组提前收工。宫丽华顺路买菜后回家，属于合理时间、合理路线，且其在事故中无责任。即使存在早退，也仅属劳动纪律问题。

    程序合法。我局于2024年9月2日受理，依法通知原告举证，在六十日内作出决定并送达。

    综上，请求驳回原告的诉讼请求。'
  name: 海岱市人力资源和社会保障局
- id: third-party
  role: third_party
  pleading: '我是第三人宫丽华。我同意人社局的意见。出事那天是班长通知收工我才走的，买完菜就要回家做饭，不是办私事。请法院驳回公司的起诉。

    第三人：宫丽华'
  name: 宫丽华
claims:
- id: claim-1
  title: 撤销被告作出的海人社工认字〔2024〕第612号认定工伤决定
  by: plaintiff
  elements:
  - id: element-1
    statement: 被诉决定对劳动关系和用人单位的认定正确
    burden: defendant
  - id: element-2
    statement: 被诉决定对是否属于工伤的认定有证据支持
    burden: defendant
  - id: element-3
    statement: 被诉决定符合法定程序
    burden: defendant
  needs: any
  order: 撤销被告作出的海人社工认字〔2024〕第612号认定工伤决定
- id: claim-2
  title: 责令被告重新作出行政行为
  by: plaintiff
  elements:
  - element-1
  - element-2
  - element-3
  needs: any
  requires:
  - claim-1
  order: 责令被告重新作出行政行为
exhibits:
- id: exhibit-1
  party: plaintiff
  kind: document
  purpose: 第三人早退一个半小时
  exchanged: true
  label: 证据1
  title: 八月份考勤记录
  text: 八月份考勤记录：第三人早退一个半小时
- id: exhibit-2
  party: plaintiff
  kind: document
  purpose: 离岗须书面请假
  exchanged: true
  label: 证据2
  title: 员工手册及签收页
  text: 员工手册及签收页：离岗须书面请假
- id: exhibit-3
  party: plaintiff
  kind: document
  purpose: 事发地点偏离回家路线。原告申请车间主任毕守义出庭作证，证明当日无人批准第三人离岗
  exchanged: true
  label: 证据3
  title: 导航路线截图
  text: 导航路线截图：事发地点偏离回家路线。原告申请车间主任毕守义出庭作证，证明当日无人批准第三人离岗
- id: exhibit-4
  party: third-party
  kind: electronic
  purpose: 班长15时52分通知提前收工
  exchanged: true
  label: 宫丽华证据1
  title: 班组微信群聊天记录
  text: 班组微信群聊天记录：班长15时52分通知提前收工
- id: exhibit-5
  party: third-party
  kind: document
  purpose: 我一直住在南泊村
  exchanged: true
  label: 宫丽华证据2
  title: 村委会居住证明
  text: 村委会居住证明：我一直住在南泊村
- id: exhibit-6
  party: defendant
  kind: document
  purpose: 第三人依法提出申请
  exchanged: true
  label: 海岱市人力资源和社会保障局证据1
  title: 工伤认定申请表
  text: 工伤认定申请表：第三人依法提出申请
- id: exhibit-7
  party: defendant
  kind: document
  purpose: 存在劳动关系
  exchanged: true
  label: 海岱市人力资源和社会保障局证据2
  title: 劳动合同书
  text: 劳动合同书：存在劳动关系
- id: exhibit-8
  party: defendant
  kind: document
  purpose: 第三人无责任
  exchanged: true
  label: 海岱市人力资源和社会保障局证据3
  title: 道路交通事故认定书
  text: 道路交通事故认定书：第三人无责任
- id: exhibit-9
  party: defendant
  kind: document
  purpose: 已保障原告举证权利
  exchanged: true
  label: 证据4
  title: 限期举证通知书及送达回证
  text: 限期举证通知书及送达回证：已保障原告举证权利
- id: exhibit-10
  party: defendant
  kind: document
  purpose: 当日提前收工
  exchanged: true
  label: 证据5
  title: 调查笔录（于小燕）
  text: 调查笔录（于小燕）：当日提前收工
- id: exhibit-11
  party: defendant
  kind: document
  purpose: 被诉行为的内容
  exchanged: true
  label: 证据6
  title: 认定工伤决定书
  text: 认定工伤决定书：被诉行为的内容
witnesses:
- id: witness-1
  party: plaintiff
  name: 毕守义
  statement:
  - 我叫毕守义。
- id: witness-2
  party: defendant
  name: 于小燕
  role: 恒拓公司模切车间工人
  statement:
  - 问：8月7日你们几点下班？答：平时五点半。那天机器检修，不到四点班长就说可以走了。
  - 她常走滨河路，那边有个菜市场，多绕不了五分钟。被调查人签名：于小燕
