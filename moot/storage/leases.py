"""Shares background work among processes. A lease only saves cost: the stream's version keeps a turn from doubling."""

import asyncio
import contextlib
import os
import secrets
import socket
from collections.abc import Collection
from datetime import UTC, datetime, timedelta

from sqlalchemy import Engine, bindparam, delete, select, update

from moot.storage.database import upsert
from moot.storage.outages import OUTAGES
from moot.storage.tables import leases


class Leases:
    """A lease is renewed for as long as its holder lives, and lapses `seconds` after that."""

    def __init__(self, engine: Engine, seconds: float) -> None:
        self._engine, self._term = engine, timedelta(seconds=seconds)
        self._holder = f"{socket.gethostname()} {os.getpid()} {secrets.token_hex(4)}"
        self.held: set[str] = set()
        self._renewing: asyncio.Task[None] | None = None
        self._mine = leases.c.holder == self._holder
        claim = upsert(engine, leases)
        self._claim = claim.on_conflict_do_update(
            index_elements=["work"],
            set_={"holder": claim.excluded.holder, "expires": claim.excluded.expires},
            where=self._mine | (leases.c.expires < bindparam("now")),
        ).returning(leases.c.work)
        self._give_up = delete(leases).where(self._mine, leases.c.work == bindparam("done"))

    async def take(self, work: str) -> bool:
        """False if another process has it."""
        if not await asyncio.to_thread(self._take, work):
            return False
        self.held.add(work)
        if self._renewing is None:
            self._renewing = asyncio.create_task(self._renew())
        return True

    async def release(self, work: str) -> None:
        self.held.discard(work)
        if not self.held and self._renewing:
            self._renewing.cancel()
            self._renewing = None
        with contextlib.suppress(*OUTAGES):
            await asyncio.to_thread(self._release, work)

    def taken(self) -> set[str]:
        """All that some process holds. Leases of a process that has died on this machine are cleared first."""
        with self._engine.begin() as connection:
            rows, now = connection.execute(select(leases)).all(), datetime.now(UTC)
            dead = {holder for holder in {row.holder for row in rows} if _has_died(holder)}
            if dead or any(row.expires < now for row in rows):
                connection.execute(delete(leases).where(leases.c.holder.in_(dead) | (leases.c.expires < now)))
        return {row.work for row in rows if row.holder not in dead and row.expires >= now}

    def _take(self, work: str) -> bool:
        now = datetime.now(UTC)
        with self._engine.begin() as connection:
            row = {"work": work, "holder": self._holder, "expires": now + self._term, "now": now}
            return connection.execute(self._claim, row).first() is not None

    def _release(self, work: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(self._give_up, {"done": work})

    async def _renew(self) -> None:
        while True:
            await asyncio.sleep(self._term.total_seconds() / 3)
            with contextlib.suppress(*OUTAGES):
                await asyncio.to_thread(self._extend, list(self.held))

    def _extend(self, held: Collection[str]) -> None:
        with self._engine.begin() as connection:
            renewal = update(leases).where(self._mine, leases.c.work.in_(held))
            connection.execute(renewal.values(expires=datetime.now(UTC) + self._term))


def _has_died(holder: str) -> bool:
    host, pid, _ = holder.rsplit(" ", 2)
    # On Windows, signal 0 would end the process rather than look for it.
    if host != socket.gethostname() or os.name != "posix":
        return False
    try:
        os.kill(int(pid), 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False
