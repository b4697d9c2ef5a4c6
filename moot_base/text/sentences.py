"""Cuts text into sentences, and makes its spelling plain enough to compare."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

Span = tuple[int, int]


def _after_none_of(words: str) -> str:
    return "".join(rf"(?<!\b{word})" for word in words.split())


_NOT_ABBREVIATED = f"(?i:{_after_none_of('Mr Ms Mrs Dr Ex Exh Inc Co Corp')})" + _after_none_of(
    r"v vs Fed Civ Crim Evid [SMF]t [A-Z] [ap]\.m Det Sgt Lt Capt Ofc Prof Rev Hon"
    " Inv Insp Cpl Tpr Jr Sr Ltd Bros Ave Apt Ste Dept approx"
)
_CLOSERS = "[\"”’')]*"
_ENGLISH = rf"(?:(?=\.){_NOT_ABBREVIATED}(?:\.(?<!No\.)|\.(?! \d))|[?!]){_CLOSERS}"
_OTHER = r"[。？！]+[”’」）]*|[?!](?=[\u3400-\u9fff])|\n"
SENTENCE_BREAK = re.compile(rf"{_ENGLISH}(?=\s)|{_OTHER}")
"""For speech, which may be typed without capitals."""
_IN_A_CITATION = (
    r"(?:(?<=\b[A-Z][a-z])(?<!\bNo)|(?<=\. )|(?<=\bConst))\.|\. \.|(?<=\b(?:Ann|Pen))\. (?:§|Code|Law|\d)"
    r"|(?:(?<=\bp)|(?<=\b(?:pp|ch))|(?<=\b(?i:art|sec|app|reg|vol|fig|jan|feb|mar|apr|aug|sep|oct|nov|dec))"
    r"|(?<=\b(?i:para|supp|stat|sept)))\. \d|(?<=\bNo)\. (?:[A-Z]{1,4}[ -]?\d|[A-Z]{2})"
)
PROSE_BREAK = re.compile(rf"(?:(?=[.?!])(?!{_IN_A_CITATION}){_ENGLISH}|(?<=Exhibit [A-Z])\.)(?=\s+[^\sa-z])|{_OTHER}")
"""For edited writing, in which no sentence starts in lower case, and none ends within a citation or an ellipsis."""
_ABBREVIATED_END = re.compile(
    r"(?<=[^.?!] |\w\.)(?:[ap]\.m|Inc|Co|Corp|Ltd|Jr|Sr|Ave|[A-Z])\."
    r"(?= (?:I|He|She|It|We|They|The|There|That|This|My|When|Then|A|No|Mrs?\.|Ms\.) )"
)
_SCENE_ONLY = re.compile(
    r"(?:On|At|Around|About|By|After|Before|When|Shortly|Just|That|Sometime)\b(?:[^,]|, (?:at|around|\d))*"
)
"""Such as "Around 11 p.m.", whose stop ends no sentence."""
_LONGEST_SCENE = 300
_QUOTATION = re.compile(
    r'“([^“”]{1,2000})”|"([^"]{1,2000})"|「([^「」]{1,2000})」|‘((?:[^‘’]|’(?=[a-z])){1,2000})’(?![a-z])'
    r"|(?<![^\s(:])'((?:[^'\n]|(?<=\w)'(?=\w)){1,2000})'(?!\w)"
)
_ASIDE = re.compile("（([^）]{1,100})）")
PLAIN = str.maketrans("’‘“”", "''\"\"")


def normalised(text: str) -> str:
    """With plain quotes, widths and spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(PLAIN).split())


def plain(text: str) -> str:
    """Normalised, and in lower case."""
    return normalised(text).casefold()


def squeezed(text: str) -> str:
    """Letters and digits alone, so that layout and punctuation make no difference."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def sentences(text: str) -> list[str]:
    """The sentences of a text, each word for word."""
    ends = [0, *(found.end() for found in SENTENCE_BREAK.finditer(text)), len(text)]
    pieces = (text[start:end].strip() for start, end in pairwise(ends))
    return [piece for piece in pieces if any(map(str.isalnum, piece))]


def quotations(text: str) -> Iterator[Span]:
    """What lies between quotation marks, without the marks."""
    return (found.span(found.lastindex or 0) for found in _QUOTATION.finditer(text))


def prose_spans(text: str, *, semicolons: bool = False) -> list[Span]:
    """The sentences of edited writing, which cover it. None ends inside a quotation or a Chinese bracket.

    With `semicolons`, a Chinese one ends a sentence too, as it does in a list of claims.
    """
    unbroken = [*quotations(text), *(found.span(1) for found in _ASIDE.finditer(text))]
    inside = {at for start, end in unbroken for at in range(start, end + 1)}
    ends = {found.end() for found in PROSE_BREAK.finditer(text) if not _runs_on(found)}
    start = 0
    for end in sorted(ends | {found.end() for found in _ABBREVIATED_END.finditer(text)}):
        if end in ends or end - start > _LONGEST_SCENE or not _SCENE_ONLY.fullmatch(text[start:end].strip()):
            ends.add(start := end)
    ends |= {found.end() for found in re.finditer("；+", text) if semicolons}
    return list(pairwise(sorted({0, *(ends - inside), len(text)})))


def prose_sentences(text: str, *, semicolons: bool = False) -> list[str]:
    """The words of each of `prose_spans`."""
    return [piece for start, end in prose_spans(text, semicolons=semicolons) if (piece := text[start:end].strip())]


def _runs_on(found: re.Match[str]) -> bool:
    """Whether the stop closes only a bracket, or a quotation that is part of a longer sentence: “……。”的约定."""
    closed = found[0][-1]
    return closed == "）" or (closed in "”’」" and found.string.startswith(tuple("之的，。；"), found.end()))
