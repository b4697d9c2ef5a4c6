"""How the user's position stood after each turn."""

from court_engine.hearing import moves as m
from court_engine.hearing.side_file import side_file
from court_engine.hearing.state import Hearing
from court_engine.proof.balance import balances
from court_engine.proof.ledger import Ledger, enter
from court_engine.proof.prevailing import case_margin
from projections.readable import Readable
from projections.review.counterfactual import ledgers, supposed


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
        return round(case_margin(matter.dossier, balances(matter.dossier, ledger), hearing.side), 2)

    arguments = [*matter.case.arguments, *hearing.preparation.arguments.values()]
    # Among several people, the line must not tell what the others had left to say.
    arguments = [
        a for a in arguments if not hearing.seating.shared or a.id in side_file(hearing, hearing.side).arguments
    ]
    raising = {a.id: supposed(hearing, turns[0], [m.Argue(argument=a.id)]) for a in arguments}
    positions = []
    for turn, ledger in zip(turns, ledgers(hearing), strict=True):
        open_to = [a for a in arguments if turn.index < last_chance.get(a.party, 0) and a.id not in ledger.points]
        effects = (each for a in open_to if all(map(ledger.has, a.evidence)) for each in raising[a.id])
        argued = enter(ledger, effects, turn.index, turn.brain, {})
        positions.append(Position(turn=turn.index, stage=turn.stage, margin=margin(ledger), potential=margin(argued)))
    return positions
