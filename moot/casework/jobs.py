"""Drafting by a model in the background. Its state lies in the case's folder, so any process can report or stop it."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from datetime import date
from typing import Literal

from court_engine.case.model import Case
from court_engine.procedure.model import Language
from moot.casework.by_model import ModelDrafter, Step
from moot.casework.own_cases import JOB, OwnCases
from moot.casework.roles import Role
from moot.models.contract import UnusableReplyError
from moot.models.roster import Roster
from moot_base.errors import MootError, NeedsAttentionError, Refusal
from moot_base.messages import Message, message
from projections.readable import Readable
from tools_gateway.gateway import Gateway
from tools_gateway.workspace import Folder

HEARTBEAT, SILENT_FOR = 2.0, 60.0

log = logging.getLogger(__name__)


class Drafting(Readable):
    available: bool = True
    """A model is configured."""
    status: Literal["idle", "running", "done", "failed"] = "idle"
    step: Step | None = None
    done: int = 0
    total: int = 0
    error: Message | None = None


class _Job(Drafting):
    token: str
    heard: float


class Drafts:
    def __init__(self, cases: OwnCases, roster: Roster, gateway: Gateway) -> None:
        self._cases, self._roster, self._gateway = cases, roster, gateway
        self._tasks: set[asyncio.Task[None]] = set()

    def status(self, owner: str, name: str) -> Drafting:
        job = _job_in(self._cases.folder(owner, name))
        shown = Drafting(**job.model_dump(include=set(Drafting.model_fields))) if job else Drafting()
        if job and job.status == "running" and time.time() - job.heard > SILENT_FOR:
            shown.status, shown.error = "failed", message("drafting-interrupted")
        return shown.model_copy(update={"available": self._roster.model_for("assistant") is not None})

    async def start(
        self,
        owner: str,
        name: str,
        side: Role | None,
        template: str | None,
        matter: int,
        language: Language | None = None,
    ) -> Drafting:
        if (now := await asyncio.to_thread(self.status, owner, name)).status == "running":
            return now
        folder = self._cases.folder(owner, name)
        job = _Job(status="running", step="reading", token=secrets.token_hex(8), heard=time.time())

        def progress(step: Step, done: int, total: int) -> None:
            job.step, job.done, job.total = step, done, total

        def begin() -> ModelDrafter:
            with folder.locked():
                packet = self._cases.packet(owner, name)
                mine = side or self._cases.drafted_for(owner, name)
                drafter = ModelDrafter(self._roster, self._gateway, packet, progress, mine, template, matter, language)
                folder.write_note(JOB, job.model_dump_json(round_trip=True))
                return drafter

        work = asyncio.create_task((await asyncio.to_thread(begin)).draft(name, date.today()))
        task = asyncio.create_task(self._watch(owner, folder, job, work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return await asyncio.to_thread(self.status, owner, name)

    def stop(self, owner: str, name: str) -> None:
        with (folder := self._cases.folder(owner, name)).locked():
            folder.erase_note(JOB)

    async def settled(self) -> None:
        await asyncio.gather(*self._tasks)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _watch(self, owner: str, folder: Folder, job: _Job, work: asyncio.Task[Case]) -> None:
        try:
            while not (await asyncio.wait([work], timeout=HEARTBEAT))[0]:
                if not await asyncio.to_thread(self._report, owner, folder, job):
                    return
            job.status, job.step = "done", None
            await asyncio.to_thread(self._report, owner, folder, job, work.result())
        except Exception as error:
            expected = isinstance(error, Refusal | NeedsAttentionError | UnusableReplyError)
            if not expected:
                # The message may quote the papers, and a log is not erased with them.
                log.error("Drafting failed with %s.", type(error).__name__)
            job.status, job.error = (
                "failed",
                error.message if isinstance(error, MootError) else message("drafting-failed"),
            )
            await asyncio.to_thread(self._report, owner, folder, job)
        finally:
            work.cancel()
            with suppress(asyncio.CancelledError, Exception):
                await work

    def _report(self, owner: str, folder: Folder, job: _Job, case: Case | None = None) -> bool:
        """False, with nothing written, if the job was stopped or its papers were changed or erased."""
        with folder.locked():
            if (stored := _job_in(folder)) is None or stored.token != job.token:
                return False
            if case:
                self._cases.keep(owner, case)
            job.heard = time.time()
            folder.write_note(JOB, job.model_dump_json(round_trip=True))
            return True


def _job_in(folder: Folder) -> _Job | None:
    note = folder.note(JOB)
    return _Job.model_validate_json(note) if note else None
