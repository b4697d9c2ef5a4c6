"""Cuts text into sentences, and makes its spelling plain enough to compare."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

Span = tuple[int, int]

ABBREVIATION = (
    r"(?i:(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bDr)(?<!\bEx)(?<!\bExh)(?<!\bInc)(?<!\bCo)(?<!\bCorp))(?<!\bv)"
    r"(?<!\bFed)(?<!\bCiv)(?<!\bCrim)(?<!\bEvid)(?<!\b[SMF]t)(?<!\b[A-Z])(?<!\b[ap]\.m)"
)
_CLOSERS = "[\"”’')]*"
_ENGLISH = rf"(?:{ABBREVIATION}(?:\.(?<!No\.)|\.(?! \d))|[?!]){_CLOSERS}"
_OTHER = r"[。？！]+[”’」）]*|[?!](?=[\u3400-\u9fff])|\n"
SENTENCE_BREAK = re.compile(rf"{_ENGLISH}(?=\s)|{_OTHER}")
"""For speech, which may be typed without capitals."""
_IN_A_CITATION = (
    r"(?:(?<=\b[A-Z][a-z])|(?<=\. )|(?<=\bConst))\.|\. \."
    r"|(?:(?<=\bp)|(?<=\b(?:pp|ch))|(?<=\b(?i:art|sec|app|reg|jan|feb|mar|apr|aug|oct|nov|dec))"
    r"|(?<=\b(?i:para|supp|stat|sept)))\. \d"
)
PROSE_BREAK = re.compile(rf"(?:(?=[.?!])(?!{_IN_A_CITATION}){_ENGLISH}|(?<=Exhibit [A-Z])\.)(?=\s+[^\sa-z])|{_OTHER}")
"""For edited writing, in which no sentence starts in lower case, and none ends within a citation or an ellipsis."""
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
    ends |= {found.end() for found in re.finditer("；+", text) if semicolons}
    return list(pairwise(sorted({0, *(ends - inside), len(text)})))


def _runs_on(found: re.Match[str]) -> bool:
    """Whether the stop closes only a bracket, or a quotation that is part of a longer sentence: “……。”的约定."""
    closed = found[0][-1]
    return closed == "）" or (closed in "”’」" and found.string.startswith(tuple("之的，。；"), found.end()))
