# The usual challenges to exhibits in a PRC court.
challenges:
  - ground: authenticity
    effect: weaken
    kinds: [electronic, audiovisual]
    cues: [截图, 截屏, 节选, 不完整, 剪辑]
    unless: [公证, 原始载体]
    speech: 该证据没有与原始载体核对，无法确认其完整、未经删改，对真实性不予认可。
    response: 其内容与其他证据相互印证，对方也没有指出哪一处不实。
    reason: 该证据未与原始载体核对，完整性存疑
  - ground: authenticity
    effect: weaken
    cues: [复印件, 复制件, 扫描件]
    unless: [与原件核对, 原件核对无异]
    speech: 这是复制件，没有原件可供核对，对真实性不予认可。
    response: 其内容可以与其他证据相互印证。
    reason: 该证据系复制件，未能与原件核对
  - ground: weight
    effect: weaken
    cues: [单方, 自制, 支出明细, 记账, 统计表, 情况说明]
    unless: [银行, 双方签字, 签字确认, 审计]
    speech: 这份材料由对方单方制作，未经我方确认，没有证明力。
    response: 材料是当时如实记录的，可以与其他证据核对。
    reason: 该证据系单方制作，未经对方确认
