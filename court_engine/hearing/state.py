"""The state of a branch, and the fold that builds it. Replay only folds: no model, tool or clock, and no judging."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce

from court_engine.case.amendments import Amendment
from court_engine.case.defaults import with_the_accused
from court_engine.case.dossier import Dossier
from court_engine.case.model import Case
from court_engine.case.papers import passages_of
from court_engine.hearing import events as e
from court_engine.hearing.floor import Scheduler
from court_engine.hearing.participants import Participant
from court_engine.hearing.preparation import Preparation
from court_engine.hearing.presiding import calls_for_judgment
from court_engine.hearing.record import Record
from court_engine.hearing.seating import ALONE, Seating
from court_engine.hearing.sitting import Sitting
from court_engine.hearing.turns import Turn
from court_engine.procedure.model import COURT_ACTS, Procedure, Task
from court_engine.proof.effects import Amended
from court_engine.proof.ledger import Ledger, opening_ledger, with_bearings
from moot_base.messages import Message


@dataclass(frozen=True, eq=False)
class Matter:
    """What a hearing pinned when it opened. All its branches share one, until the court allows an amendment."""

    case: Case
    procedure: Procedure
    setup: e.Setup
    upcast: bool = False
    amendments: tuple[Amendment, ...] = ()
    unamended: "Matter | None" = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "case", with_the_accused(self.case, self.procedure))

    def after(self, turn: Turn) -> "Matter":
        made = [each.amendment for each in turn.effects if isinstance(each, Amended)]
        return replace(self, amendments=(*self.amendments, *made), unamended=self.unamended or self) if made else self

    @property
    def elements_added(self) -> int:
        return sum(bool(each.elements) for each in self.amendments)

    @cached_property
    def dossier(self) -> Dossier:
        return reduce(Dossier.amended, self.amendments, Dossier.of(self.case, self.procedure))

    @cached_property
    def unread(self) -> Preparation:
        return Preparation(None, {each.id: each for each in passages_of(self.case)}, (), {})

    @property
    def minutes(self) -> float | None:
        drill = self.procedure.drills.get(self.setup.drill or "")
        return self.setup.minutes or (drill.minutes if drill else None)

    def scheduler(self, sitting: Sitting, ledger: Ledger, seating: Seating = ALONE) -> Scheduler:
        playing = (*self.setup.people, *seating.playing)
        people, presided = {each.party for each in playing}, any(each.role == "judge" for each in playing)
        quiet = () if self.setup.objections else (side for side in self.case.party if side not in people)
        return Scheduler(self.dossier, sitting, ledger, self.minutes, frozenset(quiet), self.setup.round, presided)


@dataclass(frozen=True, slots=True)
class Hearing:
    matter: Matter
    seed: int
    auto: bool
    record: Record
    prepared: Preparation | None = None
    notes: tuple[e.NoteMade, ...] = ()
    advice: tuple[e.AdviceGiven, ...] = ()
    paused: Message | None = None
    seating: Seating = ALONE
    viewer: str | None = None
    """The guest who is the user of this state. What is stored or cached has None, which is the owner."""

    @property
    def user(self) -> Participant:
        """Of the user's seats, the one that has the floor, or else the first."""
        seats, due = self._seats, self.due
        return next((each for each in seats if due and each.seat == due.seat), seats[0])

    @property
    def side(self) -> str:
        """The party that the user acts for first, or that calls them. A judge is shown the case as it was brought."""
        first, case = self._seats[0], self.matter.case
        return first.party or (case.witness[first.witness].party if first.witness else case.parties[0].id)

    @property
    def _seats(self) -> tuple[Participant, ...]:
        return tuple(each for each in (*self.matter.setup.people, *self.seating.guests) if each.account == self.viewer)

    def player_of(self, seat: Participant) -> Participant:
        """The first person who is playing this seat, or else Moot."""
        return next(
            (each for each in (*self.matter.setup.people, *self.seating.playing) if each.seat == seat.seat), seat
        )

    @property
    def preparation(self) -> Preparation:
        return self.prepared or self.matter.unread

    @property
    def is_prepared(self) -> bool:
        """The papers have been read for every element, those added in court too."""
        return self.prepared is not None and self.prepared.amendments == self.matter.elements_added

    @property
    def task(self) -> Task | None:
        cue = self.record.cue
        return self.matter.procedure.tasks[cue.task] if cue else None

    @property
    def due(self) -> Participant | None:
        """Who has the floor. It is derived from the state alone, so any process can pick a hearing up."""
        cue, task = self.record.cue, self.task
        if cue is None or task is None:
            return None
        if role := COURT_ACTS.get(task.act):
            seat = Participant(role=role, witness=self.record.sitting.witness if role == "witness" else None)
            player = self.player_of(seat)
            formal = (
                player.is_person and role == "judge" and not calls_for_judgment(self.matter.dossier, self.record, task)
            )
            return seat if formal or self.auto else player
        counsel = self.player_of(Participant(role="counsel", party=cue.side))
        owners = counsel.is_person and counsel.account is None
        if owners and (self.auto or self._left_to_assistant(cue.task, cue.side or "")):
            return Participant(role="assistant", party=cue.side)
        return counsel

    def won_by(self, side: str) -> bool:
        """False until there is a ruling, and for a settlement."""
        return self.record.ruling is not None and self.record.ruling.is_won_by(side)

    def _left_to_assistant(self, task: str, side: str) -> bool:
        procedure, setup, sitting = self.matter.procedure, self.matter.setup, self.record.sitting
        stages = list(procedure.stages)
        if setup.start_at and stages.index(self.record.floor.stage) < stages.index(setup.start_at):
            return True
        if setup.witness and (side, setup.witness) not in sitting.examined:
            return procedure.tasks[task].act != "examine" or sitting.witness != setup.witness
        if setup.drill is None:
            return False
        if task in {"respond", "defend"}:
            # These follow from something that counsel said, and fall to whoever said it.
            last = sitting.last_turns.get(side)
            if last is not None and self.record.turns[last].author.role == "assistant":
                return True
        return task not in procedure.drills[setup.drill].tasks


def begin(matter: Matter, seed: int = 0, *, auto: bool = False) -> Hearing:
    matter = matter.unamended or matter
    sitting, ledger = Sitting(wanted=matter.setup.witness), opening_ledger(matter.case, matter.procedure)
    return Hearing(matter, seed, auto, Record(matter.scheduler(sitting, ledger).open(), ledger, sitting))


def evolve(hearing: Hearing, event: e.Event) -> Hearing:
    match event:
        case e.TurnTaken(turn=turn):
            # Loading a branch runs this for every turn, and `replace` would take most of that time.
            matter, prepared = hearing.matter.after(turn), hearing.prepared
            act = matter.procedure.tasks[turn.task].act
            after = hearing.record.with_turn(matter.case, prepared.bearings if prepared else {}, turn, act)
            record = Record(event.floor, after.ledger, after.sitting, after.turns, event.ruling)
            private = (prepared, hearing.notes, hearing.advice, hearing.paused, hearing.seating, hearing.viewer)
            return Hearing(matter, hearing.seed, hearing.auto, record, *private)
        case e.Prepared():
            ledger = with_bearings(hearing.record.ledger, event.preparation.bearings)
            return replace(hearing, prepared=event.preparation, record=replace(hearing.record, ledger=ledger))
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
