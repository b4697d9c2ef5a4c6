"""The one place where real adapters are built. Tests call it too, with their own settings and fakes."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from moot import audit_log
from moot.settings import Endpoint, Settings
from moot.storage.database import open_database, open_store, purge
from moot_base.text.tokens import tokens
from tools_gateway.assembly import build_gateway
from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Gateway
from tools_gateway.search.embedding import EmbeddingError, open_embedder
from tools_gateway.workspace import Workspace

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from moot.accounts.registry import Accounts
    from moot.case_library import CaseLibrary
    from moot.casework.service import Casework
    from moot.consultations.office import Office
    from moot.duties import Duties
    from moot.exports.exporter import Exporter
    from moot.hearings.court import Court
    from moot.hearings.odds import Oddsmaker
    from moot.hearings.reviews import Reviews
    from moot.models.chat import ChatModel
    from moot.models.local.service import ReadingModels
    from moot.models.roster import Roster
    from moot.storage.event_store import EventStore
    from moot.storage.leases import Leases
    from moot.storage.read_model import ReadModel
    from projections.memory.seats import SeatMemory


@dataclass(frozen=True)
class Services:
    settings: Settings
    gateway: Gateway
    audit: audit_log.AuditLog
    cases: CaseLibrary
    court: Court
    reviews: Reviews
    odds: Oddsmaker
    roster: Roster
    memory: Callable[[], SeatMemory]
    database: Engine
    leases: Leases
    duties: Duties
    accounts: Accounts
    read_models: list[ReadModel]
    consultations: Office
    casework: Casework
    reading: ReadingModels
    exporter: Exporter

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """The life of a server or a worker."""
        try:
            async with self.duties.running(working=self.court.runner.working):
                yield
        finally:
            await self.casework.drafts.close()
            await self.odds.close()
            await self.consultations.runner.close()
            await self.court.runner.close()
            await asyncio.to_thread(self.audit.flush)


def gateway_config(settings: Settings) -> GatewayConfig:
    return GatewayConfig(
        home=settings.home,
        offline=settings.offline,
        keys=settings.service_keys(),
        send_citations=bool(settings.send_citations),
        endpoints=settings.endpoints,
        service_timeout=settings.service_timeout,
        rate_factors=settings.rate_factors,
        searxng_url=settings.searxng_url,
        lii_fallback=settings.us_law_enable_lii_fallback,
        qdrant_url=settings.qdrant_url,
        qdrant_api_key=settings.qdrant_api_key.get_secret_value() if settings.qdrant_api_key else None,
        embedding_model=settings.embedding_model,
        embedding_api_base=settings.embedding_api_base,
        embedding_api_key=settings.embedding_api_key.get_secret_value() if settings.embedding_api_key else None,
        api_base=settings.api_base,
        api_key=settings.api_key.get_secret_value() if settings.api_key else None,
    )


def open_gateway(settings: Settings) -> Gateway:
    log = audit_log.AuditLog(open_database(settings))
    return build_gateway(gateway_config(settings), log.record)


def open_storage(settings: Settings) -> tuple[Engine, EventStore]:
    database = open_database(settings)
    return database, open_store(settings, database)


def open_accounts(settings: Settings) -> Accounts:
    from moot.accounts.registry import Accounts

    return Accounts(open_database(settings))


def open_services(settings: Settings, model: ChatModel | None = None) -> Services:
    """Everything that hearings need. Its imports are here so that commands which only use the gateway start quickly."""
    from moot import config_file, metrics
    from moot.accounts.registry import Accounts
    from moot.case_library import CaseLibrary
    from moot.consultations.office import Office
    from moot.consultations.premises import Premises
    from moot.consultations.streams import Streams
    from moot.duties import Duties
    from moot.exports.exporter import Exporter
    from moot.hearings import listing
    from moot.hearings.court import Court
    from moot.hearings.drafting import Drafter, audit_scope
    from moot.hearings.odds import Oddsmaker
    from moot.hearings.relaying import Relay
    from moot.hearings.reviews import Reviews
    from moot.models.client import LiteLlm
    from moot.models.local.service import ReadingModels
    from moot.models.recording import Recorder
    from moot.models.roster import Roster
    from moot.storage.archive import Archive
    from moot.storage.leases import Leases
    from projections.memory.seats import SeatMemory, SeatVectors

    database, store = open_storage(settings)
    audit = audit_log.AuditLog(database)
    embedder = open_embedder(gateway_config(settings))
    gateway = build_gateway(gateway_config(settings), audit.record, embedder)
    archive, workspace = Archive(store), Workspace(settings.home)
    reading = ReadingModels(settings)

    def connect(endpoint: Endpoint, current: Settings) -> ChatModel:
        client = LiteLlm(endpoint, current)
        return Recorder(client, current.record_replies) if current.record_replies else client

    roster, vectors = Roster(settings, connect, model), SeatVectors(embedder, EmbeddingError)

    def memory() -> SeatMemory:
        now = roster.settings
        return SeatMemory(tokens, now.memory_weights, now.memory_budget, vectors if now.memory_embeddings else None)

    drafter = Drafter(gateway, archive, roster, memory, reading)

    def forget(hearing: str) -> None:
        audit.erase(audit_scope(hearing))
        accounts.shares.erase(hearing)
        odds.erase(hearing)
        purge(database)

    async def close_account(owner: str) -> None:
        for hearing in await asyncio.to_thread(court.listing.hearings, None, owner=owner):
            await court.erase(hearing.id)
        await consultations.erase_owner(owner)
        await asyncio.to_thread(cases.offers.withdraw, owner)
        await asyncio.to_thread(workspace.erase_owner, owner)
        await asyncio.to_thread(audit.erase, owner=owner)

    leases = Leases(database, settings.lease_seconds)
    court = Court(archive, listing.Listing(database, archive), drafter, leases)
    duties = Duties(archive.store)
    Relay(court, duties, signals=bool(settings.database_url))
    duties.upkeep.append(config_file.Watcher(roster).check)
    accounts, odds, reviews = Accounts(database), Oddsmaker(court, database), Reviews(court, drafter)
    cases = CaseLibrary(settings.home, accounts.people.disabled)
    premises = Premises(Streams(store), gateway, roster, memory, tokens, workspace, cases, court.bell)
    consultations = Office(premises, database, audit, leases, lambda: court.runner.working)
    duties.chores.append(consultations.resume_unfinished)
    court.on_erase.append(forget)
    accounts.on_close.append(close_account)
    metrics.listeners.set_function(lambda: court.bell.listeners)
    metrics.leases.set_function(lambda: len(leases.held))
    return Services(
        settings,
        gateway,
        audit,
        cases,
        court,
        reviews,
        odds,
        roster,
        memory,
        database,
        leases,
        duties,
        accounts,
        [court.listing, consultations.listing],
        consultations,
        _casework(workspace, cases, court, roster, gateway, accounts, consultations),
        reading,
        Exporter(court, reviews, reading),
    )


def _casework(
    workspace: Workspace,
    library: CaseLibrary,
    court: Court,
    roster: Roster,
    gateway: Gateway,
    accounts: Accounts,
    consultations: Office,
) -> Casework:
    from moot.casework.editing import Editing
    from moot.casework.forms import Forms
    from moot.casework.holders import HolderSearch
    from moot.casework.jobs import Drafts
    from moot.casework.own_cases import OwnCases
    from moot.casework.service import Casework
    from moot.casework.uploads import Uploads

    cases = OwnCases(workspace, library, court.listing)
    holders = HolderSearch(cases, court, lambda owner: accounts.people.get(owner).name, consultations.holding)
    return Casework(
        cases, Uploads(cases, court, holders), Forms(cases), Drafts(cases, roster, gateway), Editing(cases, court)
    )
