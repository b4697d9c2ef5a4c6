"""Links that each give one person one seat in a branch, and when each person in it was last there."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Engine, delete, insert, select, update

from court_engine.hearing.branches import Branch
from moot.storage.database import upsert
from moot.storage.links import new_token, opened_by
from moot.storage.tables import invitations, presence
from moot_base.errors import NotFoundError, Refusal

MOST_INVITATIONS = 30
STILL_THERE = timedelta(seconds=12)
"""A page that is in view says so every five seconds."""


class Invitation(NamedTuple):
    token: str
    host: str
    branch: str
    seat: str
    guest: str | None


class Invitations:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def make(self, host: str, branch: Branch, seat: str) -> Invitation:
        if len(self.of(branch.id)) >= MOST_INVITATIONS:
            raise Refusal("too-many-links", most=MOST_INVITATIONS)
        made = Invitation(new_token(), host, branch.id, seat, None)
        row = made._asdict() | {"hearing": branch.opened.hearing, "created": datetime.now(UTC)}
        with self._engine.begin() as connection:
            connection.execute(insert(invitations), row)
        return made

    def of(self, branch: str) -> list[Invitation]:
        return self._where(invitations.c.branch == branch)

    def accepted_by(self, guest: str) -> list[Invitation]:
        return self._where(invitations.c.guest == guest)

    def get(self, token: str, account: str | None) -> Invitation:
        """One that another has accepted looks missing, as does a disabled host's."""
        found = self._where(opened_by(token, invitations.c.token, invitations.c.host))
        if not found or found[0].guest not in (None, account):
            raise NotFoundError("no-such-invitation")
        return found[0]

    def claim(self, token: str, guest: str | None) -> None:
        """Of two who claim it at once, one is refused. None frees it again."""
        free = invitations.c.guest.is_(None) if guest else invitations.c.guest.is_not(None)
        with self._engine.begin() as connection:
            connection.execute(update(invitations).where(invitations.c.token == token, free).values(guest=guest))
        self.get(token, guest)

    def revoke(self, branch: str, token: str) -> None:
        if not any(each.token == token and each.guest is None for each in self.of(branch)):
            raise NotFoundError("no-such-invitation")
        with self._engine.begin() as connection:
            connection.execute(delete(invitations).where(invitations.c.token == token))

    def forget(self, branch: str, guest: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(invitations).where(invitations.c.branch == branch, invitations.c.guest == guest))
            connection.execute(delete(presence).where(presence.c.branch == branch, presence.c.account == guest))

    def attend(self, branch: str, account: str) -> list[str]:
        """Notes that this person is there, and gives the accounts of all who are."""
        now = datetime.now(UTC)
        seen = upsert(self._engine, presence).values(branch=branch, account=account, seen=now)
        with self._engine.begin() as connection:
            connection.execute(delete(presence).where(presence.c.seen < now - STILL_THERE))
            connection.execute(seen.on_conflict_do_update(index_elements=["branch", "account"], set_={"seen": now}))
            return sorted(connection.scalars(select(presence.c.account).where(presence.c.branch == branch)))

    def erase(self, hearing: str) -> None:
        theirs = invitations.c.hearing == hearing
        with self._engine.begin() as connection:
            connection.execute(
                delete(presence).where(presence.c.branch.in_(select(invitations.c.branch).where(theirs)))
            )
            connection.execute(delete(invitations).where(theirs))

    def _where(self, condition: ColumnElement[bool]) -> list[Invitation]:
        found = select(*(invitations.c[name] for name in Invitation._fields)).order_by(invitations.c.created)
        with self._engine.connect() as connection:
            return [Invitation(*row) for row in connection.execute(found.where(condition))]
