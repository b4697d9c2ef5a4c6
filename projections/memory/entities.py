"""The things in a text that are matched exactly: figures, names, titles and dates."""

import re
from datetime import date
from functools import lru_cache

_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_MONTH = "|".join(_MONTHS)
_FIGURE = re.compile(r"\d+(?:[,.]\d+)*")
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}|《[^《》]+》|证据[一二三四五六七八九十]+|Exhibit \w+")
_DATES = (
    re.compile(rf"(?:(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?)(?P<month>{_MONTH})\b(?:,? ?(?P<year>\d{{4}}))?"),
    re.compile(rf"(?<=\w )(?P<month>{_MONTH})\b(?: (?P<day>\d\d?)(?!\d)(?:st|nd|rd|th)?)?(?:,? ?(?P<year>\d{{4}}))?"),
    re.compile(r"(?:(?P<year>\d{4})年)?(?P<month>\d\d?)月(?:(?P<day>\d\d?)[日号])?"),
)
_ASKS_WHEN = re.compile(
    r"\b(?:when|how long|(?:what|which) (?:day|date|month|year))\b|什么时候|何时|哪[一]?[天年]|几月|多久", re.IGNORECASE
)
_TELLS_WHEN = re.compile(
    rf"\b(?:yesterday|today|tonight|tomorrow|ago|recently|since|(?:last|next|this|past) (?:\w+day|week\w*|month|year"
    rf"|night|summer|winter|spring|fall)|(?:years|months|weeks)|{_MONTH}|(?:19|20)\d\d)\b"
    r"|\d+[年月日号]|[去今前明昨][年天]|[上下]个?[月周]",
    re.IGNORECASE,
)
TOLD_WITHIN = 10
"""Days. What happened on a day is usually told soon after it."""


def figures(text: str) -> set[str]:
    return {figure.replace(",", "") for figure in _FIGURE.findall(text)}


@lru_cache(maxsize=1 << 14)
def entities(text: str) -> frozenset[str]:
    return frozenset({*figures(text), *_NAME.findall(text)})


def asks_when(text: str) -> bool:
    return bool(_ASKS_WHEN.search(text))


def tells_when(text: str) -> bool:
    return bool(_TELLS_WHEN.search(text))


def nearness(query: str, day: date) -> float:
    """From 0 to 1: how well a memory made on this day fits a date that the query names."""
    found = next(filter(None, (pattern.search(query) for pattern in _DATES)), None)
    if found is None:
        return 0.0
    month = int(found["month"]) if found["month"].isdigit() else _MONTHS.index(found["month"]) + 1
    try:
        late = (day - date(int(found["year"] or day.year), month, int(found["day"] or 1))).days
    except ValueError:
        return 0.0
    if found["day"]:
        return 1.0 if abs(late) <= 1 else 0.7 * (0 < late <= TOLD_WITHIN)
    return 0.7 if 0 <= late < 31 else 0.4 * (0 < late < 31 + TOLD_WITHIN)
