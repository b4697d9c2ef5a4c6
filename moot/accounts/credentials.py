"""Sign-ins and API tokens. Each is a random secret, of which only the digest is stored."""

import hashlib
import secrets
from datetime import UTC, datetime, timedelta
from typing import Literal

from sqlalchemy import Engine, delete, insert, select

from moot.accounts.people import SHOWN, Account
from moot.storage.streams import new_id
from moot.storage.tables import accounts, credentials
from moot_base.errors import NotFoundError, Refusal
from projections.readable import Readable

Kind = Literal["session", "token"]
SESSION_LIFE = timedelta(days=14)
MOST_TOKENS = 50


class Token(Readable):
    id: str
    name: str
    created: datetime


class NewToken(Token):
    secret: str
    """It is shown this once."""


class Credentials:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def issue(self, account: str, kind: Kind, name: str = "") -> NewToken:
        if kind == "token" and len(self.tokens(account)) >= MOST_TOKENS:
            raise Refusal("too-many-tokens", most=MOST_TOKENS)
        now = datetime.now(UTC)
        made = NewToken(id=new_id(), name=name, created=now, secret=f"moot_{secrets.token_urlsafe(32)}")
        row = made.model_dump(exclude={"secret"}) | {"digest": _digest(made.secret), "account": account, "kind": kind}
        with self._engine.begin() as connection:
            connection.execute(delete(credentials).where(credentials.c.expires < now))
            connection.execute(
                insert(credentials), row | {"expires": now + SESSION_LIFE if kind == "session" else None}
            )
        return made

    def holder(self, secret: str, kind: Kind) -> Account | None:
        current = credentials.c.expires.is_(None) | (credentials.c.expires > datetime.now(UTC))
        found = select(*SHOWN).join(credentials, credentials.c.account == accounts.c.id)
        found = found.where(credentials.c.digest == _digest(secret), credentials.c.kind == kind, current)
        with self._engine.connect() as connection:
            row = connection.execute(found.where(~accounts.c.disabled)).mappings().first()
        return Account(**row) if row else None

    def tokens(self, account: str) -> list[Token]:
        found = select(*(credentials.c[name] for name in Token.model_fields)).order_by(credentials.c.created)
        with self._engine.connect() as connection:
            rows = connection.execute(found.where(credentials.c.account == account, credentials.c.kind == "token"))
            return [Token(**row) for row in rows.mappings()]

    def revoke(self, account: str, token: str) -> None:
        if token not in {each.id for each in self.tokens(account)}:
            raise NotFoundError("no-such-token")
        with self._engine.begin() as connection:
            connection.execute(delete(credentials).where(credentials.c.id == token))

    def end(self, secret: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(credentials).where(credentials.c.digest == _digest(secret)))


def csrf_token(session: str) -> str:
    """Only a page that the server has told can know it, since no script can read the cookie."""
    return _digest(f"csrf {session}")


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
