"""The library's database. Readers see one committed state and never wait for the single writer."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from tools_gateway.library.jurisdiction import Jurisdiction
from tools_gateway.registry import ToolError

_MIGRATIONS = (
    (
        "CREATE TABLE sources (digest TEXT PRIMARY KEY, name TEXT NOT NULL, format TEXT NOT NULL, at TEXT NOT NULL)",
        "CREATE TABLE downloads (collection TEXT, url TEXT, etag TEXT, modified TEXT, at TEXT NOT NULL,"
        " PRIMARY KEY (collection, url))",
    ),
)


class Library:
    def __init__(self, home: Path, jurisdictions: Sequence[Jurisdiction]) -> None:
        self.directory = home / "library"
        self.jurisdictions = tuple(jurisdictions)
        self._local = threading.local()
        self._migrated = False

    def __reduce__(self) -> tuple[object, ...]:
        """Another process opens connections of its own."""
        return Library, (self.directory.parent, self.jurisdictions)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """This thread's connection, held at one committed state. Rows are `sqlite3.Row`. Do not await inside it."""
        db: sqlite3.Connection | None = getattr(self._local, "db", None)
        if db is None:
            db = self._local.db = self._open()
        if db.in_transaction:
            yield db
            return
        db.execute("BEGIN")
        try:
            yield db
        finally:
            db.execute("ROLLBACK")

    @contextmanager
    def writing(self, waiting: Callable[[], None] = lambda: None) -> Iterator[sqlite3.Connection]:
        """One transaction, committed only if the block ends well. `waiting` is called if another writer is at work."""
        with closing(self._open()) as db:
            # With the default cache of 2 MB, a large import writes the same index pages to disk over and over.
            db.execute("PRAGMA cache_size=-200000")
            with self._transaction(db, waiting):
                yield db

    @contextmanager
    def _transaction(self, db: sqlite3.Connection, waiting: Callable[[], None] = lambda: None) -> Iterator[None]:
        lock = FileLock(self.directory / "write.lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            waiting()
            lock.acquire()
        try:
            db.execute("BEGIN IMMEDIATE")
            yield
            db.execute("COMMIT")
        finally:
            if db.in_transaction:
                db.execute("ROLLBACK")
            lock.release()

    def _open(self) -> sqlite3.Connection:
        path = self.directory / "library.sqlite"
        try:
            self.directory.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(path, timeout=60, isolation_level=None)
            db.row_factory = sqlite3.Row
            db.execute("PRAGMA foreign_keys=ON")
            db.execute("PRAGMA journal_size_limit=16000000")
            if not self._migrated:
                self._migrate(db)
                self._migrated = True
        except (sqlite3.DatabaseError, OSError) as error:
            raise ToolError("library-unopened", path=path, error=error) from error
        return db

    def _migrate(self, db: sqlite3.Connection) -> None:
        """In `formats`, `shelf` is the first release's word for a jurisdiction, and every stored library has it."""
        # Changing the journal mode does not wait for a busy database, so processes that start together take turns.
        with FileLock(self.directory / "open.lock"):
            db.execute("PRAGMA page_size=16384")
            db.execute("PRAGMA journal_mode=WAL")
            db.execute("CREATE TABLE IF NOT EXISTS formats (shelf TEXT PRIMARY KEY, version INTEGER NOT NULL)")
        if not self._pending(db):
            return
        with self._transaction(db):
            for jurisdiction, version, statements in self._pending(db):
                for statement in statements:
                    db.execute(statement)
                db.execute("INSERT OR REPLACE INTO formats VALUES (?, ?)", (jurisdiction, version))

    def _pending(self, db: sqlite3.Connection) -> list[tuple[str, int, Sequence[str]]]:
        stored = dict(map(tuple, db.execute("SELECT shelf, version FROM formats")))
        pending = []
        for name, migrations in (("library", _MIGRATIONS), *((s.name, s.migrations) for s in self.jurisdictions)):
            at = stored.get(name, 0)
            if at > len(migrations):
                raise ToolError("library-newer", directory=self.directory)
            pending += [(name, version, step) for version, step in enumerate(migrations[at:], at + 1)]
        return pending
