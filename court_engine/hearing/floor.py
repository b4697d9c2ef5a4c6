"""Who speaks next, and to what end.

The floor is an agenda of cues. A stage fills it from its steps; a move that calls for an answer, such as an offer or an
objection, puts the procedure's follow-ups in front. Every cue has a budget, so every stage ends.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, product

from court_engine.case.dossier import Dossier
from court_engine.hearing import moves as m
from court_engine.hearing.delivery import Delivery
from court_engine.hearing.sitting import Sitting
from court_engine.hearing.turns import Turn
from court_engine.procedure.machine import next_stage
from court_engine.procedure.model import COURT_ACTS, Condition, FollowUp, Procedure
from court_engine.procedure.rounds import Round
from court_engine.proof.claims import counterclaims
from court_engine.proof.findings import is_spent
from court_engine.proof.ledger import Ledger
from moot_base.frozen import Frozen

PATIENCE = 2
"""Turns in a row that make no move, after which the bench moves on."""
ON_THE_CLOCK = ("open", "argue", "inquire", "intervene", "reply", "examine", "answer", "present")
"""The clock stops for an objection and its ruling."""
WORDS_A_MINUTE = 150
WORD = re.compile(r"[\u3400-\u9fff]{1,2}|[^\s\u3400-\u9fff]+")


class Cue(Frozen):
    task: str
    side: str | None = None
    """Whose turn it is or, on a cue for the court, whom it addresses."""
    when: Condition | None = None
    used: int = 0
    free: int = 0
    """How many of the turns used called a witness or offered an exhibit. A side has as many of those as it needs."""
    idle: int = 0
    seconds: int | None = None


class Floor(Frozen):
    stage: str
    agenda: tuple[Cue, ...] = ()

    @property
    def clock(self) -> Cue | None:
        """The cue whose time is running."""
        return next((cue for cue in self.agenda if cue.seconds is not None), None)


def speaking_time(text: str, delivery: Delivery | None = None) -> int:
    """In seconds: as measured for the words said aloud, and by length for the rest. Nobody speaks at twice the pace."""
    words = len(WORD.findall(text))
    measured, typed = (delivery.seconds, max(0, words - delivery.words)) if delivery else (0, words)
    return round(max(measured + typed * 60 / WORDS_A_MINUTE, words * 30 / WORDS_A_MINUTE))


@dataclass(frozen=True, slots=True)
class Scheduler:
    """Moves the floor on, given the sitting and the ledger as they stand after the turn."""

    dossier: Dossier
    sitting: Sitting
    ledger: Ledger
    minutes: float | None = None
    """Replaces the procedure's clock."""
    unobjecting: frozenset[str] = frozenset()
    """The parties that are not asked whether they object to a question."""
    round: Round | None = None
    presided: bool = False
    """A person is on the bench."""

    @property
    def procedure(self) -> Procedure:
        return self.dossier.procedure

    def open(self) -> Floor:
        return self._enter(self.procedure.first_stage)

    def send(self, floor: Floor, event: str) -> Floor | None:
        """Leaves the stage at once, if the procedure allows the event there."""
        stage = next_stage(self.procedure, floor.stage, event)
        return self._enter(stage) if stage else None

    def after_silence(self, floor: Floor) -> Floor:
        return self._settle(floor.stage, list(floor.agenda[1:]))

    def after(self, floor: Floor, turn: Turn) -> Floor:
        if (event := self._event(turn)) and (elsewhere := self.send(floor, event)):
            return elsewhere
        cue, *rest = floor.agenda
        task = self.procedure.tasks[cue.task]
        if task.act in COURT_ACTS:
            then = self._called_for(task.then, cue.side, cue.side)
            return self._settle(floor.stage, self._timed([*self._follow_ups(turn), *then, *rest], turn))
        kinds: set[str] = {move.kind for move in turn.moves}
        lost = not kinds and not task.optional and task.act != "reply"
        # A courtesy does not try the bench's patience, but spends a turn where there are more.
        courtesy = [fault.kind for fault in turn.faults] in (["leave"], ["untimely"])
        lost = lost and not (courtesy and cue.used + 1 < task.turns)
        # A turn that the bench could not follow, or that only sought to strike, leaves the task still to be done.
        repeat = lost or (task.act == "object" and "strike" in kinds)
        free = task.act in ("call", "present") and bool(kinds & {"call", "offer"})
        counts = {"used": cue.used + (not repeat), "free": cue.free + free, "idle": cue.idle + 1 if repeat else 0}
        # Once an application has been ruled on, counsel still has their speech to make.
        aside = self._only_applies(turn) and not task.optional
        cue = cue if aside else cue.model_copy(update=counts)
        done = "rest" in kinds or cue.used - cue.free >= task.turns or cue.idle >= PATIENCE
        if task.act == "reply" and {"reserve", "rest"} <= kinds and floor.clock in rest:
            rest = rest[rest.index(floor.clock) + 1 :]  # Counsel has sat down, and kept what time is left.
        follows = [Cue(task="intervene", side=cue.side)] if self._taken_up(turn) else []
        follows += self._follow_ups(turn)
        if task.hot and kinds - {"rest", "reserve", "motion"}:
            follows += [Cue(task="interject", side=cue.side)] * task.hot
        return self._settle(floor.stage, self._timed([*follows, *([] if done else [cue]), *rest], turn))

    def _taken_up(self, turn: Turn) -> bool:
        """For a person on the bench, Moot may ask what counsel meant or where a fact is, but rebukes nobody."""
        formal = {"unclear", "leave", "untimely", "unheard", *(() if turn.task == "reply" else ["unlocated"])}
        return bool(turn.faults) and (not self.presided or all(fault.kind in formal for fault in turn.faults))

    def _only_applies(self, turn: Turn) -> bool:
        motions = (self.procedure.motions[move.motion] for move in turn.moves if isinstance(move, m.Motion))
        return turn.only_moves_the_court and all(each.any_time and each.test != "plea" for each in motions)

    def _event(self, turn: Turn) -> str | None:
        for move in turn.moves:
            if isinstance(move, m.RuleOnMotion) and move.granted and (move.elements or is_spent(self.dossier)):
                return "judgment"
            if move.kind == "mediate" and self.sitting.settlement(self.dossier) is not None:
                return "settled"
        return None

    def _follow_ups(self, turn: Turn) -> list[Cue]:
        """Those of each motion, and of the first other move that has any. The court's own call has none."""
        follow_ups = self.procedure.follow_ups
        calling = [x for x in turn.moves if x.kind in follow_ups and (turn.side or x.kind != "call")]
        moves = [x for x in calling if x.kind == "motion"] + [x for x in calling if x.kind != "motion"][:1]
        return [
            cue
            for move in moves
            for cue in self._called_for(follow_ups[move.kind], turn.side, getattr(move, "side", None))
        ]

    def _called_for(self, steps: Sequence[FollowUp], speaker: str | None, addressee: str | None) -> list[Cue]:
        parties: dict[str | None, Sequence[str | None]] = {
            None: [None],
            "speaker": [speaker],
            "opponents": self.dossier.opponents.get(speaker or "", ()),
            "examiner": [asked.side for asked in self.sitting.asked[-1:]],
            "addressee": [addressee] if addressee else [],
        }
        runs = ((by, list(run)) for by, run in groupby(steps, key=lambda step: step.by))
        return [Cue(task=x.task, side=side, when=x.when) for by, run in runs for side in parties[by] for x in run]

    def _timed(self, agenda: list[Cue], turn: Turn) -> list[Cue]:
        """Charges the turn to the clock. At zero, counsel may finish an answer and must then stop."""
        at = next((index for index, cue in enumerate(agenda) if cue.seconds is not None), None)
        if at is None or self.procedure.tasks[turn.task].act not in ON_THE_CLOCK:
            return agenda
        spent = turn.seconds + sum(move.minutes * 60 for move in turn.moves if isinstance(move, m.Reserve))
        left = (agenda[at].seconds or 0) - spent
        if left > 0:
            return [*agenda[:at], agenda[at].model_copy(update={"seconds": left}), *agenda[at + 1 :]]
        owed = [cue for cue in agenda[:at] if cue.task not in ("interject", "intervene")]
        return [*owed, Cue(task="time_up", side=agenda[at].side), *agenda[at + 1 :]]

    def _enter(self, stage: str) -> Floor:
        cues = []
        for alignment, run in groupby(self.procedure.stages[stage].steps, key=lambda step: step.side):
            sides: Sequence[str | None] = self.dossier.aligned(alignment) if alignment else [None]
            for side, step in product(sides, list(run)):
                task = self.procedure.tasks[step.task]
                minutes = task.minutes and (self.sitting.reserved if task.rebuttal else self.minutes or task.minutes)
                allowed = self._allowance(step.task) if task.minutes and not task.rebuttal else None
                seconds = allowed or (round(minutes * 60) if minutes else None)
                cues.append(Cue(task=step.task, side=side, when=step.when, seconds=seconds))
        return self._settle(stage, cues)

    def _settle(self, stage: str, agenda: list[Cue]) -> Floor:
        """Drops cues that no longer apply, and goes on to the next stage when none is left."""
        while agenda and not self._applies(agenda[0]):
            agenda = agenda[1:]
        if agenda or self.procedure.stages[stage].final:
            return Floor(stage=stage, agenda=(*map(self._with_time_left, agenda[:1]), *agenda[1:]))
        following = next_stage(self.procedure, stage, "next")
        assert following is not None
        return self._enter(following)

    def _allowance(self, task: str) -> int | None:
        performance = self.round.performance(task) if self.round else None
        return round(performance.minutes * 60) if performance and performance.minutes else None

    def _with_time_left(self, cue: Cue) -> Cue:
        """In a round, a cue takes up its party's allowance where the last of its kind left off."""
        performance = self.round.performance(cue.task) if self.round else None
        if performance is None or cue.seconds is not None or (allowed := self._allowance(cue.task)) is None:
            return cue
        left = allowed - sum(self.sitting.spent.get((cue.side or "", task), 0) for task in performance.tasks)
        return cue.model_copy(update={"seconds": left}) if left > 0 else Cue(task="time_up", side=cue.side)

    def _applies(self, cue: Cue) -> bool:
        sitting = self.sitting
        if cue.used:
            return True
        match cue.when:
            case "mediating":
                return sitting.terms.keys() == self.dossier.parties.keys()
            case "crossed":
                return any(a.witness == sitting.witness and a.side != cue.side and a.answer for a in sitting.asked)
            case "reserved":
                return sitting.reserved > 0
            case "accused":
                return self.dossier.accused(cue.side if self.procedure.tasks[cue.task].then else None) is not None
            case "objectable":
                standing = sitting.asked[-1].outcome == "pending" and sitting.asked[-1].ground is None
                return standing and bool(self.procedure.question_grounds) and cue.side not in self.unobjecting
            case "contested":
                return sitting.contested is not None
            case "unanswered":
                return sitting.asked[-1].outcome == "pending"
            case "challenged":
                made = (each.turn for tender in self.ledger.awaiting("heard") for each in tender.challenges)
                return max(made, default=-1) > sitting.last_turns.get(cue.side or "", -1)
            case "tendered":
                return bool(self.ledger.awaiting("offered", "heard"))
            case "opposable":
                return self.procedure.motions[sitting.awaiting_ruling.motion].for_judgment
            case "for_jury":
                return not self.ledger.dismissed and not is_spent(self.dossier)
            case "counterclaimed":
                return any(cue.side in each.against for each in counterclaims(self.dossier))
            case "redirected":
                return self._redirected()
            case "resisted":
                asker = sitting.in_question.side
                return cue.side == asker and sitting.last_turns[asker] < max(sitting.last_turns.values())
        return True

    def _redirected(self) -> bool:
        """Whether whoever examined the witness first has had another answer from them since the cross."""
        sides = [each.side for each in self.sitting.asked if each.witness == self.sitting.witness and each.answer]
        runs = [side for side, _ in groupby(sides)]
        return bool(runs) and runs[0] in runs[1:]
