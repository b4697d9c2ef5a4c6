"""Accounts and their passwords."""

import threading
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from moot.accounts.lockout import Lockout
from moot.owners import LOCAL
from moot.storage.streams import ID, new_id
from moot.storage.tables import accounts, credentials
from moot_base.errors import NotFoundError, Refusal, SignedOutError
from projections.readable import Readable

LONGEST_NAME = 100
SHORTEST_PASSWORD, LONGEST_PASSWORD = 10, 1000

_hasher = PasswordHasher()
_hashing = threading.Semaphore(2)
"""Each hash takes 64 MB."""


class Account(Readable):
    id: str
    name: str
    admin: bool
    disabled: bool
    created: datetime


SHOWN = [accounts.c[name] for name in Account.model_fields]


class People:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._lockout = Lockout(engine)

    def all(self) -> list[Account]:
        return self._where()

    def any(self) -> bool:
        with self._engine.connect() as connection:
            return connection.scalar(select(accounts.c.id).limit(1)) is not None

    def disabled(self) -> set[str]:
        return {each.id for each in self._where(accounts.c.disabled.is_(True))}

    def names(self, ids: Iterable[str]) -> dict[str, str]:
        """Of those that exist."""
        return {each.id: each.name for each in self._where(accounts.c.id.in_(list(ids)))}

    def named(self, name: str) -> Account:
        return _one(self._where(accounts.c.folded_name == _folded(name)))

    def get(self, account: str) -> Account:
        return _one(self._where(accounts.c.id == account) if account == LOCAL or ID.fullmatch(account) else [])

    def add(self, name: str, password: str, *, admin: bool = False) -> Account:
        """The first account is an administrator, and owns all that was stored before there were accounts."""
        name = " ".join(name.split())
        if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
            raise Refusal("bad-name", most=LONGEST_NAME)
        first = not self._where(accounts.c.id == LOCAL)
        account = Account(
            id=LOCAL if first else new_id(), name=name, admin=admin or first, disabled=False, created=datetime.now(UTC)
        )
        row = dict(account) | {"folded_name": _folded(name), "password": _hashed(password)}
        try:
            with self._engine.begin() as connection:
                connection.execute(insert(accounts), row)
        except IntegrityError:
            raise Refusal("name-taken", name=name) from None
        return account

    def change(
        self, account: str, *, password: str | None = None, admin: bool | None = None, disabled: bool | None = None
    ) -> Account:
        """A new password lifts a lock-out, and ends every sign-in and token."""
        name = self.get(account).name
        values = {"password": None if password is None else _hashed(password), "admin": admin, "disabled": disabled}
        if values := {column: value for column, value in values.items() if value is not None}:
            with self._engine.begin() as connection:
                _hold_administrators(connection)
                connection.execute(update(accounts).where(accounts.c.id == account).values(values))
                _require_administrator(connection)
                if password is not None:
                    connection.execute(delete(credentials).where(credentials.c.account == account))
        if password is not None or disabled is False:
            self._lockout.clear(_folded(name))
        return self.get(account)

    def check_removable(self, account: str) -> None:
        if self.get(account).id == LOCAL:
            raise Refusal("first-account")

    def remove(self, account: str) -> None:
        self.check_removable(account)
        with self._engine.begin() as connection:
            _hold_administrators(connection)
            connection.execute(delete(credentials).where(credentials.c.account == account))
            connection.execute(delete(accounts).where(accounts.c.id == account))
            _require_administrator(connection)

    def verified(self, name: str, password: str) -> Account:
        """Raises `WrongPasswordError` or `LockedOutError`, alike in words and time whether or not the name exists."""
        folded = _folded(name)
        self._lockout.attempt(folded)
        with self._engine.connect() as connection:
            row = connection.execute(select(accounts).where(accounts.c.folded_name == folded)).first()
        try:
            with _hashing:
                _hasher.verify(row.password if row else _decoy(), _typed(password))
        except VerificationError:
            raise SignedOutError("wrong-password") from None
        if row is None or row.disabled:
            raise SignedOutError("wrong-password")
        self._lockout.clear(folded)
        return self.get(row.id)

    def _where(self, *conditions: ColumnElement[bool]) -> list[Account]:
        with self._engine.connect() as connection:
            rows = connection.execute(select(*SHOWN).where(*conditions).order_by(accounts.c.folded_name))
            return [Account(**row) for row in rows.mappings()]


def _one(found: list[Account]) -> Account:
    if not found:
        raise NotFoundError("no-such-account")
    return found[0]


def _hold_administrators(connection: Connection) -> None:
    """Or two of them could each demote the other."""
    connection.execute(update(accounts).where(accounts.c.admin).values(admin=True))


def _require_administrator(connection: Connection) -> None:
    if not connection.scalar(select(accounts.c.id).where(accounts.c.admin, ~accounts.c.disabled)):
        raise Refusal("last-administrator")


def _folded(name: str) -> str:
    """Case, width and spacing do not tell two names apart."""
    words = unicodedata.normalize("NFKC", name).casefold().split()
    return "".join(each if each.isprintable() else "\ufffd" for each in " ".join(words))


def _typed(password: str) -> bytes:
    """The same keys give other code points on another keyboard or input method."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def _hashed(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Refusal("bad-password", least=SHORTEST_PASSWORD, most=f"{LONGEST_PASSWORD:,}")
    with _hashing:
        return _hasher.hash(_typed(password))


@cache
def _decoy() -> str:
    return _hasher.hash(new_id())
