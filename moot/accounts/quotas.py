"""The caps that an administrator puts on each user's hearings, storage and model spending."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field
from sqlalchemy import Engine, delete, select

from moot.models.chat import ChatModel, Completion, Request
from moot.models.metering import tokens_of
from moot.owners import acting_for
from moot.storage.database import upsert
from moot.storage.outages import patiently
from moot.storage.tables import caps, spending
from moot_base.errors import ForbiddenError, NeedsAttentionError
from projections.readable import Readable
from tools_gateway.documents.document import UnreadableDocumentError

EVERYONE = "*"
MEGABYTE = 1_000_000
Count = Annotated[int, Field(ge=0, le=10**12)]
Amount = Annotated[float, Field(ge=0, le=10**9)]


class Caps(Readable, extra="forbid"):
    """For everyone, null is no cap. For one user, it leaves everyone's in force."""

    hearings: Count | None = None
    """Kept at one time."""
    megabytes: Amount | None = None
    """Of cases, uploads and files made from them."""
    dollars: Amount | None = None
    """On models in a calendar month, by UTC."""
    tokens: Count | None = None
    """In that month. This is what holds a model with no known price."""


class Use(Readable):
    hearings: int
    megabytes: float
    dollars: float
    tokens: int


class Quota(Readable):
    own: Caps
    caps: Caps
    """In force: their own, or else everyone's."""
    used: Use


@dataclass
class Quotas:
    engine: Engine
    hearings_of: Callable[[str], int]
    bytes_of: Callable[[str], int]

    def caps_set_for(self, account: str) -> Caps:
        with self.engine.connect() as connection:
            return Caps.model_validate(connection.scalar(select(caps.c.caps).where(caps.c.account == account)) or {})

    def set(self, account: str, chosen: Caps) -> None:
        row = {"caps": chosen.model_dump()}
        change = upsert(self.engine, caps).values(account=account, **row)
        with self.engine.begin() as connection:
            connection.execute(change.on_conflict_do_update(index_elements=["account"], set_=row))

    def of(self, account: str) -> Quota:
        """Spending is rounded as a hearing's is, since exact figures would tell the length of another seat's brief."""
        dollars, tokens = self._spent(account)
        used = Use(
            hearings=self.hearings_of(account),
            megabytes=round(self.bytes_of(account) / MEGABYTE, 2),
            dollars=round(dollars, 2),
            tokens=round(tokens, -3),
        )
        return Quota(own=self.caps_set_for(account), caps=self._in_force(account), used=used)

    def check_hearings(self, account: str) -> None:
        if (cap := self._in_force(account).hearings) is not None and self.hearings_of(account) >= cap:
            raise ForbiddenError("user-cap.hearings", cap=cap)

    def check_storage(self, account: str, adding: int) -> None:
        cap = self._in_force(account).megabytes
        if cap is not None and self.bytes_of(account) + adding > cap * MEGABYTE:
            raise UnreadableDocumentError("user-cap.storage", cap=f"{cap:g}")

    def check_spending(self, account: str) -> None:
        held = self._in_force(account)
        if held.dollars is None and held.tokens is None:
            return
        dollars, tokens = self._spent(account)
        if held.dollars is not None and dollars >= held.dollars:
            raise NeedsAttentionError("user-cap.dollars", cap=f"{held.dollars:,.2f}")
        if held.tokens is not None and tokens >= held.tokens:
            raise NeedsAttentionError("user-cap.tokens", cap=f"{held.tokens:,}")

    def charge(self, account: str, dollars: float, tokens: int) -> None:
        first = upsert(self.engine, spending).values(account=account, month=_month(), dollars=dollars, tokens=tokens)
        more = {"dollars": spending.c.dollars + dollars, "tokens": spending.c.tokens + tokens}
        with self.engine.begin() as connection:
            connection.execute(first.on_conflict_do_update(index_elements=["account", "month"], set_=more))

    def erase(self, account: str) -> None:
        with self.engine.begin() as connection:
            for table in (caps, spending):
                connection.execute(delete(table).where(table.c.account == account))

    def _in_force(self, account: str) -> Caps:
        with self.engine.connect() as connection:
            rows = connection.execute(select(caps).where(caps.c.account.in_((EVERYONE, account))))
            chosen = {row.account: Caps.model_validate(row.caps) for row in rows}
        own = chosen.get(account, Caps()).model_dump(exclude_none=True)
        return chosen.get(EVERYONE, Caps()).model_copy(update=own)

    def _spent(self, account: str) -> tuple[float, int]:
        found = select(spending).where(spending.c.account == account, spending.c.month == _month())
        with self.engine.connect() as connection:
            row = connection.execute(found).first()
        return (row.dollars, row.tokens) if row else (0, 0)


def _month() -> str:
    return f"{datetime.now(UTC):%Y-%m}"


@dataclass(frozen=True)
class OnUsersAccount:
    """A model whose every call is charged to whoever it serves. The call that crosses a cap is finished."""

    model: ChatModel
    quotas: Quotas

    async def complete(self, request: Request) -> Completion:
        account = acting_for.get()
        await asyncio.to_thread(self.quotas.check_spending, account)
        completion = await self.model.complete(request)
        spent = (completion.cost or 0, sum(tokens_of(request, completion)))
        await patiently(lambda: asyncio.to_thread(self.quotas.charge, account, *spent))
        return completion
