"""The work on one question: what may be known for it, its hold on the gateway, and the writing of its events."""

import asyncio
import json
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from court_engine.hearing.events import Event
from moot.consultations import events as e
from moot.consultations.dates import dates_of
from moot.consultations.premises import Premises, audit_scope
from moot.consultations.sources import references_in
from moot.consultations.state import Consultation, Exchange
from moot.consultations.streams import stream_of
from moot.hearings.bell import Activity
from moot.hearings.papers import papers_of
from moot.storage.outages import patiently
from moot_base.errors import NotFoundError
from projections.memory.dialogue import USER, is_question, sentences
from tools_gateway.gateway import Caller, Handle, Result
from tools_gateway.papers import PagedText, Papers, Source, Sources
from tools_gateway.registry import Exposure, ToolError
from tools_gateway.workbench.desk import Desk, Remembered

LONGEST_KEPT = 24_000
"""Characters of a tool's result."""
ADDRESS = re.compile(r"https?://[^\s<>\"“”，。；？！）、]*[^\s<>\"“”，。；？！）、.,;:?!]")
_HAN, _WORD = re.compile("[\u3400-\u9fff]"), re.compile("[A-Za-z]{2,}")


class OvertakenError(Exception):
    """The work was stopped, or another process has finished it."""


def in_chinese(text: str) -> bool:
    prose = ADDRESS.sub("", re.sub('《[^《》]*》|["“][^"“”]*["”]', "", text)) or text
    return len(_HAN.findall(prose)) > len(_WORD.findall(prose)) * 0.75 or not (_WORD.search(prose) or text.isascii())


def compact(value: Any) -> Any:
    """Without the fields that say nothing."""
    if isinstance(value, dict):
        return {key: compact(part) for key, part in value.items() if part not in (None, "", [], {})}
    return [compact(part) for part in value] if isinstance(value, list) else value


def written(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str).encode(errors="replace").decode()
    return text if len(text) <= LONGEST_KEPT else f"{text[:LONGEST_KEPT]}\n[Cut short.]"


class Assignment:
    """Building one reads files, so do it in a thread."""

    def __init__(self, premises: Premises, state: Consultation) -> None:
        self.premises, self.state, self._run = premises, state, state.run
        self._writing = asyncio.Lock()
        self.question = question = state.exchanges[-1].question
        self.chinese = in_chinese(question.text)
        self.recollections = premises.recollections(state)
        self.recalled = self.recollections.for_question()
        self.case, self.folder = premises.tied(state), premises.folder(state)
        self.uploads = self.folder.files()
        papers = papers_of(self.case, aloud=False) if self.case else Papers()
        told = [each for each in self.recollections.all if each.speaker == USER]
        earlier = [each.text for each in told if each.at < self.exchange.index]
        self.dates = dates_of(self._standing(), earlier, question.date, papers.dates, question.today)
        filed = [
            PagedText(id=each.id, name=f"{each.title} ({each.kind})", pages=(tuple(each.text.splitlines()),))
            for each in papers.file
            if each.id != "speeches"
        ]
        documents = (*filed, *papers.documents, *self.folder.texts())
        papers = papers.model_copy(update={"documents": documents, "dates": self.dates.days})
        self.papers = papers.model_copy(
            update={"shared": _quotable(papers, [each.text for each in told], self.chinese), "own": None}
        )

    @property
    def exchange(self) -> Exchange:
        return self.state.exchanges[-1]

    @property
    def read(self) -> list[e.Reference]:
        return [reference for call in self.exchange.calls for reference in call.references]

    def moment(self, purpose: str) -> str:
        return f"{self.exchange.index}/{purpose}"

    def progress(self, doing: str) -> None:
        self.premises.bell.ring(stream_of(self.state.id), Activity("assistant", doing))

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
            state = await patiently(lambda: asyncio.to_thread(self.premises.streams.change, self.state.id, decide))
            if len(state.exchanges) != len(self.state.exchanges):
                raise OvertakenError
            self.state = state
        self.premises.bell.stir(stream_of(self.state.id))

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
        return self.premises.gateway.bind(desk)

    def checking_handle(self, exposure: Exposure, papers: Papers) -> Handle:
        return self.premises.gateway.bind(Caller(exposure, audit_scope(self.state.id, "check"), papers))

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
        return " ".join(kept or [each for each in sentences(self.question.text) if is_question(each)])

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


def _quotable(papers: Papers, told: list[str], chinese: bool) -> Sources | None:
    """With a case or a file to hand, an answer's quotations are held against it."""
    if not (papers.shared or papers.documents):
        return None
    held = papers.shared or Sources()
    texts = [(each.name, "\n".join(text for *_, text in each.numbered())) for each in papers.documents]
    texts.append(("您的陈述" if chinese else "your own words", " ".join(told)))
    others = [Source(name=name, passages=((f"exhibit:{name}", text),)) for name, text in texts]
    unheard = {"more_to_come": True, "testimony_on_paper": True, "chinese": chinese}
    return held.model_copy(update={"others": (*held.others, *others), **unheard})


@dataclass(frozen=True)
class _Memories:
    work: Assignment

    async def inspect(self, about: str) -> list[Remembered]:
        found = await asyncio.to_thread(lambda: self.work.premises.recollections(self.work.state).about(about))
        return found[-60:]

    async def correct(self, memory: str, text: str | None) -> None:
        try:
            events = self.work.premises.recollections(self.work.state).amended(memory, text)
        except NotFoundError:
            raise LookupError from None
        await self.work.record(*events)

    async def forget(self, memory: str) -> None:
        await self.correct(memory, None)
