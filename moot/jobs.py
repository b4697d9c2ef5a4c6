"""The one runner of background work. Each piece runs in one process at a time, and another resumes it if that dies.

Work that a user orders, such as a review, is a `Job`: `define` its kind once, then `start`, `get`, `stop` and
`resume` it from any process. Work that follows from stored events, such as the court's next turn, needs no record of
its own: `define_derived` says how to find it, and `wake` calls for it.
"""

import asyncio
import contextlib
import contextvars
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from moot.owners import acting_for
from moot.storage.job_store import Job as Job
from moot.storage.job_store import JobStore
from moot.storage.leases import Leases
from moot.storage.outages import OUTAGES, cause_of, patiently
from moot_base.errors import MootError, NotFoundError
from moot_base.messages import message

log = logging.getLogger(__name__)

SAVE_SECONDS = 0.5
POLL_SECONDS = 0.2
MOST_ATTEMPTS = 5
"""A job that has outlived this many processes may be what ends them."""

Work = Callable[[Job], Awaitable[object]]
"""Does a job. What it sets on the job (`step`, `done`, `total`, `result`) is saved twice a second, and is still there
when the job is resumed. A `MootError` fails the job with its message. A stop cancels it."""


@dataclass(frozen=True)
class _Kind:
    attend: Callable[[str], Awaitable[None]]
    due: Callable[[], Iterable[str]]


class Jobs:
    def __init__(self, store: JobStore, leases: Leases) -> None:
        self.store, self.leases = store, leases
        self.working = True
        """False leaves all work to other processes."""
        self.before_work: list[Callable[[], Awaitable[None]]] = []
        self._kinds: dict[str, _Kind] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()

    def define(self, kind: str, work: Work) -> None:
        self.define_derived(kind, partial(self._do, work), lambda: [job.id for job in self.store.running(kind)])

    def define_derived(
        self, kind: str, attend: Callable[[str], Awaitable[None]], due: Callable[[], Iterable[str]]
    ) -> None:
        """`due` gives the ids that have work waiting. `attend` does all of one's, and may find that there is none."""
        self._kinds[kind] = _Kind(attend, due)

    async def start(self, kind: str, id: str, owner: str, scope: str, order: Mapping[str, Any], **progress: Any) -> Job:
        """`id` is unique among all kinds, and starting it again while it runs changes nothing. `order` is JSON."""
        job = await asyncio.to_thread(partial(self.enter, kind, id, owner, scope, order, **progress))
        self.wake(kind, id)
        return job

    def enter(self, kind: str, id: str, owner: str, scope: str, order: Mapping[str, Any], **progress: Any) -> Job:
        """As `start`, from outside the event loop. It waits for a process to take it up."""
        job = Job(id=id, kind=kind, owner=owner, scope=scope, order=dict(order), run=secrets.token_hex(8), **progress)
        return self.store.enter(job)

    def get(self, id: str, owner: str) -> Job | None:
        job = self.store.get(id)
        return job if job and job.owner == owner else None

    async def stop(self, id: str) -> None:
        await asyncio.to_thread(self.store.stop, id)
        await self.interrupt(id)

    async def resume(self, job: Job) -> Job:
        """Goes on from what a stopped or failed job had saved."""
        progress = job.model_dump(include={"step", "done", "total", "result"})
        return await self.start(job.kind, job.id, job.owner, job.scope, job.order, **progress)

    async def outcome(self, id: str, patience: float | None = None) -> Job:
        """The job once it has ended, wherever it runs, or as it stands after `patience` seconds."""
        clock = asyncio.get_running_loop().time
        deadline = clock() + (float("inf") if patience is None else patience)
        while job := await asyncio.to_thread(self.store.get, id):
            if job.status != "running" or clock() >= deadline:
                return job
            await self.pause_for(job.kind, id)
        raise NotFoundError("no-such-job")

    def wake(self, kind: str, id: str) -> None:
        if not self.working:
            return
        self._woken.add(id)
        if id not in self._tasks:
            # The work serves whoever owns it, not the request that woke it.
            self._tasks[id] = asyncio.create_task(self._hold(kind, id), context=contextvars.Context())

    async def pause_for(self, kind: str, id: str) -> None:
        """Waits a moment for this work, and takes it up here if its process has died."""
        if id not in self._tasks and self.working and id not in await asyncio.to_thread(self.leases.taken):
            self.wake(kind, id)
        if task := self._tasks.get(id):
            await asyncio.wait([task], timeout=POLL_SECONDS)
        else:
            await asyncio.sleep(POLL_SECONDS)

    async def interrupt(self, id: str) -> bool:
        """Cancels this process's work on it, and says whether there was any."""
        if (task := self._tasks.get(id)) is None:
            return False
        self._woken.discard(id)
        task.cancel()
        await asyncio.wait([task])
        if self._tasks.get(id) is task:  # It was cancelled before it had started.
            del self._tasks[id]
        return True

    async def take_up_waiting(self) -> None:
        """Wakes all that is due and that no living process holds."""
        for name, kind in self._kinds.items():
            if due := set(await asyncio.to_thread(kind.due)) - self._tasks.keys():
                for id in due - await asyncio.to_thread(self.leases.taken):
                    self.wake(name, id)

    async def close(self) -> None:
        """What is under way stays due, for another process or the next start."""
        self.working = False
        for id in list(self._tasks):
            await self.interrupt(id)

    async def _hold(self, kind: str, id: str) -> None:
        try:
            # It may be called for again while it is finding that nothing is left to do.
            while id in self._woken:
                self._woken.discard(id)
                try:
                    if await self.leases.take(id):
                        for prepare in self.before_work:
                            await prepare()
                        await self._kinds[kind].attend(id)
                finally:
                    await self.leases.release(id)
        except Exception as error:
            self._woken.discard(id)  # It is still due, and will be taken up again in a moment.
            if isinstance(error, OUTAGES):
                log.warning("A %s must wait for the database (%s).", kind, cause_of(error))
            else:
                log.exception("A %s failed.", kind)
        finally:
            del self._tasks[id]
            if id in self._woken:
                self.wake(kind, id)

    async def _do(self, work: Work, id: str) -> None:
        job = await asyncio.to_thread(self.store.get, id)
        if job is None or job.status != "running":
            return
        acting_for.set(job.owner)
        job.attempts += 1
        try:
            if job.attempts > MOST_ATTEMPTS:
                raise MootError("job-interrupted")
            if not await self._saving(job, work):
                return
            job.status, job.step = "done", None
        except OUTAGES:
            raise
        except MootError as error:
            job.status, job.error = "failed", error.message
        except Exception as error:
            log.exception("A %s failed.", job.kind)
            job.status, job.error = "failed", message("job-failed", error=type(error).__name__)
        await patiently(lambda: asyncio.to_thread(self.store.save, job))

    async def _saving(self, job: Job, work: Work) -> bool:
        """Runs the work while its progress is saved. False if it was stopped or erased meanwhile."""
        if not await asyncio.to_thread(self.store.save, job):
            return False
        task = asyncio.ensure_future(work(job))
        try:
            while not (await asyncio.wait([task], timeout=SAVE_SECONDS))[0]:
                with contextlib.suppress(*OUTAGES):
                    if not await asyncio.to_thread(self.store.save, job.model_copy(deep=True)):
                        return False
            task.result()
            return True
        finally:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)
