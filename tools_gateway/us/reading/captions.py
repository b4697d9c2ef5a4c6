"""Reads a case's name out of the words around it, without taking any from its neighbours."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from reporters_db import CASE_NAME_ABBREVIATIONS, STATE_ABBREVIATIONS

from tools_gateway.us.words import word_set

VERSUS = re.compile(r" (?:v\.?|vs\.?|V\.(?= [A-Z]{3})) ")
_JOINERS = word_set("of the and & for ex rel. de del la le du van von der ex. et al. al on in d/b/a to")
_SUFFIX = re.compile(
    r"(?i:Inc|Ltd|L\.?L\.?[CP]|L\.?P|Co|Corp|N\.?A|P\.?[AC]|S\.?A|Jr|Sr|PLC|GmbH|AG|et|Publishers|U\.S\.A)\b"
)
_LEAD_INS = word_set(
    "see cf. compare accord but also citing quoting contra e.g. in under read like unlike following after before "
    "since although because while when as and with from per thus both consider applying here however then that if "
    "yet so nor or id. ibid. on by to at i.e. is does did was"
)
_IN_RE = re.compile(r"\b(?:In re|Ex [Pp]arte|(?:In the )?Matter of) ")
_WORD = re.compile(r"[^ ]+")
# A line of capitals above a caption, with no stop to end it.
_HEADING = re.compile(
    r"(?:(?:[A-Z]{2,} )*(?:ARGUMENT|AUTHORITIES|CASES|Cases|DISCUSSION|REVIEW) |(?:[A-Z]{2,} ){4,})(?=[A-Z][a-z])"
)
_REACH = 14


@dataclass(frozen=True)
class Caption:
    start: int
    plaintiff: str
    defendant: str | None = None


def caption_before(text: str, floor: int, end: int) -> Caption | None:
    """The name that ends at `end`: two parties, an `In re`, or the one party of a short form."""
    floor = max(floor, end - 220)
    versus = list(VERSUS.finditer(text, floor, end))
    if versus and _is_party(defendant := text[versus[-1].end() : end]):
        start = party_start(text, floor, versus[-1].start())
        if start is not None:
            return Caption(start, text[start : versus[-1].start()].rstrip(","), defendant)
    for opening in reversed(list(_IN_RE.finditer(text, floor, end))):
        if _is_party(text[opening.end() : end]):
            return Caption(opening.start(), text[opening.start() : end])
    start = party_start(text, floor, end)
    return None if start is None else Caption(start, text[start:end])


def party_start(text: str, floor: int, end: int) -> int | None:
    """Walks back from `end` over the words of one party."""
    start, following = None, ""
    for match in reversed(list(_WORD.finditer(text, max(floor, end - 160), end))[-_REACH:]):
        word = re.split(r"[(\[“\"—]|[^\x00-\u024f]", match[0])[-1].lstrip("'")
        if not word or (following and not _runs_on(word, following)):
            break
        addressed = text[max(0, match.start() - 5) : match.end()].lower().startswith("your honor")
        if addressed or (word.lower().rstrip(",") in _LEAD_INS and word not in _JOINERS):
            break
        if _is_capital(word) or (
            word[0].isdigit()
            and (not following or start is not None)
            and "No" in text[max(0, match.start() - 5) : match.start()]
        ):
            start = match.end() - len(word)
        elif word.rstrip(",") not in _JOINERS or (word in ("in", "on", "to") and not _is_institution(text, match)):
            break
        if word != match[0]:
            break
        following = word
    heading = None if start is None else _HEADING.match(text, start, end)
    return heading.end() if heading else start


def party_end(text: str, start: int) -> int | None:
    """Walks on from `start` over the words of one party, where no citation marks its end."""
    end, previous = None, ""
    for match in list(_WORD.finditer(text, start, start + 160))[:_REACH]:
        word = re.split(r"[;:?!)\]”\"—]|'s$|[^\x00-\u024f]", match[0])[0]
        if not word or (previous and (not _runs_on(previous, word) or _opens_a_sentence(word))):
            break
        if _is_capital(word):
            bare = word.rstrip(",")
            end = match.start() + len(bare if _is_abbreviation(bare) else bare.rstrip("."))
        elif word not in ("of", "&", "for", "de", "ex", "rel."):
            break
        if word != match[0] and not (match[0].endswith("'s") and text[match.end() + 1 : match.end() + 2].isupper()):
            break
        previous = match[0]
    return end


def _opens_a_sentence(word: str) -> bool:
    return word[0].isupper() and (word.lower() in _LEAD_INS or word in ("I", "The", "It", "We")) and word != "AT"


def _is_institution(text: str, joiner: re.Match[str]) -> bool:
    """`Parents Involved in Community Schools` against `the Court in Roe`: two capitalised words come first."""
    before = text[max(0, joiner.start() - 40) : joiner.start()].split()[-2:]
    speaker = {"Court", "Circuit", "Justice", "Judge", "Amendment", "Clause", "Act"}
    return len(before) == 2 and all(word.istitle() and word.isalpha() and word not in speaker for word in before)


def _is_party(words: str) -> bool:
    parts = words.split()
    if not parts or len(parts) > _REACH + 6 or re.search(r"[;:“”\"]", words):
        return False
    named = all(
        _is_capital(word.lstrip("($'")) or word.lstrip("($")[:1].isdigit() or word.rstrip(",") in _JOINERS
        for word in parts
    )
    # Between `v.` and a citation a point is an unlisted abbreviation, unless what follows could be a name by itself.
    joined = all(
        word.endswith(",")
        or _runs_on(word, following)
        or (len(word) < 8 and (following in _JOINERS or any(map(_is_abbreviation, parts[at + 1 :]))))
        for at, (word, following) in enumerate(pairwise(parts))
    )
    return named and joined and not any(word.lower() in ("see", "cf.") for word in parts[1:])


def _is_capital(word: str) -> bool:
    return word[:1].isupper() or bool(re.match(r"[a-z]{1,2}'?[A-Z]|\d+[A-Z]", word))


def _runs_on(word: str, following: str) -> bool:
    """Whether a name can continue from one word to the next, given the punctuation between them."""
    if word.endswith(","):
        return bool(_SUFFIX.match(following))
    if word.endswith("."):
        return (
            _is_abbreviation(word) or bool(_SUFFIX.match(following)) or (len(word) < 8 and _is_abbreviation(following))
        )
    return word[-1] not in ';:?!)]”"'


def _is_abbreviation(word: str) -> bool:
    stem = word.removesuffix(".")
    if stem == word:
        return False
    shape = len(stem) == 1 or "." in stem or not re.search("[aeiouy]", stem, re.I)
    return shape or stem.lower() in _abbreviations() or stem.lower().removesuffix("s") in _abbreviations()


@cache
def _abbreviations() -> frozenset[str]:

    known = {word[:-1].lower() for word in (*CASE_NAME_ABBREVIATIONS, *STATE_ABBREVIATIONS) if word.endswith(".")}
    return frozenset(known | word_set("no rel al ex mt ft ry ed cty cnty comm assn dept natl intl univ sch amer pub"))
