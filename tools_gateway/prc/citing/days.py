"""Which day's law each PRC citation of a text is held to."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache

from moot_base.messages import Message, joined, message
from tools_gateway.citations.verdicts import Citation, Verdict
from tools_gateway.prc.citing.dating import Dating, dating_of, is_procedural

_MOST_DAYS = 6
_On = Callable[[date], dict[tuple[int, int], Citation]]


def judged_in_time(text: str, given: Sequence[date], check: Callable[[date], list[Citation]]) -> list[Citation]:
    """Law in force on any day given is accepted. With none, the text's own day counts, and for substantive law its
    events' too. They also count when a text says that it applies the law of an earlier time."""
    dating, on = dating_of(text, date.today()), cache(lambda day: {each.span: each for each in check(day)})
    days = list(dict.fromkeys(given)) or [dating.own or date.today()]
    judged = []
    for span in {span: None for day in days for span in on(day)}:
        readings = {day: on(day)[span] for day in days if span in on(day)}
        day, best = min(readings.items(), key=lambda reading: reading[1].verdict.gravity)
        other = next((other for other, each in readings.items() if each.verdict != Verdict.OK), None)
        if best.verdict is Verdict.OK and other:
            best = _noted(best, message("accepted-as-of", day=day, other=other))
        elif best.kind == "prc_statute" and best.verdict.gravity > Verdict.UNVERIFIED.gravity:
            if is_procedural((best.normalized or "").rpartition("》")[0]):
                best = _by_its_own_day(best, dating, bool(given), on)
            elif dating.transitional or not given:
                best = _by_its_events(best, dating, on)
        judged.append(best)
    return judged


def _by_its_own_day(refuted: Citation, dating: Dating, given: bool, on: _On) -> Citation:
    """A decision that is not dated may be as old as the last day that it mentions, or else as new as today."""
    day = dating.own
    if not day and dating.decision:
        day = date.today() if given else next(reversed(dating.events), None)
    then = on(day).get(refuted.span, refuted) if day else refuted
    accepted = then.verdict.gravity <= Verdict.UNVERIFIED.gravity
    return _noted(then, message("procedure-of-its-day", day=day)) if accepted else refuted


def _by_its_events(refuted: Citation, dating: Dating, on: _On) -> Citation:
    """Earlier law is confirmed only for the middle of the events, unless the text invokes a transitional rule."""
    events = dating.events
    if not events:
        ended = (dating.transitional or (dating.decision and not dating.own)) and {
            "repealed",
            "superseded",
        }.intersection(refuted.flags)
        return _noted(refuted, message("date-of-events-needed"), Verdict.UNVERIFIED) if ended else refuted
    middle = events[(len(events) - 1) // 2]
    for day in dict.fromkeys([middle, *events[:: -(-len(events) // _MOST_DAYS)]]):
        then = on(day).get(refuted.span, refuted)
        if then.verdict.gravity <= Verdict.UNVERIFIED.gravity:
            sure = day == middle or dating.transitional
            note = message("law-of-the-events" if sure else "law-of-some-events", day=day)
            return _noted(then, note, None if sure else Verdict.UNVERIFIED)
    return refuted


def _noted(citation: Citation, note: Message, verdict: Verdict | None = None) -> Citation:
    return citation.model_copy(update={"note": joined(citation.note, note), "verdict": verdict or citation.verdict})
