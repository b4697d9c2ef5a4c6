"""The public part of a branch."""

from dataclasses import dataclass

from court_engine.case.dossier import Dossier
from court_engine.case.model import Case
from court_engine.hearing.floor import ON_THE_CLOCK, Cue, Floor
from court_engine.hearing.sitting import Sitting, note
from court_engine.hearing.turns import Turn
from court_engine.proof.findings import Ruling, rule
from court_engine.proof.jury import before_the_jury
from court_engine.proof.ledger import Ledger, enter
from court_engine.proof.weights import Bearings
from moot_base.frozen import changed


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
        sitting = note(self.sitting, case, turn, act)
        if (clock := self.floor.clock) and act in ON_THE_CLOCK:
            key = (clock.side or "", clock.task)
            sitting = changed(sitting, spent=sitting.spent | {key: sitting.spent.get(key, 0) + turn.seconds})
        return Record(self.floor, ledger, sitting, (*self.turns, turn), self.ruling)

    def outcome(self, dossier: Dossier) -> Ruling:
        """The settlement that was reached or, failing one, the ruling that this record calls for."""
        agreed = self.sitting.settlement(dossier)
        if agreed is not None:
            return Ruling(winner=None, amount=agreed, settled=True, terms=self.sitting.agreed_payment)
        ledger = before_the_jury(self.ledger) if dossier.procedure.jury else self.ledger
        return rule(dossier, ledger, self.sitting.last_turns)
