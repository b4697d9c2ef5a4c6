"""Sentences, quotations and the comparison of wording, in English and Chinese."""

import re
import unicodedata
from collections.abc import Iterator

from moot_base.text.tokens import RUN, tokens

Span = tuple[int, int]

_QUOTATION = re.compile(
    r'“([^“”]{1,2000})”|"([^"]{1,2000})"|「([^「」]{1,2000})」|‘((?:[^‘’]|’(?=[a-z])){1,2000})’(?![a-z])'
    r"|(?<![^\s(:])'((?:[^'\n]|(?<=\w)'(?=\w)){1,2000})'(?!\w)"
)
_STOP = re.compile(r"[。！？\n]|(?<=[.!?])\s+(?=[A-Z\"“])|(?<=[.!?][\"”’'])\s+(?=[A-Z])|(?<=[。！？][”」])")
_ABBREVIATION = re.compile(r"\b(?:Mr|Ms|Mrs|Dr|Exh?|No|v|St|Inc|Co|Fed|Evid|Civ|Crim|Const|[A-Z])\.$")
_LONE_LABEL = re.compile(r"Exhibit [A-Z]\.$")
_UNIT = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+")
_OMISSION = re.compile(r"\.\s?\.\s?\.|…+|\[[^\[\]]{2,}\]")
_GLUE = frozenset(
    tokens("a an and are as at be by for from had has have he her him his i in is it me my of on or our")
    + tokens("she that the their them they this to was we were with you your")
)


def units(text: str) -> list[str]:
    """Words, and Chinese characters, without case or punctuation."""
    return _UNIT.findall(re.sub(r"['’\[\]]|(?<=\d),(?=\d)", "", unicodedata.normalize("NFKC", text).casefold()))


def length(text: str) -> float:
    """In words, with two Chinese characters to a word."""
    return len(units(text)) - sum(map(len, RUN.findall(text))) / 2


def quotations(text: str) -> Iterator[Span]:
    """What lies between quotation marks, without the marks."""
    return (found.span(found.lastindex or 0) for found in _QUOTATION.finditer(text))


def sentences(text: str) -> list[Span]:
    """They cover the text. None ends inside a quotation."""
    quoted = {at for start, end in quotations(text) for at in range(start, end)}
    ends = []
    for stop in _STOP.finditer(text):
        before = text[max(0, stop.start() - 12) : stop.start()]
        if stop.start() not in quoted and (_LONE_LABEL.search(before) or not _ABBREVIATION.search(before)):
            ends.append(stop.end())
    return [(start, end) for start, end in zip([0, *ends], [*ends, len(text)], strict=True) if start < end]


def holds(source: str, quotation: str) -> bool:
    """Whether the source has these words in this order, apart from what the quotation marks as left out."""
    rest = f" {' '.join(units(source))} "
    for part in filter(None, (" ".join(units(part)) for part in _OMISSION.split(quotation))):
        _, found, rest = rest.partition(f" {part} ")
        if not found:
            return False
        rest = f" {rest}"
    return True


def terms(text: str) -> set[str]:
    return {term for term in tokens(text) if term not in _GLUE and not (len(term) == 1 and RUN.match(term))}
