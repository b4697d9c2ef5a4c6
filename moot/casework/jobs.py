"""Reading a case's papers in the background, by rule or by a model."""

import asyncio
import logging
from typing import Literal

from court_engine.procedure.model import Language
from moot.casework.by_model import ModelDrafter, Progress, Step
from moot.casework.draft import CaseDraft
from moot.casework.forms import Forms, job_of
from moot.casework.own_cases import OwnCases
from moot.casework.packet import Packet
from moot.casework.suggesting import DraftOrder, suggest
from moot.jobs import Job, Jobs
from moot.models.roster import Roster
from moot.pool import apart_with_progress
from moot_base.errors import MootError
from moot_base.messages import Message
from projections.readable import Readable
from tools_gateway.gateway import Gateway

log = logging.getLogger(__name__)


class DraftingOrder(DraftOrder):
    by: Literal["model", "form"] = "model"
    """`form` uses no model."""


class Drafting(Readable):
    available: bool = True
    """A model is configured."""
    status: Literal["idle", "running", "done", "failed"] = "idle"
    step: Step | None = None
    done: int = 0
    total: int = 0
    error: Message | None = None


class Drafts:
    def __init__(self, cases: OwnCases, forms: Forms, roster: Roster, gateway: Gateway, jobs: Jobs) -> None:
        self._cases, self._forms, self._roster, self._gateway, self._jobs = cases, forms, roster, gateway, jobs
        jobs.define("draft", self._work)

    def status(self, owner: str, name: str) -> Drafting:
        self._cases.folder(owner, name)
        job, available = self._jobs.get(job_of(owner, name), owner), self._roster.model_for("assistant") is not None
        shown = (
            job.model_dump(include={"status", "step", "done", "total", "error"})
            if job and job.status != "stopped"
            else {}
        )
        return Drafting(available=available, **shown)

    async def start(self, owner: str, name: str, order: DraftingOrder, language: Language | None = None) -> Drafting:
        if order.by == "model":
            await asyncio.to_thread(self._drafter, owner, name, order, language, lambda *_: None)
        else:
            await asyncio.to_thread(self._cases.folder, owner, name)
        given = {"case": name, "language": language, **order.model_dump()}
        await self._jobs.start("draft", job_of(owner, name), owner, job_of(owner, name), given, step="reading")
        return await asyncio.to_thread(self.status, owner, name)

    async def stop(self, owner: str, name: str) -> None:
        await asyncio.to_thread(self._cases.folder, owner, name)
        await self._jobs.stop(job_of(owner, name))

    def _drafter(
        self, owner: str, name: str, order: DraftOrder, language: Language | None, progress: Progress
    ) -> ModelDrafter:
        packet, order = self._cases.packet(owner, name), self._forms.continuing(owner, name, order)
        return ModelDrafter(self._roster, self._gateway, packet, progress, order, language)

    async def _work(self, job: Job) -> None:
        owner, given = job.owner, dict(job.order)
        name, language, order = given.pop("case"), given.pop("language"), DraftingOrder.model_validate(given)

        def progress(step: Step, done: int, total: int) -> None:
            job.step, job.done, job.total = step, done, total

        try:
            if order.by == "form":
                packet = await asyncio.to_thread(self._cases.packet, owner, name)
                continuing = await asyncio.to_thread(self._forms.continuing, owner, name, order)
                draft = await apart_with_progress(_by_rule, packet, continuing, progress=progress)
            else:
                draft = await (await asyncio.to_thread(self._drafter, owner, name, order, language, progress)).draft()
            await asyncio.to_thread(self._keep, job, name, draft)
        except MootError:
            raise
        except Exception as error:
            # The message may quote the papers, and a log is not erased with them.
            log.error("Drafting failed with %s.", type(error).__name__)
            raise MootError("drafting-failed") from None

    def _keep(self, job: Job, name: str, draft: CaseDraft) -> None:
        """Nothing is written if the job was stopped, or a paper that it read was withdrawn meanwhile."""
        with self._cases.folder(job.owner, name).locked():
            if self._jobs.store.save(job):
                self._forms.keep(job.owner, name, draft, afresh=True)


def _by_rule(packet: Packet, order: DraftOrder, progress: Progress) -> CaseDraft:
    return suggest(packet, order, lambda done, total: progress("reading", done, total)).form
