"""Importing: all of it or none of it, and the same file only once."""

import hashlib
import logging
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel

from moot_base.errors import MootError
from moot_base.messages import Message, message
from tools_gateway.library.jurisdiction import Importer, Jurisdiction
from tools_gateway.library.sources import Skipped, Source, walk
from tools_gateway.library.store import Library
from tools_gateway.registry import ToolError

log = logging.getLogger(__name__)

Progress = Callable[[Message, float | None], None]
"""Told what is being done and, where it is known, how much of it is done, from 0 to 1."""


class ImportReport(BaseModel):
    added: int = 0
    """Files that were new to the library."""
    provisions: int = 0
    unchanged: int = 0
    """Files that it already held."""
    formats: dict[str, int] = {}
    skipped: list[Skipped] = []


def quietly(stage: Message, done: float | None) -> None:
    """Progress that nobody watches."""


def import_paths(library: Library, paths: Sequence[Path], progress: Progress = quietly) -> ImportReport:
    if missing := [str(path) for path in paths if not path.exists()]:
        raise ToolError("import-missing", paths=", ".join(missing))
    return import_sources(library, walk(paths), progress)


def import_sources(
    library: Library,
    sources: Iterable[Source | Skipped],
    progress: Progress = quietly,
    before_commit: Callable[[sqlite3.Connection, ImportReport], None] | None = None,
) -> ImportReport:
    report, reading = ImportReport(), message("import-stage.reading")
    changed: dict[str, Jurisdiction] = {}
    try:
        with library.writing(lambda: progress(message("import-stage.waiting"), None)) as db:
            for source in sources:
                if isinstance(source, Skipped):
                    report.skipped.append(source)
                    continue
                progress(reading, source.done)
                if jurisdiction := _import_one(library, source, db, report):
                    changed[jurisdiction.name] = jurisdiction
            for jurisdiction in changed.values():
                progress(message("import-stage.indexing"), None)
                jurisdiction.finish(db, library.directory)
            if before_commit:
                before_commit(db, report)
    except (sqlite3.OperationalError, OSError) as error:
        raise ToolError("import-stopped", error=error) from error
    return report


def _import_one(library: Library, source: Source, db: sqlite3.Connection, report: ImportReport) -> Jurisdiction | None:
    """Returns the jurisdiction that it changed. A source that fails leaves only a line in the report."""
    db.execute("SAVEPOINT source")
    try:
        for jurisdiction in library.jurisdictions:
            for importer in jurisdiction.importers:
                if importer.recognises(source):
                    return jurisdiction if _add(importer, source, db, report) else None
        reason = message("import-unknown-format") if source.text.strip() else message("import-empty")
        report.skipped.append(Skipped(name=source.name, reason=reason, unreadable=False))
    except (sqlite3.OperationalError, MemoryError):
        raise
    except Exception as error:
        db.execute("ROLLBACK TO source")
        if isinstance(error, MootError):
            reason = error.message
        else:
            log.debug("Could not read %s", source.name, exc_info=True)
            reason = message("import-unreadable", error=type(error).__name__, reason=str(error)[:200])
        report.skipped.append(Skipped(name=source.name, reason=reason))
    finally:
        if db.in_transaction:
            db.execute("RELEASE source")
    return None


def _add(importer: Importer, source: Source, db: sqlite3.Connection, report: ImportReport) -> bool:
    # The file's name is part of what was imported: some formats carry a title or a date only there.
    name = importer.identity(source) if importer.identity else source.filename
    identity = f"{importer.format}\0{importer.revision}\0{name}\0".encode(errors="replace")
    digest = hashlib.sha256(identity + source.data).hexdigest()
    if db.execute("SELECT 1 FROM sources WHERE digest = ?", (digest,)).fetchone():
        report.unchanged += 1
        return False
    provisions = importer.add(source, db)
    at = datetime.now(UTC).isoformat(timespec="seconds")
    db.execute("INSERT INTO sources VALUES (?, ?, ?, ?)", (digest, source.filename, importer.format, at))
    report.added += 1
    report.provisions += provisions
    report.formats[importer.format] = report.formats.get(importer.format, 0) + 1
    return True
