"""What is remembered of the services, on disk so that every process shares it: good replies, and requests made."""

import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tools_gateway.us.services.catalogue import DAY, Limits

_TABLES = (
    "CREATE TABLE IF NOT EXISTS replies (request TEXT PRIMARY KEY, expires REAL, url TEXT, body BLOB)",
    "CREATE INDEX IF NOT EXISTS replies_expiry ON replies (expires)",
    "CREATE TABLE IF NOT EXISTS requests (account TEXT, at REAL)",
    "CREATE INDEX IF NOT EXISTS requests_account ON requests (account, at)",
    "CREATE TABLE IF NOT EXISTS pauses (account TEXT PRIMARY KEY, until REAL, reason TEXT)",
)


class Ledger:
    """Losing the file loses nothing but time, so its name carries its format and a damaged one is replaced."""

    def __init__(self, home: Path) -> None:
        self._path = home / "cache" / "us-services-1.sqlite"

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        for last_try in (False, True):
            with closing(sqlite3.connect(self._path, timeout=30, isolation_level=None)) as db:
                try:
                    db.execute("PRAGMA synchronous=OFF")
                    db.execute("BEGIN IMMEDIATE")
                    for statement in _TABLES:
                        db.execute(statement)
                except sqlite3.DatabaseError as error:
                    if last_try or isinstance(error, sqlite3.OperationalError):
                        raise
                else:
                    yield db
                    db.execute("COMMIT")
                    return
            self._path.unlink(missing_ok=True)

    def reply(self, request: str) -> tuple[str, str] | None:
        with self._open() as db:
            query = "SELECT url, body FROM replies WHERE request = ? AND expires > ?"
            row = db.execute(query, (request, time.time())).fetchone()
        return (row[0], zlib.decompress(row[1]).decode()) if row else None

    def keep(self, request: str, url: str, body: str, seconds: float) -> None:
        row = (request, time.time() + seconds, url, zlib.compress(body.encode(errors="replace")))
        with self._open() as db:
            db.execute("DELETE FROM replies WHERE expires < ?", (time.time(),))
            db.execute("INSERT OR REPLACE INTO replies VALUES (?, ?, ?, ?)", row)

    def reserve(self, account: str, limits: Limits, patience: float) -> tuple[float, str]:
        """Seconds until a request may go, and why it must wait. The slot is booked if that is within `patience`."""
        with self._open() as db:
            now = time.time()
            pause = db.execute("SELECT until, reason FROM pauses WHERE account = ?", (account,)).fetchone()
            at, reason = pause if pause and pause[0] > now else (now, "")
            for count, seconds in limits:
                query = "SELECT at FROM requests WHERE account = ? ORDER BY at DESC LIMIT 1 OFFSET ?"
                oldest = db.execute(query, (account, count - 1)).fetchone()
                if oldest and oldest[0] + seconds > at:
                    at, reason = (
                        oldest[0] + seconds,
                        f"allows {count} requests in {seconds:g} seconds, and they are used",
                    )
            if at - now <= patience:
                db.execute("DELETE FROM requests WHERE account = ? AND at < ?", (account, now - DAY))
                db.execute("INSERT INTO requests VALUES (?, ?)", (account, at))
            return at - now, reason

    def pause(self, account: str, seconds: float, reason: str) -> None:
        with self._open() as db:
            db.execute("INSERT OR REPLACE INTO pauses VALUES (?, ?, ?)", (account, time.time() + seconds, reason))
