"""The state of a branch, and the fold that builds it. Replay only folds: no model, tool or clock, and no judging."""

from dataclasses import dataclass, replace
from functools import cached_property

from court_engine.case.dossier import Dossier
from court_engine.case.model import Case
from court_engine.hearing import events as e
from court_engine.hearing.floor import Usher
from court_engine.hearing.record import Record
from court_engine.hearing.sitting import Sitting
from court_engine.hearing.turns import Seat
from court_engine.procedure.model import COURT_ACTS, Procedure, Task
from court_engine.proof.ledger import opening_ledger


@dataclass(frozen=True, eq=False)
class Matter:
    """What a hearing pinned when it opened. All its branches share one."""

    case: Case
    procedure: Procedure
    setup: e.Setup

    @cached_property
    def dossier(self) -> Dossier:
        return Dossier.of(self.case, self.procedure)

    @property
    def minutes(self) -> float | None:
        drill = self.procedure.drills.get(self.setup.drill or "")
        return self.setup.minutes or (drill.minutes if drill else None)


@dataclass(frozen=True, slots=True)
class Hearing:
    matter: Matter
    seed: int
    auto: bool
    record: Record
    notes: tuple[e.NoteMade, ...] = ()
    advice: tuple[e.AdviceGiven, ...] = ()
    paused: str | None = None

    @property
    def task(self) -> Task | None:
        cue = self.record.cue
        return self.matter.procedure.tasks[cue.task] if cue else None

    @property
    def next_seat(self) -> Seat | None:
        """Who has the floor. It is derived from the state alone, so any process can pick a hearing up."""
        cue, task = self.record.cue, self.task
        if cue is None or task is None:
            return None
        if task.act in COURT_ACTS:
            return COURT_ACTS[task.act]
        if cue.side != self.matter.setup.side:
            return "opponent"
        return "assistant" if self.auto or self._outside_drill(cue.task) else "user"

    def _outside_drill(self, task: str) -> bool:
        procedure, setup = self.matter.procedure, self.matter.setup
        stages = list(procedure.stages)
        if setup.start_at and stages.index(self.record.floor.stage) < stages.index(setup.start_at):
            return True
        if setup.drill is None:
            return False
        if task in {"respond", "defend", "reply"}:
            # These follow from something that counsel said, and fall to whoever said it.
            last = self.record.sitting.last_turns.get(setup.side)
            if last is not None and self.record.turns[last].seat == "assistant" and task != "reply":
                return True
        return task not in procedure.drills[setup.drill].tasks


def begin(matter: Matter, seed: int = 0, *, auto: bool = False) -> Hearing:
    floor = Usher(matter.dossier, Sitting(), matter.minutes).open()
    return Hearing(matter, seed, auto, Record(floor, opening_ledger(matter.case, matter.procedure), Sitting()))


def evolve(hearing: Hearing, event: e.Event) -> Hearing:
    match event:
        case e.TurnTaken(turn=turn):
            # Loading a branch runs this for every turn, and `replace` would take most of that time.
            matter = hearing.matter
            after = hearing.record.with_turn(matter.case, turn, matter.procedure.tasks[turn.task].act)
            record = Record(event.floor, after.ledger, after.sitting, after.turns, event.ruling)
            return Hearing(matter, hearing.seed, hearing.auto, record, hearing.notes, hearing.advice, hearing.paused)
        case e.FloorYielded() | e.HearingCutShort():
            return replace(hearing, record=replace(hearing.record, floor=event.floor), paused=None)
        case e.NoteMade():
            return replace(hearing, notes=(*hearing.notes, event))
        case e.AdviceGiven():
            return replace(hearing, advice=(*hearing.advice, event))
        case e.HearingPaused():
            return replace(hearing, paused=event.reason)
        case e.HearingResumed():
            return replace(hearing, paused=None)
    return hearing
