"""Tells a route who is asking. `SignedIn`, the middleware, has already turned away whoever may not."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import Depends, Request

from moot.accounts.people import Account
from moot.owners import LOCAL
from moot_base.errors import Refusal, SignedOutError


@dataclass(frozen=True)
class Visitor:
    owner: str | None = LOCAL
    """None for one who has not signed in."""
    admin: bool = True
    account: Account | None = None
    session: str | None = None
    """The cookie's secret, if that is how they came."""


STRANGER = Visitor(None, admin=False)
ONLY_USER = Visitor()
"""Of a server with no accounts."""


async def _visitor(request: Request) -> Visitor:
    visitor: Visitor = request.scope["visitor"]
    return visitor


Asking = Annotated[Visitor, Depends(_visitor)]


async def _owner(visitor: Asking) -> str:
    if visitor.owner is None:
        raise SignedOutError("signed-out")
    return visitor.owner


Owner = Annotated[str, Depends(_owner)]
"""Whatever belongs to another owner must look to this one as if it did not exist."""


async def with_accounts(visitor: Asking) -> None:
    if visitor is ONLY_USER:
        raise Refusal("no-accounts")


Standing = Literal["owner", "guest", "coach"]


async def _standing(request: Request) -> Standing:
    standing: Standing = request.scope["standing"]
    return standing


OnBranch = Annotated[Standing, Depends(_standing)]
"""By what right the access policy let the visitor reach the branch in the path."""


async def _viewer(standing: OnBranch, owner: Owner) -> str | None:
    return owner if standing == "guest" else None


Viewer = Annotated[str | None, Depends(_viewer)]
"""A guest's account. A route that guests may use must load the branch with it, or they would see the owner's seat."""
