"""Everything that a user can do to a hearing. The HTTP API and the terminal are two doors to this."""

import asyncio
import contextlib
import secrets
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, TypeVar

from court_engine.case.personal import for_side
from court_engine.hearing import events as e
from court_engine.hearing import moves as m
from court_engine.hearing.branches import Branch
from court_engine.hearing.decide import (
    CutShort,
    Pause,
    Resume,
    check_floor,
    check_length,
    check_setup,
    decide,
)
from court_engine.hearing.legality import refusal, wrong_moment
from court_engine.hearing.turns import Draft
from court_engine.language.reader import Reader, Reading
from court_engine.procedure.model import Language
from moot.case_library import Playable
from moot.hearings.bell import Bell
from moot.hearings.drafting import Drafter
from moot.hearings.listing import Listing
from moot.hearings.runner import Runner, StaleError
from moot.storage.archive import Archive
from moot.storage.leases import Leases
from moot_base.errors import WrongMomentError
from moot_base.messages import message
from projections.comparison import Comparison, compare
from projections.seat_views import counsel_view
from projections.seats import participant_in, turn_by
from projections.transcript import BranchState, branch_state, waiting_for

Done = TypeVar("Done")
STOPPED = message("stopped")


class Court:
    def __init__(self, archive: Archive, listing: Listing, drafter: Drafter, leases: Leases) -> None:
        self.archive, self.listing = archive, listing
        self.bell = Bell()
        self.runner = Runner(archive, drafter, self.bell, leases)
        self.on_erase: list[Callable[[str], None]] = []
        """Each is given the id of a hearing that has been erased, to remove what it keeps of it."""
        self.on_stop: list[Callable[[str], None]] = []
        self._drafter = drafter
        self._assisting: dict[str, set[asyncio.Task[Any]]] = {}

    async def resume_all(self) -> None:
        """Picks up every branch that is waiting for the court and that no living process is playing."""
        waiting = await asyncio.to_thread(self.listing.awaiting_court)
        for branch in set(waiting) - await asyncio.to_thread(self.runner.leases.taken):
            self.runner.start(branch)

    async def open(
        self,
        playable: Playable,
        setup: e.Setup,
        seed: int | None = None,
        *,
        auto: bool = False,
        owner: str = e.LOCAL,
        sealed: bool = False,
        key: str | None = None,
    ) -> Branch:
        """Opening again with the same `key` gives the same hearing."""
        check_setup(playable.case, playable.procedure, setup)
        opening = e.HearingOpened(
            case=for_side(playable.case, setup.side),
            procedure=playable.procedure,
            setup=setup,
            owner=owner,
            sealed=sealed,
        )
        seed = secrets.randbelow(1_000_000) if seed is None else seed
        return self.runner.wake(await asyncio.to_thread(self.archive.open, opening, seed, auto=auto, key=key))

    async def branch(self, stream: str, cursor: str | None = None) -> Branch:
        """Raises `StaleError` if a cursor is given and the branch is no longer there."""
        branch = await self.runner.load(stream)
        if cursor is not None and cursor != branch.cursor:
            raise StaleError(branch.cursor)
        return branch

    async def name_of(self, branch: Branch) -> str | None:
        docket = await asyncio.to_thread(self.archive.docket, branch.opened.hearing)
        return docket.names.get(branch.id, branch.opened.name)

    async def shown(self, branch: Branch, language: Language | None = None) -> BranchState:
        return branch_state(branch, await self.name_of(branch), language)

    async def compare(self, streams: Sequence[str], language: Language | None = None) -> Comparison:
        branches = [await self.branch(stream) for stream in streams]
        if len({branch.state.matter.case.id for branch in branches}) > 1:
            raise refusal(branches[0].state.matter.dossier, "other_case")
        return await asyncio.to_thread(compare, branches, [await self.name_of(branch) for branch in branches], language)

    async def read(self, branch: Branch, text: str, *, careful: bool = False) -> Reading:
        """The moves that this speech would make. Nothing is stored. A careful reading asks a model, if there is one."""
        branch, reader = await self._reader(branch, text)
        if careful:
            return await self._stoppable(branch, self._drafter.reading(branch, reader, text))
        return await asyncio.to_thread(reader.read, text)

    async def speak(self, branch: Branch, text: str, moves: Sequence[m.Move] | None = None) -> Branch:
        branch, reader = await self._reader(branch, text)
        reader.rules.check(moves or ())
        draft = await asyncio.to_thread(reader.draft, text, moves)
        if moves is None or any(fault.kind == "unborne" for fault in draft.faults):
            heard = await self.read(branch, text, careful=True)
            draft = await asyncio.to_thread(reader.draft, text, moves, heard)
        decide(branch.state, turn_by(branch.state, "user", draft))
        draft = await self._drafter.annotated(branch, draft)
        return self.runner.wake(await self.runner.commit(branch, turn_by(branch.state, "user", draft)))

    async def draft(self, branch: Branch) -> Draft:
        """What the assistant would say now, for the user to edit. Nothing is stored."""
        branch = await self._ready(branch)
        progress = self.runner.progress(branch.id, "assistant")
        return await self._stoppable(branch, self._drafter.turn(branch, "assistant", progress))

    async def delegate(self, branch: Branch) -> Branch:
        draft = await self.draft(branch := await self._ready(branch))
        return self.runner.wake(await self.runner.commit(branch, turn_by(branch.state, "assistant", draft)))

    async def advise(self, branch: Branch, question: str, language: Language | None = None) -> Branch:
        check_length(branch.state, question)
        branch = await self._read_once(branch)
        progress = self.runner.progress(branch.id, "assistant")
        said = await self._stoppable(branch, self._drafter.advice(branch, question, progress, language))

        def given(at: Branch) -> list[e.Event]:
            how = {name: getattr(said, name) for name in ("text", "brain", "fallback", "citations")}
            return [
                e.AdviceGiven(
                    party=at.state.matter.setup.side, after=len(at.state.record.turns), question=question, **how
                )
            ]

        # Advice is still worth having if the court has spoken meanwhile, but not after a rollback.
        while (current := await self.branch(branch.id)).epoch == branch.epoch:
            with contextlib.suppress(StaleError):
                return await self.runner.append(current, given)
        raise StaleError(current.cursor)

    async def rollback(self, branch: Branch, keep: int) -> Branch:
        check_keep(branch, keep)
        return await self._repoint(branch, branch.pointer(keep))

    async def undo_rollback(self, branch: Branch, language: Language | None = None) -> Branch:
        """Restores what the last rollback set aside. Anything that the user has said since is kept as a fork."""
        name = message("set-aside").into(language or branch.state.matter.procedure.language)
        if not branch.set_aside:
            raise wrong_moment(branch.state.matter.dossier, "nothing_to_undo")
        if branch.spoken_since:
            await self.fork(branch, len(branch.state.record.turns), name=name)
        return await self._repoint(branch, e.ContinuedFrom(stream=branch.id, version=branch.set_aside[-1], undoes=True))

    async def fork(
        self,
        branch: Branch,
        keep: int,
        *,
        name: str | None = None,
        seed: int | None = None,
        auto: bool | None = None,
        key: str | None = None,
    ) -> Branch:
        check_keep(branch, keep)
        seed, auto = branch.opened.seed if seed is None else seed, branch.opened.auto if auto is None else auto
        return self.runner.wake(
            await asyncio.to_thread(self.archive.fork, branch, keep, name=name, seed=seed, auto=auto, key=key)
        )

    async def end(self, branch: Branch) -> Branch:
        """In a drill the user gives up only their own turns: the rules play the rest, so that none is waived."""
        ending = CutShort()
        decide(branch.state, ending)
        if branch.state.matter.setup.drill:
            return self.runner.wake(await self._played_out(branch))
        branch = await self.runner.commit(branch, ending)
        await self.runner.interrupt(branch.id)
        return self.runner.wake(branch)

    async def _played_out(self, branch: Branch) -> Branch:
        await self.runner.interrupt(branch.id)
        epoch = branch.epoch
        while (branch := await self.branch(branch.id)).epoch == epoch and (task := branch.state.task):
            with contextlib.suppress(StaleError):
                if branch.state.paused:
                    await self.runner.commit(branch, Resume())
                elif task.act == "decide":
                    break
                else:
                    branch = await self.runner.prepared(branch)
                    await self.runner.commit(branch, await self._drafter.hurried_turn(branch))
        return branch

    async def stop(self, stream: str) -> Branch:
        """Drops whatever is being generated. If that was the court's turn, the hearing pauses until it is resumed."""
        self.drop_assistance(stream)
        for tell in self.on_stop:
            tell(stream)
        while waiting_for((branch := await self.branch(stream)).state) == "court":
            with contextlib.suppress(StaleError):
                await self.runner.commit(branch, Pause(STOPPED))
                await self.runner.interrupt(stream)
        return branch

    def drop_assistance(self, stream: str) -> None:
        for task in self._assisting.get(stream, ()):
            task.cancel()

    async def resume(self, branch: Branch) -> Branch:
        return self.runner.wake(await self.runner.commit(branch, Resume()))

    async def rename(self, branch: Branch, name: str) -> None:
        await asyncio.to_thread(self.archive.note, branch.opened.hearing, e.BranchRenamed(branch=branch.id, name=name))

    async def lift_curtain(self, hearing: str, reason: str) -> None:
        if not (await asyncio.to_thread(self.archive.docket, hearing)).curtain_lifted:
            await asyncio.to_thread(self.archive.note, hearing, e.CurtainLifted(reason=reason))

    async def erase(self, hearing: str) -> None:
        streams = [branch.id for branch in (await asyncio.to_thread(self.listing.hearing, hearing)).branches]
        for stream in streams:
            await self.runner.interrupt(stream)
        await asyncio.to_thread(self.archive.erase, hearing, streams)
        await asyncio.to_thread(self.listing.catch_up)
        for forget in self.on_erase:
            await asyncio.to_thread(forget, hearing)
        for stream in streams:
            self.bell.ring(stream)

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
            self.bell.ring(branch.id)
        if task.cancelled():
            raise WrongMomentError(STOPPED)
        return task.result()

    async def _repoint(self, branch: Branch, pointer: e.ContinuedFrom) -> Branch:
        branch = await self.runner.append(branch, lambda _: [pointer])
        await self.runner.interrupt(branch.id)
        return self.runner.wake(branch)

    async def _read_once(self, branch: Branch) -> Branch:
        """A hearing of format 1 can be waiting for the user with its papers unread."""
        unread = branch.state.prepared is None and waiting_for(branch.state) == "user"
        return await self.runner.prepared(branch) if unread else branch

    async def _ready(self, branch: Branch) -> Branch:
        check_floor(branch.state, participant_in(branch.state, "user"))
        return await self._read_once(branch)

    async def _reader(self, branch: Branch, text: str) -> tuple[Branch, Reader]:
        branch = await self._ready(branch)
        check_length(branch.state, text)
        return branch, Reader(counsel_view(branch.state), self._drafter.meaning(branch))


def check_keep(branch: Branch, keep: int) -> int:
    turns = len(branch.state.record.turns)
    if not 0 <= keep <= turns:
        raise refusal(branch.state.matter.dossier, "no_such_turn", turns=turns)
    return keep
