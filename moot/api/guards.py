"""Keeps other web sites away, and refuses a body beyond the limit."""

import re
from collections.abc import Awaitable, Callable, Sequence
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from moot.api.errors import reply_to
from moot_base.errors import ForbiddenError, TooLargeError

LOOPBACK_HOST = r"(?:localhost|127\.0\.0\.1|\[::1\])(?::\d{1,5})?"
MAX_BODY = 1_000_000
MAX_UPLOAD = 110_000_000
UPLOADS = ("/api/verify", "/api/own-cases", "/api/hearings/import", "/mcp")
RECORDINGS = r"/api/branches/[^/]+/transcribe"
SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Guarded:
    """Refuses any other Origin, even another port of this machine, and, where nobody signs in, a foreign Host."""

    def __init__(self, app: ASGIApp, *, any_host: Callable[[], Awaitable[bool]], origins: Sequence[str] = ()) -> None:
        self._app, self._any_host, self._origins = app, any_host, origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        if why := await self._foreign(scope["path"], headers):
            refusal = reply_to(ForbiddenError(why)) if scope["type"] == "http" else WebSocketClose(1008)
            return await refusal(scope, receive, send)
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)
        limit = MAX_UPLOAD if _takes_files(scope["path"], headers) else MAX_BODY
        too_large = TooLargeError("too-large", limit=f"{limit:,}")
        if (declared := headers.get("content-length", "")).isdecimal() and int(declared[:20]) > limit:
            return await reply_to(too_large)(scope, receive, send)
        received = 0

        async def limited() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise too_large
            return message

        async def secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = MutableHeaders(scope=message)
                for name, value in SECURITY_HEADERS.items():
                    given.setdefault(name, value)
            await send(message)

        return await self._app(scope, limited, secured)

    async def _foreign(self, path: str, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not re.fullmatch(LOOPBACK_HOST, host) and not await self._any_host():
            return "foreign-origin.host"
        if origin is None:
            # A browser names no origin for an image or a link, and even a GET can mark a hearing as informed.
            if not path.startswith("/api/") or headers.get("sec-fetch-site") not in ("same-site", "cross-site"):
                return None
        elif origin in self._origins or _host_of(origin) == host:
            return None
        return "foreign-origin.site"


def _takes_files(path: str, headers: Headers) -> bool:
    """Only signing in and signing up read a stranger's body."""
    form = headers.get("content-type", "").startswith("multipart/form-data")
    sends_a_file = path.startswith(UPLOADS) or re.fullmatch(RECORDINGS, path) is not None
    return sends_a_file or (form and path not in ("/api/session", "/api/sign-up"))


def _host_of(origin: str) -> str | None:
    try:
        return urlsplit(origin).netloc.lower() or None
    except ValueError:
        return None
