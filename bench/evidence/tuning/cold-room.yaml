format: moot-case/2
id: cold-room
title: 宁波澄屿冷链设备有限公司诉嘉兴禾满仓生鲜配送有限公司承揽合同纠纷案
procedure: prc-civil
cause: 承揽合同纠纷
event_date: '2024-03-12'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: '2024年3月12日，原、被告签订《冷库定作安装合同》，约定由原告按被告要求定作并安装低温冷库两间，总价96.5万元；签约时付30%，设备进场时付30%，余款于验收后三十日内付清；违约方承担守约方的律师费。被告已付前两期款项共57.9万元。

    施工期间，被告现场负责人要求加装电动平移门两樘，双方确认价款为27,400元。2024年8月1日，冷库调试完毕，被告仓储主管在验收单上签字，次日即入货使用至今。

    付款期限届满后，原告多次催要，被告先称资金紧张，自2024年11月起又称库温不达标，拒不付款。原告认为，原告已交付工作成果并经验收，被告应依约支付报酬。依照《中华人民共和国民法典》第五百七十七条、第七百八十二条之规定，提起诉讼，请依法判如所请。'
  name: 宁波澄屿冷链设备有限公司
  aliases:
  - 宁波澄屿冷链设备
- id: defendant
  role: defendant
  pleading: '答辩人对签订合同及已付款57.9万元的事实没有异议，但余款的付款条件尚未成就。合同约定，验收须经连续七十二小时满载运行，库温稳定在零下十八摄氏度以下。2024年8月1日仅空载开机半天，仓储主管签字只是确认设备到场，其无权代表公司验收。

    冷库存在质量问题。二号库自2024年8月中旬起多次升至零下九摄氏度，答辩人三次报修，被答辩人仅上门一次。答辩人只得另请他人维修，支出4.2万元。对由此造成的货损，答辩人保留另案起诉的权利。

    电动平移门已包含在合同总价之内，不应另行计费。

    答辩人没有违约，不应承担利息和律师费。

    综上，请求驳回被答辩人的全部诉讼请求。'
  name: 嘉兴禾满仓生鲜配送有限公司
  aliases:
  - 嘉兴禾满仓生鲜配送
claims:
- id: claim-1
  title: 支付剩余工程款人民币38.6万元
  by: plaintiff
  elements:
  - id: element-1
    statement: 宁波澄屿冷链设备有限公司与嘉兴禾满仓生鲜配送有限公司订立了合同
  - id: element-2
    statement: 宁波澄屿冷链设备有限公司已经完工，并向嘉兴禾满仓生鲜配送有限公司交付使用
  - id: element-3
    statement: 约定的付款条件已经成就，价款尚未付清
  amount: 386000
- id: claim-2
  title: 支付逾期付款利息
  by: plaintiff
  elements:
  - element-1
  - element-2
  - element-3
  requires:
  - claim-1
  secondary: true
  order: 支付逾期付款利息
- id: claim-3
  title: 支付增项费用27,400元
  by: plaintiff
  elements:
  - id: element-4
    statement: 嘉兴禾满仓生鲜配送有限公司要求或者同意了合同之外的增项
  - element-2
  amount: 27400
- id: claim-4
  title: 承担原告支出的律师费18,000元
  by: plaintiff
  elements:
  - id: element-5
    statement: 双方约定律师费由违约的一方承担
  - id: element-6
    statement: 宁波澄屿冷链设备有限公司已实际支出该项费用（承担原告支出的律师费18,000元）
  requires:
  - claim-1
  amount: 18000
  secondary: true
- id: defence-1
  title: 质量不合格，应减少价款
  by: defendant
  elements:
  - id: element-7
    statement: 冷库存在质量问题
  defeats:
  - claim-1
  reduces_by: 0
agreed:
- 嘉兴禾满仓生鲜配送有限公司对签订合同及已付款57.9万元的事实没有异议。
exhibits:
- id: exhibit-1
  party: plaintiff
  kind: document
  purpose: 双方存在承揽关系，约定了价款、付款期限及律师费的负担
  exchanged: true
  label: 证据1
  title: 《冷库定作安装合同》
  text: 《冷库定作安装合同》：双方存在承揽关系，约定了价款、付款期限及律师费的负担
- id: exhibit-2
  party: plaintiff
  kind: document
  purpose: 加装两樘电动平移门，价款27,400元
  exchanged: true
  label: 证据2
  title: 工程变更签证单
  text: 工程变更签证单：加装两樘电动平移门，价款27,400元
- id: exhibit-3
  party: plaintiff
  kind: document
  purpose: 冷库于2024年8月1日验收合格
  exchanged: true
  label: 证据3
  title: 竣工验收单
  text: 竣工验收单：冷库于2024年8月1日验收合格
- id: exhibit-4
  party: plaintiff
  kind: electronic
  purpose: 被告仅付款57.9万元
  exchanged: true
  label: 证据4
  title: 银行电子回单两张
  text: 银行电子回单两张：被告仅付款57.9万元
- id: exhibit-5
  party: plaintiff
  kind: document
  purpose: 原告于2024年10月9日书面催款
  exchanged: true
  label: 证据5
  title: 催款函及快递签收记录
  text: 催款函及快递签收记录：原告于2024年10月9日书面催款
- id: exhibit-6
  party: plaintiff
  kind: document
  purpose: 原告支出律师费18,000元
  exchanged: true
  label: 证据6
  title: 委托代理合同及律师费发票
  text: 委托代理合同及律师费发票：原告支出律师费18,000元
- id: exhibit-7
  party: defendant
  kind: audiovisual
  purpose: 库温多次不达标
  exchanged: true
  label: 证据一
  title: 二号库温度监控记录
  text: 二号库温度监控记录：库温多次不达标
- id: exhibit-8
  party: defendant
  kind: electronic
  purpose: 被告及时提出了质量异议
  exchanged: true
  label: 证据二
  title: 报修微信聊天截图
  text: 报修微信聊天截图：被告及时提出了质量异议
- id: exhibit-9
  party: defendant
  kind: document
  purpose: 被告支出维修费4.2万元
  exchanged: true
  label: 证据三
  title: 第三方维修发票
  text: 第三方维修发票：被告支出维修费4.2万元
witnesses:
- id: witness-1
  party: plaintiff
  name: 岑永康
  role: 个体制冷安装工
  statement:
  - 我叫岑永康，男，1983年5月生，住宁波市镇海区，是个体制冷安装工，受澄屿公司委托参加了禾满仓公司冷库的安装调试。
  - 2024年8月1日上午八点开机，到下午三点，两间库都降到了零下二十度。对方仓储主管老范看了温度表，给他们沈总打了电话，然后在验收单上签了字。当时库里没有货。9月份我去修过一次，看到二号库的门一直开着装车，货堆得把冷风机都挡住了，我当场提醒过他们。
- id: witness-2
  party: defendant
  name: 陆巧云
  role: 嘉兴禾满仓生鲜配送有限公司夜班库管员
  statement:
  - 我每晚两次抄记库温。从2024年8月中旬开始，二号库夜里关着门也降不下来，最高到过零下九度，库板接缝处一直滴水。一号库装的货一样多，就没有这个问题。我向主管范志强反映过多次。8月1日白天我不在场，签字的经过我不清楚。
