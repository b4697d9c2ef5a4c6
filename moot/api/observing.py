"""Times and logs each request by its route's pattern, so that no id, link or query reaches a log or a label."""

import logging
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from moot import metrics

log = logging.getLogger("moot.requests")

METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}


class Observed:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, answered = time.perf_counter(), False

        async def noting(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                _note(scope, message["status"], time.perf_counter() - started)
            await send(message)

        try:
            return await self._app(scope, receive, noting)
        except Exception:
            if not answered:
                _note(scope, 500, time.perf_counter() - started)
            raise


def _note(scope: Scope, status: int, seconds: float) -> None:
    method, route = scope["method"] if scope["method"] in METHODS else "other", getattr(scope.get("route"), "path", "")
    metrics.requests.labels(method, route, status).observe(seconds)
    facts = {
        "method": method,
        "route": route,
        "status": status,
        "milliseconds": round(seconds * 1000, 1),
        "address": (scope.get("client") or [None])[0],
        "owner": getattr(scope.get("visitor"), "owner", None),
    }
    log.info("%s %s %s", method, route, status, extra={"facts": facts})
