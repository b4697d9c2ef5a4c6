"""Takes the court's turns on a branch until the user has the floor."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Sequence

from court_engine.archive import Archive, NotFoundError
from court_engine.branches import Branch
from court_engine.decide import Command, Pause, TakeTurn, decide
from court_engine.events import Event
from court_engine.store import ConflictError
from court_engine.turns import Seat
from moot.brains.contract import NeedsAttentionError, Progress
from moot.hearings.bell import Activity, Bell
from moot.hearings.drafting import Drafter
from projections.transcript import waiting_for

log = logging.getLogger(__name__)


class StaleError(Exception):
    def __init__(self, cursor: str) -> None:
        super().__init__(
            "The hearing has moved on since you last saw it. Nothing was changed; reload it and try again."
        )
        self.cursor = cursor


class Runner:
    def __init__(self, archive: Archive, drafter: Drafter, bell: Bell) -> None:
        self._archive, self._drafter, self._bell = archive, drafter, bell
        self._running: dict[str, asyncio.Task[None]] = {}
        self._again: set[str] = set()

    async def load(self, branch: str) -> Branch:
        return await asyncio.to_thread(self._archive.branch, branch)

    async def commit(self, branch: Branch, command: Command) -> Branch:
        return await self.append(branch, lambda current: decide(current.state, command))

    async def append(self, branch: Branch, events_for: Callable[[Branch], Sequence[Event]]) -> Branch:
        """Writes what was decided on this state of the branch, or raises `StaleError` if the hearing has moved on.

        Private advice that arrived meanwhile is no movement, so the write is tried again after it.
        """
        position = (branch.cursor, branch.state.record.floor, branch.state.paused)
        while (branch.cursor, branch.state.record.floor, branch.state.paused) == position:
            try:
                branch = await asyncio.to_thread(self._archive.append, branch, events_for(branch))
            except ConflictError:
                branch = await self.load(branch.id)
            else:
                self._bell.ring(branch.id)
                return branch
        raise StaleError(branch.cursor)

    def progress(self, branch: str, seat: Seat) -> Progress:
        return lambda doing: self._bell.ring(branch, Activity(seat, doing))

    def wake(self, branch: Branch) -> Branch:
        if waiting_for(branch.state) == "court":
            self.start(branch.id)
        return branch

    def start(self, branch: str) -> None:
        self._again.add(branch)
        if branch not in self._running:
            self._running[branch] = asyncio.create_task(self._run(branch))

    async def interrupt(self, branch: str) -> None:
        """Discards any turn that is being generated."""
        if task := self._running.pop(branch, None):
            task.cancel()
            await asyncio.wait([task])

    async def settled(self, branch: str) -> Branch:
        """The branch once the court has nothing more to do."""
        while waiting_for((loaded := self.wake(await self.load(branch))).state) == "court":
            await asyncio.wait([self._running[branch]])
        return loaded

    async def close(self) -> None:
        for branch in list(self._running):
            await self.interrupt(branch)

    async def _run(self, stream: str) -> None:
        try:
            # Someone may call on the court again while it is checking that it has nothing left to do.
            while stream in self._again:
                self._again.discard(stream)
                branch = await self.load(stream)
                while waiting_for(branch.state) == "court":
                    branch = await self._take_turn(branch)
        except NotFoundError:
            pass
        finally:
            if self._running.get(stream) is asyncio.current_task():
                del self._running[stream]
            self._bell.ring(stream)

    async def _take_turn(self, branch: Branch) -> Branch:
        seat = branch.state.next_seat
        assert seat is not None
        try:
            draft = await self._drafter.turn(branch, seat, self.progress(branch.id, seat))
            return await self.commit(branch, TakeTurn(seat, draft))
        except (StaleError, NotFoundError):
            return await self.load(branch.id)
        except NeedsAttentionError as error:
            reason = str(error)
        except Exception as error:
            log.exception("The %s could not take turn %s of branch %s.", seat, branch.cursor, branch.id)
            reason = (
                f"The court could not take its turn ({type(error).__name__}). Nothing was lost: resume to try again."
            )
        with contextlib.suppress(StaleError):
            await self.commit(branch, Pause(reason))
        return await self.load(branch.id)
