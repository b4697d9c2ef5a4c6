"""What the record would hold if some moves had differed and every other move had stayed as it was."""

from collections.abc import Iterable, Iterator

from court_engine.hearing import moves as m
from court_engine.hearing.state import Hearing
from court_engine.proof.ledger import Ledger, enter, opening_ledger
from moot_base.frozen import Frozen


class Edit(Frozen):
    """A change to one turn's moves. An added `answer` stands for a question and what it would have drawn."""

    turn: int
    drop: tuple[int, ...] = ()
    """Positions among the turn's moves."""
    add: tuple[m.Move, ...] = ()


def ledgers(hearing: Hearing, edits: Iterable[Edit] = ()) -> Iterator[Ledger]:
    """The ledger after each turn."""
    case, record = hearing.matter.case, hearing.record
    sought = {inquiry.replied_in: inquiry.question for inquiry in record.sitting.inquiries}
    changes: dict[int, list[Edit]] = {}
    for edit in dict.fromkeys(edits):
        changes.setdefault(edit.turn, []).append(edit)
    ledger = opening_ledger(case, hearing.matter.procedure)
    for turn in record.turns:
        if here := changes.get(turn.index):
            dropped = {position for edit in here for position in edit.drop}
            # A dropped move leaves its place filled, because an unforeseen point is named by its position.
            kept = [m.Rest() if position in dropped else move for position, move in enumerate(turn.moves)]
            turn = turn.model_copy(update={"moves": (*kept, *(move for edit in here for move in edit.add))})
        ledger = enter(ledger, case, turn, sought.get(turn.index))
        yield ledger


def replayed(hearing: Hearing, edits: Iterable[Edit]) -> Ledger:
    *_, last = ledgers(hearing, edits)
    return last
