"""The days on which a question wants the law: of the events, and of the suit."""

import re
from calendar import monthrange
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


@dataclass(frozen=True, slots=True)
class Period:
    """One day or, where the user names only a month or a year, all its days."""

    first: date
    last: date

    @staticmethod
    def of(day: date) -> "Period":
        return Period(day, day)

    def within(self, start: date, end: date) -> "Period":
        return Period(min(max(self.first, start), self.last), max(min(self.last, end), self.first))


@dataclass(frozen=True, slots=True)
class Dates:
    events: Period | None = None
    suit: Period | None = None
    """Today, if events are dated and no suit is."""

    @property
    def periods(self) -> list[Period]:
        return [each for each in (self.events, self.suit) if each]

    @property
    def days(self) -> tuple[date, ...]:
        """The ends of each period, in order."""
        return tuple(sorted({day for each in self.periods for day in (each.first, each.last)}))


def dates_of(question: str, earlier: Sequence[str], chosen: date | None, of_case: Sequence[date], today: date) -> Dates:
    """A date that the user chose wins, then the question's own, then what the user said earlier, then the case's."""
    now, before = _named([question]), _named(earlier)
    cased = Dates(Period.of(min(of_case)), Period.of(max(of_case))) if of_case else Dates()
    events, suit = now.events or before.events or cased.events, now.suit or before.suit or cased.suit
    events = events and events.within(date.min, today)
    if chosen and events and chosen.year > events.last.year and (not suit or chosen.year >= suit.first.year):
        return Dates(events, Period.of(chosen))
    if chosen:
        return Dates(Period.of(chosen), suit.within(chosen, today) if suit and suit.last > chosen else None)
    if events and (not suit or suit.last < events.first):
        return Dates(events, Period.of(today) if events.last < today else None)
    return Dates(events, suit and suit.within(events.first if events else date.min, today))


def _named(texts: Iterable[str]) -> Dates:
    found = [each for text in texts for each in _periods_in(text)]
    events, suits = ([period for period, suing in found if suing == wanted] for wanted in (False, True))
    # A day that the user gives is preferred to the year that holds it.
    return Dates(min(events, key=lambda each: each.last, default=None), suits[-1] if suits else None)


def _periods_in(text: str) -> Iterator[tuple[Period, bool]]:
    for clause in _CLAUSES.split(_NOT_A_DAY.sub(" ", text)):
        dated = [period for each in quantities(clause) if each.kind == "date" and (period := _period(each.text))]
        cue = _SUING.search(clause)
        # In "a 2019 loan sued on in 2024" the later day is the suit's, wherever the verb stands.
        latest = max((each.first for each in dated), default=None)
        if not _OF_NO_ACCOUNT.search(clause):
            yield from ((each, bool(cue) and each.first == latest) for each in dated)


def _period(written: str) -> Period | None:
    numbers = [int(each) for each in re.findall(r"\d+", written)]
    years, rest = [each for each in numbers if each > 1000], [each for each in numbers if each <= 1000]
    named = [at for at, month in enumerate(MONTHS, 1) if month in written.lower()]
    month, day, *_ = [*named, *rest, None, None]
    if not years:
        return None
    if month and day and month > 12:
        month, day = day, month
    try:
        first = date(years[0], month or 1, day or 1)
        return Period(first, date(years[0], month or 12, day or monthrange(years[0], month or 12)[1]))
    except ValueError:
        return None
