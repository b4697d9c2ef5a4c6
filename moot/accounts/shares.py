"""Links with which a coach or a class may watch one branch, with no account."""

from datetime import UTC, datetime

from sqlalchemy import ColumnElement, Engine, delete, insert, select

from court_engine.hearing.branches import Branch
from moot.storage.links import new_token, opened_by
from moot.storage.tables import shares
from moot_base.errors import NotFoundError, Refusal
from projections.readable import Readable

MOST_LINKS = 20


class Share(Readable):
    token: str
    branch: str
    label: str
    """For the owner alone, to tell their links apart."""
    advocate: str
    """The name that guests see. It is not the account's, which is half of a sign-in."""
    with_review: bool
    created: datetime


def no_such_link() -> NotFoundError:
    return NotFoundError("no-such-link")


class Shares:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def make(self, owner: str, branch: Branch, label: str, *, with_review: bool, advocate: str = "") -> Share:
        if len(self.of(branch.id)) >= MOST_LINKS:
            raise Refusal("too-many-links", most=MOST_LINKS)
        share = Share(
            token=new_token(),
            branch=branch.id,
            label=label,
            advocate=advocate,
            with_review=with_review,
            created=datetime.now(UTC),
        )
        with self._engine.begin() as connection:
            connection.execute(insert(shares), dict(share) | {"owner": owner, "hearing": branch.opened.hearing})
        return share

    def of(self, branch: str) -> list[Share]:
        return self._where(shares.c.branch == branch)

    def get(self, token: str) -> Share:
        if not (found := self._live(token)):
            raise no_such_link()
        return found[0]

    def works(self, token: str) -> bool:
        return bool(self._live(token))

    def revoke(self, branch: str, token: str) -> None:
        if self.get(token).branch != branch:
            raise no_such_link()
        self._delete(shares.c.token == token)

    def erase(self, hearing: str) -> None:
        self._delete(shares.c.hearing == hearing)

    def _live(self, token: str) -> list[Share]:
        return self._where(opened_by(token, shares.c.token, shares.c.owner))

    def _delete(self, condition: ColumnElement[bool]) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(shares).where(condition))

    def _where(self, condition: ColumnElement[bool]) -> list[Share]:
        found = select(*(shares.c[name] for name in Share.model_fields)).where(condition).order_by(shares.c.created)
        with self._engine.connect() as connection:
            return [Share(**row) for row in connection.execute(found).mappings()]
