format: moot-case/2
id: warehouse-dismissal
title: 马晓东诉恒途物流有限公司劳动争议案
procedure: prc-civil
event_date: 2025-03-20
hearing_date: 2025-10-28
parties:
- id: ma
  name: 马晓东
  role: plaintiff
  pleading: 公司未签书面劳动合同，又无故将其辞退，应支付二倍工资差额和赔偿金。
- id: hengtu
  name: 恒途物流有限公司
  role: defendant
  pleading: 双方签有劳动合同，原告连续旷工，公司解除合同合法。
claims:
- id: double-wage
  title: 未签合同的二倍工资差额
  by: ma
  against:
  - hengtu
  amount: 44000
  elements:
  - id: no-contract
    statement: 恒途公司未与马晓东订立书面劳动合同。
- id: dismissal
  title: 违法解除赔偿金
  by: ma
  against:
  - hengtu
  amount: 11000
  elements:
  - id: dismissed
    statement: 恒途公司单方解除了与马晓东的劳动关系。
- id: misconduct
  title: 严重违反规章制度
  by: hengtu
  defeats:
  - dismissal
  elements:
  - id: absent
    statement: 马晓东未经批准连续旷工三日以上。
agreed:
- 马晓东于2024年6月3日入职恒途公司，任叉车工，月工资5500元。
- 本案已经劳动仲裁前置程序。
exhibits:
- id: contract
  label: 证据一
  party: hengtu
  title: 劳动合同书
  text: 合同期限自2024年6月3日起至2026年6月2日止。连续旷工三日以上的，甲方可以解除本合同。落款处有公司印章及马晓东的签名、指印，日期为2024年6月5日。
  purpose: 证明双方已订立书面劳动合同。
- id: notice
  label: 证据二
  party: ma
  title: 解除劳动合同通知书
  text: 马晓东：你于3月10日至14日未到岗。公司决定自2025年3月20日起与你解除劳动合同。请于三日内交还工牌。
- id: leave
  label: 证据三
  party: ma
  title: 考勤系统审批记录
  text: 马晓东于3月7日申请3月10日至14日事假五天，事由为父亲手术。仓库主管丁海于当日审批同意。
  purpose: 证明原告已履行请假手续。
witnesses:
- id: xiaodong
  name: 马晓东
  party: ma
  role: 原告
  statement:
  - 我开叉车八年了，去年因为迟到被扣过两次钱。入职时我签过一沓材料，没细看，公司也没给我留一份。合同上的名字是我签的，手印也是我按的。
  - 我父亲三月做手术，我是等丁主管批了假才回老家的。3月17日我照常回来上班。20日人事把通知书给我，叫我以后不用来了，我从没提过辞职。
- id: qiu
  name: 邱丽
  party: hengtu
  role: 公司人事专员
  statement:
  - 我在恒途公司做人事四年，管着一百多人的考勤。马晓东的合同是入职第三天在我办公室签的。那一周他没有打卡记录，我就按旷工报了上去。
  - 辞退是总经理定的，通知书由我送达。事后我才看到主管批过假，按规定五天以内的假主管有权批准。丁海已经在五月离职。
