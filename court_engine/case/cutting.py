"""Cuts a line of a paper into pieces that can each be understood alone."""

import re
from collections.abc import Iterator
from itertools import pairwise

import rjieba

from court_engine.case.layout import CHINESE, ENTRY
from moot_base.text.sentences import prose_spans

ENCLOSED = re.compile(
    r"“[^“”]*”|(?<!\w)\"[^\"]*\"|\"[^\"a-z]*\"|「[^「」]*」|《[^《》]*》|（[^（）]*）|\([^()]*\)|(?<!\w)['‘]\w.*?['’](?!\w)"
)
SHORT_ENTRY = 120
LONG_ENGLISH, LONG_CHINESE = 120, 44
LEAST_CHINESE = 14
ENGLISH_CLAUSE = re.compile(
    r" (?!and\b|or\b)(?:\S+ ){1,5}?(?:\w+ed|was|were|is|are|ha[sd]|have|did)\b| (?:I|he|she|we|they|it) "
)
NEW_SUBJECT = re.compile(
    r"(?:但是?|可是|后来|然后|之后|随后|接着|当时|结果|另外|此后|当天|第二天|[\d年月日号点分上下中午晚早凌晨左右多]{3,})*"
    r"(?:(?P<pronoun>[我他她]|[原被]告|双方)|(?P<other>[^，]{2,8}))"
)
UNFINISHED = re.compile(
    r"^(?:因|由于|如果?|若|虽然|尽管|要是|只要|为了|除了|根据|经)|(?:时|时候|后|前|期间|的话|以来|左右|许|[\d年月日天午晚上])$"
)
REPORTING = re.compile(r"说|称|表示|告诉|问|载明|写[明着道]|约定|显示|认为|承诺|答应|：")


def cut(line: str) -> list[str]:
    """The pieces of a line, each word for word. A short entry in a log or a chat stays with its time or speaker."""
    if ENTRY.match(line) and len(line) + len(CHINESE.findall(line)) <= SHORT_ENTRY:
        return [line]
    found = (
        piece.strip().rstrip(";；，")
        for sentence in _split(line, (end for _, end in prose_spans(line)))
        for piece in _split(sentence, _chinese_ends(sentence) if CHINESE.search(sentence) else _english_ends(sentence))
    )
    return [piece for piece in found if any(map(str.isalnum, piece))]


def _split(text: str, ends: Iterator[int]) -> list[str]:
    enclosed = [found.span() for found in ENCLOSED.finditer(text)]
    outside = sorted({end for end in ends if not any(start < end < stop for start, stop in enclosed)})
    return [text[start:end] for start, end in pairwise([0, *outside, len(text)])]


def _english_ends(sentence: str) -> Iterator[int]:
    # After a colon, semicolons part the items of a list.
    if len(sentence) > LONG_ENGLISH and ": " not in sentence:
        yield from (found.end() for found in re.finditer(";", sentence) if ENGLISH_CLAUSE.match(sentence, found.end()))


def _chinese_ends(sentence: str) -> Iterator[int]:
    """Each semicolon of a long sentence, and each comma between a finished thought and a new subject."""
    if len(sentence) <= LONG_CHINESE:
        return
    start = 0
    for found in re.finditer("([^，；]*)([，；])", sentence):
        piece, rest = sentence[start : found.end()], sentence[found.end() :]
        if min(len(piece), len(rest)) < LEAST_CHINESE:
            continue
        # What follows a verb of saying may still be what was said, unless the witness goes on to speak of themself.
        reported = REPORTING.search(piece) and not re.match("(?:后来|然后)?我[就才便也当]", rest)
        if found[2] == "；" or (not reported and not UNFINISHED.search(found[1]) and _has_subject(rest)):
            start = found.end()
            yield start


def _has_subject(text: str) -> bool:

    found = NEW_SUBJECT.match(text)
    return bool(found and (found["pronoun"] or rjieba.tag(found["other"])[0][1] == "nr"))
