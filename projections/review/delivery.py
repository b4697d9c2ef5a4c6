"""How counsel spoke, from the timings of the turns that were said aloud. It is no part of any score."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mean, median
from typing import Literal

from court_engine.hearing.floor import WORD
from court_engine.hearing.state import Hearing
from court_engine.procedure.labels import translated
from court_engine.procedure.model import Language
from projections.readable import Readable
from projections.review.coaching import Coach
from projections.review.round_ballot import PartyBallot, TimeUsed

Kind = Literal["pace", "fillers", "silences", "questions", "objections", "time"]
SLOW, FAST = 110, 175
"""Words a minute, with two characters of Chinese as a word."""
LONG_SILENCE, LONG_QUESTION = 3, 20
"""In seconds, and in words."""
MANY_FILLERS = 3
"""A minute."""
PADDING = re.compile(r"(?:^|(?<=[,.?，。？]))\s*(you know|I mean|like|basically|那个|就是说|怎么说呢)(?=[,，])", re.I)
SHOWN = 4


class Measure(Readable):
    id: Kind
    title: str
    value: str
    comment: str
    turns: list[int]
    """Those that the comment is about."""


class DeliveryReview(Readable):
    seconds: int
    measures: list[Measure]


def delivery_review(
    hearing: Hearing, coach: Coach, ballots: Sequence[PartyBallot], language: Language | None
) -> DeliveryReview | None:
    """None if every turn was typed."""
    aloud = _Aloud(coach)
    measures = [*aloud.pace(), *aloud.fillers(), *aloud.silences(), *aloud.questions()] if aloud.seconds else []
    if not (measures := [*measures, *aloud.objections()]):
        return None
    in_a_round = [used for ballot in ballots if ballot.side == coach.side for used in ballot.time]
    measures += map(aloud.time, in_a_round or _clocks(hearing, coach, language))
    return DeliveryReview(seconds=round(aloud.seconds), measures=measures)


def _clocks(hearing: Hearing, coach: Coach, language: Language | None) -> Iterator[TimeUsed]:
    """The court's, or else the drill's."""
    matter, sitting = hearing.matter, hearing.record.sitting
    spent = [(matter.procedure.tasks[task], used) for (side, task), used in sitting.spent.items() if side == coach.side]
    reserved = sitting.reserved if matter.dossier.is_claimant(coach.side) else 0
    for task, used in spent:
        minutes = reserved if task.rebuttal else (matter.minutes or task.minutes or 0) - reserved
        yield TimeUsed(title=translated(task.title or "", language), seconds=used, allowed=round(max(minutes, 0) * 60))
    if not spent and matter.minutes:
        used = sum(turn.seconds for turn in coach.spoken)
        yield TimeUsed(title=coach.say("delivery.time.drill"), seconds=used, allowed=round(matter.minutes * 60))


class _Aloud:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._timed = [(turn, turn.delivery) for turn in coach.spoken if turn.delivery]
        self._said = [(turn, how) for turn, how in self._timed if how.words and how.seconds]
        self.seconds = sum(how.seconds for _, how in self._said)
        self._unit, self._per_word = ("characters", 2) if coach.court.chinese else ("words", 1)

    def pace(self) -> Iterator[Measure]:
        """Long silences are left out, as they are counted by themselves."""
        silent = sum(pause for _, how in self._said for pause in how.pauses if pause >= LONG_SILENCE)
        pace = 60 * sum(how.words for _, how in self._said) / max(self.seconds - silent, 1)
        verdict = "slow" if pace < SLOW else "fast" if pace > FAST else "good"
        yield self._measure("pace", verdict, [], pace=self._length(pace), low=self._count(SLOW), high=self._count(FAST))

    def fillers(self) -> Iterator[Measure]:
        found = {turn.index: [*how.fillers, *PADDING.findall(turn.text)] for turn, how in self._said}
        counts = Counter(each.lower() for said in found.values() for each in said)
        rate = 60 * counts.total() / self.seconds
        verdict = "none" if not counts else "many" if rate > MANY_FILLERS else "few"
        commonest = self._coach.phraser.listed([f"“{word}” ×{count}" for word, count in counts.most_common(3)] or [""])
        worst = {index: len(said) for index, said in found.items() if said}
        yield self._measure("fillers", verdict, _worst(worst), count=counts.total(), rate=f"{rate:.1f}", said=commonest)

    def silences(self) -> Iterator[Measure]:
        found = [(turn.index, pause) for turn, how in self._said for pause in how.pauses if pause >= LONG_SILENCE]
        longest = dict(sorted(found))
        slots = {"count": len(found), "least": LONG_SILENCE, "longest": round(max(longest.values(), default=0))}
        yield self._measure("silences", "some" if found else "none", _worst(longest), **slots)

    def questions(self) -> Iterator[Measure]:
        asked = [turn for turn, _ in self._said if any(move.kind in ("ask", "impeach") for move in turn.moves)]
        if lengths := {turn.index: len(WORD.findall(turn.text)) for turn in asked}:
            long = {index: words for index, words in lengths.items() if words > LONG_QUESTION}
            slots = {"length": self._length(mean(lengths.values())), "most": self._length(LONG_QUESTION)}
            yield self._measure("questions", "long" if long else "short", _worst(long), **slots)

    def objections(self) -> Iterator[Measure]:
        made = [(turn, how) for turn, how in self._timed if any(move.kind == "object" for move in turn.moves)]
        if after := {turn.index: how.objected_after for turn, how in made if how.objected_after is not None}:
            slots = {"count": len(after), "early": sum(how.interrupted for _, how in made)}
            yield self._measure("objections", "made", _worst(after), seconds=f"{median(after.values()):.1f}", **slots)

    def time(self, clock: TimeUsed) -> Measure:
        left = clock.allowed - clock.seconds
        slots = {"used": _clock(clock.seconds), "allowed": _clock(clock.allowed), "left": _clock(abs(left))}
        return self._measure("time", "over" if left < 0 else "within", [], speech=clock.title, **slots)

    def _measure(self, kind: Kind, verdict: str, turns: list[int], **slots: object) -> Measure:
        title, value, comment = (self._coach.say(f"delivery.{kind}.{x}", **slots) for x in ("title", "value", verdict))
        return Measure(id=kind, title=title, value=value, comment=comment, turns=turns)

    def _count(self, words: float) -> int:
        return round(words * self._per_word)

    def _length(self, words: float) -> str:
        return self._coach.say(f"delivery.{self._unit}", count=self._count(words))


def _worst(by_turn: dict[int, float] | dict[int, int]) -> list[int]:
    return sorted(sorted(by_turn, key=lambda turn: -by_turn[turn])[:SHOWN])


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
