format: moot-template/1
id: prc-tort
title: 侵权损害赔偿（过错责任）
procedure: prc-civil
cause: 侵权责任纠纷
cues: [侵权, 健康权, 医疗费, 受伤, 误工费, 事故, 财产损害, 生命权, 名誉权, 隐私权, 肖像权]
include: [_prc-limitation, _prc-challenges]
note: 本模板适用过错责任。法律规定过错推定或者无过错责任的，请在编辑器中调整举证责任。
claims:
  - {id: main, title: 赔偿损失, by: first, elements: [fault, causation, harm], money: optional, cues: [共计, 合计, 赔偿], law: [cc1165, cc1179],
    order: "被告{second}于本判决生效之日起十日内赔偿原告{first}{amount}"}
  - {id: own-fault, title: 原告自身有过错的抗辩, by: second, against: main, elements: own-fault, money: required, law: cc1173,
    cues: [自身…过错, 自行承担, 减轻]}
elements:
  - id: fault
    burden: first
    usual: true
    law: cc1165
    statement: 被告实施了侵害行为并有过错
    denial: 被告对损害的发生没有过错
    issue: 被告是否有过错
    topic: 事情发生的经过
    shown_by: 事故认定、监控录像或者目击证言
    cues: [过错, 注意义务]
    helps: [未尽, 未设置, 疏于, 违反, 全部责任, 主要责任, 殴打, 撞, 监控]
    hurts: [已尽, 无过错, 没有过错, 警示, 意外, 不慎]
    affirmed: [被告有过错, 被告没有尽到注意义务]
    denied: [被告没有过错, 这是意外]
    pro: [{title: 能预见能避免而未避免即有过错, speech: 对能够预见、能够避免的危险没有采取合理措施，就是过错。, cues: [本可以避免, 没有采取措施, 疏忽大意]}]
    con: [{title: 不能以结果推定过错, speech: 注意义务以合理为限，不能因为发生了损害就推定被告有过错。, cues: [已尽合理义务, 无法预见, 不能谁受伤谁有理]}]
  - id: causation
    burden: first
    law: cc1165
    statement: 原告的损害由被告的行为造成
    denial: 原告的损害与被告的行为没有因果关系
    issue: 损害与被告的行为有无因果关系
    topic: 受损的原因
    shown_by: 就诊记录或者鉴定意见
    cues: [因果关系]
    helps: [导致, 造成, 致使, 鉴定, 诊断, 病历]
    hurts: [旧伤, 自身疾病, 第三人, 无关]
    affirmed: [伤是被告造成的]
    denied: [损害与被告无关]
    pro: [{title: 没有该行为就不会有损害, speech: 没有被告的行为就不会发生损害，而这类行为通常足以造成这样的后果。, cues: [时间上紧密相连, 没有其他原因]}]
    con: [{title: 先后发生不等于因果, speech: 时间上的先后不等于因果关系，原告应当排除其他原因。, cues: [另有原因, 原有疾病, 没有鉴定]}]
  - id: harm
    burden: first
    law: cc1179
    statement: 原告遭受了损失{sum}
    denial: 原告主张的损失不能成立
    issue: 原告的损失如何认定
    topic: 损失的情况
    shown_by: 费用票据和收入证明
    cues: [损失]
    helps: [医疗费, 误工, 护理费, 票据, 发票, 维修费]
    hurts: [过高, 不合理, 没有票据]
    affirmed: [损失有票据为证]
    denied: [损失没有依据]
    pro: [{title: 合理费用应予赔偿, speech: 为治疗、康复或者修复支出的合理费用，以及因此减少的收入，都应赔偿。, cues: [实际支出, 必要费用]}]
    con: [{title: 损失须实际发生且合理, speech: 每一项损失都应实际发生，并且必要、合理。, cues: [过度医疗, 没有收入证明]}]
  - id: own-fault
    burden: second
    law: cc1173
    statement: 原告对损害的发生或者扩大也有过错
    denial: 原告自身没有过错
    issue: 原告自身是否有过错
    cues: [过失相抵]
    helps: [自身…过错, 未注意, 饮酒, 看手机]
    hurts: [正常行走, 无责任]
    pro: [{title: 受害人有过错的可以减责, speech: 被侵权人对损害的发生或者扩大有过错的，可以减轻侵权人的责任。, cues: [自己也不小心, 应当分担责任]}]
    con: [{title: 受害人的过错须由被告证明, speech: 被告要求减轻责任，应当证明原告有何过错及其对损害的作用。, cues: [原告已尽注意, 不能苛责受害人]}]
authorities:
  - {id: cc1165, dated: 2021-01-01, citation: 《中华人民共和国民法典》第一千一百六十五条, summary: 因过错侵害他人权益并造成损害的，承担侵权责任。}
  - {id: cc1173, dated: 2021-01-01, citation: 《中华人民共和国民法典》第一千一百七十三条, summary: 受害人也有过错的，可以减轻侵权人的责任。}
  - {id: cc1179, dated: 2021-01-01, citation: 《中华人民共和国民法典》第一千一百七十九条, summary: 人身损害须赔偿治疗康复的合理费用和误工损失等。}
