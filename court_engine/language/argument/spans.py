"""Works out a span of time from the record's dates: "nine days before she was let go", 案发两天后."""

import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import product
from typing import NamedTuple

from court_engine.language.particulars import Particular, particulars

DAY = 24 * 60
ROUGHLY = 0.15
RELATION = re.compile(r" (?:after|before|later|earlier)\b|[以之]?[前后]")
EVENT = re.compile(r"(?<=after|efore) [^,.;]+")
EVENT_BEFORE = re.compile(r"(?:^|(?<=,))[\u3400-\u9fff]{1,4}$")
EARLIER = re.compile("before|earlier|前")


class Moment(NamedTuple):
    minutes: float
    slack: float
    """How far out it may be, as when only the month is given."""
    on_the_clock: bool = False


def relation(claim: str, figure: Particular) -> str:
    """The "after" of "two days after"."""
    found = RELATION.match(claim, figure.end)
    return found[0] if found and figure.kind == "duration" else ""


def without_true_span(claim: str, passages: str, telling_of: Callable[[str], str], events: date) -> str:
    """The claim less its span, if a date in `passages` is that far from the event that it is counted from.

    `telling_of` gives the passages that tell of an event. `events` is the date of the case's own.
    """
    for span in (each for each in particulars(claim) if relation(claim, each)):
        word = relation(claim, span)
        start, end = span.start, span.end + len(word)
        if event := EVENT.match(claim, end) or (not word.isascii() and EVENT_BEFORE.search(claim[:start])):
            start, end = min(start, event.start()), max(end, event.end())
            anchors = [*_moments(telling_of(event[0]), events), _day(events)]
        else:
            anchors = list(_moments(passages, events))
        sign = -1 if EARLIER.search(word) else 1
        if any(_fits(span, sign, *pair) for pair in product(_moments(passages, events), anchors)):
            return re.sub(r" +(?=[ ,.])", "", claim[:start] + claim[end:]).strip(" ,")
    return claim


def _fits(span: Particular, sign: int, moment: Moment, anchor: Moment) -> bool:
    apart, slack = sign * (moment.minutes - anchor.minutes), max(moment.slack, anchor.slack)
    if moment.on_the_clock != anchor.on_the_clock or apart <= 0 or slack >= span.low:
        return False
    slack += ROUGHLY * span.low
    return span.low - slack <= apart <= span.high + slack


def _day(day: date, slack: float = 0) -> Moment:
    return Moment(day.toordinal() * DAY, slack * DAY)


def _moments(text: str, events: date) -> Iterator[Moment]:
    """A date with no year is in that of the events."""
    exact = [each for each in particulars(text) if each.low == each.high]
    yield from (Moment(x.low + (x.second or 0) / 60, 0, on_the_clock=True) for x in exact if x.kind == "clock")
    dates: list[dict[str, int]] = []
    last = None
    for each in (x for x in exact if x.kind in ("year", "month", "day") and x.low >= 1):
        if last is None or each.start - last.end > len(" of ") or each.kind in dates[-1]:
            dates.append({})
        dates[-1][each.kind], last = int(each.low), each
    for parts in dates:
        year, month = parts.get("year", events.year), parts.get("month", 0)
        if 1 <= month <= 12:
            yield _day(date(year, month, 1) + timedelta(parts.get("day", 15) - 1), 0 if "day" in parts else 15)
        elif "year" in parts:
            yield _day(date(year, 7, 1), 183)
