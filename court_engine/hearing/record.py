"""The public part of a branch."""

from dataclasses import dataclass

from court_engine.case.dossier import Dossier
from court_engine.case.model import Case
from court_engine.hearing.floor import Cue, Floor
from court_engine.hearing.sitting import Sitting, note
from court_engine.hearing.turns import Turn
from court_engine.proof.findings import Ruling, rule
from court_engine.proof.ledger import Ledger, enter
from court_engine.proof.weights import Bearings


@dataclass(frozen=True, slots=True)
class Record:
    floor: Floor
    ledger: Ledger
    sitting: Sitting
    turns: tuple[Turn, ...] = ()
    ruling: Ruling | None = None

    @property
    def cue(self) -> Cue | None:
        return self.floor.agenda[0] if self.floor.agenda and self.ruling is None else None

    def with_turn(self, case: Case, bearings: Bearings, turn: Turn, act: str) -> "Record":
        ledger = enter(self.ledger, turn.effects, turn.index, turn.brain, bearings)
        return Record(self.floor, ledger, note(self.sitting, case, turn, act), (*self.turns, turn), self.ruling)

    def outcome(self, dossier: Dossier) -> Ruling:
        """The settlement that was reached or, failing one, the ruling that this record calls for."""
        agreed = self.sitting.settlement(dossier)
        if agreed is not None:
            return Ruling(winner=None, amount=agreed, settled=True)
        return rule(dossier, self.ledger, self.sitting.last_turns)
