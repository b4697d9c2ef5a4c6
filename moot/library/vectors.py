"""Embeds the law library in the background: one job for each collection of texts."""

import asyncio
from collections.abc import Callable, Sequence

from moot.jobs import Job, Jobs
from moot.owners import SHARED
from moot.threads import in_thread_with_progress
from tools_gateway.search.building import Action, VectorState, to_build, vector_state
from tools_gateway.search.dense import Dense
from tools_gateway.searches import Searches

KIND = "vectors"
GRACE_SECONDS = 10
"""For the batch in hand: ending the process in the middle of a model's native code can crash it."""


class VectorBuilds:
    def __init__(self, jobs: Jobs, searches: Callable[[], Searches]) -> None:
        self._jobs, self._searches = jobs, searches
        jobs.define(KIND, self._build)

    def state(self) -> VectorState:
        collections = self._searches().vectors
        jobs = [job for each in collections if (job := self._jobs.get(_id(each), SHARED))]
        state = vector_state(collections)
        state.building |= any(job.status == "running" for job in jobs)
        state.error = next((job.error for job in jobs if job.error), None)
        return state

    async def start(self, action: Action) -> None:
        await self._start(self._searches().vectors, action)

    async def start_called_for(self) -> None:
        """Starts the builds that searches in this process have called for."""
        if called := [each for each in self._searches().vectors if each.called_for]:
            for each in called:
                each.called_for = False
            await self._start(called, "continue")

    async def _start(self, collections: Sequence[Dense], action: Action) -> None:
        for each in await asyncio.to_thread(to_build, collections, action):
            await self._jobs.start(KIND, _id(each), SHARED, KIND, {"rebuild": action == "rebuild"})

    async def _build(self, job: Job) -> None:
        def progress(done: int, total: int) -> None:
            job.done, job.total = done, total

        # A rebuild that is resumed has already dropped the old vectors, and keeps those that it has paid for.
        rebuild = job.order["rebuild"] and not job.done
        for each in self._searches().vectors:
            if _id(each) == job.id:
                await in_thread_with_progress(each.build, rebuild, progress=progress, grace=GRACE_SECONDS)


def _id(collection: Dense) -> str:
    return f"{KIND}/{collection.name}"
