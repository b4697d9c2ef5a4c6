"""Whose secrets a person has seen in a case. Play is informed if they have seen any but those of their own seat."""

from collections.abc import Collection, Iterable

from sqlalchemy import Engine, delete, select

from court_engine.hearing import events as e
from moot.hearings.listing import Listing
from moot.storage.archive import Archive, Docket
from moot.storage.database import upsert
from moot.storage.tables import secrets_seen

EVERY_SEAT = "*"


def seats_of(setup: e.Setup) -> set[str]:
    return {each.seat for each in setup.people}


class Curtain:
    """It is kept apart from the hearings, so that deleting one makes nobody forget."""

    def __init__(self, engine: Engine, archive: Archive, listing: Listing) -> None:
        self._engine, self._archive, self._listing = engine, archive, listing

    def informs(self, account: str, case: str, seats: Collection[str]) -> bool:
        return not self.seen(account, case) <= set(seats)

    def lift(self, account: str, case: str, reason: str, seats: Collection[str] = (EVERY_SEAT,)) -> None:
        """Notes that this person is shown these seats' secrets, in each of their hearings that it informs."""
        if self.seen(account, case) >= set(seats) and EVERY_SEAT not in seats:
            return
        self._keep(account, case, seats)
        for docket in self._dockets(account, case):
            if not docket.curtain_lifted and not seats_of(docket.matter.setup) >= set(seats):
                self._archive.note(docket.id, e.CurtainLifted(reason=reason))

    def seen(self, account: str, case: str) -> set[str]:
        """The first time, it takes in what the person's hearings from an earlier release show."""
        mine = (secrets_seen.c.account == account, secrets_seen.c.case_id == case)
        with self._engine.connect() as connection:
            if seats := set(connection.scalars(select(secrets_seen.c.seat).where(*mine))):
                return seats
        for docket in self._dockets(account, case):
            seats |= {EVERY_SEAT} if docket.curtain_lifted else seats_of(docket.matter.setup)
        self._keep(account, case, seats)
        return seats

    def erase(self, account: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(secrets_seen).where(secrets_seen.c.account == account))

    def _dockets(self, account: str, case: str) -> list[Docket]:
        return self._archive.dockets(each.id for each in self._listing.of_case(account, case))

    def _keep(self, account: str, case: str, seats: Iterable[str]) -> None:
        if rows := [{"account": account, "case_id": case, "seat": seat} for seat in seats]:
            with self._engine.begin() as connection:
                connection.execute(upsert(self._engine, secrets_seen).on_conflict_do_nothing(), rows)
