"""Takes the court's turns on a branch until a person has the floor."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence

from court_engine.actors.correcting import with_corrections
from court_engine.hearing.branches import Branch
from court_engine.hearing.decide import Command, Pause, decide
from court_engine.hearing.events import Event
from court_engine.hearing.turns import Draft
from moot import metrics
from moot.hearings.delivery import Show
from moot.hearings.drafting import Drafter
from moot.hearings.listing import Listing
from moot.jobs import Jobs
from moot.models.contract import Progress
from moot.notifier import Activity, Notifier, Speech
from moot.owners import acting_for
from moot.storage.archive import Archive
from moot.storage.event_store import ConflictError
from moot.storage.outages import OUTAGES, patiently
from moot_base.errors import NeedsAttentionError, NotFoundError, WrongMomentError
from moot_base.messages import message
from projections.seats import Seat, moot_is_due, next_seat, turn_by

log = logging.getLogger(__name__)

KIND = "hearing"


class StaleError(WrongMomentError):
    def __init__(self, cursor: str) -> None:
        super().__init__("stale-cursor")
        self.cursor = cursor

    def particulars(self) -> dict[str, str]:
        return {"cursor": self.cursor}


def _position(branch: Branch) -> tuple[object, ...]:
    return branch.cursor, branch.state.record.floor, branch.state.paused, branch.state.due


class Runner:
    def __init__(self, archive: Archive, listing: Listing, drafter: Drafter, notifier: Notifier, jobs: Jobs) -> None:
        self._archive, self._drafter, self._notifier, self._jobs = archive, drafter, notifier, jobs
        jobs.define_derived(KIND, self._sit, listing.awaiting_court)

    async def load(self, branch: str, viewer: str | None = None) -> Branch:
        """To a guest who has lost their seat, it is missing."""
        loaded = await asyncio.to_thread(self._archive.branch, branch)
        if viewer is not None and loaded.state.seating.seat_of(viewer) is None:
            raise NotFoundError("no-such.branch")
        return loaded.seen_by(viewer)

    async def commit(self, branch: Branch, command: Command) -> Branch:
        return await self.append(branch, lambda current: decide(current.state, command))

    async def append(self, branch: Branch, events_for: Callable[[Branch], Sequence[Event]]) -> Branch:
        """Writes what was decided on this state of the branch, or raises `StaleError` if the hearing has moved on.

        Private advice that arrived meanwhile is no movement, so the write is tried again after it.
        """
        position = _position(branch)
        while _position(branch) == position:
            try:
                branch = await asyncio.to_thread(self._archive.append, branch, events_for(branch))
            except ConflictError:
                branch = await self.load(branch.id, branch.state.viewer)
            else:
                self._notifier.announce(branch.id)
                return branch
        raise StaleError(branch.cursor)

    async def change(self, stream: str, events_for: Callable[[Branch], Sequence[Event]]) -> Branch:
        """As `append`, for what holds wherever the hearing stands. Moot drops any turn that is no longer its own."""
        while True:
            with contextlib.suppress(StaleError):
                before = await self.load(stream)
                branch = await self.append(before, events_for)
                if _position(branch) != _position(before):
                    await self.interrupt(stream)
                return self.wake(branch)

    async def prepared(self, branch: Branch) -> Branch:
        """The branch with its papers read, which is the court's first business."""
        if branch.state.record.cue is None or not self._drafter.needs_preparing(branch):
            return branch

        def tell(share: float) -> None:
            self._notifier.announce(branch.id, Activity("clerk", "preparing", share))

        tell(0)
        read = await self._drafter.preparation(branch, tell)
        corrections = branch.state.preparation.corrections
        event = await asyncio.to_thread(with_corrections, branch.state.matter, read, corrections)
        return await self.append(branch, lambda _: [event])

    def progress(self, branch: str, seat: Seat) -> Progress:
        return lambda doing: self._notifier.announce(branch, Activity(seat, doing))

    def wake(self, branch: Branch) -> Branch:
        if moot_is_due(branch.state):
            self._jobs.wake(KIND, branch.id)
        return branch

    async def interrupt(self, branch: str) -> bool:
        """Discards any turn that is being generated, and says whether there was one."""
        return await self._jobs.interrupt(branch)

    async def settled(self, branch: str) -> Branch:
        """The branch once the court has nothing more to do."""
        while moot_is_due((loaded := await self.load(branch)).state):
            await self._jobs.pause_for(KIND, branch)
        return loaded

    async def _sit(self, stream: str) -> None:
        try:
            branch = await self.load(stream)
            acting_for.set(self._archive.owner_of(branch))
            if not moot_is_due(branch.state):
                return
            # Another process may call on the court meanwhile, and find the lease not yet released.
            self._jobs.wake(KIND, stream)
            while moot_is_due(branch.state):
                branch = await self._take_turn(branch)
            self._drafter.ahead.witness(branch.state)
        except NotFoundError:
            pass
        finally:
            self._notifier.announce(stream)

    async def _take_turn(self, branch: Branch) -> Branch:
        seat = next_seat(branch.state)
        assert seat is not None
        try:
            if self._drafter.needs_preparing(branch):
                return await patiently(lambda: self.prepared(branch))
            if ahead := self._drafter.if_unopposed(branch):
                return await self._object_or_answer(branch, ahead)
            with self._heard(branch) as show:
                drafting = self._drafter.turn(branch, seat, self.progress(branch.id, seat), show)
                return await self._say(branch, seat, drafting)
        except (StaleError, NotFoundError):
            return await self.load(branch.id)
        except OUTAGES:
            raise
        except NeedsAttentionError as error:
            reason = error.message
        except Exception as error:
            log.exception("The %s could not take turn %s of branch %s.", seat, branch.cursor, branch.id)
            reason = message("turn-failed", error=type(error).__name__)
        with contextlib.suppress(StaleError):
            # The opponent's silence may have been written since, which moves the floor and not the cursor.
            current = await self.load(branch.id)
            await self.commit(current if current.cursor == branch.cursor else branch, Pause(reason))
        return await self.load(branch.id)

    @contextlib.contextmanager
    def _heard(self, branch: Branch) -> Iterator[Show | None]:
        """What is shown of a speech lasts until its turn has been written, or has failed to be."""

        def show(text: str) -> None:
            self._notifier.speak(branch.id, Speech(branch.cursor, text))

        try:
            yield show if self._notifier.may_be_heard(branch.id) else None
        finally:
            show("")

    async def _say(self, branch: Branch, seat: Seat, drafting: Awaitable[Draft]) -> Branch:
        started, draft = time.perf_counter(), await drafting
        taken = await patiently(lambda: self.commit(branch, turn_by(branch.state, seat, draft)))
        metrics.turn_taken(draft.brain, bool(draft.fallback), time.perf_counter() - started)
        return taken

    async def _object_or_answer(self, branch: Branch, ahead: Branch) -> Branch:
        """The witness begins while the opponent considers the question. An objection discards that answer."""
        answer = asyncio.create_task(self._drafter.turn(ahead, "witness", self.progress(branch.id, "witness")))
        try:
            taken = await self._say(branch, "opponent", self._drafter.turn(branch, "opponent", lambda _: None))
            return await self._say(taken, "witness", answer) if taken.cursor == ahead.cursor else taken
        finally:
            answer.cancel()
            await asyncio.gather(answer, return_exceptions=True)
