"""How the user's position stood after each turn."""

from court_engine.hearing import moves as m
from court_engine.hearing.state import Hearing
from court_engine.proof.findings import balances, case_margin
from court_engine.proof.ledger import Ledger, enter
from projections.readable import Readable
from projections.review.counterfactual import ledgers


class Position(Readable):
    """Margins in points of weight on the element that decides the case. Above zero the user is winning."""

    turn: int
    stage: str
    margin: float
    """If the court had ruled then, on the points raised so far."""
    potential: float
    """If each side that could still speak had gone on to make every argument that the evidence then in supported."""


def chart(hearing: Hearing) -> list[Position]:
    matter, turns = hearing.matter, hearing.record.turns
    arguing = [turn for turn in turns if turn.side and "argue" in matter.procedure.tasks[turn.task].moves]
    last_chance = {turn.side: turn.index for turn in arguing}

    def margin(ledger: Ledger) -> float:
        return round(case_margin(matter.dossier, balances(matter.dossier, ledger), matter.setup.side), 2)

    positions = []
    for turn, ledger in zip(turns, ledgers(hearing), strict=True):
        open_to = [a for a in matter.case.arguments if turn.index < last_chance.get(a.side, 0)]
        moves = tuple(m.Argue(argument=a.id) for a in open_to if all(map(ledger.has, a.evidence)))
        argued = enter(ledger, matter.case, turn.model_copy(update={"moves": moves, "task": ""}))
        positions.append(Position(turn=turn.index, stage=turn.stage, margin=margin(ledger), potential=margin(argued)))
    return positions
