"""Keeps the indexes in step with the tables. Each build has a folder of its own, which the database names."""

import shutil
import sqlite3
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, Literal, TypeVar

from tools_gateway.library.store import Library
from tools_gateway.prc.cases.index import build_case_index
from tools_gateway.prc.catalogue import catalogue
from tools_gateway.prc.changes import record_changes
from tools_gateway.prc.retrieval.index import build_index

Part = Literal["statutes", "cases"]
Index = TypeVar("Index")

FORMAT = 1
"""Raise it whenever what is derived from the tables changes: every library then builds its indexes again."""


def outdate(db: sqlite3.Connection, part: Part) -> None:
    db.execute("INSERT INTO prc_generations VALUES (?, '', 0) ON CONFLICT DO UPDATE SET format = 0", (part,))


def rebuild(db: sqlite3.Connection, library: Path) -> None:
    """Builds what is out of date, inside the caller's transaction."""

    for part, previous in db.execute(
        "SELECT part, generation FROM prc_generations WHERE format != ?", (FORMAT,)
    ).fetchall():
        # The previous build stays: readers are still using it, and this transaction may yet be undone.
        for abandoned in (library / f"prc-{part}").glob("*"):
            if abandoned.name != previous:
                shutil.rmtree(abandoned, ignore_errors=True)
        name = uuid.uuid4().hex
        db.execute("UPDATE prc_generations SET generation = ?, format = ? WHERE part = ?", (name, FORMAT, part))
        if part == "statutes":
            record_changes(db)
            build_index(db, catalogue(db)).save(library / f"prc-{part}" / name)
        else:
            build_case_index(db).save(library / f"prc-{part}" / name)


class Current(Generic[Index]):
    """The index that matches what a reader sees, loaded again after each import."""

    def __init__(self, library: Library, part: Part, load: Callable[[Path, sqlite3.Connection], Index]) -> None:
        self._library = library
        self._part: Part = part
        self._load = load
        self._loaded: tuple[str, Index] | None = None

    @contextmanager
    def reading(self) -> Iterator[tuple[sqlite3.Connection, Index | None]]:
        """A connection and its index, which is None while this part of the jurisdiction is empty."""
        with self._library.reading() as db:
            try:
                index = self._open(db)
            except (OSError, ValueError, EOFError):
                pass
            else:
                yield db, index
                return
        with self._library.writing() as db:
            try:
                self._open(db)
            except (OSError, ValueError, EOFError):
                outdate(db, self._part)
                rebuild(db, self._library.directory)
        with self._library.reading() as db:
            yield db, self._open(db)

    def _open(self, db: sqlite3.Connection) -> Index | None:
        row = db.execute("SELECT generation, format FROM prc_generations WHERE part = ?", (self._part,)).fetchone()
        if row is None:
            return None
        name, format = row
        if format != FORMAT:
            raise ValueError("The index is in another format.")
        loaded = self._loaded
        if loaded is None or loaded[0] != name:
            loaded = self._loaded = name, self._load(self._library.directory / f"prc-{self._part}" / name, db)
        return loaded[1]
