"""What the record would hold if some moves had differed and every other move had stayed as it was."""

from collections.abc import Iterable, Iterator

from court_engine.hearing import moves as m
from court_engine.hearing.consequences import Consequences
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import Turn
from court_engine.proof.effects import Effect
from court_engine.proof.ledger import Ledger, enter, opening_ledger, with_bearings
from moot_base.frozen import Frozen


class Edit(Frozen):
    """A change to one turn's moves. An added `answer` stands for a question and what it would have drawn."""

    turn: int
    drop: tuple[int, ...] = ()
    """Positions among the turn's moves."""
    add: tuple[m.Move, ...] = ()


def ledgers(hearing: Hearing, edits: Iterable[Edit] = ()) -> Iterator[Ledger]:
    """The ledger after each turn. A move that is kept has the effects that were stored with it."""
    matter, bearings = hearing.matter, hearing.preparation.bearings
    changes: dict[int, list[Edit]] = {}
    for edit in dict.fromkeys(edits):
        changes.setdefault(edit.turn, []).append(edit)
    ledger = with_bearings(opening_ledger(matter.case, matter.procedure), bearings)
    for turn in hearing.record.turns:
        effects = turn.effects
        if here := changes.get(turn.index):
            dropped = {position for edit in here for position in edit.drop}
            added = supposed(hearing, turn, [move for edit in here for move in edit.add])
            effects = (*(each for each in effects if each.move not in dropped), *added)
        ledger = enter(ledger, effects, turn.index, turn.brain, bearings)
        yield ledger


def supposed(hearing: Hearing, turn: Turn, moves: Iterable[m.Move]) -> list[Effect]:
    """The effects that these further moves would have had in this turn."""
    matter = hearing.matter
    consequences = Consequences(matter.case, matter.dossier, hearing.preparation, hearing.record, matter.case.argument)
    return [each for at, move in enumerate(moves, len(turn.moves)) for each in consequences.of_move(turn, move, at)]


def replayed(hearing: Hearing, edits: Iterable[Edit]) -> Ledger:
    *_, last = ledgers(hearing, edits)
    return last
