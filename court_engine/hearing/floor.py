"""Who speaks next, and to what end.

The floor is an agenda of cues. A stage fills it from its steps; a move that calls for an answer, such as an offer or an
objection, puts its own cues in front. Every cue has a budget, so every stage ends.
"""

import re

from court_engine.case.dossier import Dossier
from court_engine.hearing import moves as m
from court_engine.hearing.sitting import Sitting
from court_engine.hearing.turns import Turn
from court_engine.procedure.machine import next_stage
from court_engine.procedure.model import COURT_ACTS, Condition, Task
from moot_base.frozen import Frozen

PATIENCE = 2
"""Turns in a row that make no move, after which the bench moves on."""
WORDS_A_MINUTE = 150
WORD = re.compile(r"[\u3400-\u9fff]{1,2}|[^\s\u3400-\u9fff]+")


class Cue(Frozen):
    task: str
    side: str | None = None
    """Whose turn it is or, on a cue for the court, whom it addresses."""
    when: Condition | None = None
    used: int = 0
    idle: int = 0
    seconds: int | None = None


class Floor(Frozen):
    stage: str
    agenda: tuple[Cue, ...] = ()

    @property
    def clock(self) -> Cue | None:
        """The cue whose time is running."""
        return next((cue for cue in self.agenda if cue.seconds is not None), None)


class Usher:
    """Moves the floor on, given the sitting as it stands after the turn. `minutes` replaces the procedure's clock."""

    def __init__(self, dossier: Dossier, sitting: Sitting, minutes: float | None = None) -> None:
        self.dossier = dossier
        self.procedure = dossier.procedure
        self.sitting = sitting
        self.minutes = minutes

    def open(self) -> Floor:
        return self._enter(self.procedure.first_stage)

    def send(self, floor: Floor, event: str) -> Floor | None:
        """Leaves the stage at once, if the procedure allows the event there."""
        stage = next_stage(self.procedure, floor.stage, event)
        return self._enter(stage) if stage else None

    def after_silence(self, floor: Floor) -> Floor:
        task = self.procedure.tasks[floor.agenda[0].task]
        follows = [Cue(task="answer")] if task.act == "object" else []
        return self._settle(floor.stage, [*follows, *floor.agenda[1:]])

    def after(self, floor: Floor, turn: Turn) -> Floor:
        if (event := self._event(turn)) and (elsewhere := self.send(floor, event)):
            return elsewhere
        cue, *rest = floor.agenda
        task = self.procedure.tasks[cue.task]
        if task.act in COURT_ACTS:
            return self._settle(floor.stage, self._timed([*self._after_court(turn), *rest], turn))
        kinds: set[str] = {move.kind for move in turn.moves}
        lost = not kinds and not task.optional and task.act != "reply"
        # A courtesy does not try the bench's patience, but spends a turn where there are more.
        lost = lost and not ([fault.kind for fault in turn.faults] == ["leave"] and cue.used + 1 < task.turns)
        # A turn that the bench could not follow, or that only sought to strike, leaves the task still to be done.
        repeat = lost or (task.act == "object" and "strike" in kinds)
        cue = cue.model_copy(update={"used": cue.used + (not repeat), "idle": cue.idle + 1 if repeat else 0})
        done = "rest" in kinds or cue.used >= task.turns or cue.idle >= PATIENCE
        follows = [Cue(task="intervene", side=cue.side)] if turn.faults else []
        follows += self._called_for(turn, kinds, task, done=done)
        if task.hot and kinds - {"rest"}:
            follows += [Cue(task="interject", side=cue.side)] * task.hot
        return self._settle(floor.stage, self._timed([*follows, *([] if done else [cue]), *rest], turn))

    def _event(self, turn: Turn) -> str | None:
        for move in turn.moves:
            if isinstance(move, m.RuleOnMotion) and move.granted and move.elements:
                return "judgment"
            if move.kind == "mediate" and self.sitting.settlement(self.dossier.first, self.dossier.second) is not None:
                return "settled"
        return None

    def _after_court(self, turn: Turn) -> list[Cue]:
        for move in turn.moves:
            if isinstance(move, m.Question):
                return [Cue(task="reply", side=move.side)]
        return []

    def _called_for(self, turn: Turn, kinds: set[str], task: Task, *, done: bool) -> list[Cue]:
        side = turn.side or ""
        other = self.dossier.other(side)
        if "offer" in kinds:
            return [Cue(task="challenge", side=other)]
        if "ask" in kinds or "impeach" in kinds:
            return [Cue(task="object", side=other) if self.procedure.question_grounds else Cue(task="answer")]
        if "object" in kinds:
            return [Cue(task="respond", side=other)]
        if "strike" in kinds:
            return [Cue(task="rule_objection"), *([Cue(task="answer")] if done and task.act == "object" else [])]
        if "challenge" in kinds:
            return [Cue(task="defend", side=other)]
        if "call" in kinds:
            sides = {"caller": side, "other": other, None: None}
            return [Cue(task=p.task, side=sides[p.by], when=p.when) for p in self.procedure.examination]
        if "motion" in kinds:
            recusal = self.procedure.motions[self.sitting.motions[-1].motion].test == "recusal"
            return [*([] if recusal else [Cue(task="oppose", side=other)]), Cue(task="rule_motion", side=side)]
        if not done or "withdraw" in kinds:
            return []
        closing = {
            "challenge": ["rule_exhibits"],
            "defend": ["rule_exhibits"],
            "object": ["answer"],
            "respond": ["rule_objection", "answer"],
        }
        return [Cue(task=name) for name in closing.get(task.act, [])]

    def _timed(self, agenda: list[Cue], turn: Turn) -> list[Cue]:
        """Charges the turn to the clock. At zero, counsel may finish an answer and must then stop."""
        at = next((index for index, cue in enumerate(agenda) if cue.seconds is not None), None)
        if at is None or self.procedure.tasks[turn.task].act == "announce":
            return agenda
        spent = round(len(WORD.findall(turn.text)) * 60 / WORDS_A_MINUTE)
        spent += sum(move.minutes * 60 for move in turn.moves if isinstance(move, m.Reserve))
        left = (agenda[at].seconds or 0) - spent
        if left > 0:
            return [*agenda[:at], agenda[at].model_copy(update={"seconds": left}), *agenda[at + 1 :]]
        owed = [cue for cue in agenda[:at] if cue.task == "reply"]
        return [*owed, Cue(task="time_up", side=agenda[at].side), *agenda[at + 1 :]]

    def _enter(self, stage: str) -> Floor:
        cues = []
        for step in self.procedure.stages[stage].steps:
            task = self.procedure.tasks[step.task]
            minutes = task.minutes and (self.sitting.reserved if task.rebuttal else self.minutes or task.minutes)
            side = self.dossier.side_in(step.side) if step.side else None
            cues.append(
                Cue(task=step.task, side=side, when=step.when, seconds=round(minutes * 60) if minutes else None)
            )
        return self._settle(stage, cues)

    def _settle(self, stage: str, agenda: list[Cue]) -> Floor:
        """Drops cues that no longer apply, and goes on to the next stage when none is left."""
        while agenda and not self._applies(agenda[0]):
            agenda = agenda[1:]
        if agenda or self.procedure.stages[stage].final:
            return Floor(stage=stage, agenda=tuple(agenda))
        following = next_stage(self.procedure, stage, "next")
        assert following is not None
        return self._enter(following)

    def _applies(self, cue: Cue) -> bool:
        sitting = self.sitting
        if cue.task == "answer":
            return sitting.asked[-1].outcome == "pending"
        if cue.used:
            return True
        match cue.when:
            case "mediating":
                return len(sitting.terms) == 2
            case "crossed":
                return any(a.witness == sitting.witness and a.side != cue.side and a.answer for a in sitting.asked)
            case "reserved":
                return sitting.reserved > 0
            case "accused":
                return self.dossier.accused is not None
        return True
