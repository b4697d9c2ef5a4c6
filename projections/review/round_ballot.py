"""A competition's ballot: 1 to 10 for each performance of each party, from the marks that its turns earned."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from court_engine.hearing import moves as m
from court_engine.hearing.events import Setup
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import Turn
from court_engine.procedure.labels import translated
from court_engine.procedure.model import Language
from court_engine.procedure.rounds import Performance, Round
from projections.readable import Readable
from projections.review.marking import Mark
from projections.review.scores import Ballot
from projections.wording import role_name

UNREMARKABLE = Mark(0.5, 0, "")
"""Every performance starts from it, so that one good question is not a 10."""


class Scored(Readable):
    title: str
    witness: str | None
    turn: int
    score: int


class TimeUsed(Readable):
    title: str
    seconds: int
    allowed: int


class PartyBallot(Readable):
    side: str
    role: str
    performances: list[Scored]
    mean: float
    time: list[TimeUsed]


def round_ballot(hearing: Hearing, language: Language | None) -> list[PartyBallot]:
    rules = hearing.matter.setup.round
    # A party's marks draw on its own file, which among several people is its own to see.
    sides = [hearing.side] if hearing.seating.shared else list(hearing.matter.dossier.parties)
    return [_for_party(hearing, rules, side, language) for side in sides] if rules else []


def _for_party(hearing: Hearing, rules: Round, side: str, language: Language | None) -> PartyBallot:
    setup = hearing.matter.setup.model_copy(update={"people": Setup.arguing(side).people})
    theirs = hearing if hearing.seating.shared else replace(hearing, matter=replace(hearing.matter, setup=setup))
    ballot = Ballot(theirs, language)
    marks, scored, spent = list(ballot.marks()), [], hearing.record.sitting.spent
    for (performance, witness), turns in _performances(ballot, rules).items():
        indexes = {turn.index for turn in turns}
        own = [UNREMARKABLE, *(each for each in marks if each.turn in indexes), *_covering(ballot, turns)]
        share = sum(each.earned * each.worth for each in own) / sum(each.worth for each in own)
        name = ballot.view.dossier.witnesses[witness].name if witness else None
        title = translated(performance.title, language)
        scored.append(Scored(title=title, witness=name, turn=turns[0].index, score=round(1 + 9 * share)))
    return PartyBallot(
        side=side,
        role=role_name(ballot.view, side),
        performances=scored,
        mean=round(sum(each.score for each in scored) / max(1, len(scored)), 1),
        time=[
            TimeUsed(
                title=translated(each.title, language),
                seconds=sum(spent.get((side, task), 0) for task in each.tasks),
                allowed=round(each.minutes * 60),
            )
            for each in rules.performances
            if each.minutes
        ],
    )


def _performances(ballot: Ballot, rules: Round) -> dict[tuple[Performance, str | None], list[Turn]]:
    """An answer to the bench belongs to the speech that drew the question."""
    found: dict[tuple[Performance, str | None], list[Turn]] = {}
    last = None
    for task, run in groupby(ballot.spoken, key=lambda turn: turn.task):
        for turn in run:
            performance, act = rules.performance(task), ballot.acts[task]
            if performance:
                last = (performance, ballot.on_stand[turn.index] if act == "examine" else None)
            if last and last[0].scored and (performance or (act == "reply" and turn.stage == found[last][-1].stage)):
                found.setdefault(last, []).append(turn)
    return found


def _covering(ballot: Ballot, turns: list[Turn]) -> Iterator[Mark]:
    """An opening is marked by the issues that it takes up."""
    taken = {x.element for turn in turns for x in turn.moves if isinstance(x, m.Assert | m.Deny | m.Concede)}
    for element in ballot.disputed if ballot.acts[turns[0].task] == "open" else ():
        yield Mark(element.id in taken, turns[0].index, "")
