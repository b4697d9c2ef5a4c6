"""Works on a consultation's unanswered question in the background."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Iterable

from moot.consultations import events as e
from moot.consultations.resources import Resources
from moot.consultations.solving import Solver
from moot.consultations.state import Consultation
from moot.consultations.streams import PREFIX, stream_of
from moot.consultations.work import OvertakenError, QuestionWork
from moot.jobs import Jobs
from moot.owners import acting_for
from moot.storage.outages import OUTAGES
from moot_base.errors import NotFoundError
from moot_base.messages import message

KIND = "consultation"
POLL_SECONDS = 1

log = logging.getLogger(__name__)


class Answerer:
    def __init__(
        self, resources: Resources, jobs: Jobs, unfinished: Callable[[], Iterable[str]], sweep: Callable[[str], None]
    ) -> None:
        self._resources, self._jobs, self._sweep = resources, jobs, sweep
        jobs.define_derived(KIND, self._attend, lambda: list(map(stream_of, unfinished())))

    def wake(self, name: str) -> None:
        self._jobs.wake(KIND, stream_of(name))

    async def next_change(self, name: str, changed: asyncio.Event) -> Consultation:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                await changed.wait()
        changed.clear()
        return await self._load(name)

    async def _attend(self, stream: str) -> None:
        name = stream.removeprefix(PREFIX)
        try:
            while (state := await self._load(name)).status == "working":
                await self._work_on(state)
        except NotFoundError:
            await asyncio.to_thread(self._sweep, name)
        finally:
            self._resources.notifier.announce(stream)

    async def _work_on(self, state: Consultation) -> None:
        """Until it is answered, or any process stops it."""
        acting_for.set(state.owner)
        solving = asyncio.create_task(self._solve(state))
        try:
            with self._resources.notifier.listening(stream_of(state.id)) as changed:
                solving.add_done_callback(lambda _: changed.set())
                while not solving.done():
                    now = await self.next_change(state.id, changed)
                    if (now.run, now.status) != (state.run, "working"):
                        return
            solving.result()
        finally:
            solving.cancel()
            await asyncio.gather(solving, return_exceptions=True)

    async def _solve(self, state: Consultation) -> None:
        try:
            await Solver(await asyncio.to_thread(QuestionWork, self._resources, state)).solve()
        except OvertakenError:
            return
        except Exception as error:
            if isinstance(error, OUTAGES) or await asyncio.to_thread(self._resources.streams.is_erased, state.id):
                raise
            log.exception("A consultation failed.")

            def pause(now: Consultation) -> list[e.AnswerStopped]:
                current = (now.run, now.status) == (state.run, "working")
                return [e.AnswerStopped(reason=message("consultation-failed"))] * current

            await asyncio.to_thread(self._resources.streams.change, state.id, pause)

    async def _load(self, name: str) -> Consultation:
        return await asyncio.to_thread(self._resources.streams.load, name)
