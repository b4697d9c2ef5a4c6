case-withdrawn = Withdrawn from { $day } by 法〔2020〕343号.
case-not-held = The library does not hold this case.
judgment-reported-in = This judgment is reported in { $cite_as }.
issued-on = Issued on { $day }.
that-case-is = That case is { $title }.
report-lacks-words = The report lacks the words quoted, and the judgment itself is not held.
case-lacks-words = The case does not have these words.
quotation-translated = The quotation is a translation, so it was not compared with the text.
quotation-matches = The quotation matches.
nearby-words-not-in-text = The words “{ $words }” near it are not in the text.
quotations-accurate = All { $count } quotations are accurate.
words-accurate = “{ $words }” is accurate.
nearest-title = No held instrument has this title. The nearest is { $title }.
text-begins-later = The library lacks the text in force on { $day }; its earliest begins on { $starts }.
title-taken-to-mean = Taken to mean { $title }; name the instrument in full to be sure.
no-prc-statutes = The library holds no PRC statutes. Run `moot law fetch prc-statutes`.
instrument-not-held = The library does not hold this instrument.
library-holds = It holds { $similar }.
document-number-differs = Its document number is { $actual }, not { $cited }.
document-number-unchecked = The number { $number } was not checked.
year-not-held = No text of { $year } is held.
in-earlier-text = An earlier text has it: { $name }.
quotation-matches-text = The quotation matches { $name }.
nearby-words-unchecked = The words “{ $words }” near it were not checked.
quotation-unchecked = The quotation could not be checked.
article-not-in-part = The library may hold only part of { $name }, and that part has no { $number }.
no-numbered-articles = { $name } is not divided into numbered articles.
article-past-end = { $name } has no { $number }; it ends at 第{ $last }条.
words-shortened = “{ $words }” shortens the words of the text.
figure-not-in-text = It does not say { $figure }. The text reads: “{ $words }”
text-reads = The text reads: “{ $words }”
words-in-other-paragraph = These words are in another paragraph or item of the article.
words-elsewhere = These words are not there; they are in { $name }{ $label }.
article-deleted = { $label } has been deleted.
traditional-characters = Traditional characters are not converted, so the quotation was not checked.
paragraph-count =
    { $count ->
        [one] { $article } has 1 paragraph (款).
       *[other] { $article } has { $count } paragraphs (款).
    }
item-count =
    { $count ->
        [0] { $place } has no items (项).
       *[other] { $place } has { $count } items (项).
    }
later-text-not-held = The later text is not held.
in-force-on = In force on { $day }.
