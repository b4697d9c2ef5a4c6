"""Clears away what a hearing or an account leaves outside the events."""

import asyncio
from dataclasses import dataclass

from sqlalchemy import Engine

from moot.accounts.quotas import Quotas
from moot.accounts.registry import Accounts
from moot.audit_log import AuditLog
from moot.case_library import CaseLibrary
from moot.classes.service import Classes
from moot.consultations.service import ConsultationService
from moot.hearings.court import Court, job_scope
from moot.hearings.drafting import audit_scope
from moot.hearings.guests import Guests
from moot.jobs import Jobs
from moot.storage.database import purge
from tools_gateway.workspace import Workspace


@dataclass(frozen=True)
class Eraser:
    database: Engine
    audit: AuditLog
    jobs: Jobs
    accounts: Accounts
    workspace: Workspace
    cases: CaseLibrary
    court: Court
    consultations: ConsultationService
    classes: Classes
    quotas: Quotas
    guests: Guests

    def after_hearing(self, hearing: str) -> None:
        self.audit.erase(audit_scope(hearing))
        self.accounts.shares.erase(hearing)
        self.guests.invitations.erase(hearing)
        self.classes.eraser.comments_on(hearing)
        self.jobs.store.erase(scope=job_scope(hearing))
        purge(self.database)

    async def all_of(self, owner: str) -> None:
        await asyncio.to_thread(self.jobs.store.erase, owner=owner)
        for hearing in await asyncio.to_thread(self.court.listing.hearings, None, owner=owner):
            await self.court.erase(hearing.id)
        await self.guests.unseat_everywhere(owner)
        await self.consultations.erase_owner(owner)
        await asyncio.to_thread(self.cases.offers.withdraw, owner)
        await asyncio.to_thread(self.workspace.erase_owner, owner)
        await asyncio.to_thread(self.audit.erase, owner=owner)
        await asyncio.to_thread(self.quotas.erase, owner)
        await asyncio.to_thread(self.court.curtain.erase, owner)
        await asyncio.to_thread(self.classes.eraser.account, owner)
