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
from moot.settings import MODEL_SEATS
from moot.storage.database import revisions
from moot_base.datafile import FileProblems
from moot_base.errors import NotFoundError
from projections.readable import Readable
from tools_gateway.gateway import Caller
from tools_gateway.registry import Exposure

LITTLE_ROOM = 500_000_000
Verdict = tuple[Literal["ok", "warning", "problem"], str]


class Diagnosis(Readable):
    check: str
    status: Literal["ok", "warning", "problem"]
    detail: str


def examine(services: Services) -> Iterator[Diagnosis]:
    for name, check in CHECKS.items():
        try:
            status, detail = check(services)
        except Exception as error:
            status, detail = "problem", f"It could not be checked: {error}"
        yield Diagnosis(check=name, status=status, detail=detail)


def _folder(services: Services) -> Verdict:
    home, config = services.settings.home, services.settings.home / "config.toml"
    free = shutil.disk_usage(home).free
    if free < LITTLE_ROOM:
        return "warning", f"{home} has only {free // 10**6} MB free. Make room."
    if config.exists() and config.stat().st_mode & stat.S_IROTH:
        return "warning", f"Other users can read {config}, which may hold keys. Run chmod 600 on it."
    return "ok", f"{home}, with {free / 10**9:,.1f} GB free."


def _database(services: Services) -> Verdict:
    if services.settings.database_url:
        with services.database.connect() as connection:
            version, fsync = (
                connection.exec_driver_sql(f"SHOW {each}").scalar() for each in ("server_version", "fsync")
            )
        if fsync != "on":
            return "warning", f"PostgreSQL {version} has fsync off, so a power cut can lose turns. Turn it on."
        return "ok", f"PostgreSQL {version}, at revision {revisions()[-1]}."
    for name in ("events.sqlite", "catalogue.sqlite"):
        with closing(sqlite3.connect(services.settings.home / name, timeout=30)) as db:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                return "problem", f"{name} is damaged. Restore a backup into a new data folder."
    return "ok", f"SQLite {sqlite3.sqlite_version}, at revision {revisions()[-1]}."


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
        return "problem", f"{len(broken)} streams do not open whole ({named}). Upgrade Moot, or restore a backup."
    return "ok", f"All {sum(versions.values()):,} events open, in {len(branches):,} branches."


def _work(services: Services) -> Verdict:
    if idle := set(services.court.listing.awaiting_court()) - services.jobs.leases.taken():
        return "warning", f"{len(idle)} branches wait for the court. Start `moot serve` or `moot worker`."
    return "ok", "No hearing is waiting for a process to take it up."


def _cases(services: Services) -> Verdict:
    folder = services.settings.home / "cases"
    for path in data_files(folder) if folder.is_dir() else ():
        try:
            services.cases.load(path)
        except FileProblems:
            return "problem", f"{path} cannot be played. `moot cases check` lists why."
    return "ok", f"{len(services.cases.all())} can be played."


def _library(services: Services) -> Verdict:
    handle = services.gateway.bind(Caller(Exposure.INTERNAL, "cli"))
    if not asyncio.run(handle.call("library_holdings", {})).json()["holdings"]:
        return "warning", "It is empty, so citations are UNVERIFIED. See `moot law --help`."
    return "ok", "It opens. `moot law holdings` shows what it holds."


def _models(services: Services) -> Verdict:
    names = sorted({model for seat in MODEL_SEATS if (model := services.settings.endpoint(seat).model)})
    return "ok", f"{', '.join(names)}. Settings can test the connection." if names else "None: the rules brain plays."


def _reading(services: Services) -> Verdict:
    reading = services.reading
    if not reading.enabled:
        return "ok", "Not used, since MOOT_READING=words."
    if missing := ", ".join(each.language for each in reading.status() if each.state != "ready"):
        return "warning", f"Not installed for {missing}, so Moot reads by shared words. Run `moot models fetch`."
    return "ok", f"Installed in {reading.folder.root}."


def _accounts(services: Services) -> Verdict:
    if people := services.accounts.people.all():
        return "ok", f"{len(people)}, so everyone signs in."
    if services.settings.accounts:
        return "problem", "They are required and there is none. Run `moot users add NAME`."
    return "ok", "None: one user, on this machine only."


def _front_end(_: Services) -> Verdict:
    return (
        ("ok", "It is built.") if (BUILT / "index.html").is_file() else ("problem", "It is not built. Run scripts/run.")
    )


CHECKS: dict[str, Callable[[Services], Verdict]] = {
    "data folder": _folder,
    "database": _database,
    "events": _events,
    "work": _work,
    "cases": _cases,
    "law library": _library,
    "models": _models,
    "reading models": _reading,
    "accounts": _accounts,
    "front end": _front_end,
}
