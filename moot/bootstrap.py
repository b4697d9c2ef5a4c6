"""Builds the application from real adapters. Tests call it too, with their own settings and fakes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Literal

from sqlalchemy import Engine

from moot import audit_log, config_file, metrics
from moot.accounts.quotas import OnUsersAccount, Quotas
from moot.accounts.registry import Accounts
from moot.background import Background
from moot.case_library import CaseLibrary
from moot.casework.editing import Editing
from moot.casework.forms import Forms
from moot.casework.holders import HolderSearch
from moot.casework.jobs import Drafts
from moot.casework.own_cases import OwnCases
from moot.casework.service import Casework
from moot.casework.uploads import Uploads
from moot.classes.service import Classes
from moot.consultations.resources import Resources
from moot.consultations.service import ConsultationService
from moot.consultations.streams import Consultations
from moot.erasing import Eraser
from moot.exports.exporter import Exporter
from moot.hearings.court import Court
from moot.hearings.curtain import Curtain
from moot.hearings.drafting import Drafter
from moot.hearings.guests import Guests
from moot.hearings.invitations import Invitations
from moot.hearings.listing import Listing
from moot.hearings.objection_timer import ObjectionTimer
from moot.hearings.play_outs import PlayOuts
from moot.hearings.relaying import Relay
from moot.hearings.reviews import Reviews
from moot.jobs import Jobs
from moot.library.imports import LawImports
from moot.library.vectors import VectorBuilds
from moot.model_fetches import ModelFetches
from moot.models.chat import ChatModel
from moot.models.client import LiteLlm
from moot.models.local.service import ReadingModels
from moot.models.recording import Recorder
from moot.models.roster import Roster
from moot.notifier import Notifier
from moot.open_tools import gateway_config, open_law
from moot.reading_apart import read_apart
from moot.settings import Endpoint, Settings
from moot.speech.transcriber import Transcriber
from moot.storage.archive import Archive
from moot.storage.database import open_database, open_store
from moot.storage.event_store import EventStore
from moot.storage.job_store import JobStore
from moot.storage.leases import Leases
from moot.storage.read_model import ReadModel
from moot_base.text.tokens import tokens
from projections.memory.seats import SeatMemory, SeatVectors
from tools_gateway.assembly import build_gateway
from tools_gateway.documents.reading import read_document
from tools_gateway.gateway import Gateway
from tools_gateway.search.embedding import EmbeddingError
from tools_gateway.searches import Searches
from tools_gateway.workspace import Workspace

Role = Literal["command", "server", "api", "worker"]
"""An `api` is a server that leaves background work to workers."""
THREADS = 32
"""Python gives two cores six, and six questions waiting for a reading model would then hold up every request."""


@dataclass(frozen=True)
class Services:
    settings: Settings
    gateway: Gateway
    audit: audit_log.AuditLog
    cases: CaseLibrary
    court: Court
    reviews: Reviews
    play_outs: PlayOuts
    roster: Roster
    memory: Callable[[], SeatMemory]
    database: Engine
    jobs: Jobs
    background: Background
    accounts: Accounts
    quotas: Quotas
    classes: Classes
    guests: Guests
    read_models: list[ReadModel]
    consultations: ConsultationService
    casework: Casework
    reading: ReadingModels
    model_fetches: ModelFetches
    transcriber: Transcriber
    imports: LawImports
    vectors: VectorBuilds
    exporter: Exporter

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """The life of a server or a worker."""
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
        try:
            async with self.background.running(working=self.jobs.working):
                yield
        finally:
            await self.jobs.close()
            await asyncio.to_thread(self.audit.flush)


def open_storage(settings: Settings) -> tuple[Engine, EventStore]:
    database = open_database(settings)
    return database, open_store(settings, database)


def open_accounts(settings: Settings) -> Accounts:

    return Accounts(open_database(settings))


def open_services(settings: Settings, model: ChatModel | None = None, *, role: Role = "command") -> Services:
    database, store = open_storage(settings)
    audit, accounts, archive = audit_log.AuditLog(database), Accounts(database), Archive(store)
    jobs = Jobs(JobStore(database), Leases(database, settings.lease_seconds))
    jobs.working = role != "api"
    listing = Listing(database, archive)
    quotas = Quotas(database, listing.count, Workspace(settings.home).size)
    roster = Roster(settings, partial(_connect, quotas), model and OnUsersAccount(model, quotas))
    reading, notifier = ReadingModels(settings), Notifier()
    gateway, searches, memory = _tools_and_memory(roster, reading, audit)
    vectors = VectorBuilds(jobs, searches)
    read = read_document if role == "command" else read_apart
    workspace = Workspace(settings.home, read, quotas.check_storage)
    cases = CaseLibrary(settings.home, accounts.people.disabled, quotas.check_storage)

    drafter = Drafter(gateway, archive, roster, memory, reading)
    court = Court(archive, listing, Curtain(database, archive, listing), drafter, notifier, jobs)
    classes = Classes(database, cases, court)
    court.limits.assignment_of, court.limits.check_room = classes.assignments.assigned, quotas.check_hearings
    timer = ObjectionTimer(court, jobs, settings.objection_seconds)
    guests = Guests(court, Invitations(database), timer, accounts.people.names)
    reviews = Reviews(court, drafter, jobs)
    resources = Resources(Consultations(store), gateway, roster, memory, tokens, workspace, cases, notifier)
    consultations = ConsultationService(resources, database, audit, jobs)

    eraser = Eraser(database, audit, jobs, accounts, workspace, cases, court, consultations, classes, quotas, guests)
    court.on_erase.append(eraser.after_hearing)
    accounts.on_close.append(eraser.all_of)
    background = Background(store)
    Relay(court, background, signals=bool(settings.database_url), eager=role == "worker")
    watcher = config_file.Watcher(roster)
    background.upkeep += [watcher.check, vectors.start_called_for]
    jobs.before_work.append(watcher.check)
    background.when_working.append(jobs.take_up_waiting)
    metrics.listeners.set_function(lambda: notifier.listeners)
    metrics.leases.set_function(lambda: len(jobs.leases.held))
    return Services(
        settings=settings,
        gateway=gateway,
        audit=audit,
        cases=cases,
        court=court,
        reviews=reviews,
        play_outs=PlayOuts(court, jobs),
        roster=roster,
        memory=memory,
        database=database,
        jobs=jobs,
        background=background,
        accounts=accounts,
        quotas=quotas,
        classes=classes,
        guests=guests,
        read_models=[court.listing, consultations.listing],
        consultations=consultations,
        casework=_casework(workspace, cases, court, roster, gateway, accounts, consultations, jobs),
        reading=reading,
        model_fetches=ModelFetches(jobs, reading),
        transcriber=Transcriber(reading),
        imports=LawImports(jobs, searches, vectors),
        vectors=vectors,
        exporter=Exporter(court, reviews, reading),
    )


def _connect(quotas: Quotas, endpoint: Endpoint, settings: Settings) -> ChatModel:
    client = LiteLlm(endpoint, settings)
    return OnUsersAccount(Recorder(client, settings.record_replies) if settings.record_replies else client, quotas)


def _tools_and_memory(
    roster: Roster, reading: ReadingModels, audit: audit_log.AuditLog
) -> tuple[Gateway, Callable[[], Searches], Callable[[], SeatMemory]]:
    """All follow the settings as they change."""
    searches = open_law(roster.settings)
    gateway = build_gateway(searches.config, audit.record, searches)
    vectors = SeatVectors(searches.chinese, EmbeddingError)

    def follow(settings: Settings) -> None:
        nonlocal searches, vectors
        reading.offline = settings.offline
        if searches.config != gateway_config(settings):
            searches = open_law(settings)
            vectors = SeatVectors(searches.chinese, EmbeddingError)
            gateway.take_tools_of(build_gateway(searches.config, audit.record, searches))

    def memory() -> SeatMemory:
        now = roster.settings
        return SeatMemory(tokens, now.memory_weights, now.memory_budget, vectors if now.memory_embeddings else None)

    roster.on_change.append(follow)
    return gateway, lambda: searches, memory


def _casework(
    workspace: Workspace,
    library: CaseLibrary,
    court: Court,
    roster: Roster,
    gateway: Gateway,
    accounts: Accounts,
    consultations: ConsultationService,
    jobs: Jobs,
) -> Casework:
    cases = OwnCases(workspace, library, court.listing)
    holders = HolderSearch(cases, court, lambda owner: accounts.people.get(owner).name, consultations.holding)
    forms = Forms(cases, jobs.store)
    drafts = Drafts(cases, forms, roster, gateway, jobs)
    return Casework(cases, Uploads(cases, forms, court, holders), forms, drafts, Editing(cases, court))
