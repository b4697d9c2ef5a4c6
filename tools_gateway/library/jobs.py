"""Imports and downloads that outlast a call. Their state is kept in files, so that any process can report it."""

import logging
import re
import threading
import time
import uuid
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from moot_base.messages import message
from tools_gateway.library.importing import ImportReport, Progress
from tools_gateway.library.messages import Job
from tools_gateway.registry import NotHeldError, ToolError

log = logging.getLogger(__name__)
KEPT_FOR_SECONDS = 7 * 24 * 3600


class Jobs:
    def __init__(self, directory: Path) -> None:
        self._directory = directory

    def start(self, subject: str, work: Callable[[Progress], ImportReport]) -> Job:
        self._directory.mkdir(parents=True, exist_ok=True)
        for old in self._directory.iterdir():
            if old.suffix != ".part" and time.time() - old.stat().st_mtime > KEPT_FOR_SECONDS:
                old.unlink(missing_ok=True)
        job = Job(id=uuid.uuid4().hex, subject=subject)
        alive = self._lock(job.id)
        alive.acquire()
        self._save(job)
        threading.Thread(target=self._run, args=(job.model_copy(), work, alive), daemon=True).start()
        return job

    def get(self, id: str) -> Job:
        if not re.fullmatch(r"[0-9a-f]{32}", id) or not self._path(id).exists():
            raise NotHeldError("no-such-import")
        try:
            with self._lock(id).acquire(timeout=0):
                job = self._load(id)
        except Timeout:
            return self._load(id)
        if job.state == "running":
            return job.model_copy(update={"state": "failed", "error": message("import-interrupted")})
        return job

    def running(self) -> list[Job]:
        jobs = (self.get(path.stem) for path in sorted(self._directory.glob("*.json")))
        return [job for job in jobs if job.state == "running"]

    def _run(self, job: Job, work: Callable[[Progress], ImportReport], alive: FileLock) -> None:
        saved = 0.0

        def progress(stage: str, done: float | None) -> None:
            nonlocal saved
            if stage != job.stage or time.monotonic() - saved > 0.2:
                job.stage, job.done, saved = stage, done, time.monotonic()
                self._save(job)

        try:
            job.report = work(progress)
            job.state, job.stage, job.done = "done", "Done", 1.0
        except ToolError as error:
            job.state, job.error = "failed", error.message
        except Exception as error:
            log.exception("The library could not finish %s", job.subject)
            job.state, job.error = "failed", message("import-fault", error=repr(error))
        try:
            self._save(job)
        finally:
            alive.release()

    def _lock(self, id: str) -> FileLock:
        return FileLock(self._directory / f"{id}.lock", thread_local=False)

    def _path(self, id: str) -> Path:
        return self._directory / f"{id}.json"

    def _load(self, id: str) -> Job:
        return Job.model_validate_json(self._path(id).read_bytes())

    def _save(self, job: Job) -> None:
        part = self._path(job.id).with_suffix(".part")
        part.write_bytes(job.model_dump_json(round_trip=True).encode())
        part.replace(self._path(job.id))
