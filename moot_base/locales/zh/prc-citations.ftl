case-withdrawn = 依法〔2020〕343号，自 { $day } 起不再参照。
case-not-held = 法律库未收录该案例。
judgment-reported-in = 该裁判载于{ $cite_as }。
issued-on = 发布于 { $day }。
that-case-is = 该案例是{ $title }。
report-lacks-words = 案例文本中没有这段引文，裁判文书原文未收录。
case-lacks-words = 该案例中没有这段文字。
quotation-translated = 引文是译文，未与原文比对。
quotation-matches = 引文与原文一致。
nearby-words-not-in-text = 原文中没有其附近的“{ $words }”。
quotations-accurate = { $count } 处引文均准确。
words-accurate = “{ $words }”准确。
nearest-title = 法律库中没有这一名称的文件。最接近的是{ $title }。
text-begins-later = 法律库缺少 { $day } 有效的文本，所收最早的文本自 { $starts } 起施行。
title-taken-to-mean = 按{ $title }理解；写明全称才能确定。
no-prc-statutes = 法律库中还没有中国法律法规。可在“法律库”页面下载，或运行 `moot law fetch prc-statutes`。
instrument-not-held = 法律库未收录该文件。
library-holds = 已收录{ $similar }。
document-number-differs = 其文号是{ $actual }，不是{ $cited }。
document-number-unchecked = 文号{ $number }未经核对。
year-not-held = 未收录 { $year } 年的文本。
in-earlier-text = 此前的{ $name }中有此条款。
quotation-matches-text = 引文与{ $name }一致。
nearby-words-unchecked = 其附近的“{ $words }”未作核对。
quotation-unchecked = 引文未能核对。
article-not-in-part = 法律库可能只收录了{ $name }的一部分，其中没有{ $number }。
no-numbered-articles = { $name }不分条。
article-past-end = { $name }没有{ $number }，最后一条是第{ $last }条。
words-shortened = “{ $words }”是对原文的缩写。
figure-not-in-text = 条文中没有“{ $figure }”。原文为：“{ $words }”
text-reads = 原文为：“{ $words }”
words-in-other-paragraph = 这段文字在该条的其他款项中。
words-elsewhere = 该处没有这段文字，它出自{ $name }{ $label }。
article-deleted = { $label }已被删去。
traditional-characters = 繁体字不作转换，引文未作核对。
paragraph-count = { $article }只有 { $count } 款。
item-count =
    { $count ->
        [0] { $place }不分项。
       *[other] { $place }只有 { $count } 项。
    }
later-text-not-held = 未收录此后的文本。
in-force-on = { $day } 有效。
