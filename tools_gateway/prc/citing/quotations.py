"""The words that a text attributes to a provision, and whether the provision has them."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise, takewhile
from typing import NamedTuple

from tools_gateway.prc.numerals import NUMERAL, to_int

# What may stand between a citation and its verb: part of a paragraph, the article's caption, a footnote mark.
_ASIDES = r"(?:前半?段|后半?段|但书|第.句|[（(【][^（()）“”]{1,20}[）)】]|\[\^?\d{1,3}\]|〔\d{1,3}〕|[①-⑳]){0,3}"
_ON_A_TOPIC = r"(?:(?:对于?|就|关于)[^，。；：“”《》]{1,20}?(?=规定|明确|明文|专门|特别|具体|如下))?"
_SAYS = (
    rf"[”）)]?{_ASIDES}(?:[中亦也还则均已就又更对此所并且]|同时|同样|进一步|早已|已经){{0,3}}{_ON_A_TOPIC}"
    r"(?:的|之|有)?(?:(?:明确|明文|专门|特别|具体|清楚|如下)地?的?)?"
    r"(?:规定|载明|指出|要求|写明|表述|原文|内容|明确|强调|写道|说|称)?(?:了|的|为|是|如下)?"
)
_OPENS = re.compile(rf"(?:{_SAYS}[，,：:]?[（(>]?即?|中?(?:关于|有关)(?=.[^”]{{12}}))([“「『\"＂‘])")
_RECITES = re.compile(rf"(?:{_SAYS}(?<=规定|载明|如下)(?<!的规定)[，,：:]|[：:])([^“「\"。]{{6,300}})")
_FIGURE = re.compile(rf"(?<![\d第.])(\d{{1,3}}|{NUMERAL}+)(年|个月|日|倍|周岁|%)")
_PER_CENT = re.compile(rf"百分之({NUMERAL}+)(?![点.])|(\d+)％")
_STATES_A_FIGURE = re.compile(rf"规定的?[，,：:]?([^“「\"。，；]{{2,40}}?{_FIGURE.pattern}[^“「\"。，；]{{0,20}})")
_OF_THE_CASE = re.compile("原告|被告|本案|上诉人|申请人|双方|已|\\d{4}年|\\d月")
_ATTRIBUTED = re.compile(r"[“「\"＂]([^“”「」\"＂]{6,1500})[”」\"＂][。，,]?(?:[（(](?:参?见|引自)?|——)$")
_ONE_OF_SEVERAL = re.compile(r"[“「]([^“”「」]{6,1500})[”」][、，,；;]?(?:[和及]|以及)?$")
_THEN_NAMED = re.compile(
    r"(?<!的)[“「]([^“”「」]{6,1500})[”」][，,]?[^。，；“”「」]{0,6}(?:是|见于|出自|载于|引自|规定[在于])[^。，；“”]{0,4}$"
)
_ENDS_A_CLAUSE = re.compile(r"(?<=[。；].)|[。，,；;、“]|$")
_FEWEST_NEARBY = 6
_OPENER = re.compile('[“「『"＂‘]')
_JOINS = re.compile(r"[、，,；;]?(?:[和及与或]|以及|或者|并且?|且|但是?)?|…+")
_SAYS_MORE = re.compile(
    rf"的?(?:规定)?[，,；;。]?(?:并且?|且|而且?|但是?|同时|此外|另外?|，)*(?:[该本同此]条款?|[该同]款|其中?)?"
    rf"(?:第{NUMERAL}+[款项]|[前后]款)?{_SAYS}(?<=[定明确出求调道了的下款])[，,：:]?"
)
_SAYS_OF_SOMEONE = re.compile(r"(?:明确)?规定[，,：:]?[^，。；]{1,8}")
_ANOTHERS = re.compile(
    "原告|被告|上诉人|申请人|证人|双方|[辩诉声自简下统所]称|所谓|约定|借条|合同[中第上]|协议|写[有着]|注明|标[注有]|陈述|表示"
    "|(?:调整|改)为"
)
_OWN_LABEL = re.compile(rf"^第{NUMERAL}+条(?:之.)?(?:【[^】]*】)?(?!规定|的|第)")
_LONGEST = 4000
_CLOSERS = {"“": "”", "「": "」", "『": "』", '"': '"', "＂": "＂", "‘": "’"}
_ELLIPSIS = re.compile(r"…+|\.{3,}|．{3,}|。{3,}|·{3,}|⋯+|[（(]略[）)]")
_NUMBERS = re.compile(f"{NUMERAL}+")
_DECISIVE = re.compile(r"不得|不|未|无|非|没有|禁止|可以|应当|必须|以上|以下|\d+")


class Quotation(NamedTuple):
    words: str
    marked: bool = True
    """False for words that follow 规定： without quotation marks, which may be only a paraphrase."""
    term: bool = False
    """True for a phrase named as in 规定的“情节严重”, which even courts shorten."""
    loose: bool = False
    """True for a rule named as in 关于“…”的规定, which even courts put in their own words."""
    later: bool = False
    """True for one that follows another, and so may be from any paragraph of the article."""
    nearby: bool = False
    """True for one that only stands in the citation's sentence, and may be somebody else's words."""
    offence: bool = False
    """True for the name of an offence that the article is said to define."""
    uncomparable: str = ""
    """Why words that the text lacks may still be a fair quotation of it."""


def quotations(text: str, start: int, end: int, earliest: int, others: Sequence[int]) -> list[Quotation]:
    """All that the text quotes for the citation between these offsets.

    Nothing before `earliest` is its own. `others` are the starts of the next few citations.
    """
    first, after = _first(text, start, end)
    found = _before(text, earliest, start, end) + ([first] if first else [])
    return found + later_quotations(text, after, others, first if first and first.marked else None)


def _first(text: str, start: int, end: int) -> tuple[Quotation | None, int]:
    """What the citation introduces, and where to read on."""
    if opening := _OPENS.match(text, end):
        words, after = _up_to_its_close(text, opening.end(), opening[1])
        term = opening[0][:-1].endswith("的") and not re.search("[，。；]", words)
        # The paragraphs of one article are often quoted each in marks of its own.
        while not term and len(words) < _LONGEST and text.startswith(opening[1], after):
            more, after = _up_to_its_close(text, after + 1, opening[1])
            words += "……" + more
        return Quotation(_OWN_LABEL.sub("", words), term=term, loose=opening[0][:-1].endswith(("关于", "有关"))), after
    recited = _RECITES.match(text, end) or _STATES_A_FIGURE.match(text, end)
    return Quotation(recited[1], marked=False) if recited else None, end


def _before(text: str, earliest: int, start: int, end: int) -> list[Quotation]:
    """The quotations that a citation in brackets closes, or else one that its sentence has just made."""
    window = max(0, start - 1600)
    if text[end : end + 1] in ("", "）", ")", "。") and (last := _ATTRIBUTED.search(text, window, start)):
        found, at = [Quotation(last[1])], last.start()
        while (earlier := _ONE_OF_SEVERAL.search(text, max(window, earliest), at)) and len(found) < 10:
            found, at = [Quotation(earlier[1], later=True, loose=True), *found], earlier.start()
        return found
    said = _THEN_NAMED.search(text, max(window, earliest), start)
    own = said and not _ANOTHERS.search(text, max(0, said.start() - 12), said.start())
    return [Quotation(said[1], nearby=True)] if said and own else []


def later_quotations(text: str, at: int, others: Sequence[int], last: Quotation | None) -> list[Quotation]:
    """Those from here to the end of the sentence or the next citation. `last` is the one that ends here, if any."""
    found: list[Quotation] = []
    while len(found) < 20 and (opener := _OPENER.search(text, at, at + 80)):
        gap, ended = text[at : opener.start()], text[at - 2 : at] in ("。”", "。」", '。"')
        words, after = _up_to_its_close(text, opener.end(), opener[0])
        following = next((each for each in others if each >= at), len(text) + 1)
        cited_after = after <= following <= after + 5 and _ATTRIBUTED.search(text, opener.start(), following)
        if following <= opener.start() or cited_after or re.search("[”」]", gap):
            break
        if last and not last.nearby and _JOINS.fullmatch(gap) and not (ended and not gap):
            # After a comma the words may begin a new clause, of which they are the subject.
            last = last._replace(words=words, later=True, nearby=gap in "，," and not _ENDS_A_CLAUSE.match(text, after))
        elif _SAYS_MORE.fullmatch(gap) and (gap[0] != "。" or last):
            last = Quotation(words, term=gap.endswith("的") and not re.search("[，。；]", words), later=True)
        elif ended or re.search("[。！？]", gap) or _ANOTHERS.search(gap):
            break
        else:
            said = bool(_SAYS_OF_SOMEONE.fullmatch(gap)) and len(words) > 8
            last = Quotation(words, later=True, loose=said, nearby=not said)
        if len(_bare(words)) >= (_FEWEST_NEARBY if last.nearby else 1):
            found.append(last._replace(words=_OWN_LABEL.sub("", words)))
        at = after
    return found


def _up_to_its_close(text: str, start: int, opener: str) -> tuple[str, int]:
    """The quoted words, and the offset after their closing mark. One that never closes is taken to be a sentence."""
    depth = 1
    for mark in re.compile(f"[{opener}{_CLOSERS[opener]}]").finditer(text, start, start + _LONGEST):
        # Each paragraph of a long quotation may open again without having closed.
        depth += -1 if mark[0] == _CLOSERS[opener] else text[mark.start() - 1] not in "。；："
        if not depth:
            return text[start : mark.start()], mark.end()
    sentence = text[start : start + 300].partition("。")[0]
    return sentence, start + len(sentence)


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


def in_digits(text: str) -> str:
    return _NUMBERS.sub(lambda match: str(to_int(match[0])), text)


def contains(source: str, quoted: str) -> bool:
    """Whether the source has these words in this order, apart from punctuation, ellipses and the kind of numeral."""
    pieces = [piece for piece in map(_bare, _ELLIPSIS.split(quoted.removesuffix("等"))) if piece]
    unnumbered = re.sub(rf"(?m)^[（(]{NUMERAL}+[）)]", "", source)
    return (
        _in_order(_bare(source), pieces)
        or _in_order(_bare(unnumbered), pieces)
        or _in_order(in_digits(_bare(source)), [in_digits(piece) for piece in pieces])
    )


def _in_order(source: str, pieces: list[str]) -> bool:
    at = 0
    for piece in pieces:
        # A piece that begins just after a negation or inside a number reverses or alters what it seems to quote.
        while (at := source.find(piece, at)) > 0 and _cuts_into(source[at - 1], piece[0]):
            at += 1
        if at < 0:
            return False
        at += len(piece)
    return True


def _cuts_into(before: str, first: str) -> bool:
    return before in "不未无非" or (before.isdigit() and first.isdigit())


def stray_figure(source: str, paraphrase: str) -> str | None:
    """A period, multiple or rate in a paraphrase, where the source gives only others of that unit."""
    source, paraphrase = (
        _PER_CENT.sub(lambda rate: f" {to_int(rate[1] or rate[2])}%", t) for t in (source, paraphrase)
    )
    clause = "，".join(takewhile(lambda each: not _OF_THE_CASE.search(each), re.split("[，；]", paraphrase)))
    given = {(to_int(number), unit) for number, unit in _FIGURE.findall(source)}
    for number, unit in _FIGURE.findall(clause):
        if (to_int(number), unit) not in given and any(unit == other for _, other in given):
            return f"{number}{unit}"
    return None


def abridges(source: str, term: str) -> bool:
    """Whether one paragraph of the source has all the characters of the term, in order."""
    return any(all(c in rest for c in _bare(term)) for rest in map(iter, source.split("\n")))


def closest(source: str, quoted: str) -> str:
    """The sentence of the source that is most like the first sentence of the quotation to differ from it."""
    quoted = next((each for each in re.split("[。；]", quoted) if not contains(source, each)), quoted)
    sentences = [sentence for sentence in re.split(r"(?<=[。；])|\n", source) if sentence]
    return max(sentences, key=lambda sentence: _shared_pairs(sentence, quoted), default="")


def _shared_pairs(one: str, other: str) -> float:
    ours, theirs = set(pairwise(one)), set(pairwise(other))
    return len(ours & theirs) / (len(ours) + len(theirs) + 1)


def distorts(source: str, recited: str) -> bool:
    """Whether words that follow a sentence of the source almost exactly change a negation, a modal or a number."""
    ours, theirs = in_digits(_bare(closest(source, recited))), in_digits(_bare(recited))
    if SequenceMatcher(None, ours, theirs).ratio() < 0.85:
        return False
    ours, theirs = (text.replace("不能", "不得").replace("必须", "应当") for text in (ours, theirs))
    edits = [edit for edit in SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes() if edit[0] != "equal"]
    decisive = [sorted(_DECISIVE.findall(text)) for text in (ours, theirs)]
    small = all(max(a_end - a, b_end - b) <= 3 for _, a, a_end, b, b_end in edits)
    return small and len(edits) <= 2 and decisive[0] != decisive[1] and not _only_shortened(edits, ours)


def _only_shortened(edits: Sequence[tuple[str, int, int, int, int]], source: str) -> bool:
    """应 for 应当, and 可 for 可以, mean the same."""
    return all(kind == "delete" and source[a:a_end] in ("当", "以") for kind, a, a_end, _, _ in edits)
