"""Works on unanswered questions in the background, each in one process at a time."""

import asyncio
import contextlib
import logging
from collections.abc import Callable

from moot.consultations import events as e
from moot.consultations.assignment import Assignment, OvertakenError
from moot.consultations.premises import Premises
from moot.consultations.solving import Solver
from moot.consultations.state import Consultation
from moot.consultations.streams import stream_of
from moot.owners import acting_for
from moot.storage.leases import Leases
from moot.storage.outages import OUTAGES, cause_of
from moot_base.errors import NotFoundError
from moot_base.messages import message

POLL_SECONDS = 1
BROKE = message("consultation-failed")

log = logging.getLogger(__name__)


class Runner:
    def __init__(self, premises: Premises, leases: Leases, sweep: Callable[[str], None]) -> None:
        self._premises, self._leases, self._sweep = premises, leases, sweep
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()

    def wake(self, name: str) -> None:
        self._woken.add(name)
        if name not in self._tasks:
            self._tasks[name] = asyncio.create_task(self._attend(name))

    async def cancel(self, name: str) -> None:
        if task := self._tasks.get(name):
            task.cancel()
            await asyncio.wait([task])
            # A task that is cancelled before it starts never gets to clear up.
            if self._tasks.get(name) is task:
                del self._tasks[name]

    async def close(self) -> None:
        for name in list(self._tasks):
            await self.cancel(name)

    async def next_change(self, name: str, rung: asyncio.Event) -> Consultation:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                await rung.wait()
        rung.clear()
        return await self._load(name)

    async def _attend(self, name: str) -> None:
        stream = stream_of(name)
        try:
            while name in self._woken and await self._leases.take(stream):
                self._woken.discard(name)
                try:
                    while (state := await self._load(name)).status == "working":
                        await self._work_on(state)
                except NotFoundError:
                    await asyncio.to_thread(self._sweep, name)
                finally:
                    self._premises.bell.ring(stream)
                    await self._leases.release(stream)
        except OUTAGES as error:
            log.warning("A consultation waits for the database (%s).", cause_of(error))
        finally:
            self._woken.discard(name)
            del self._tasks[name]

    async def _work_on(self, state: Consultation) -> None:
        acting_for.set(state.owner)
        solving = asyncio.create_task(self._solve(state))
        try:
            with self._premises.bell.listening(stream_of(state.id)) as rung:
                solving.add_done_callback(lambda _: rung.set())
                while not solving.done():
                    now = await self.next_change(state.id, rung)
                    if (now.run, now.status) != (state.run, "working"):
                        return
            solving.result()
        finally:
            solving.cancel()
            await asyncio.gather(solving, return_exceptions=True)

    async def _solve(self, state: Consultation) -> None:
        try:
            await Solver(await asyncio.to_thread(Assignment, self._premises, state)).solve()
        except OvertakenError:
            return
        except (NotFoundError, *OUTAGES):
            raise
        except Exception:
            log.exception("A consultation failed.")

            def pause(now: Consultation) -> list[e.AnswerStopped]:
                return [e.AnswerStopped(reason=BROKE)] * ((now.run, now.status) == (state.run, "working"))

            await asyncio.to_thread(self._premises.streams.change, state.id, pause)

    async def _load(self, name: str) -> Consultation:
        return await asyncio.to_thread(self._premises.streams.load, name)
