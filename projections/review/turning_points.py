"""The moves whose change would have changed a finding, or the fewest that together would. Found by recomputing."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal

from court_engine.hearing.state import Hearing
from court_engine.hearing.view import CounselView
from court_engine.procedure.model import Language
from court_engine.proof.balance import balance, balances
from court_engine.proof.prevailing import case_margin
from projections.chips import Chip, chip
from projections.readable import Readable
from projections.review.alternatives import Alternative, Alternatives
from projections.review.counterfactual import Edit, replayed

SHOWN_FOR_AN_ELEMENT = 3
SEARCHED_FOR_AN_ELEMENT = 10


class Change(Readable):
    turn: int
    kind: Literal["missed", "harmful", "made"]
    description: str
    better: Chip | None
    say: str | None
    """Words for the better move."""


class TurningPoint(Readable):
    turn: int
    """The first turn to change. To play from here, fork keeping this many turns."""
    element: str
    issue: str
    proved: bool
    would_be_proved: bool
    in_my_favour: bool
    """The finding went the user's way, and these are the moves that it hung on."""
    decides_case: bool
    estimate: bool
    """It rests on a weight or a ruling that the judge never gave, taken from the case file."""
    changes: list[Change]
    edits: list[Edit]


def turning_points(hearing: Hearing, language: Language | None = None) -> list[TurningPoint]:
    ruling, dossier = hearing.record.ruling, hearing.matter.dossier
    source = Alternatives(hearing, language)
    alternatives = source.all()
    points = []
    for finding in ruling.findings if ruling else ():
        won = finding.proved == dossier.holds(source.side, finding.element)
        bearing = [each for each in alternatives if finding.element in each.elements and (each.kind == "made") == won]
        for group in _fewest(hearing, finding.element, finding.proved, bearing):
            points.append(_turning_point(hearing, source.view, finding.element, group))
    return sorted(
        points, key=lambda point: (not point.decides_case, point.in_my_favour, len(point.changes), point.turn)
    )


def _fewest(
    hearing: Hearing, element: str, proved: bool, options: list[Alternative]
) -> Iterator[Sequence[Alternative]]:
    dossier = hearing.matter.dossier

    def towards_change(group: Sequence[Alternative]) -> float:
        ledger = replayed(hearing, (edit for each in group for edit in each.edits))
        return balance(dossier, ledger, dossier.elements[element]).margin * (-1 if proved else 1)

    options = sorted(options, key=lambda each: -towards_change([each]))[:SEARCHED_FOR_AN_ELEMENT]
    if enough := [(each,) for each in options if towards_change([each]) > 0]:
        yield from enough[:SHOWN_FOR_AN_ELEMENT]
        return
    groups = (group for size in range(2, len(options) + 1) for group in combinations(options, size))
    if fewest := next((group for group in groups if towards_change(group) > 0), None):
        yield fewest


def _turning_point(hearing: Hearing, view: CounselView, element: str, group: Sequence[Alternative]) -> TurningPoint:
    dossier = hearing.matter.dossier
    edits = list(dict.fromkeys(edit for each in group for edit in each.edits))
    standing = balances(dossier, replayed(hearing, edits))
    changed = standing[element]
    won = case_margin(dossier, balances(dossier, hearing.record.ledger), view.side) > 0
    reruled = any(hearing.record.turns[edit.turn].author.role == "judge" for edit in edits)
    return TurningPoint(
        turn=min(each.turn for each in group),
        element=element,
        issue=changed.element.issue,
        proved=not changed.proved,
        would_be_proved=changed.proved,
        in_my_favour=not changed.favours(view.side),
        decides_case=(case_margin(dossier, standing, view.side) > 0) != won,
        estimate=reruled
        or any(counted.point.argued and counted.point.weighed_by is None for counted in changed.counted),
        changes=[
            Change(
                turn=each.turn,
                kind=each.kind,
                description=each.description,
                better=chip(view, each.better, view.side) if each.better else None,
                say=each.say,
            )
            for each in sorted(group, key=lambda each: each.turn)
        ],
        edits=edits,
    )
