"""The user's turn: their own speech, or their assistant's draft, turn or advice."""

import asyncio
import contextlib
from collections.abc import Coroutine, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from court_engine.actors.ruling import ruled
from court_engine.hearing import events as e
from court_engine.hearing import moves as m
from court_engine.hearing.branches import Branch
from court_engine.hearing.decide import (
    check_floor,
    check_length,
    decide,
)
from court_engine.hearing.delivery import Delivery
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import BenchView, WitnessView
from court_engine.language.reader import Reader, Reading
from court_engine.procedure.model import Language
from moot.hearings.drafting import Drafter
from moot.hearings.limits import Limits
from moot.hearings.runner import Runner, StaleError
from moot.notifier import Notifier
from moot_base.errors import Refusal, WrongMomentError
from moot_base.messages import message
from projections.seat_views import counsel_view, view_of
from projections.seats import participant_in, turn_by
from projections.transcript import waiting_for

Done = TypeVar("Done")
STOPPED = message("stopped")


class Speaking:
    def __init__(self, runner: Runner, drafter: Drafter, notifier: Notifier, limits: Limits) -> None:
        self._runner, self._drafter, self._notifier, self._limits = runner, drafter, notifier, limits
        self._assisting: dict[str, set[asyncio.Task[Any]]] = {}

    async def read(self, branch: Branch, text: str, *, careful: bool = False) -> Reading:
        """The moves that this speech would make. Nothing is stored. A careful reading asks a model, if there is one."""
        branch, reader = await self._reader(branch, text)
        if careful:
            return await self._stoppable(branch, self._drafter.reading(branch, reader, text))
        return await asyncio.to_thread(reader.read, text)

    async def speak(
        self, branch: Branch, text: str, moves: Sequence[m.Move] | None = None, delivery: Delivery | None = None
    ) -> Branch:
        if branch.state.user.role != "counsel":
            draft = await self.unargued(branch := await self._ready(branch), text, moves)
            decide(branch.state, turn_by(branch.state, "user", draft))
            draft = replace(await self._drafter.annotated(branch, draft), faults=(), delivery=delivery)
            return self._runner.wake(await self._runner.commit(branch, turn_by(branch.state, "user", draft)))
        branch, reader = await self._reader(branch, text)
        reader.rules.check(moves or ())
        draft = await asyncio.to_thread(reader.draft, text, moves)
        if moves is None or any(fault.kind == "unsupported_move" for fault in draft.faults):
            heard = await self.read(branch, text, careful=True)
            draft = await asyncio.to_thread(reader.draft, text, moves, heard)
        decide(branch.state, turn_by(branch.state, "user", draft))
        draft = replace(await self._drafter.annotated(branch, draft), delivery=delivery)
        return self._runner.wake(await self._runner.commit(branch, turn_by(branch.state, "user", draft)))

    async def unargued(self, branch: Branch, text: str, moves: Sequence[m.Move] | None) -> Draft:
        """The turn that a witness's or a judge's words would make. Nothing is stored."""
        check_length((branch := await self._ready(branch)).state, text)
        view, meaning = view_of(branch.state, "user"), self._drafter.meaning(branch)
        if isinstance(view, BenchView):
            return await asyncio.to_thread(ruled, view, meaning, text, moves)
        assert isinstance(view, WitnessView)
        return await self._drafter.answer(branch, view, text)

    async def draft(self, branch: Branch) -> Draft:
        """What the assistant would say now, for the user to edit. Nothing is stored."""
        await self._limits.require(branch.opened.hearing, "assistant")
        branch = await self._ready(branch)
        progress = self._runner.progress(branch.id, "assistant")
        return await self._stoppable(branch, self._drafter.turn(branch, "assistant", progress))

    async def delegate(self, branch: Branch) -> Branch:
        draft = await self.draft(branch := await self._ready(branch))
        return self._runner.wake(await self._runner.commit(branch, turn_by(branch.state, "assistant", draft)))

    async def advise(self, branch: Branch, question: str, language: Language | None = None) -> Branch:
        await self._limits.require(branch.opened.hearing, "assistant")
        if branch.state.user.party is None:
            raise Refusal("counsel-only")
        check_length(branch.state, question)
        branch = await self._read_once(branch)
        progress = self._runner.progress(branch.id, "assistant")
        said = await self._stoppable(branch, self._drafter.advice(branch, question, progress, language))

        asker = branch.state.user

        def given(at: Branch) -> list[e.Event]:
            how = {name: getattr(said, name) for name in ("text", "brain", "fallback", "citations")}
            return [
                e.AdviceGiven(
                    party=asker.party or "",
                    account=asker.account,
                    after=len(at.state.record.turns),
                    question=question,
                    **how,
                )
            ]

        # Advice is still worth having if the court has spoken meanwhile, but not after a rollback.
        while (current := await self._runner.load(branch.id, asker.account)).epoch == branch.epoch:
            with contextlib.suppress(StaleError):
                return await self._runner.append(current, given)
        raise StaleError(current.cursor)

    def drop_assistance(self, stream: str) -> None:
        for task in self._assisting.get(stream, ()):
            task.cancel()

    async def _stoppable(self, branch: Branch, work: Coroutine[Any, Any, Done]) -> Done:
        task = asyncio.create_task(work)
        self._assisting.setdefault(branch.id, set()).add(task)
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
            self._assisting[branch.id].discard(task)
            if not self._assisting[branch.id]:
                del self._assisting[branch.id]
            self._notifier.announce(branch.id)
        if task.cancelled():
            raise WrongMomentError(STOPPED)
        return task.result()

    async def _read_once(self, branch: Branch) -> Branch:
        """A hearing of format 1 can be waiting for the user with its papers unread."""
        unread = branch.state.prepared is None and waiting_for(branch.state) == "user"
        return await self._runner.prepared(branch) if unread else branch

    async def _ready(self, branch: Branch) -> Branch:
        check_floor(branch.state, participant_in(branch.state, "user"))
        return await self._read_once(branch)

    async def _reader(self, branch: Branch, text: str) -> tuple[Branch, Reader]:
        branch = await self._ready(branch)
        check_length(branch.state, text)
        return branch, Reader(counsel_view(branch.state), self._drafter.meaning(branch))
