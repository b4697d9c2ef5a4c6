"""Looks an installation over, and says what is wrong and what to do about it. It calls no model and no service."""

import asyncio
import shutil
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Literal

from court_engine.hearing import events as e
from moot.api.web import BUILT
from moot.bootstrap import Services
from moot.case_library import data_files
from moot.models.local.catalogue import SPEECH
from moot.settings import MODEL_SEATS
from moot.storage.database import revisions
from moot_base.datafile import FileProblems
from moot_base.errors import NotFoundError
from moot_base.messages import Message, message
from projections.readable import Readable
from tools_gateway.gateway import Caller
from tools_gateway.registry import Exposure

LITTLE_ROOM = 500_000_000
Verdict = tuple[Literal["ok", "warning", "problem"], Message]


class Diagnosis(Readable):
    check: str
    status: Literal["ok", "warning", "problem"]
    detail: Message


def examine(services: Services) -> Iterator[Diagnosis]:
    for name, check in CHECKS.items():
        try:
            status, detail = check(services)
        except Exception as error:
            status, detail = "problem", message("doctor-unchecked", cause=error)
        yield Diagnosis(check=name, status=status, detail=detail)


def _folder(services: Services) -> Verdict:
    home, config = services.settings.home, services.settings.home / "config.toml"
    free = shutil.disk_usage(home).free
    if free < LITTLE_ROOM:
        return "warning", message("doctor-folder.full", folder=home, megabytes=free // 10**6)
    if config.exists() and config.stat().st_mode & stat.S_IROTH:
        return "warning", message("doctor-folder.readable", file=config)
    return "ok", message("doctor-folder", folder=home, gigabytes=f"{free / 10**9:,.1f}")


def _database(services: Services) -> Verdict:
    if services.settings.database_url:
        with services.database.connect() as connection:
            version, fsync = (
                connection.exec_driver_sql(f"SHOW {each}").scalar() for each in ("server_version", "fsync")
            )
        if fsync != "on":
            return "warning", message("doctor-database.unsynced", version=version)
        return "ok", message("doctor-database", name=f"PostgreSQL {version}", revision=revisions()[-1])
    for name in ("events.sqlite", "catalogue.sqlite"):
        with closing(sqlite3.connect(services.settings.home / name, timeout=30)) as db:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                return "problem", message("doctor-database.damaged", file=name)
    return "ok", message("doctor-database", name=f"SQLite {sqlite3.sqlite_version}", revision=revisions()[-1])


def _events(services: Services) -> Verdict:
    archive = services.court.archive
    versions: dict[str, int] = {}
    branches, broken = set(), set()
    for notice in archive.store.notifications(0):
        if notice.version != versions.get(notice.stream, 0) + 1:
            broken.add(notice.stream)
        versions[notice.stream] = notice.version
        if notice.topic == e.BranchOpened.topic:
            branches.add(notice.stream)
    for stream in versions:
        try:
            (archive.branch if stream in branches else archive.store.read)(stream)
        except NotFoundError:
            continue  # It has been erased since the log was read.
        except Exception:
            broken.add(stream)
    if broken:
        named = ", ".join(sorted(broken)[:5])
        return "problem", message("doctor-events.broken", count=len(broken), streams=named)
    return "ok", message("doctor-events", events=f"{sum(versions.values()):,}", branches=len(branches))


def _work(services: Services) -> Verdict:
    if idle := set(services.court.listing.awaiting_court()) - services.jobs.leases.taken():
        return "warning", message("doctor-work.waiting", count=len(idle))
    return "ok", message("doctor-work")


def _cases(services: Services) -> Verdict:
    folder = services.settings.home / "cases"
    for path in data_files(folder) if folder.is_dir() else ():
        try:
            services.cases.load(path)
        except FileProblems:
            return "problem", message("doctor-cases.broken", file=path)
    return "ok", message("doctor-cases", count=len(services.cases.all()))


def _library(services: Services) -> Verdict:
    handle = services.gateway.bind(Caller(Exposure.INTERNAL, "cli"))
    if not asyncio.run(handle.call("library_holdings", {})).json()["holdings"]:
        return "warning", message("doctor-library.empty")
    return "ok", message("doctor-library")


def _models(services: Services) -> Verdict:
    names = sorted({model for seat in MODEL_SEATS if (model := services.settings.endpoint(seat).model)})
    return "ok", message("doctor-models", models=", ".join(names)) if names else message("doctor-models.none")


def _reading(services: Services) -> Verdict:
    reading = services.reading
    if not reading.enabled:
        return "ok", message("doctor-reading.off")
    if missing := ", ".join(each.language for each in reading.status() if each.state != "ready"):
        return "warning", message("doctor-reading.missing", languages=missing)
    return "ok", message("doctor-reading", folder=reading.folder.root)


def _speech(services: Services) -> Verdict:
    models = services.model_fetches.models
    if models.has(SPEECH):
        return "ok", message("doctor-speech", folder=models.folder.root)
    return "ok", message("doctor-speech.missing")


def _accounts(services: Services) -> Verdict:
    if people := services.accounts.people.all():
        return "ok", message("doctor-accounts", count=len(people))
    if services.settings.accounts:
        return "problem", message("doctor-accounts.required")
    return "ok", message("doctor-accounts.none")


def _front_end(_: Services) -> Verdict:
    if (BUILT / "index.html").is_file():
        return "ok", message("doctor-front-end")
    return "problem", message("doctor-front-end.unbuilt")


CHECKS: dict[str, Callable[[Services], Verdict]] = {
    "data folder": _folder,
    "database": _database,
    "events": _events,
    "work": _work,
    "cases": _cases,
    "law library": _library,
    "models": _models,
    "reading models": _reading,
    "speech model": _speech,
    "accounts": _accounts,
    "front end": _front_end,
}
