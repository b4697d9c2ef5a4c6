"""Tells a route in which language its caller reads. The case, and what is said in court, are never translated."""

import re
from typing import Annotated, cast, get_args

from fastapi import Depends, Request

from court_engine.procedure.model import Language

RANGE = re.compile(r"(?:^|,)\s*([a-z]+)[a-z\d-]*\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?(?=,|$)")


def preferred(request: Request) -> Language | None:
    """The best of `Accept-Language` that Moot speaks. None leaves everything in the court's language."""
    asked = RANGE.findall(request.headers.get("accept-language", "")[:500].lower())
    weighed = [(float(weight or 1), name) for name, weight in asked if name in get_args(Language)]
    weight, name = max(weighed, key=lambda each: each[0], default=(0, None))
    return cast(Language, name) if weight else None


async def _language(request: Request) -> Language | None:
    return preferred(request)


ReadsIn = Annotated[Language | None, Depends(_language)]
