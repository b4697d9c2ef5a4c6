court: 模拟法庭
docket: （模拟）第1号
judge: {one: 方正清, two: 林致远, three: 许明澜}
counsel: {first: 陈思齐, second: 周慎行}
title: {civil: "{first}诉{second}{cause}案", criminal: "{second}被控{cause}案"}
called: {plaintiff: 原告, defendant: 被告, prosecution: 公诉机关, defence: 被告人, government: 检方, appellant: 上诉人,
  appellee: 被上诉人}
unnamed: {plaintiff: 甲某, defendant: 乙某, prosecution: 某人民检察院, defence: 某甲}
label: {plaintiff: "原告证据{number}", defendant: "被告证据{number}", prosecution: "控方证据{number}", defence: "辩方证据{number}"}
exhibit_name: "{label}《{title}》"
assumed_pleading: （材料中没有这一方的书面意见，以下立场为假设。）{list}。
cited_in_papers: 当事人在材料中援引，未作摘要。
aliases: [微信|聊天记录, 转账|银行流水|回单|汇款凭证, 借条|借据|欠条, 合同|协议, 录音|通话记录, 监控|录像|视频, 鉴定|检测报告|检验报告, 邮件|电子邮件, 照片|图片]
background: 本案的背景事实
no_text: （材料中只提到《{title}》，没有其内容。）
no_amount: （数额另行核定）
cut_short: （以下从略，全文见所附材料。）
comment: 对真实性不持异议，但不认可证明目的。{remark}
no_remark: 它不能证明{stance}。

disputed:
  title: "{title}中有争议的{sum}"
  order: 被告{second}于本判决生效之日起十日内另向原告{first}支付双方有争议的{amount}

witness:
  role: 本案证人
  topic: 身份
  ask: 请说明你的姓名和身份。
  answer: 我叫{name}，{role}。
  cues: 你叫什么名字|介绍一下自己|你是做什么的|从事什么工作|和本案是什么关系
  background: 事情的经过
  about: 关于{topic}，请把你知道的情况讲一下。
confront:
  topic: 与在案事实不一致之处
  ask: 在案材料记载“{fact}”。对此你如何解释？
  answer: 这一点我解释不了。我只能说：{line}

brief:
  main: 胜负在于让法庭认定：{list}。
  burden: 我方须举证证明：{list}。
  law: 发言时援引法律依据，会增加说服力：{list}。
  use: 可以利用的矛盾：一处说“{one}”，另一处却是“{other}”。
  beware: 须防对方利用的矛盾：一处说“{one}”，另一处却是“{other}”。
  public_only: 本提纲仅依据公开材料拟定。材料没有记载的情况只能作为假设提出，不得当作事实陈述。
  fact: "{text}（{name}，第{page}页第{line}行）。"
  supposed: 假设（材料中没有依据）：{text}
supposed:
  title: （假设）{text}
  speech: 以下只是假设，在案材料尚不能证实：{text}
  finding: 以下主张属于假设，没有在案材料佐证：{text}

opening: {trial: "我方将说明：{list}。"}
closing:
  prc-civil: {first: 综上，请求法庭支持原告的诉讼请求。, second: 综上，请求法庭采纳被告的答辩意见，依法裁判。}
  prc-administrative: {first: 综上，被诉行政行为不合法，请求依法撤销。, second: 综上，被诉行政行为合法，请求驳回原告的诉讼请求。}
  prc-criminal: {first: 综上，本案事实清楚，证据确实、充分，请依法判处。, second: 综上，指控不能成立，请依法宣告被告人无罪。}

according_to: "{who}称，{text}"
point:
  exhibit:
    title: "{title}：{short}"
    speech: "{name}载明“{words}”，可见{purpose}。"
    finding: "{title}载明“{words}”。"
  listed:
    title: "{title}：{short}"
    speech: "{name}可以证明{purpose}。"
    finding: "{title}用以证明{purpose}。"
  described:
    title: "{title}：{short}"
    speech: ["请法庭注意{title}：{words}。", "再看{title}：{words}。"]
    finding: "{words}。"
  testimony:
    title: "{name}的当庭陈述"
    speech: "{name}当庭陈述：“{words}。”可见{stance}。"
    finding: "{name}当庭陈述“{words}”。"
  pleaded:
    title: "{short}"
    speech: "{words}。"
    finding: "{who}称，{words}。"
  told:
    title: "{short}"
    speech: ["请法庭注意这一事实：{words}。", "在案材料还记载，{words}。"]
    finding: 在案材料记载，{words}。
  own_clash:
    title: "{who}对{shown}与{said}的陈述前后矛盾"
    speech: "{who}在同一份书面意见中先说“{other}”，又说“{one}”。{shown}与{said}不能同时为真，应以其先前承认的{shown}为准。"
    finding: "{who}先称{shown}，后改称{said}，陈述前后矛盾。"
  exhibit_clash:
    title: "{who}所称{said}与{title}不符"
    speech: "{who}称“{one}”，而{title}记载的是“{other}”。两者不符，应以{shown}为准。"
    finding: "{who}所称{said}与{title}记载的{shown}不符。"
  witness_clash:
    title: "{name}的陈述与在案事实矛盾"
    speech: "{name}说“{one}”，而在案材料记载“{other}”。其陈述与在案事实矛盾，不足采信。"
    finding: "{name}的陈述与在案材料记载的“{other}”不符。"
  clash_cues: 前后矛盾|自相矛盾|先承认后改口|已经自认|两个数字对不上|陈述不一致|与证据不符

burden:
  holder:
    title: 全案证据相互印证
    speech: 在案材料应当结合起来看。它们相互印证，{other}只是否认，没有提出足以推翻的相反证据，应当认定{statement}。
    finding: 在案材料相互印证，{other}未提出足以推翻的相反证据。
    cues: 形成完整证据链|相互印证|对方没有相反证据|只是口头否认|综合全案证据|达到证明标准
  other:
    title: 对方未完成举证
    speech: 这一点的举证责任在{other}。现有材料没有达到{standard}的证明标准，不利后果应由其承担。
    finding: "{other}对此负有举证责任，其举证尚不充分。"
    cues: 举证不能|谁主张谁举证|证据不足|没有任何证据|口说无凭|未达到证明标准|承担不利后果

missing:
  no_public: 还没有任何材料标为公开。请把双方都已看到的材料（起诉状、答辩状、已交换的证据）标为公开，庭审的公开部分只依据这些材料生成。
  several: 材料中有{count}个案件，现采用“{title}”。
  outcome: 材料中含有裁判结果，这部分已略去，庭审各方都看不到。
  name: 没有找到{role}的姓名或名称，暂用代称。
  pleading: 没有{role}的书面意见，其立场为假设，论点取自此类案件的常见理由。
  amount: 没有找到请求的金额。
  reduction: “{title}”没有写明数额，未列入本案。如需审理，请添加该项并填入请求扣减的数额。
  changed_hands: 《{title}》出自另一方的不公开材料，已略去。
  date: 没有找到事件发生的日期，暂按开庭当日的法律核对引用。
  facts: 没有案件事实，双方只能就法律问题辩论。
  exhibits: 没有证据，双方只能依据陈述和法律辩论。
  witnesses: 没有证人的书面陈述，因此无人可供询问。
  record: 没有原审的案卷或者判决意见。
  question_side: 请确认上诉人对每个问题主张的答案。未作修改的，按“是”处理。
  proof: 关于{issue}，负举证责任的一方没有证据。通常需要：{usual}。
  unused: 《{title}》还没有指明要证明的事项，不会计入任何争点。
  exhibit_text: 材料中只提到{label}《{title}》，没有其内容。
  stands_in: 关于{list}，没有任何证据，暂以双方认可的案情陈述代替。
  outside_record: 《{title}》不是公开材料，而上诉只依据公开案卷审理，已略去。
  only_amount: 双方只对其中{sum}有争议，本场胜负以这一部分的认定为准。
  no_passage: 在材料中找不到出处，已略去：{text}
  federal_law: 本案是州的刑事追诉，现暂以联邦法代替该州法律，请自行替换：{list}。
  bad_law: 经核对有误，已略去：{citation}。{note}
  unchecked_law: 以下依据未能核对，使用前请自行查证：{list}。

