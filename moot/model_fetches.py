"""Fetches the local models in the background: one job for each group."""

import asyncio
from collections.abc import Iterable

from moot.jobs import Job, Jobs
from moot.models.local.groups import ModelGroups, ModelStatus
from moot.owners import SHARED
from moot.threads import in_thread_with_progress

KIND = "local-models"


class ModelFetches:
    def __init__(self, jobs: Jobs, models: ModelGroups) -> None:
        self._jobs, self.models = jobs, models
        # One at a time, since each first checks that the disk has room for it.
        self._turn = asyncio.Lock()
        jobs.define(KIND, self._fetch)

    def order(self, groups: Iterable[str]) -> None:
        """Leaves it to whichever process takes up work next."""
        for group in filter(self.models.lacks, groups):
            self._jobs.enter(KIND, _id(group), SHARED, KIND, {"group": group})

    async def start(self, groups: list[str]) -> None:
        await asyncio.to_thread(self.order, groups)
        for group in groups:
            self._jobs.wake(KIND, _id(group))

    async def under_way(self, group: str) -> None:
        """Returns once a fetch that was ordered goes on without the event loop, or has ended."""
        while (job := self._job(group)) and job.status == "running" and not self.models.folder.is_locked(group):
            await self._jobs.pause_for(KIND, job.id)

    def status_of(self, group: str) -> ModelStatus:
        # The job is read first, so that one which ends just now is not taken for one that never began.
        job = self._job(group)
        return _with_job(self.models.status_of(group), job)

    def _job(self, group: str) -> Job | None:
        return self._jobs.get(_id(group), SHARED)

    async def _fetch(self, job: Job) -> None:
        async with self._turn:
            # Its progress is what lies in the models' folder, and a fetch that is cut short leaves nothing half done.
            await in_thread_with_progress(self.models.fetch, job.order["group"], progress=lambda: None, grace=0)


def _id(group: str) -> str:
    return f"{KIND}/{group}"


def _with_job(status: ModelStatus, job: Job | None) -> ModelStatus:
    if job and job.status == "running" and status.state == "absent":
        return status.model_copy(update={"state": "fetching"})
    return status.after_failure(job.error if job else None)
