"""Keeps other web sites away from a server that trusts whoever is on this machine."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = {"localhost", "127.0.0.1", "::1"}
MAX_BODY = 1_000_000
MAX_UPLOAD = 110_000_000
UPLOADS = ("/api/verify", "/api/hearings/import", "/mcp")
SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def _is_loopback(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.hostname in LOOPBACK and parts.scheme in {"http", "https"} and parts.username is None
    except ValueError:
        return False


class LoopbackOnly:
    """Refuses a foreign Host (DNS rebinding) or Origin (a cross-site request), and a body beyond the limit."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        if not _is_loopback(f"http://{headers.get('host', '')}") or not _is_loopback(
            headers.get("origin", "http://localhost")
        ):
            detail = (
                "Moot serves this machine only. Open it at http://127.0.0.1 with the port that `moot serve` printed."
            )
            return await JSONResponse({"detail": detail, "code": "foreign_origin"}, 403)(scope, receive, send)
        limit = MAX_UPLOAD if scope["path"].startswith(UPLOADS) else MAX_BODY
        received = 0

        async def limited() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(
                    413, f"The request is too large: the limit is {limit:,} bytes. Send less at a time."
                )
            return message

        async def secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in SECURITY_HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        return await self._app(scope, limited, secured)
