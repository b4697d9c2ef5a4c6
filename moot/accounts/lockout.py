"""Locks a name after failed sign-ins, across all processes."""

import hashlib
import math
from datetime import UTC, datetime, timedelta

from sqlalchemy import Engine, delete

from moot.storage.database import upsert
from moot.storage.tables import login_attempts
from moot_base.errors import TooOftenError

ATTEMPTS, WINDOW = 5, timedelta(minutes=15)


class Lockout:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def attempt(self, name: str) -> None:
        """Counted before the password is checked, so that guesses sent all at once gain nothing."""
        now = datetime.now(UTC)
        count = upsert(self._engine, login_attempts).values(digest=_digest(name), attempts=1, until=now + WINDOW)
        count = count.on_conflict_do_update(index_elements=["digest"], set_={"attempts": login_attempts.c.attempts + 1})
        with self._engine.begin() as connection:
            connection.execute(delete(login_attempts).where(login_attempts.c.until <= now))
            row = connection.execute(count.returning(login_attempts)).one()
        if row.attempts > ATTEMPTS:
            seconds = math.ceil((row.until - now).total_seconds())
            raise TooOftenError("locked-out", seconds, minutes=math.ceil(seconds / 60))

    def clear(self, name: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(login_attempts).where(login_attempts.c.digest == _digest(name)))


def _digest(name: str) -> str:
    """People type passwords into the name field."""
    return hashlib.sha256(name.encode()).hexdigest()
