"""Imports and downloads of law, in the background. One that is cut short changes nothing, and is done again."""

import asyncio
import shutil
import uuid
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from moot.jobs import Job, Jobs
from moot.library.vectors import VectorBuilds
from moot.owners import SHARED
from moot.pool import apart_with_progress
from moot_base.errors import NotFoundError
from moot_base.messages import Message, message, unpacked
from tools_gateway.library.fetching import base_address, fetch, find_collection
from tools_gateway.library.importing import ImportReport, import_paths
from tools_gateway.searches import Searches

FETCH, IMPORT = "law-fetch", "law-import"


class LibraryJob(BaseModel):
    id: str
    subject: str
    """The collection being fetched, or `import`."""
    state: Literal["running", "done", "failed"]
    stage: Message
    done: float | None
    """How much of this stage is done, from 0 to 1, where that is known."""
    report: ImportReport | None
    error: Message | None


class LawImports:
    def __init__(self, jobs: Jobs, searches: Callable[[], Searches], vectors: VectorBuilds) -> None:
        self._jobs, self._searches, self._vectors = jobs, searches, vectors
        # The library has one writer, and those that waited for it in the pool would leave no room for other work.
        self._turn = asyncio.Lock()
        jobs.define(FETCH, self._fetch)
        jobs.define(IMPORT, self._import)

    def fetches(self) -> dict[str, str]:
        """The id of each download under way, by its collection."""
        return {job.order["collection"]: job.id for job in self._jobs.store.running(FETCH)}

    async def start_fetch(self, name: str) -> LibraryJob:
        """Asking again meanwhile gives the same job."""
        collection = find_collection(self._searches().library, name)
        base_address(collection, self._searches().config)
        id = (await asyncio.to_thread(self.fetches)).get(collection.name) or uuid.uuid4().hex
        return _shown(await self._jobs.start(FETCH, id, SHARED, FETCH, {"collection": collection.name}))

    async def start_import(self, save: Callable[[Path], Awaitable[None]]) -> LibraryJob:
        """`save` puts the files into the folder that it is given, where any process finds them until the job ends."""
        id = uuid.uuid4().hex
        try:
            await save(self._folder(id))
            return _shown(await self._jobs.start(IMPORT, id, SHARED, IMPORT, {}))
        except BaseException:
            shutil.rmtree(self._folder(id), ignore_errors=True)
            raise

    async def outcome(self, id: str, patience: float) -> LibraryJob:
        job = await asyncio.to_thread(self._jobs.get, id, SHARED)
        if job is None or job.kind not in (FETCH, IMPORT):
            raise NotFoundError("no-such-import")
        return _shown(await self._jobs.outcome(id, patience))

    async def _fetch(self, job: Job) -> None:
        library, config = self._searches().library, self._searches().config
        await self._fill(job, fetch, library, find_collection(library, job.order["collection"]), config)

    async def _import(self, job: Job) -> None:
        folder = self._folder(job.id)
        try:
            await self._fill(job, import_paths, self._searches().library, [folder])
        except Exception:  # One that is cancelled keeps its files, for the process that resumes it.
            await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)
            raise
        await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)

    async def _fill(self, job: Job, work: Callable[..., ImportReport], *arguments: Any) -> None:
        def progress(stage: Message, done: float | None) -> None:
            job.step, job.done, job.total = stage.packed(), done or 0, int(done is not None)

        if self._turn.locked():
            progress(message("import-stage.waiting"), None)
        async with self._turn:
            report = await apart_with_progress(work, *arguments, progress=progress)
        job.result = report.model_dump(mode="json", round_trip=True)
        if report.added:
            await self._vectors.start("continue")

    def _folder(self, id: str) -> Path:
        return self._searches().config.home / "incoming" / f"moot-import-{id}"


def _shown(job: Job) -> LibraryJob:
    done = job.status == "done"
    return LibraryJob(
        id=job.id,
        subject=job.order.get("collection", "import"),
        state="failed" if job.status == "stopped" else job.status,
        stage=unpacked(job.step) if job.step else message("import-stage.done" if done else "import-stage.starting"),
        done=1 if done else job.done if job.total else None,
        report=job.result,
        error=job.error,
    )
