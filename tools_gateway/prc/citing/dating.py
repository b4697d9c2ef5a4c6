"""The days of a PRC document: its own, which governs procedure, and those of its events, which govern the rest."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from tools_gateway.prc.numerals import to_int

_DIGITS = str.maketrans("〇○零ＯO一二三四五六七八九", "00000123456789")
_SMALL = r"(\d{1,2}|[一二三四五六七八九十]{1,3})"
_YEAR = r"(?:19|20)\d\d|[一二][〇○零ＯO九][〇○零ＯO一二三四五六七八九]{2}"
_DATE = rf"({_YEAR})\s*年(?:\s*{_SMALL}\s*月(?:\s*{_SMALL}\s*日)?)?"
_IN_A_SENTENCE = re.compile(rf"(?<![\d（(〔]){_DATE}")
_ON_ITS_OWN_LINE = re.compile(rf"^\s*(?:\w{{0,2}}(?:日期|时间)[：:]\s*)?{_DATE}(?<=日)\s*$", re.M)
_UNDER_THE_SIGNATURES = re.compile(rf"(?:审\s*判\s*[长员]|陪\s*审\s*员|仲\s*裁\s*员)[^。，]{{1,30}}?{_DATE}(?<=日)")
_NOT_OF_THE_EVENTS = re.compile(r"[^，。；]{0,8}?(?:出生|生[，,。]|成立|设立|修[正订改]|施行|废止|版|《)")
_A_DECISION = re.compile("本院认为|[判裁][决定]如下|本院经审")
_TRANSITIONAL = re.compile("时间效力|施行前的法律事实|当时的法律|行为时的?法律|从旧兼从轻")
_PROCEDURAL = re.compile("诉讼法|诉讼证据|诉讼费用|仲裁法|执行|程序|管辖|时间效力")


@dataclass(frozen=True)
class Dating:
    own: date | None
    events: tuple[date, ...]
    """In order, once for each time that the text gives one."""
    transitional: bool
    """It says that it applies the law of an earlier time."""
    decision: bool


def is_procedural(title: str) -> bool:
    return bool(_PROCEDURAL.search(title))


def dating_of(text: str, today: date) -> Dating:
    signed = [*_ON_ITS_OWN_LINE.finditer(text)][-1:] or [*_UNDER_THE_SIGNATURES.finditer(text)][-1:]
    told = [each for each in _IN_A_SENTENCE.finditer(text) if not _NOT_OF_THE_EVENTS.match(text, each.end())]
    days = sorted(day for each in told if (day := _day(each)) and day <= today)
    own = _day(signed[0]) if signed else None
    if signed and own and days and own < days[-1] and signed[0].start() < told[-1].start():
        # A date that heads an entry in a chronology is not the document's.
        own = None if signed[0].start() < len(text) / 2 else own
    events = tuple(day for day in days if not own or day < own)
    return Dating(
        min(own, today) if own else None, events, bool(_TRANSITIONAL.search(text)), bool(_A_DECISION.search(text))
    )


def _day(written: re.Match[str]) -> date | None:
    """A year or a month stands for a day in its middle."""
    year, month, day = written.groups()
    with suppress(ValueError):
        return date(int(year.translate(_DIGITS)), to_int(month or "7"), to_int(day or "15"))
    return None
