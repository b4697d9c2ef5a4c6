"""What is stored of a consultation, in one stream of its own. An event belongs to the latest question before it."""

import datetime
from typing import Literal

from pydantic import AliasChoices, Field

from court_engine.hearing.events import Event
from court_engine.hearing.turns import CitationNote
from moot_base.frozen import Frozen
from moot_base.messages import NOTHING, Message
from projections.memory.dialogue import Said

Mode = Literal["direct", "plan"]
Brain = Literal["model", "rules"]


class Tie(Frozen):
    """A case, as one side knows it. Nothing of the case is copied."""

    case: str
    side: str


class Mark(CitationNote):
    """A citation as `moot verify` gives it."""

    range_to: str | None = None
    plaintiff: str | None = None
    defendant: str | None = None
    year: int | None = None
    court: str | None = None
    pin: int | None = None
    quotation: str | None = None


class Reference(Frozen):
    """Something that a tool read."""

    kind: Literal["statute", "case", "web", "document", "company"]
    title: str
    url: str | None = None
    page: str | None = None
    """Its path in Moot's library."""
    text: str = ""
    whole: bool = False
    """`text` is all of it, and no excerpt."""
    edition: Message = NOTHING
    key: str = ""
    """How the verifier normalises a citation of it."""


class ResearchStep(Frozen):
    """A step that needs no model."""

    kind: str
    about: str = ""


class PlannedStep(Frozen):
    id: str
    title: str
    needs: tuple[str, ...] = ()
    replaces: str | None = None
    """The failed step that this one makes up for."""
    research: ResearchStep | None = Field(None, validation_alias=AliasChoices("research", "errand"))
    """The first release stored it as `errand`."""


class ConsultationOpened(Event):
    topic = "consultation_opened.v1"
    owner: str
    parent: str | None = None


class ConsultationRenamed(Event):
    topic = "consultation_renamed.v1"
    name: str


class ConsultationTied(Event):
    topic = "consultation_tied.v1"
    tie: Tie | None


class ConsultationErased(Event):
    topic = "consultation_erased.v1"


class QuestionAsked(Event):
    topic = "question_asked.v1"
    text: str
    mode: Mode
    date: datetime.date | None = None
    today: datetime.date


class PlanMade(Event):
    """The first plan, or the steps added after some failed. There may be none to add."""

    topic = "plan_made.v1"
    steps: tuple[PlannedStep, ...]
    after: tuple[str, ...] = ()
    brain: Brain
    fallback: Message | None = None


class StepStarted(Event):
    topic = "step_started.v1"
    step: str


class StepEnded(Event):
    topic = "step_ended.v1"
    step: str
    findings: str = ""
    citations: tuple[Mark, ...] = ()
    lacking: Message | None = None
    """Why it is incomplete, if it is."""
    leads: tuple[str, ...] = ()
    """The laws that a research step settled on, for the steps that follow it."""


class ToolCalled(Event):
    topic = "consultation_tool_called.v1"
    step: str | None
    tool: str
    arguments: str
    result: str
    outcome: Literal["ok", "failed", "refused"]
    untrusted: bool = False
    milliseconds: int
    references: tuple[Reference, ...] = ()
    file: str | None = None
    """The id of the result file that it made."""


class ModelConsulted(Event):
    topic = "model_consulted.v1"
    input_tokens: int
    output_tokens: int
    cost: float | None


class AnswerGiven(Event):
    topic = "answer_given.v1"
    text: str
    citations: tuple[Mark, ...]
    sources: tuple[Reference, ...]
    dates: tuple[datetime.date, ...]
    """Law in force on any of these days was accepted."""
    brain: Brain
    fallback: Message | None = None


class AnswerStopped(Event):
    topic = "answer_stopped.v1"
    reason: Message | None = None
    """What the user has to put right; none if the user stopped it."""


class AnswerResumed(Event):
    topic = "answer_resumed.v1"


class MemoryCorrected(Event):
    topic = "memory_corrected.v2"
    memory: str
    span: Said | None = None
    """Where the user said it, which holds however sentences come to be cut. None for the consultant's words."""
    text: str


class MemoryForgotten(Event):
    topic = "memory_forgotten.v2"
    memory: str
    span: Said | None = None
