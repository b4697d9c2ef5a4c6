"""Keeps other web sites away, and refuses a body beyond the limit."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from moot.api.errors import refused

LOOPBACK_ORIGIN = r"https?://(?:localhost|127\.0\.0\.1|\[::1\])(?::\d{1,5})?"
MAX_BODY = 1_000_000
MAX_UPLOAD = 110_000_000
UPLOADS = ("/api/verify", "/api/own-cases", "/api/hearings/import", "/mcp")
SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Guarded:
    """Refuses a foreign Origin (a cross-site request) and, where nobody signs in, a foreign Host (DNS rebinding)."""

    def __init__(self, app: ASGIApp, *, any_host: bool = False, origins: Sequence[str] = ()) -> None:
        self._app, self._any_host, self._origins = app, any_host, origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        if why := self._foreign(headers.get("host", "").lower(), headers.get("origin")):
            return await refused(403, "foreign_origin", why)(scope, receive, send)
        limit = MAX_UPLOAD if _takes_files(scope["path"], headers) else MAX_BODY
        too_large = f"The request is too large: the limit is {limit:,} bytes. Send less at a time."
        if (declared := headers.get("content-length", "")).isdecimal() and int(declared[:20]) > limit:
            return await refused(413, "too_large", too_large)(scope, receive, send)
        received = 0

        async def limited() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, too_large)
            return message

        async def secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = MutableHeaders(scope=message)
                for name, value in SECURITY_HEADERS.items():
                    given.setdefault(name, value)
            await send(message)

        return await self._app(scope, limited, secured)

    def _foreign(self, host: str, origin: str | None) -> str | None:
        if not self._any_host and not re.fullmatch(LOOPBACK_ORIGIN, f"http://{host}"):
            return "Moot serves this machine only. Open it at http://127.0.0.1 with the port that `moot serve` printed."
        if origin is None or origin in self._origins or _host_of(origin) == host:
            return None
        if not self._origins and re.fullmatch(LOOPBACK_ORIGIN, origin):
            return None
        return "Pages of that site may not call Moot. To allow them, add the site to MOOT_CORS_ORIGINS."


def _takes_files(path: str, headers: Headers) -> bool:
    """Signing in is the one route that reads a stranger's body."""
    form = headers.get("content-type", "").startswith("multipart/form-data")
    return path.startswith(UPLOADS) or (form and path != "/api/session")


def _host_of(origin: str) -> str | None:
    try:
        return urlsplit(origin).netloc.lower() or None
    except ValueError:
        return None
