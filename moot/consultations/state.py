"""A consultation's state and the fold that builds it. What to do next follows from this alone."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from court_engine.hearing.branches import Stored
from court_engine.hearing.events import Event
from moot.consultations import events as e
from projections.memory.dialogue import Entry

MOST_REPLANS, MOST_STEPS = 2, 12
LONGEST_NAME = 60

Status = Literal["working", "stopped", "paused", "answered"]


@dataclass(frozen=True, slots=True)
class Exchange:
    """One question, and the work on it."""

    index: int
    question: e.QuestionAsked
    asked: datetime
    plans: tuple[e.PlanMade, ...] = ()
    started: frozenset[str] = frozenset()
    endings: tuple[e.StepEnded, ...] = ()
    calls: tuple[e.ToolCalled, ...] = ()
    stop: e.AnswerStopped | None = None
    answer: e.AnswerGiven | None = None

    @property
    def status(self) -> Status:
        if self.stop:
            return "paused" if self.stop.reason else "stopped"
        return "answered" if self.answer else "working"

    @property
    def steps(self) -> list[e.PlannedStep]:
        return [step for plan in self.plans for step in plan.steps]

    @property
    def ended(self) -> dict[str, e.StepEnded]:
        return {ending.step: ending for ending in self.endings}

    @property
    def to_make_up_for(self) -> list[str]:
        """The steps that failed since the last plan, while the budget allows another."""
        if len(self.plans) > MOST_REPLANS or len(self.steps) >= MOST_STEPS:
            return []
        considered, ended = {step for plan in self.plans for step in plan.after}, self.ended
        failed = [step.id for step in self.steps if step.id in ended and ended[step.id].lacking]
        return [step for step in failed if step not in considered]

    def inputs(self, step: e.PlannedStep) -> list[str]:
        """The steps that it needs, and those that stand in for them."""
        needed = list(step.needs)
        for other in self.steps:
            if other.id == step.id and step.replaces:
                break
            if other.replaces in needed:
                needed.append(other.id)
        return needed

    @property
    def ready(self) -> list[e.PlannedStep]:
        settled = self.ended.keys() - self.to_make_up_for
        return [step for step in self.steps if step.id not in self.ended and settled.issuperset(self.inputs(step))]

    def after(self, event: Event) -> "Exchange":
        match event:
            case e.PlanMade():
                return replace(self, plans=(*self.plans, event))
            case e.StepStarted():
                return replace(self, started=self.started | {event.step})
            case e.StepEnded():
                return replace(self, endings=(*self.endings, event))
            case e.ToolCalled():
                return replace(self, calls=(*self.calls, event))
            case e.AnswerStopped():
                return replace(self, stop=event, started=frozenset())
            case e.AnswerResumed():
                return replace(self, stop=None)
            case e.AnswerGiven():
                return replace(self, answer=event)
        return self


@dataclass(frozen=True, slots=True)
class Consultation:
    id: str
    owner: str
    parent: str | None
    updated: datetime
    version: int = 1
    given_name: str | None = None
    tie: e.Tie | None = None
    exchanges: tuple[Exchange, ...] = ()
    entries: tuple[Entry, ...] = ()
    spent: tuple[e.ModelConsulted, ...] = ()
    run: int = 0
    """Rises whenever work starts or resumes, so that what was begun before a stop is never stored after it."""

    @property
    def name(self) -> str:
        first = " ".join(self.exchanges[0].question.text.split()) if self.exchanges else ""
        return self.given_name or (first if len(first) <= LONGEST_NAME else f"{first[: LONGEST_NAME - 1]}…")

    @property
    def status(self) -> Status | None:
        return self.exchanges[-1].status if self.exchanges else None


def evolve(before: Consultation, stored: Stored) -> Consultation:
    state, last = (
        replace(before, version=stored.originator_version, updated=stored.timestamp),
        len(before.exchanges) - 1,
    )
    match event := stored.event:
        case e.ConsultationRenamed():
            return replace(state, given_name=event.name)
        case e.ConsultationTied():
            return replace(state, tie=event.tie)
        case e.ModelConsulted():
            return replace(state, spent=(*state.spent, event))
        case e.MemoryCorrected():
            return _noting(state, Entry("corrected", last, event.text, event.memory, event.span))
        case e.MemoryForgotten():
            return _noting(state, Entry("forgot", last, memory=event.memory, span=event.span))
        case e.QuestionAsked():
            exchanges = (*state.exchanges, Exchange(last + 1, event, stored.timestamp))
            return _noting(replace(state, exchanges=exchanges, run=state.run + 1), Entry("asked", last + 1, event.text))
        case e.AnswerResumed():
            state = replace(state, run=state.run + 1)
        case e.AnswerGiven(brain="model"):
            state = _noting(state, Entry("answered", last, event.text))
    return replace(state, exchanges=(*state.exchanges[:-1], state.exchanges[-1].after(event)))


def _noting(state: Consultation, entry: Entry) -> Consultation:
    return replace(state, entries=(*state.entries, entry))
