"""The days on which a question wants the law: of the events, and of the suit."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from projections.memory.quantities import MONTHS, quantities

_NOT_A_DAY = re.compile(
    r"\([^()]*\b\d{4}\)|（\d{4}[^（）]*）|[〔\[]\d{4}[〕\]]|《[^《》]*》|\d{4}年\d*月?(?:修[正订]|版|的?《)|https?://\S+"
    r"|(?i:\bAct of|§+|\b(?:sections?|rule|article|no\.))\s*\d+|\d+ (?:[A-Z][\w.]*\. ?)+(?:\dd |\dth )?\d+|第\d+[条号]"
    r"|\d{4}(?:['’]?s\b|年代)"
)
_CLAUSES = re.compile(r"[，。；？！;?!\n]|,(?! ?\d{4})|\. (?=[A-Z])| (?:and|but) |、")
_SUING = re.compile(
    r"起诉|诉至|立案|受理|开庭|提起|申请仲裁|审理|\b(?:su(?:e[ds]?|ing)|suit|lawsuit|filed?|filing|trial|hearing)\b",
    re.I,
)
_OF_NO_ACCOUNT = re.compile(r"出生|生于|\bborn\b", re.IGNORECASE)
_MIDYEAR, _MIDMONTH = 7, 15


@dataclass(frozen=True, slots=True)
class Day:
    day: date
    written: str = ""
    """The user's words, if they name only a month or a year, whose middle was taken."""


@dataclass(frozen=True, slots=True)
class Dates:
    events: Day | None = None
    suit: Day | None = None
    """Today, if events are dated and no suit is."""

    @property
    def days(self) -> tuple[date, ...]:
        return tuple(dict.fromkeys(each.day for each in (self.events, self.suit) if each))


def dates_of(question: str, earlier: Sequence[str], chosen: date | None, of_case: Sequence[date], today: date) -> Dates:
    """A date that the user chose wins, then the question's own, then what the user said earlier, then the case's."""
    now, before = _named([question]), _named(earlier)
    cased = Dates(Day(min(of_case)), Day(max(of_case))) if of_case else Dates()
    events, suit = now.events or before.events or cased.events, now.suit or before.suit or cased.suit
    if chosen and events and chosen.year > events.day.year and (not suit or chosen.year >= suit.day.year):
        return Dates(events, Day(chosen))
    if chosen:
        return Dates(Day(chosen), suit if suit and suit.day > chosen else None)
    if events and (not suit or suit.day < events.day):
        return Dates(events, Day(today) if events.day < today else None)
    return Dates(events, suit)


def _named(texts: Iterable[str]) -> Dates:
    found = [each for text in texts for each in _days_in(text)]
    events, suits = ([day for day, suing in found if suing == wanted] for wanted in (False, True))
    return Dates(min(events, key=lambda each: each.day, default=None), suits[-1] if suits else None)


def _days_in(text: str) -> Iterator[tuple[Day, bool]]:
    for clause in _CLAUSES.split(_NOT_A_DAY.sub(" ", text)):
        dated = [(day, each) for each in quantities(clause) if each.kind == "date" and (day := _day(each.text))]
        cue = _SUING.search(clause)
        # In "a 2019 loan sued on in 2024" the later day is the suit's, wherever the verb stands.
        latest = max((day.day for day, _ in dated), default=None)
        if not _OF_NO_ACCOUNT.search(clause):
            yield from ((day, bool(cue) and day.day == latest) for day, _ in dated)


def _day(written: str) -> Day | None:
    numbers = [int(each) for each in re.findall(r"\d+", written)]
    years, rest = [each for each in numbers if each > 1000], [each for each in numbers if each <= 1000]
    named = [at for at, month in enumerate(MONTHS, 1) if month in written.lower()]
    month, day, *_ = [*named, *rest, None, None]
    if not years:
        return None
    if month and day and month > 12:
        month, day = day, month
    try:
        exact = date(years[0], month or _MIDYEAR, day or (_MIDMONTH if month else 1))
    except ValueError:
        return None
    return Day(exact, "" if day else written)
