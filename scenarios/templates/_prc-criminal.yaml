# What every PRC charge shares: who did it, and the exclusion of evidence.
elements:
  - id: act
    burden: first
    usual: true
    law: cp55
    statement: 被告人实施了指控的行为
    denial: 不能认定被告人实施了指控的行为
    issue: 被告人是否实施了指控的行为
    topic: 案发的经过
    shown_by: 监控录像、辨认笔录、物证或者目击证言
    cues: [作案, 案发, 现场]
    helps: [监控, 辨认, 指纹, 抓获, 查获, 供述, 窃取, 盗走, 骗取, 殴打, 扣押, 看见]
    hurts: [不在场, 不在现场, 模糊, 不能证明, 无法辨认, 孤证, 翻供, 不是被告人]
    affirmed: [就是被告人干的, 被告人是作案人]
    denied: [不是被告人干的, 不能排除他人作案]
    pro: [{title: 证据相互印证即可定案, speech: 即使没有供述，其他证据确实、充分、相互印证的，也可以认定被告人有罪。, cues: [证据链完整, 结论唯一, 辩解不合常理]}]
    con: [{title: 不能排除合理怀疑, speech: 定罪的每项事实都要有证据，并且排除合理怀疑；只有供述不能定罪。, cues: [疑罪从无, 孤证不能定案, 存在其他可能, 证据链断裂]}]
authorities:
  - {id: cp55, dated: 2018-10-26, citation: 《中华人民共和国刑事诉讼法》第五十五条, summary: 只有口供不能定罪；证据须确实、充分，排除合理怀疑。}
challenges:
  - ground: lawfulness
    effect: exclude
    kinds: [statement]
    cues: [刑讯, 逼供, 疲劳审讯, 威胁]
    speech: 有线索表明该笔录系以非法方法取得，申请依照《中华人民共和国刑事诉讼法》第五十六条予以排除。
    response: 取证过程合法，笔录经本人核对签字。
    reason: 现有材料不能排除以非法方法收集该证据的可能
