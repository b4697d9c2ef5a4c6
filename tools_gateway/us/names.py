"""Whether two ways of writing a case's name are the same case, allowing for abbreviations and long captions."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from rapidfuzz.distance import DamerauLevenshtein

from tools_gateway.us.records import Decision
from tools_gateway.us.words import word_set


class Likeness(IntEnum):
    DIFFERENT = 0
    UNKNOWN = 1
    """One of the names is missing, which proves nothing."""
    ONE_PARTY = 2
    SAME = 3


_NOISE = word_set(
    "the of and for in re ex parte matter rel et al ux inc incorporated co company companies corp corporation ltd "
    "limited llc llp lp na no cases case aka dba etc a an on to v"
)
# Words that too many parties share for one of them to identify a party.
_COMMON = word_set(
    "commissioner secretary director warden governor attorney st "
    "united states state commonwealth people city county town board bank national american airlines airways air "
    "lines railroad railway ry rr insurance ins school district dist department dept commission commn association "
    "assn university univ international intl union general first new north south east west estate trust education "
    "ed service services mining federal"
)
_SPELLINGS = {
    "u s": "united states",
    "us": "united states",
    "usa": "united states",
    "labor board": "nlrb",
    "labor bd": "nlrb",
}
_VERSUS = re.compile(r"\s(?:v|vs|versus)\.?\s", re.I)


@dataclass(frozen=True)
class _Word:
    letters: str
    shortened: bool
    initials: bool


def compare(plaintiff: str | None, defendant: str | None, decision: Decision) -> Likeness:
    captions = [caption for caption in (decision.name, decision.full_name) if caption]
    if not (plaintiff and captions):
        return Likeness.UNKNOWN
    return max(_compare(plaintiff, defendant, caption) for caption in captions)


def stray_words(plaintiff: str | None, defendant: str | None, records: Sequence[Decision]) -> list[str]:
    """Words that stand in place of a party's own, as `Bakery` does in `Feist Bakery` for `Feist Publications`.

    A word that is only added, such as a given name, is not one.
    """
    captions = [caption for each in records for caption in (each.name, each.full_name) if caption]
    known, stray = [word for caption in captions for word in _words(caption)], []
    for side, written in enumerate((plaintiff, defendant) if plaintiff and defendant else ()):
        ours, theirs = _words(written), [_words(parties(caption)[side] or caption) for caption in captions]
        if all(_lacking(each, ours) for each in theirs):
            stray += _lacking(ours, tuple(known))
    return [word.title() for word in stray]


def _lacking(words: tuple[_Word, ...], among: tuple[_Word, ...]) -> list[str]:
    letters = "".join(other.letters for other in among)
    return [
        word.letters
        for word in words
        if not (word.letters in letters or _spells(word, among) or any(_spells(other, words) for other in among))
        and not any(_is_word(word, other) or word.letters.startswith(other.letters) for other in among)
    ]


def parties(name: str) -> tuple[str, str | None]:
    first, *rest = _VERSUS.split(name, maxsplit=1)
    return first, rest[0] if rest else None


@lru_cache(maxsize=4096)
def _compare(plaintiff: str, defendant: str | None, caption: str) -> Likeness:
    left, right = parties(caption)
    if not (defendant and right):
        sides = [side for side in (plaintiff, defendant) if side and (not defendant or _is_distinctive(side))]
        if not any(_is_party(side, caption) for side in sides):
            return Likeness.DIFFERENT
        return Likeness.ONE_PARTY if defendant else Likeness.SAME
    # A consolidated caption has several pairs of parties, and each side may be any of them.
    left = caption if _VERSUS.search(right) else left
    agree = [_is_party(plaintiff, left), _is_party(defendant, right)]
    if all(agree):
        return Likeness.SAME
    sides = [side for side in (plaintiff, defendant) if _is_party(side, caption)]
    return Likeness.ONE_PARTY if len(sides) == 2 or any(map(_is_distinctive, sides)) else Likeness.DIFFERENT


def distinctive_words(name: str) -> list[str]:
    """The word of each party by which later opinions would call the case."""
    sides = [[word.letters for word in _words(side) if word.letters not in _COMMON] for side in parties(name) if side]
    return [words[0] for words in sides if words]


def _is_distinctive(party: str) -> bool:
    return any(word.letters not in _COMMON for word in _words(party))


def _is_party(written: str, recorded: str) -> bool:
    ours, theirs = _words(written), _words(recorded)
    found = [word for word in ours if any(_is_word(word, other) for other in theirs) or _spells(word, theirs)]
    run_together = "".join(word.letters for word in ours)
    if any(_spells(word, ours) for word in theirs) or (
        len(run_together) > 4 and run_together in "".join(w.letters for w in theirs)
    ):
        return True
    if any(word.letters not in _COMMON for word in found):
        first = next(word for word in ours if word.letters not in _COMMON)
        return first in found or ours[-1] in found or 2 * len(found) >= len(ours)
    return bool(ours) and (len(found) == len(ours) or (len(found) == len(theirs) > 0 and ours[-1] in found))


def _is_word(one: _Word, other: _Word) -> bool:
    if one.letters.removesuffix("s") == other.letters.removesuffix("s"):
        return True
    for short, long in ((one, other), (other, one)):
        if short.shortened and re.match(".*?".join(short.letters), long.letters):
            return True
    shortest = min(len(one.letters), len(other.letters))
    return shortest > 4 and DamerauLevenshtein.distance(one.letters, other.letters) <= 1 + (shortest > 8)


def _spells(word: _Word, others: tuple[_Word, ...]) -> bool:
    """Whether a word such as `NLRB` is the initials of some run of the others."""
    initials = "".join(other.letters[0] for other in others)
    return word.initials and (word.letters in initials or (len(word.letters) > 2 and word.letters[:-1] == initials))


@lru_cache(maxsize=8192)
def _words(name: str) -> tuple[_Word, ...]:
    plain = unicodedata.normalize("NFKD", name.replace("’", "'")).encode("ascii", "ignore").decode()
    plain = re.sub(r"\b(?:[A-Z]\. ?){2,}", lambda run: re.sub(r"\W", "", run[0]) + " ", plain)
    for short, long in _SPELLINGS.items():
        plain = re.sub(rf"\b{short}\b", long.upper(), plain, flags=re.I)
    words = []
    for written in re.findall(r"[A-Za-z0-9']+\.?", re.sub(r"\bM'(?=[A-Z])", "Mc", plain)):
        letters = re.sub(r"\W", "", written).lower()
        if len(letters) > 1 and letters not in _NOISE:
            shortened = written.endswith(".") or bool(re.search(r"'(?!s$)", written.lower()))
            words.append(_Word(letters, shortened, written.rstrip(".").isupper() and len(letters) < 7))
    return tuple(words)
