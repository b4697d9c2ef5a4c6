"""Routes for signing in, for one's own password and tokens, and for managing users."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from moot.accounts.credentials import SESSION_LIFE, NewToken, Token, csrf_token
from moot.accounts.people import Account
from moot.api.errors import RESPONSES
from moot.api.fields import Label
from moot.api.identity import ONLY_USER, Asking, Owner, with_accounts
from moot.api.signing_in import COOKIE
from moot.bootstrap import Services
from moot.storage.links import TOKEN
from moot_base.documented import Documented
from moot_base.errors import ForbiddenError
from projections.readable import Readable

Typed = Annotated[str, Field(max_length=2000)]


class Me(Readable):
    accounts: bool
    """False on a server with one implicit user."""
    account: Account | None
    csrf: str | None
    """To be sent as `X-CSRF-Token` with every request by cookie that is not a GET."""


class SignIn(Documented):
    name: Typed
    """The account's."""
    password: Typed
    """A new one has at least 10 characters."""


class NewAccount(SignIn):
    admin: bool = False
    """May manage users, models and the library."""


class SignUp(SignIn):
    code: Typed
    """A class's, or the token of an invitation to a hearing."""


class AccountChange(Documented):
    password: Typed | None = None
    """A new one, which ends the account's sign-ins and tokens."""
    admin: bool | None = None
    """May manage users, models and the library."""
    disabled: bool | None = None
    """They cannot sign in, and their links and offers stop."""


class PasswordChange(Documented):
    current: Typed
    """The password in use."""
    new: Typed
    """At least 10 characters."""


class TokenOrder(Documented):
    name: Label
    """What it is for."""


def router(services: Services) -> APIRouter:
    accounts = services.accounts
    people, credentials = accounts.people, accounts.credentials

    def signed_in(account: Account, request: Request, response: Response) -> Me:
        secret, life = credentials.issue(account.id, "session").secret, int(SESSION_LIFE.total_seconds())
        response.set_cookie(
            COOKIE, secret, life, secure=request.url.scheme == "https", httponly=True, samesite="strict"
        )
        return Me(accounts=True, account=account, csrf=csrf_token(secret))

    routes = APIRouter(tags=["accounts"], responses=RESPONSES)
    own = APIRouter(prefix="/api", dependencies=[Depends(with_accounts)])
    managed = APIRouter(prefix="/api/accounts", dependencies=[Depends(with_accounts)])

    @routes.get("/api/me")
    async def who_am_i(visitor: Asking) -> Me:
        csrf = visitor.session and csrf_token(visitor.session)
        return Me(accounts=visitor is not ONLY_USER, account=visitor.account, csrf=csrf)

    @own.post("/session")
    def sign_in(order: SignIn, request: Request, response: Response) -> Me:
        """401 for a wrong name or password. After five, 429 for that name for up to 15 minutes."""
        return signed_in(people.verified(order.name, order.password), request, response)

    @own.post("/sign-up")
    def sign_up(order: SignUp, request: Request, response: Response) -> Me:
        """Makes an account and signs it in, if the setting `sign_up` allows. With a class's code, it joins too."""
        if not services.roster.settings.sign_up:
            raise ForbiddenError("forbidden.sign-up")
        invited = bool(TOKEN.fullmatch(order.code)) and services.guests.invitations.get(order.code, None)
        if not invited:
            services.classes.register.with_code(order.code)
        account = people.add(order.name, order.password)
        if invited:
            # It is theirs from here on, so that one link makes one account.
            services.guests.invitations.claim(order.code, account.id)
        else:
            services.classes.register.join(order.code, account.id)
        return signed_in(account, request, response)

    @own.delete("/session", status_code=204)
    def sign_out(visitor: Asking, response: Response) -> None:
        credentials.end(visitor.session or "")
        response.delete_cookie(COOKIE)

    @own.post("/me/password")
    def change_password(order: PasswordChange, owner: Owner, request: Request, response: Response) -> Me:
        """Ends every other sign-in, and revokes every token."""
        people.verified(people.get(owner).name, order.current)
        return signed_in(people.change(owner, password=order.new), request, response)

    @own.get("/me/tokens")
    def list_tokens(owner: Owner) -> list[Token]:
        return credentials.tokens(owner)

    @own.post("/me/tokens")
    def make_token(order: TokenOrder, owner: Owner, visitor: Asking) -> NewToken:
        if not visitor.session:
            raise ForbiddenError("forbidden.token-from-token")
        return credentials.issue(owner, "token", order.name)

    @own.delete("/me/tokens/{id}", status_code=204)
    def revoke_token(id: str, owner: Owner) -> None:
        credentials.revoke(owner, id)

    @managed.get("")
    def list_accounts() -> list[Account]:
        return people.all()

    @managed.post("")
    def add_account(order: NewAccount) -> Account:
        return people.add(order.name, order.password, admin=order.admin)

    @managed.patch("/{id}")
    def change_account(id: str, order: AccountChange) -> Account:
        return people.change(id, **dict(order))

    @managed.delete("/{id}", status_code=204)
    async def close_account(id: str) -> None:
        """Erases the account with all that it owns. It cannot be undone."""
        await accounts.close(id)

    routes.include_router(own)
    routes.include_router(managed)
    return routes
