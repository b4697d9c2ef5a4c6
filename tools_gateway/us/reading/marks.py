"""Finds what stands between quotation marks, double or single, and tells a single mark from an apostrophe."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from tools_gateway.us.reading.cleaning import CleanText

Span = tuple[int, int]

_LONGEST = 3000
_DOUBLE = re.compile(r"[“”\"]")
_OPENS = re.compile(r"(?<![^ (\[—:\"“-])'(?=[\w\[(§$.…“\"]| “)")
_CLOSES = re.compile(r"(?<=[^ ])'(?![^\W\d]|\d{4})|(?<=[.…”\"] )'(?= [^“]|$)|(?<= )'(?=[).,;])")
# '90s, the '123 patent, the class of '05, 'til, rock 'n' roll; and a possessive that a space has cut off.
_ELISION = re.compile(
    r"'(?:\d{2,3}(?:s\b|(?![ \d%-]|[,.]\d)| (?i:patent|app|act\b|and '|or '|v\. ))|(?i:til|tis|twas|em|n|s|t)\b)"
    r"|(?:(?<=\b[Tt]he )|(?<=\b[Ii]n )|(?<=\bof ))'\d{2,3}\b"
)
_MAY_BE_POSSESSIVE = re.compile(r"(?:(?<=[sS])|(?<=in)|(?<=s\.))' (?=[A-Za-z$\d“\"])")
_NO_NOUN = re.compile(
    r"' (?:(?:and|or) (?!\S+'s? )|(?:a|an|the|as|at|by|for|from|i[fns]|of|on|to|that|under|was|were|are|with(?:in)?"
    r"|wh\w+|but|because|means?|ha[sd]|have|does|may|must|shall|[Ss]ee|Id)\b|\d+ [A-Z])"
)


def quotations_in(clean: CleanText) -> list[Span]:
    """The outermost pairs of quotation marks, in text order. An unclosed one ends with its paragraph."""
    doubles = list(_doubles(clean))
    singles = list(_singles(clean, doubles, 0, len(clean.text)))
    return sorted([*singles, *(pair for pair in doubles if not _within(singles, pair[0]))])


def nested_in(clean: CleanText, outer: Span) -> list[Span]:
    """What a quotation itself quotes."""
    start, end = outer[0] + 1, outer[1] - 1
    if clean.text[outer[0]] != "'":
        return list(_singles(clean, [], start, end))
    return [pair.span() for pair in re.compile(r"[“\"][^“”\"]+[”\"]").finditer(clean.text, start, end)]


def _within(spans: list[Span], at: int) -> bool:
    before = bisect_right(spans, (at, at))
    return bool(before) and at < spans[before - 1][1]


def _carries_on(clean: CleanText, last_opened: int, at: int) -> bool:
    """Each paragraph of a long quotation opens again, and only the last one closes."""
    return clean.starts_a_line(at) and at <= clean.paragraph(last_opened)[1] + 1 and at - last_opened < _LONGEST


def _in_single_marks(text: str, start: int, at: int) -> bool:
    """Double marks stand inside double ones only at the third level, with a single one open between them."""
    opened = [mark.end() for mark in _OPENS.finditer(text, start, at + 1) if not _ELISION.match(text, mark.start())]
    return bool(opened and not _CLOSES.search(text, opened[-1], at)) or text[start:at].rstrip().endswith(" '")


def _doubles(clean: CleanText) -> Iterator[Span]:
    text, opened, last_opened, depth = clean.text, 0, 0, 0
    for mark in _DOUBLE.finditer(text):
        at = mark.start()
        opens = mark[0] == "“" or (
            mark[0] == '"' and (at == 0 or text[at - 1] in " ([—") and text[at + 1 : at + 2].strip()
        )
        if opens and depth == 1 and _carries_on(clean, last_opened, at):
            last_opened = at
            continue
        if depth and (at > clean.paragraph(last_opened)[1] or at - last_opened > _LONGEST):
            depth = 0
        if opens or (mark[0] == '"' and not depth and text[at + 1 : at + 2].isalpha()):
            if depth and _in_single_marks(text, opened, at):
                depth += 1
            else:
                opened, last_opened, depth = at, at, 1
        elif depth:
            depth -= 1
            if not depth:
                yield opened, at + 1


def _singles(clean: CleanText, doubles: list[Span], start: int, end: int) -> Iterator[Span]:
    text = clean.text
    openers = [
        at
        for mark in _OPENS.finditer(text, start, end)
        if not (_within(doubles, at := mark.start()) or _ELISION.match(text, at))
    ]
    begun: int | None = None
    for at, following in zip(openers, [*openers[1:], end], strict=False):
        limit = min(following, clean.paragraph(at)[1], at + _LONGEST)
        closers = [each.start() for each in _CLOSES.finditer(text, at + 2, limit) if not _within(doubles, each.start())]
        closers = [each for each in closers if not text.endswith(" 'n", 0, each)]
        sure = [each for each in closers if not _MAY_BE_POSSESSIVE.match(text, each)]
        likely = sure or [each for each in closers if _NO_NOUN.match(text, each)]
        begun = at if begun is None else begun
        if not likely and following < end and _carries_on(clean, at, following):
            continue
        if closers:
            yield begun, (likely or closers)[0] + 1
        begun = None
