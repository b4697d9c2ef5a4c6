"""A backup: one zip of the events, the tables and the data folder's files, the same from either database.

manifest.json        {"format": "moot-backup/1", "revision": <of the tables>, "made": ..., "events": <count>}
events.jsonl         [stream, version, topic, state] in the log's order
tables/<name>.jsonl  a row a line
files/...            the data folder, without its databases of hearings and its downloaded models
"""

import json
import os
import re
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Any

import tomlkit
from eventsourcing.persistence import StoredEvent
from filelock import FileLock
from pydantic_core import to_json
from sqlalchemy import Engine, Table, delete, insert, select

from moot.storage import tables
from moot.storage.database import revisions
from moot.storage.event_store import EventStore
from moot_base.errors import MootError

VERSION = 1
LAPSING = (tables.login_attempts, tables.presence, tables.leases, tables.jobs, tables.read_models)
"""These hold what lapses or is rebuilt."""
TABLES = tuple(table for table in tables.metadata.tables.values() if table not in LAPSING)
CONFIG = "config.toml"
SECRET = re.compile(r"(?:key|token|secret|password)$", re.IGNORECASE)
KEPT = (CONFIG, "cases", "offered", "procedures", "workspace")
LIBRARY = "library"
PASSING = (".lock", "-wal", "-shm", "-journal")


class BackupError(MootError):
    """The message names the cause, and says what was left as it was."""


@dataclass(frozen=True)
class Counts:
    events: int
    files: int


def back_up(
    home: Path, engine: Engine, store: EventStore, target: Path, *, library: bool = True, keys: bool = False
) -> Counts:
    """The file appears only when it is whole, and only its owner may read it."""
    descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=".moot-backup-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3, strict_timestamps=False) as archive:
                counts = _write(archive, home, engine, store, library, keys)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(target)
    finally:
        Path(draft).unlink(missing_ok=True)
    return counts


def restore(home: Path, engine: Engine, store: EventStore, source: Path) -> Counts:
    """The events go in last and all at once, so a server sees all or none, and a failed restore can be run again."""
    if store.position():
        raise BackupError("restore-not-empty")
    try:
        with zipfile.ZipFile(source) as archive:
            _check(archive)
            events = [
                StoredEvent(stream, version, topic, state.encode())
                for stream, version, topic, state in _lines(archive, "events.jsonl")
            ]
            _restore_tables(archive, engine)
            files = _restore_files(archive, home)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, AttributeError) as error:
        raise BackupError("backup-damaged", source=source) from error
    if events:
        store.load(events)
    return Counts(len(events), files)


def _write(
    archive: zipfile.ZipFile, home: Path, engine: Engine, store: EventStore, library: bool, keys: bool
) -> Counts:
    # Events come first: whatever they refer to, an owner or a file, is then in the backup too.
    events = files = 0
    with archive.open("events.jsonl", "w", force_zip64=True) as lines:
        for row in store.dump():
            lines.write(to_json([row.originator_id, row.originator_version, row.topic, row.state]) + b"\n")
            events += 1
    with engine.connect() as connection:
        for table in TABLES:
            with archive.open(f"tables/{table.name}.jsonl", "w", force_zip64=True) as lines:
                rows = connection.execute(select(table).order_by(*table.primary_key).execution_options(yield_per=1000))
                lines.writelines(to_json(dict(each)) + b"\n" for each in rows.mappings())
    files = sum(_add(archive, home, name) for name in KEPT if keys or name != CONFIG)
    if not keys and (home / CONFIG).is_file():
        # It is written afresh, since a comment may hold an old key.
        settings = _without_keys(tomlkit.parse((home / CONFIG).read_bytes()).unwrap())
        archive.writestr(f"files/{CONFIG}", tomlkit.dumps(settings))
        files += 1
    if library and (home / LIBRARY).is_dir():
        with FileLock(home / LIBRARY / "write.lock"):
            files += _add(archive, home, LIBRARY)
    manifest = {"format": f"moot-backup/{VERSION}", "revision": revisions()[-1], "made": datetime.now(UTC)}
    archive.writestr("manifest.json", to_json(manifest | {"events": events}))
    return Counts(events, files)


def _without_keys(table: dict[str, Any]) -> dict[str, Any]:
    """An address may hold a password or a key too."""
    kept = {name: value for name, value in table.items() if not SECRET.search(name)}
    for name, value in kept.items():
        if isinstance(value, dict):
            kept[name] = _without_keys(value)
        elif isinstance(value, str) and "://" in value:
            kept[name] = re.sub(r"(?<=://)[^/]*@|\?.*", "", value)
    return kept


def _add(archive: zipfile.ZipFile, home: Path, name: str) -> int:
    added = 0
    below = (Path(folder, each) for folder, _, names in os.walk(home / name) for each in sorted(names))
    for path in (home / name, *below):
        member = f"files/{path.relative_to(home).as_posix()}"
        if path.is_file() and not path.name.endswith(PASSING):
            # It may be deleted meanwhile by its owner.
            with suppress(FileNotFoundError):
                (_add_database if path.suffix == ".sqlite" else zipfile.ZipFile.write)(archive, path, member)
                added += 1
    return added


def _add_database(archive: zipfile.ZipFile, path: Path, member: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        with closing(sqlite3.connect(path)) as live, closing(sqlite3.connect(copy := Path(folder, "copy"))) as still:
            live.backup(still)
        archive.write(copy, member)


def _check(archive: zipfile.ZipFile) -> None:
    manifest = json.loads(archive.read("manifest.json"))
    if int(manifest["format"].removeprefix("moot-backup/")) > VERSION or manifest["revision"] not in revisions():
        raise BackupError("backup-newer")
    if archive.testzip() is not None:
        raise zipfile.BadZipFile
    for member in archive.namelist():
        parts = PurePosixPath(member).parts
        if parts[0] == "files" and ({"..", "."} & set(parts) or "\\" in member or parts[1] not in (*KEPT, LIBRARY)):
            raise ValueError("a file would land outside its place")


def _lines(archive: zipfile.ZipFile, member: str) -> Iterator[Any]:
    with archive.open(member) as lines:
        yield from map(json.loads, lines)


def _restore_tables(archive: zipfile.ZipFile, engine: Engine) -> None:
    with engine.begin() as connection:
        # A backup from an earlier version lacks the later tables.
        for table in (each for each in TABLES if f"tables/{each.name}.jsonl" in archive.namelist()):
            rows = (_row(table, line) for line in _lines(archive, f"tables/{table.name}.jsonl"))
            # A backup from a laptop has no accounts, and must not take away the server's.
            for number, batch in enumerate(iter(lambda: list(islice(rows, 1000)), [])):  # noqa: B023
                if number == 0:
                    connection.execute(delete(table))
                connection.execute(insert(table), batch)


def _row(table: Table, line: dict[str, Any]) -> dict[str, Any]:
    """The audit trail is numbered afresh, or PostgreSQL's counter would be left behind it."""
    times = {column.name for column in table.c if isinstance(column.type, tables.Instant)}
    return {
        name: datetime.fromisoformat(value) if name in times and value else value
        for name, value in line.items()
        if not (table is tables.audit and name == "id")
    }


def _restore_files(archive: zipfile.ZipFile, home: Path) -> int:
    members = [name for name in archive.namelist() if name.startswith("files/") and not name.endswith("/")]
    members.sort(key=lambda name: name.endswith(".sqlite"))
    # A library's files only make sense together, so one that is here already is left as it is.
    has_library = _holds_law(home)
    restored = 0
    for member in members:
        path = home.joinpath(*PurePosixPath(member).parts[1:])
        in_library = member.startswith(f"files/{LIBRARY}/")
        if has_library if in_library else path.exists():
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(dir=path.parent)
        with os.fdopen(descriptor, "wb") as file, archive.open(member) as source:
            if member == f"files/{CONFIG}":
                file.write(_without_database(source.read().decode()).encode())
            else:
                shutil.copyfileobj(source, file)
        if path.suffix == ".sqlite" and path.exists():
            # A server may have it open, and a file that is swapped under SQLite is corrupted.
            with closing(sqlite3.connect(draft)) as still, closing(sqlite3.connect(path, timeout=30)) as live:
                still.backup(live)
            Path(draft).unlink()
        else:
            Path(draft).replace(path)
        restored += 1
    return restored


def _holds_law(home: Path) -> bool:
    if not (path := home / LIBRARY / "library.sqlite").exists():
        return False
    with closing(sqlite3.connect(path, timeout=30)) as db, suppress(sqlite3.OperationalError):
        return bool(db.execute("SELECT 1 FROM sources").fetchone())
    return False


def _without_database(config: str) -> str:
    """It names where the backup was made, not where it is going."""
    document = tomlkit.parse(config)
    document.pop("database_url", None)
    return tomlkit.dumps(document)
