"""What a user can do with consultations. Another owner's looks exactly like one that does not exist."""

import asyncio
import datetime
from collections.abc import Callable, Sequence

from sqlalchemy import Engine

from court_engine.hearing.events import Event
from moot.audit_log import AuditLog
from moot.casework.holders import Copy
from moot.consultations import events as e
from moot.consultations.listing import ConsultationList
from moot.consultations.resources import Resources, audit_scope
from moot.consultations.runner import Answerer
from moot.consultations.state import Consultation
from moot.consultations.streams import Decide, stream_of
from moot.jobs import Jobs
from moot.storage.database import purge
from moot_base.errors import NotFoundError, Refusal, WrongMomentError
from tools_gateway.workspace import Added

LONGEST_QUESTION = 20_000


def question(text: str, mode: e.Mode, date: datetime.date | None = None) -> e.QuestionAsked:
    text = text.encode(errors="replace").decode().replace("\0", "").strip()
    if not text:
        raise Refusal("empty-question")
    if len(text) > LONGEST_QUESTION:
        raise Refusal("too-long.question", most=f"{LONGEST_QUESTION:,}")
    return e.QuestionAsked(text=text, mode=mode, date=date, today=datetime.date.today())


class ConsultationService:
    def __init__(self, resources: Resources, database: Engine, audit: AuditLog, jobs: Jobs) -> None:
        self.resources, self._database, self._audit, self._jobs = resources, database, audit, jobs
        self.listing = ConsultationList(database, resources.streams)
        self.runner = Answerer(resources, jobs, self.listing.unfinished, self._sweep)

    async def open(self, owner: str, tie: e.Tie | None = None) -> Consultation:
        if tie:
            await asyncio.to_thread(self.resources.counsel, owner, tie)
        tied = [e.ConsultationTied(tie=tie)] if tie else []
        return await asyncio.to_thread(self.resources.streams.open, e.ConsultationOpened(owner=owner), (), *tied)

    async def get(self, owner: str, name: str) -> Consultation:
        state = await asyncio.to_thread(self.resources.streams.load, name)
        if state.owner != owner:
            raise NotFoundError("no-such-consultation")
        return state

    async def ask(self, owner: str, name: str, asked: e.QuestionAsked) -> Consultation:
        def decide(state: Consultation) -> list[Event]:
            if state.status == "working":
                raise WrongMomentError("out-of-turn.consultation")
            return [asked]

        return await self._change(owner, name, decide)

    async def stop(self, owner: str, name: str) -> Consultation:
        return await self._change(owner, name, lambda state: [e.AnswerStopped()] * (state.status == "working"))

    async def resume(self, owner: str, name: str) -> Consultation:
        def decide(state: Consultation) -> list[Event]:
            if state.status in ("answered", None):
                raise WrongMomentError("not-paused.consultation")
            return [] if state.status == "working" else [e.AnswerResumed()]

        return await self._change(owner, name, decide)

    async def rename(self, owner: str, name: str, title: str) -> Consultation:
        shown = " ".join("".join(each if each.isprintable() else " " for each in title).split())
        return await self._change(owner, name, lambda _: [e.ConsultationRenamed(name=shown)])

    async def tie(self, owner: str, name: str, tie: e.Tie | None) -> Consultation:
        if tie:
            await asyncio.to_thread(self.resources.counsel, owner, tie)
        return await self._change(owner, name, lambda _: [e.ConsultationTied(tie=tie)])

    async def amend_memory(self, owner: str, name: str, memory: str, text: str | None) -> Consultation:
        """With no text, it is forgotten."""
        return await self._change(owner, name, lambda state: self.resources.recollections(state).amended(memory, text))

    async def upload(self, owner: str, name: str, filename: str, data: bytes) -> Added:
        added = await asyncio.to_thread(self.resources.folder(await self.get(owner, name)).upload, filename, data)
        try:
            await self.get(owner, name)
        except NotFoundError:
            await asyncio.to_thread(self._sweep, name)
            raise
        return added

    async def fork(self, owner: str, name: str, keep: int, asked: e.QuestionAsked) -> Consultation:
        """A new consultation with the first `keep` exchanges and their files, and another question after them."""
        parent = await self.get(owner, name)
        if keep >= len(parent.exchanges):
            raise Refusal("no-such-question", count=len(parent.exchanges))
        fork = await asyncio.to_thread(self._copy, parent, keep)
        return await self.ask(owner, fork.id, asked)

    async def erase(self, owner: str, name: str) -> None:
        await self.get(owner, name)
        await self._jobs.interrupt(stream_of(name))
        await asyncio.to_thread(self.resources.streams.erase, name)
        await asyncio.to_thread(self._sweep, name)
        self.resources.notifier.announce(stream_of(name))

    def holding(self, owner: str, case: str, papers: set[str], made_from: str | None) -> list[Copy]:
        """The owner's consultations that are tied to a case, have one of its papers, or were made into it."""
        tied = self.listing.tied_to(owner, case)

        def has_a_paper(name: str) -> bool:
            return any(
                file.id in papers for file in self.resources.workspace.folder(owner, "consultation", name).files()
            )

        latest = self.listing.latest(owner, limit=None)
        held = (each for each in latest if each.id in tied or each.id == made_from or has_a_paper(each.id))
        return [Copy(kind="consultation", id=each.id, title=each.name, updated=each.updated) for each in held]

    async def erase_owner(self, owner: str) -> None:
        for each in await asyncio.to_thread(self.listing.latest, owner, limit=None):
            await self.erase(owner, each.id)

    async def settled(self, name: str, watch: Callable[[Consultation], None] = lambda _: None) -> Consultation:
        """Waits until nothing more is being done, here or elsewhere."""
        with self.resources.notifier.listening(stream_of(name)) as changed:
            changed.set()
            while True:
                watch(state := await self.runner.next_change(name, changed))
                if state.status != "working":
                    return state
                self.runner.wake(name)

    async def _change(self, owner: str, name: str, decide: Decide) -> Consultation:
        await self.get(owner, name)
        state = await asyncio.to_thread(self.resources.streams.change, name, decide)
        self.resources.notifier.announce(stream_of(name))
        if state.status == "working":
            self.runner.wake(name)
        return state

    def _copy(self, parent: Consultation, keep: int) -> Consultation:
        streams = self.resources.streams
        stored = streams.store.read(stream_of(parent.id), after=1)
        cut = [at for at, each in enumerate(stored) if isinstance(each.event, e.QuestionAsked)][keep]
        own = (e.ModelConsulted, e.ConsultationRenamed, e.ConsultationTied)
        history = [each for each in stored[:cut] if not isinstance(each.event, own)]
        named: Sequence[Event] = [e.ConsultationRenamed(name=parent.given_name)] if parent.given_name else []
        opened = e.ConsultationOpened(owner=parent.owner, parent=parent.id)
        fork = streams.open(opened, history, e.ConsultationTied(tie=parent.tie), *named)
        source, target = self.resources.folder(parent), self.resources.folder(fork)
        made = {call.file for exchange in fork.exchanges for call in exchange.calls}
        for file in source.files():
            target.upload(file.name, source.content(file.id))
        for file in source.files("results"):
            if file.id in made:
                target.add_result(file.name, source.content(file.id, "results"))
        return fork

    def _sweep(self, name: str) -> None:
        """Clears away what lies outside the events of a consultation that was erased."""
        self.resources.workspace.erase_matter("consultation", name)
        self.listing.catch_up()
        self._audit.erase(audit_scope(name))
        purge(self._database)
