"""Fetches the reading models in the background: one job for each language."""

import asyncio
from collections.abc import Iterable

from moot.jobs import Job, Jobs
from moot.models.local.catalogue import READING
from moot.models.local.service import ReadingModels, ReadingStatus
from moot.owners import SHARED
from moot.threads import in_thread_with_progress

KIND = "reading-models"


class ModelFetches:
    def __init__(self, jobs: Jobs, reading: ReadingModels) -> None:
        self._jobs, self.reading = jobs, reading
        # One at a time, since each first checks that the disk has room for it.
        self._turn = asyncio.Lock()
        jobs.define(KIND, self._fetch)

    def order(self, languages: Iterable[str]) -> None:
        """Leaves it to whichever process takes up work next."""
        for language in filter(self.reading.lacks, languages):
            self._jobs.enter(KIND, _id(language), SHARED, KIND, {"language": language})

    async def start(self, languages: list[str]) -> None:
        await asyncio.to_thread(self.order, languages)
        for language in languages:
            self._jobs.wake(KIND, _id(language))

    async def under_way(self, language: str) -> None:
        """Returns once a fetch that was ordered goes on without the event loop, or has ended."""
        while (job := self._job(language)) and job.status == "running" and not self.reading.folder.is_locked(language):
            await self._jobs.pause_for(KIND, job.id)

    def status(self) -> list[ReadingStatus]:
        # The jobs are read first, so that one which ends just now is not taken for one that never began.
        jobs = {language: self._job(language) for language in READING}
        return [_with_job(each, jobs[each.language]) for each in self.reading.status()]

    def _job(self, language: str) -> Job | None:
        return self._jobs.get(_id(language), SHARED)

    async def _fetch(self, job: Job) -> None:
        async with self._turn:
            # Its progress is what lies in the models' folder, and a fetch that is cut short leaves nothing half done.
            await in_thread_with_progress(self.reading.fetch, job.order["language"], progress=lambda: None, grace=0)


def _id(language: str) -> str:
    return f"{KIND}/{language}"


def _with_job(status: ReadingStatus, job: Job | None) -> ReadingStatus:
    if job and job.status == "running" and status.state == "absent":
        return status.model_copy(update={"state": "fetching"})
    return status.after_failure(job.error if job else None)
