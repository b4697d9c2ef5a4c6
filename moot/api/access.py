"""Who may use each route. A route that is not covered here is refused to everyone.

An entry covers the routes whose paths begin with it and name no further parameter that could be someone's. So a new
route under `/api/branches/{id}` is its owner's at once, and `/api/things/{id}` needs an entry of its own.
"""

import asyncio
from enum import Enum, auto
from typing import Any, NamedTuple

from fastapi import Depends, Request
from starlette.routing import compile_path

from moot.api.identity import Asking
from moot.hearings.court import Court
from moot_base.errors import ForbiddenError, NotFoundError, SignedOutError


class Who(Enum):
    ANYONE = auto()
    USER = auto()
    """Whoever has signed in. What is theirs, the route looks up by its `Owner`."""
    ADMINISTRATOR = auto()
    BRANCH_OWNER = auto()
    HEARING_OWNER = auto()
    OWNER_OF_COMPARED = auto()


class Rule(NamedTuple):
    reads: Who
    changes: Who | None = None
    """For any method but GET, if that is someone else."""


POLICY = {
    "/health": Rule(Who.ANYONE),
    "/metrics": Rule(Who.ADMINISTRATOR),
    "/api/session": Rule(Who.ANYONE),
    "/api/me": Rule(Who.ANYONE, Who.USER),
    "/api/me/tokens": Rule(Who.USER),
    "/api/me/tokens/{id}": Rule(Who.USER),
    "/api/accounts": Rule(Who.ADMINISTRATOR),
    "/api/accounts/{id}": Rule(Who.ADMINISTRATOR),
    "/api/settings": Rule(Who.USER, Who.ADMINISTRATOR),
    "/api/models": Rule(Who.USER, Who.ADMINISTRATOR),
    "/api/audit": Rule(Who.USER),
    "/api/cases": Rule(Who.USER),
    "/api/hearings": Rule(Who.USER),
    "/api/hearings/{id}": Rule(Who.HEARING_OWNER),
    "/api/branches/{id}": Rule(Who.BRANCH_OWNER),
    "/api/compare": Rule(Who.OWNER_OF_COMPARED),
    "/api/what-if/{id}": Rule(Who.USER),
    "/api/progress": Rule(Who.USER),
    "/api/shared/{token}": Rule(Who.ANYONE, Who.USER),
    "/api/own-cases": Rule(Who.USER),
    "/api/own-cases/{id}": Rule(Who.USER),
    "/api/copyable-cases": Rule(Who.USER),
    "/api/templates": Rule(Who.USER),
    "/api/consultations": Rule(Who.USER),
    "/api/consultations/{id}": Rule(Who.USER),
    "/api/verify": Rule(Who.USER),
    "/api/library": Rule(Who.USER, Who.ADMINISTRATOR),
    "/api/library/supplies": Rule(Who.USER),
    "/api/library/comparisons": Rule(Who.USER),
    "/api/library/fetches/{id}": Rule(Who.USER, Who.ADMINISTRATOR),
    "/api/library/precedents/{id}": Rule(Who.USER, Who.ADMINISTRATOR),
}
_LONGEST_FIRST = sorted(POLICY, key=len, reverse=True)
_PATTERNS = {entry: compile_path(entry + "/{rest:path}")[0] for entry in _LONGEST_FIRST}


def who_may(method: str, route: str) -> Who | None:
    """`route` is a path as it is declared. A parameter after the first is a part of what the first names."""
    entry = next((each for each in _LONGEST_FIRST if f"{route}/".startswith(f"{each}/")), None)
    return _for_method(method, entry) if entry and ("{" in entry or "{" not in route) else None


def is_open(method: str, path: str) -> bool:
    """Asked before a route is found, so that a stranger's body is never read."""
    entry = next((each for each, pattern in _PATTERNS.items() if pattern.match(f"{path}/")), None)
    return entry is not None and _for_method(method, entry) is Who.ANYONE


def _for_method(method: str, entry: str) -> Who:
    rule = POLICY[entry]
    return rule.reads if method == "GET" else rule.changes or rule.reads


def enforced(court: Court) -> Any:
    """Another's id and a missing id give the same error, and both before the rest of the request is looked at."""

    async def check_branch(stream: str, owner: str) -> None:
        branch = court.archive.last_seen(stream) or await court.branch(stream)
        if court.archive.owner_of(branch) != owner:
            raise NotFoundError("no-such.branch")

    async def check(request: Request, visitor: Asking) -> None:
        who = who_may(request.method, request.scope["route"].path)
        if who is None:
            raise ForbiddenError("forbidden.no-policy")
        if who is Who.ANYONE:
            return
        if visitor.owner is None:
            raise SignedOutError("signed-out")
        match who:
            case Who.ADMINISTRATOR if not visitor.admin:
                raise ForbiddenError("forbidden.administrators-only")
            case Who.BRANCH_OWNER:
                await check_branch(request.path_params["id"], visitor.owner)
            case Who.HEARING_OWNER:
                if (await asyncio.to_thread(court.archive.docket, request.path_params["id"])).owner != visitor.owner:
                    raise NotFoundError("no-such.hearing")
            case Who.OWNER_OF_COMPARED:
                for stream in (each for name in ("a", "b", "more") for each in request.query_params.getlist(name)):
                    await check_branch(stream, visitor.owner)

    return Depends(check)
