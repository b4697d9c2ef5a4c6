"""Sums of money, dates and cue words in a sentence."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from tools_gateway.prc.numerals import NUMERAL, to_int

_FIGURE = r"\d{1,3}(?:[,，]\d{3})+(?:\.\d+)?|\d{1,15}(?:\.\d+)?"
_SCALE = {"万": 1e4, "亿": 1e8, "k": 1e3, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_MONEY = re.compile(
    rf"(?i)[$¥￥] ?(?P<a>{_FIGURE})(?: ?(?P<x>[万亿]|(?:k|thousand|million|billion)\b))?"
    rf"|(?<![\d.])(?P<b>{_FIGURE}) ?(?:(?P<y>[万亿]|million|billion)?(?:[余多]?[元圆块]| ?(?:dollars|yuan|USD|RMB)\b)"
    rf"|(?P<z>万)(?![\d吨件个股米台份人平公斤]))"
    rf"|(?P<c>{NUMERAL}(?:{NUMERAL}|[万亿]){{0,20}})[元圆]"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_PART = rf"\d\d?|{NUMERAL}{{1,3}}"
_DATES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<y>\d{{4}}|{NUMERAL}{{4}})年(?P<m>{_PART})月(?:(?P<d>{_PART})[日号])?",
        r"(?<![\d-])(?P<y>(?:19|20)\d\d)[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)(?!\d)",
        rf"\b(?P<m>{_MONTH}) (?P<d>\d\d?)(?:st|nd|rd|th)?,? (?P<y>\d{{4}})",
        rf"(?:\b(?P<d>\d\d?)(?:st|nd|rd|th)? (?:day of )?)?\b(?P<m>{_MONTH}),? (?P<y>\d{{4}})",
        # U.S. papers put the month first.
        r"(?<![\d/])(?P<m>\d\d?)/(?P<d>\d\d?)/(?P<y>(?:19|20)\d\d)",
    )
]


class Sum(NamedTuple):
    value: float
    start: int
    end: int


class Dated(NamedTuple):
    start: int
    end: int
    day: date
    exact: bool

    @property
    def written(self) -> str:
        return self.day.isoformat()[: None if self.exact else 7]


def sums(text: str) -> list[Sum]:
    found = []
    for match in _MONEY.finditer(text):
        scale = _SCALE.get((match["x"] or match["y"] or match["z"] or "").lower(), 1)
        value = to_int(match["c"]) if match["c"] else float(re.sub("[,，]", "", match["a"] or match["b"])) * scale
        found += [Sum(round(value, 2), *match.span())] if 0 < value < 1e14 else []
    return found


def dates(text: str) -> list[Dated]:
    found: list[Dated] = []
    for match in (match for pattern in _DATES for match in pattern.finditer(text)):
        named = match["m"][:3].lower()
        month = _MONTHS.index(named) + 1 if named in _MONTHS else to_int(match["m"])
        with suppress(ValueError):
            day = date(to_int(match["y"]), month, to_int(match["d"] or "1"))
            if not any(each.start < match.end() and match.start() < each.end for each in found):
                found.append(Dated(*match.span(), day, bool(match["d"])))
    return sorted(found)


@lru_cache(maxsize=8192)
def cue_pattern(cue: str) -> re.Pattern[str]:
    """A cue matches with an English ending, and `…` in it stands for a few words."""
    pattern = "[^。；]{0,24}?".join(map(re.escape, cue.removesuffix("e").split("…")))
    if cue[0].isascii():
        pattern = rf"(?<![a-z]){pattern}(?:e|e?s|[a-z]?ed|[a-z]?ing|e?ly|y|e?ments?|ions?)?(?![a-z])"
    return re.compile(pattern, re.IGNORECASE)


def hits(cues: Iterable[str], text: str) -> int:
    return sum(1 for cue in cues if cue_pattern(cue).search(text))
