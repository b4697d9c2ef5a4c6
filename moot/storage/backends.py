"""The databases under the event store: `eventsourcing`'s own recorders, and the little that they leave out."""

import sqlite3
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol
from urllib.parse import quote

from eventsourcing.persistence import ApplicationRecorder, OperationalError, StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteConnection, SQLiteDatastore

TABLE = "stored_events"
COLUMNS = "originator_id, originator_version, topic, state"
POLL_SECONDS = 0.1
_SELECT = (
    f"SELECT {COLUMNS} FROM {TABLE} WHERE originator_id = ? AND originator_version > ? AND originator_version <= ?"
    " ORDER BY originator_version"
)


class Backend(Protocol):
    @property
    def recorder(self) -> ApplicationRecorder: ...

    def select(self, stream: str, after: int, upto: int | None) -> Sequence[StoredEvent]: ...

    def erase(self, streams: Sequence[str]) -> None: ...

    def snapshot(self) -> Iterator[StoredEvent]:
        """Every event, in the log's order, as the log stood at one instant."""

    def listen(self) -> Generator[str | None]:
        """Blocks until there may be news, and at most a second. Yields a signal, or None if the log may have grown."""

    def signal(self, message: str) -> None:
        """Tells the other processes something that is not worth storing. It may be lost."""

    def close(self) -> None: ...


class Sqlite:
    def __init__(self, path: Path | None) -> None:
        self._datastore = _datastore(path)
        # In one pool, a writer that waits its turn holds up every reader behind it.
        self._readers = _datastore(path) if path else self._datastore
        self.recorder = SQLiteApplicationRecorder(self._datastore, TABLE)
        self.recorder.create_table()

    def select(self, stream: str, after: int, upto: int | None) -> list[StoredEvent]:
        """One statement where the recorder takes three, after each of which a thread waits for the interpreter."""
        try:
            with self._readers.get_connection(commit=False) as connection:
                (cursor := connection.cursor()).execute(_SELECT, (stream, after, sys.maxsize if upto is None else upto))
                return [StoredEvent(*row) for row in cursor.fetchall()]
        except sqlite3.Error as error:
            raise OperationalError(error) from error

    def erase(self, streams: Sequence[str]) -> None:
        # A pragma whose row is unread is still running, and would make the connection's next user fail to commit.
        with self._datastore.get_connection(commit=True) as connection, connection.cursor() as cursor:
            cursor.execute("PRAGMA secure_delete=ON")
            with connection.transaction(commit=True) as transaction:
                transaction.executemany(f"DELETE FROM {TABLE} WHERE originator_id = ?", [(each,) for each in streams])
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def snapshot(self) -> Iterator[StoredEvent]:
        with self._datastore.transaction(commit=False) as cursor:
            cursor.execute(f"SELECT {COLUMNS} FROM {TABLE} ORDER BY rowid")
            while row := cursor.fetchone():
                yield StoredEvent(*row)

    def listen(self) -> Generator[str | None]:
        while True:
            yield None
            time.sleep(POLL_SECONDS)

    def signal(self, message: str) -> None:
        """SQLite has no channel between processes."""

    def close(self) -> None:
        self._readers.close()
        self._datastore.close()


class _Datastore(SQLiteDatastore):
    @contextmanager
    def get_connection(self, *, commit: bool) -> Iterator[SQLiteConnection]:
        """A commit that fails leaves its transaction open, and with it the lock on the whole database."""
        with super().get_connection(commit=commit) as connection:
            try:
                yield connection
            except BaseException:
                connection.rollback()
                raise

    def close(self) -> None:
        """Leaves a connection that is in use to close when its thread lets go of it.

        The pool would close it in the middle of a statement, which crashes the interpreter.
        """
        with self.pool._put_condition:
            self.pool._in_use.clear()
            super().close()


def _datastore(path: Path | None) -> SQLiteDatastore:
    name = f"file:{quote(path.as_posix())}" if path else ":memory:"
    # Each connection to memory would be a database of its own.
    size, overflow = (16, 48) if path else (1, 0)
    return _Datastore(
        name, lock_timeout=30, pool_size=size, max_overflow=overflow, pool_timeout=30, originator_id_type="text"
    )
