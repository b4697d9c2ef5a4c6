"""On a server with accounts, finds out who is asking, and turns away whoever is unknown, forged or too quick."""

import asyncio
import contextlib
import hmac
import re
import time

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from moot.accounts.credentials import Credentials, csrf_token
from moot.accounts.people import People
from moot.api.access import is_open
from moot.api.errors import reply_to
from moot.api.identity import ONLY_USER, STRANGER, Visitor
from moot.api.rates import Rates
from moot.owners import acting_for
from moot.storage.outages import OUTAGES
from moot_base.errors import ForbiddenError, MootError, SignedOutError

COOKIE = "moot_session"
CSRF_HEADER = "x-csrf-token"
GUARDED = re.compile(r"/(?:api|mcp|metrics)(?:/|$)")
GUESSABLE = re.compile(r"POST /api/(?:session|sign-up|classes/join)$|GET /api/joining/")
"""These try a password or a code."""
RECHECK_SECONDS = 10
"""How long an event stream may outlast the sign-in that opened it."""


class _LapsedError(Exception):
    """Ends an event stream, whose reply has begun and can carry no error."""


class AccountsRequired:
    """Whether everyone must sign in. That begins with the first account, whichever process makes it, and never ends."""

    def __init__(self, people: People, *, always: bool) -> None:
        self._people, self._so = people, always or people.any()
        self._asked = time.monotonic()

    async def __call__(self) -> bool:
        self._asked = time.monotonic()
        self._so = self._so or await asyncio.to_thread(self._people.any)
        return self._so

    async def lately(self) -> bool:
        """As it was at most a second ago, so that a thousand event streams do not each ask the database."""
        return self._so if time.monotonic() - self._asked < 1 else await self()


class SignedIn:
    """With no accounts, whoever reaches the server is its one user."""

    def __init__(self, app: ASGIApp, credentials: Credentials, rates: Rates, required: AccountsRequired) -> None:
        self._app, self._credentials, self._rates, self._required = app, credentials, rates, required

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["visitor"] = STRANGER
        if scope["type"] != "http" or not GUARDED.match(scope["path"]):
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        refusal: Exception | None = None
        try:
            if await self._required():
                refusal = await self._admit(request)
            else:
                scope["visitor"] = ONLY_USER
        except OUTAGES as error:
            refusal = error
        if refusal:
            return await reply_to(refusal)(scope, receive, send)
        if (owner := scope["visitor"].owner) is None:
            return await self._app(scope, receive, send)
        acting_for.set(owner)
        return await self._while_signed_in(request, receive, send)

    async def _admit(self, request: HTTPConnection) -> MootError | None:
        method, path = request.scope["method"], request.scope["path"]
        address = request.client.host if request.client else ""
        if refusal := self._rates.from_address(address, signing_in=bool(GUESSABLE.match(f"{method} {path}"))):
            return refusal
        request.scope["visitor"] = visitor = await asyncio.to_thread(self._identify, request)
        if is_open(method, path) and not (visitor.session and method == "DELETE"):
            return None
        if visitor.owner is None:
            return SignedOutError("signed-out")
        if visitor.session and method not in ("GET", "HEAD"):
            sent = request.headers.get(CSRF_HEADER, "").encode()
            if not hmac.compare_digest(sent, csrf_token(visitor.session).encode()):
                return ForbiddenError("csrf")
        return self._rates.from_user(visitor.owner)

    def _identify(self, request: HTTPConnection) -> Visitor:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        session = None if scheme.lower() == "bearer" else request.cookies.get(COOKIE)
        if session:
            account = self._credentials.holder(session, "session")
        else:
            account = self._credentials.holder(token.strip(), "token") if scheme.lower() == "bearer" else None
        return Visitor(account.id, account.admin, account, session) if account else STRANGER

    def _is_stranger(self, request: HTTPConnection) -> bool:
        return self._identify(request).owner is None

    async def _while_signed_in(self, request: HTTPConnection, receive: Receive, send: Send) -> None:
        checked, streaming = time.monotonic(), False
        patience = RECHECK_SECONDS if request.scope["visitor"].account else 0

        async def checking(message: Message) -> None:
            nonlocal checked, streaming
            if message["type"] == "http.response.start":
                streaming = any(value.startswith(b"text/event-stream") for _, value in message["headers"])
            elif streaming and time.monotonic() - checked > patience:
                checked = time.monotonic()
                with contextlib.suppress(*OUTAGES):
                    if await self._required.lately() and await asyncio.to_thread(self._is_stranger, request):
                        raise _LapsedError
            await send(message)

        try:
            await self._app(request.scope, receive, checking)
        except* _LapsedError:
            await send({"type": "http.response.body"})
