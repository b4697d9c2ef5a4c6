"""What lies before a person on the bench: the matters to rule on, and in a decision the points to weigh."""

import math
from functools import reduce

from court_engine.actors.ruling import choices
from court_engine.hearing import moves as m
from court_engine.hearing.decide import decide
from court_engine.hearing.state import Hearing, evolve
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import SeatView
from court_engine.procedure.phrasing import excerpt
from court_engine.proof.balance import balances
from court_engine.proof.evidence import Point
from projections.chips import Chip, chip
from projections.readable import Readable
from projections.seats import turn_by
from projections.wording import ground_name, role_name


class ToRuleOn(Readable):
    about: str
    options: list[Chip]
    """Send one of them as a move."""


class ToWeigh(Readable):
    point: str
    issue: str
    party: str
    title: str
    turn: int
    weight: int
    """From 0 to 10. It stands unless a move `weigh` gives another."""
    argued: bool
    """False for evidence that counts only by being in."""


def to_rule_on(view: SeatView) -> list[ToRuleOn]:
    def option(move: m.Move) -> Chip:
        shown = chip(view, move)
        return shown.model_copy(update={"label": role_name(view, move.side)}) if isinstance(move, m.Question) else shown

    return [ToRuleOn(about=_about(view, each[0]), options=list(map(option, each))) for each in choices(view)]


def to_weigh(view: SeatView) -> list[ToWeigh]:
    """Issue by issue: the points that were made, and then the evidence that counts without having been argued."""
    ledger, found = view.record.ledger, []
    for name, standing in balances(view.dossier, ledger).items() if "weigh" in view.task.moves else ():
        found += [each for each in ledger.points.values() if each.element == name]
        found += [each.point for each in standing.counted if not each.point.argued and standing.basis == "weighed"]
    return [
        ToWeigh(
            point=each.id,
            issue=view.dossier.elements[each.element].issue,
            party=role_name(view, each.side),
            title=excerpt(each.title, 160),
            turn=each.turn,
            weight=proposed_weight(each),
            argued=each.argued,
        )
        for each in found
    ]


def proposed_weight(point: Point) -> int:
    """Evidence that counts at all is shown as at least 1."""
    return int(point.weight) if point.argued else math.ceil(point.weight)


def would_prevail(hearing: Hearing, draft: Draft) -> str | None:
    """The name of the party that wins, if this turn of the judge's decides the case."""
    if not any(isinstance(move, m.Decide) for move in draft.moves):
        return None
    ruling = reduce(evolve, decide(hearing, turn_by(hearing, "user", draft)), hearing).record.ruling
    return hearing.matter.dossier.parties[ruling.winner].name if ruling and ruling.winner else None


def _about(view: SeatView, move: m.Move) -> str:
    sitting = view.record.sitting
    if isinstance(move, m.RuleOnExhibit):
        tender = view.record.ledger.exhibits[move.exhibit]
        grounds = dict.fromkeys(ground_name(view, each.ground) for each in tender.challenges)
        return " · ".join([f"{tender.paper.label} {tender.paper.title}", *grounds])
    if isinstance(move, m.Rule):
        return f"{ground_name(view, sitting.in_question.ground or '')} · {sitting.in_question.text}"
    return chip(view, m.Motion(motion=sitting.awaiting_ruling.motion)).label or "" if move.kind == "rule_motion" else ""
