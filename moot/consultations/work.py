"""The work on one question: what may be known for it, its hold on the gateway, and the writing of its events."""

import asyncio
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from court_engine.hearing.events import Event
from moot.consultations import events as e
from moot.consultations.dates import dates_of
from moot.consultations.language import ADDRESS, in_chinese
from moot.consultations.papers import papers_for
from moot.consultations.resources import Resources, audit_scope
from moot.consultations.sources import references_in
from moot.consultations.state import Consultation, Exchange
from moot.consultations.streams import stream_of
from moot.hearings.papers import papers_of
from moot.models.tool_results import compact, written
from moot.notifier import Activity
from moot.storage.outages import patiently
from moot_base.errors import NotFoundError
from moot_base.messages import Message
from moot_base.text.sentences import prose_sentences
from projections.memory.dialogue import USER, is_question
from tools_gateway.gateway import Caller, Handle, Result
from tools_gateway.papers import Papers
from tools_gateway.registry import Exposure, ToolError
from tools_gateway.workbench.desk import Desk, Remembered


class OvertakenError(Exception):
    """The work was stopped, or another process has finished it."""


class QuestionWork:
    """Building one reads files, so do it in a thread."""

    def __init__(self, resources: Resources, state: Consultation) -> None:
        self.resources, self.state, self._run = resources, state, state.run
        self._writing = asyncio.Lock()
        self.question = question = state.exchanges[-1].question
        self.chinese = in_chinese(question.text)
        self.recollections = resources.recollections(state)
        self.gaps: list[Message] = []
        """The sources that a tool could not ask, in the calls that this process has made."""
        self.recalled = self.recollections.for_question()
        self.case, self.folder = resources.tied(state), resources.folder(state)
        self.uploads = self.folder.files()
        papers = papers_of(self.case, aloud=False) if self.case else Papers()
        told = [each for each in self.recollections.all if each.speaker == USER]
        earlier = [each.text for each in told if each.at < self.exchange.index]
        self.dates = dates_of(self._standing(), earlier, question.date, papers.dates, question.today)
        dated = papers.model_copy(update={"dates": self.dates.days})
        self.papers = papers_for(dated, self.folder.texts(), [each.text for each in told], self.chinese)

    @property
    def exchange(self) -> Exchange:
        return self.state.exchanges[-1]

    @property
    def read(self) -> list[e.Reference]:
        return [reference for call in self.exchange.calls for reference in call.references]

    def moment(self, purpose: str) -> str:
        return f"{self.exchange.index}/{purpose}"

    def progress(self, doing: str) -> None:
        self.resources.notifier.announce(stream_of(self.state.id), Activity("assistant", doing))

    def is_current(self, state: Consultation) -> bool:
        return state.run == self._run and state.status == "working"

    async def record(self, event: Event) -> None:
        """Raises `OvertakenError` if it is too late for it."""

        def decide(state: Consultation) -> list[Event]:
            if isinstance(event, e.ModelConsulted):
                return [event]
            if not self.is_current(state) or _is_done(state.exchanges[-1], event):
                raise OvertakenError
            return [event]

        async with self._writing:
            state = await patiently(lambda: asyncio.to_thread(self.resources.streams.change, self.state.id, decide))
            if len(state.exchanges) != len(self.state.exchanges):
                raise OvertakenError
            self.state = state
        self.resources.notifier.notify(stream_of(self.state.id))

    def handle(self) -> Handle:
        """The gateway as this question's mode may use it."""
        mode = self.question.mode
        desk = Desk(
            Exposure.PLAN_AND_SOLVE if mode == "plan" else Exposure.AGENT,
            audit_scope(self.state.id, mode),
            self.papers,
            folder=self.folder,
            memories=_Memories(self),
            was_given=self._was_given,
            findings=lambda step: ended.findings if (ended := self.exchange.ended.get(step)) else None,
            chinese=self.chinese,
        )
        return self.resources.gateway.bind(desk)

    def checking_handle(self, exposure: Exposure, papers: Papers) -> Handle:
        return self.resources.gateway.bind(Caller(exposure, audit_scope(self.state.id, "check"), papers))

    async def call(self, step: str | None, tool: str, arguments: Mapping[str, Any]) -> Result:
        """Calls a tool, and keeps the call for the user to open."""
        started = time.perf_counter()

        async def keep(**outcome: Any) -> None:
            name, asked = written(tool[:80])[1:-1], written(compact(dict(arguments)))
            took = round((time.perf_counter() - started) * 1000)
            await self.record(e.ToolCalled(step=step, tool=name, arguments=asked, milliseconds=took, **outcome))

        try:
            result = await self.handle().call(tool, arguments)
        except ToolError as error:
            await keep(outcome="refused", result=str(error).encode(errors="replace").decode())
            raise
        value = result.json()
        self.gaps += value.get("gaps", ())
        await keep(
            outcome="failed" if result.failed else "ok",
            result=written(compact(value)),
            untrusted=result.untrusted,
            references=references_in(tool, value),
            file=value["file"]["id"] if isinstance(value.get("file"), dict) else None,
        )
        return result

    def _standing(self) -> str:
        """The question without the corrections in it, which have been written into what they correct."""
        kept = [each.text for each in self.recollections.all if each.at == self.exchange.index]
        return " ".join(
            kept or [each for each in prose_sentences(self.question.text, semicolons=True) if is_question(each)]
        )

    def _was_given(self, address: str) -> bool:
        exchanges = self.state.exchanges
        typed = {found for each in exchanges for found in ADDRESS.findall(each.question.text)}
        typed |= {found.removesuffix(")") for found in typed}
        searched = {found.url for each in exchanges for call in each.calls for found in call.references}
        return address in typed | searched


def _is_done(exchange: Exchange, event: Event) -> bool:
    if isinstance(event, e.PlanMade):
        return bool(exchange.plans) and (not event.after or not set(event.after) <= set(exchange.to_make_up_for))
    return isinstance(event, e.StepEnded) and event.step in exchange.ended


@dataclass(frozen=True)
class _Memories:
    work: QuestionWork

    async def inspect(self, about: str) -> list[Remembered]:
        found = await asyncio.to_thread(lambda: self.work.resources.recollections(self.work.state).about(about))
        return found[-60:]

    async def correct(self, memory: str, text: str | None) -> None:
        try:
            events = self.work.resources.recollections(self.work.state).amended(memory, text)
        except NotFoundError:
            raise LookupError from None
        await self.work.record(*events)

    async def forget(self, memory: str) -> None:
        await self.correct(memory, None)
