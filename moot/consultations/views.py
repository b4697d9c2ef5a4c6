"""A consultation as its owner reads it."""

import datetime
from typing import Literal

from court_engine.procedure.labels import translated
from court_engine.procedure.model import Language
from moot.consultations import events as e
from moot.consultations.resources import Resources
from moot.consultations.state import Consultation, Exchange, Status
from moot_base.messages import Message
from projections.readable import Readable
from tools_gateway.workspace import StoredFile

StepStatus = Literal["waiting", "running", "done", "incomplete"]


class CallLine(Readable):
    index: int
    step: str | None
    tool: str
    arguments: str
    outcome: Literal["ok", "failed", "refused"]
    milliseconds: int


class CallDetail(CallLine):
    result: str
    untrusted: bool


class StepLine(Readable):
    id: str
    title: str
    needs: tuple[str, ...]
    replaces: str | None
    status: StepStatus
    findings: str
    citations: tuple[e.Mark, ...]
    lacking: Message | None


class AnswerText(Readable):
    text: str
    """Markdown. `span` counts its Unicode code points."""
    citations: tuple[e.Mark, ...]
    sources: tuple[e.Reference, ...]
    dates: tuple[datetime.date, ...]
    brain: e.Brain
    fallback: Message | None


class ExchangeView(Readable):
    index: int
    question: str
    mode: e.Mode
    date: datetime.date | None
    asked: datetime.datetime
    status: Status
    reason: Message | None
    """Why it is paused."""
    steps: list[StepLine]
    plan_fallback: Message | None
    """Why the model's plan could not be used."""
    calls: list[CallLine]
    files: list[StoredFile]
    answer: AnswerText | None


class TiedCase(Readable):
    case: str
    side: str
    title: str | None
    """None if the case has since been deleted."""
    role: str | None


class ConsultationView(Readable):
    id: str
    version: int
    name: str
    parent: str | None
    status: Status | None
    tie: TiedCase | None
    uploads: list[StoredFile]
    exchanges: list[ExchangeView]
    tokens: int
    cost: float


def steps_of(exchange: Exchange) -> list[StepLine]:
    lines, ended = [], exchange.ended
    for step in exchange.steps:
        ending = ended.get(step.id)
        status: StepStatus = "running" if step.id in exchange.started else "waiting"
        if ending:
            status = "incomplete" if ending.lacking else "done"
        found = dict(ending or e.StepEnded(step=step.id))
        lines.append(StepLine.model_validate(dict(step) | found | {"status": status}, extra="ignore"))
    return lines


def call_detail(index: int, call: e.ToolCalled) -> CallDetail:
    return CallDetail.model_validate(dict(call) | {"index": index}, extra="ignore")


def view_of(resources: Resources, state: Consultation, language: Language | None = None) -> ConsultationView:
    """It reads files, so call it in a thread."""
    folder, case = resources.folder(state), resources.tied(state)
    results = {file.id: file for file in folder.files("results")}
    title, role = (
        (case.dossier.heading.title, translated(case.dossier.called(case.side), language)) if case else (None, None)
    )
    return ConsultationView(
        id=state.id,
        version=state.version,
        name=state.name,
        parent=state.parent,
        status=state.status,
        tie=state.tie and TiedCase(case=state.tie.case, side=state.tie.side, title=title, role=role),
        uploads=folder.files(),
        exchanges=[_exchange(each, results) for each in state.exchanges],
        tokens=sum(each.input_tokens + each.output_tokens for each in state.spent),
        cost=sum(each.cost or 0 for each in state.spent),
    )


def _exchange(exchange: Exchange, results: dict[str, StoredFile]) -> ExchangeView:
    calls = [dict(call) | {"index": at, "arguments": call.arguments[:200]} for at, call in enumerate(exchange.calls)]
    return ExchangeView(
        index=exchange.index,
        question=exchange.question.text,
        mode=exchange.question.mode,
        date=exchange.question.date,
        asked=exchange.asked,
        status=exchange.status,
        reason=exchange.stop and exchange.stop.reason,
        steps=steps_of(exchange),
        plan_fallback=next((plan.fallback for plan in exchange.plans if plan.fallback), None),
        calls=[CallLine.model_validate(call, extra="ignore") for call in calls],
        files=[results[name] for name in dict.fromkeys(call.file for call in exchange.calls) if name in results],
        answer=exchange.answer and AnswerText(**dict(exchange.answer)),
    )
