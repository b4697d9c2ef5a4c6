"""The language in which a caller reads. The case, and what is said in court, are never translated."""

import re
from typing import Annotated, cast, get_args

from fastapi import Depends
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from moot_base.messages import Language, reader_language

RANGE = re.compile(r"(?:^|,)\s*([a-z]+)[a-z\d-]*\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?(?=,|$)")


def preferred(accept_language: str) -> Language | None:
    """The best that Moot speaks. None leaves everything in the court's language."""
    asked = RANGE.findall(accept_language[:500].lower())
    weighed = [(float(weight or 1), name) for name, weight in asked if name in get_args(Language)]
    weight, name = max(weighed, key=lambda each: each[0], default=(0, None))
    return cast(Language, name) if weight else None


class InReadersLanguage:
    """Has every `Message` of a reply worded as `Accept-Language` asks."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        token = reader_language.set(preferred(Headers(raw=scope.get("headers", [])).get("accept-language", "")))
        try:
            await self._app(scope, receive, send)
        finally:
            reader_language.reset(token)


async def _language() -> Language | None:
    return reader_language.get()


ReadsIn = Annotated[Language | None, Depends(_language)]
