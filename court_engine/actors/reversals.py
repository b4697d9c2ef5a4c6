"""Whether a person on the stand takes back what they have said earlier in the hearing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from court_engine.actors.assertions import Said
from court_engine.language.content_words import content_words, negated, size, telling_words
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import compare, restated
from court_engine.language.testimony.affirming import affirmed
from court_engine.language.testimony.asked import Asked

SAME_MATTER, SAME_THING = 0.6, 0.75
SURE, PLAIN = 0.88, 0.98
FEWEST_WORDS, PAIRS_JUDGED = 1, 3


@dataclass(frozen=True, slots=True)
class Position:
    """That something is so, or that it is not."""

    thing: str
    holds: bool
    source: str
    """The id of the answer."""


def positions(asked: Asked, said: Said, source: str, language: str) -> Iterator[Position]:
    claims = [(each.claim, True) for each in said.assertions]
    if said.firm and said.stance in ("agrees", "disagrees"):
        claims.append((asked.claim, said.stance == "agrees"))
    for claim, holds in claims:
        if size(content_words(claim)) >= FEWEST_WORDS:
            yield Position(affirmed(claim, language) if negated(claim) else claim, holds != negated(claim), source)


def reversed_by(taken: Sequence[Position], earlier: Sequence[Position], meaning: Meaning) -> str | None:
    """The id of the earlier answer that cannot stand with these positions."""
    things = [each.thing for each in earlier]
    pairs = [
        (near, now, then)
        for now in (taken if earlier else ())
        for then, near in zip(earlier, meaning.nearness(now.thing, things), strict=True)
        if near >= SAME_MATTER and (now.holds or then.holds)
    ]
    for near, now, then in sorted(pairs, key=lambda each: -each[0])[:PAIRS_JUDGED]:
        if _conflict(now, then, near, meaning):
            return then.source
    return None


def _conflict(now: Position, then: Position, near: float, meaning: Meaning) -> bool:
    if now.holds != then.holds:
        asserted, denied = (now, then) if now.holds else (then, now)
        figures = compare(denied.thing, asserted.thing)
        same = not (figures.clashing or figures.missing)
        return same and _entails(asserted.thing, denied.thing, meaning)
    if clashing := compare(now.thing, then.thing).clashing:
        return _entails(then.thing, restated(now.thing, clashing), meaning)
    return near >= SAME_THING and meaning.judge([(then.thing, now.thing)])[0].contradicts >= PLAIN


def _entails(premise: str, claim: str, meaning: Meaning) -> bool:
    return telling_words(premise) == telling_words(claim) or meaning.judge([(premise, claim)])[0].supports >= SURE
