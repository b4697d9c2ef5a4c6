format: moot-template/1
id: prc-contract
title: 合同违约（通用）
procedure: prc-civil
cause: 合同纠纷
include: [_prc-penalty, _prc-paid, _prc-limitation, _prc-challenges]
note: 这是合同纠纷的通用模板。案由不同的，请更换模板，或者在编辑器中修改要件。
claims:
  - {id: main, title: 承担违约责任, by: first, elements: [contract, breach, loss], money: optional, cues: [支付, 赔偿, 返还, 退还],
    law: [cc509, cc577], order: "被告{second}于本判决生效之日起十日内向原告{first}支付{amount}"}
  - {id: penalty, title: 支付违约金, by: first, elements: breach, requires: main, secondary: true, money: required, cues: [违约金], law: cc585,
    order: "被告{second}于本判决生效之日起十日内支付原告{first}违约金{amount}"}
  - {id: force-majeure, title: 不可抗力免责的抗辩, by: second, against: main, elements: excused, law: cc590, cues: [不可抗力]}
elements:
  - id: contract
    burden: first
    presumed: true
    law: cc465
    statement: 原、被告之间的合同成立并有效
    denial: 原告主张的合同对被告没有约束力
    issue: 合同是否成立并有效
    topic: 订立合同的经过
    shown_by: 合同文本
    cues: [合同效力, 合同关系]
    helps: [签订, 订立, 合同书, 协议, 约定]
    hurts: [无效, 未签订, 未成立, 无权代理, 欺诈]
    affirmed: [合同合法有效]
    denied: [合同无效, 合同没有成立]
    pro: [{title: 依法成立的合同有约束力, speech: 依法成立的合同受法律保护。主张合同无效的一方，应当证明无效的事由。, cues: [真实意思表示, 已经实际履行, 契约必须遵守]}]
    con: [{title: 合同的成立和内容须由原告证明, speech: 合同只约束当事人，其成立和具体内容都应由原告证明。, cues: [合同相对性, 没有达成一致, 约定不明]}]
  - id: breach
    burden: first
    usual: true
    law: [cc509, cc577]
    statement: 被告未按约履行合同义务
    denial: 被告不构成违约
    issue: 被告是否违约
    topic: 合同的履行情况
    shown_by: 履行记录和催告函
    cues: [违约, 履行]
    helps: [拖欠, 逾期, 未支付, 未按, 拒绝, 拒不, 催告, 催要, 未履行]
    hurts: [已履行, 已经履行, 原告…违约, 原告未, 同意延期, 变更, 有权拒]
    affirmed: [被告违约了, 被告没有按合同办]
    denied: [被告没有违约, 是原告违约在先]
    pro: [{title: 应当按约全面履行, speech: 当事人应当按照约定全面履行义务。被告说已经履行或者有权拒绝的，应当举证。, cues: [没有履行的证据, 多次催告仍不履行, 违背诚信]}]
    con: [{title: 违约须对照约定和履行顺序认定, speech: 是否违约，要对照具体条款和双方履行的先后；原告自己未履行的，被告可以相应拒绝。, cues: [先履行抗辩权, 同时履行, 条件没有成就]}]
  - id: loss
    burden: first
    law: cc584
    statement: 原告请求的款项{sum}有合同或者法律依据
    denial: 原告请求的款项没有依据
    issue: 原告请求的款项{sum}是否有依据
    topic: 欠款或者损失的数额
    shown_by: 结算单或者损失的凭证
    cues: [数额, 计算]
    helps: [损失, 结算, 对账, 尚欠, 发票, 共计]
    hurts: [过高, 扩大, 无法预见, 没有损失, 未结算]
    affirmed: [数额有凭有据]
    denied: [损失没有依据, 金额过高]
    pro: [{title: 赔偿包括可得利益, speech: 违约方应当付清欠款，并赔偿违约造成的损失，包括履行后可以获得的利益。, cues: [填平损失, 按合同计算, 订约时可以预见]}]
    con: [{title: 损失须证明且可以预见, speech: 损失应由原告证明，而且不得超过订立合同时可以预见的范围。, cues: [可预见规则, 只是估算, 没有实际发生]}]
  - id: excused
    burden: second
    law: cc590
    statement: 被告未能履行系不可抗力所致
    denial: 被告不能以不可抗力免责
    issue: 被告能否以不可抗力免责
    cues: [免责]
    helps: [不可抗力, 疫情, 灾害, 不可预见]
    hurts: [商业风险, 未通知]
    pro: [{title: 应按不可抗力的影响免责, speech: 因不可抗力不能履行的，应当根据其影响免除责任。, cues: [无法预见无法避免, 客观原因]}]
    con: [{title: 免责须有因果关系并及时通知, speech: 被告应当证明该事件确使合同不能履行，并且已经及时通知。, cues: [属于商业风险, 迟延在先, 没有及时通知]}]
authorities:
  - {id: cc465, dated: 2021-01-01, citation: 《中华人民共和国民法典》第四百六十五条, summary: 依法成立的合同受保护，原则上只约束当事人。}
  - {id: cc509, dated: 2021-01-01, citation: 《中华人民共和国民法典》第五百零九条, summary: 须按约定全面、诚信地履行。}
  - {id: cc577, dated: 2021-01-01, citation: 《中华人民共和国民法典》第五百七十七条, summary: 不履行或履行不合约定的，须继续履行、补救或赔偿。}
  - {id: cc584, dated: 2021-01-01, citation: 《中华人民共和国民法典》第五百八十四条, summary: 违约赔偿含可得利益，以订约时可预见的损失为限。}
  - {id: cc590, dated: 2021-01-01, citation: 《中华人民共和国民法典》第五百九十条, summary: 因不可抗力不能履行的，按其影响免责，但须及时通知并证明。}
