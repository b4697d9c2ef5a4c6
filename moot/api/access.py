"""Who may use each route. A route that is not covered here is refused to everyone.

An entry covers the routes whose paths begin with it and name no further parameter that could be someone's. So a new
route under `/api/branches/{id}` is its owner's at once, and `/api/things/{id}` needs an entry of its own.
"""

import asyncio
from enum import Enum, auto
from typing import Any, NamedTuple

from fastapi import Depends, Request
from starlette.routing import compile_path

from moot.api.identity import Asking, Standing
from moot.classes.service import Classes
from moot.hearings.court import Court
from moot_base.errors import ForbiddenError, NotFoundError, SignedOutError


class Who(Enum):
    ANYONE = auto()
    USER = auto()
    """Whoever has signed in. What is theirs, the route looks up by its `Owner`."""
    ADMINISTRATOR = auto()
    BRANCH_OWNER = auto()
    SEATED = auto()
    """The branch's owner, or a guest who has a seat in it. The route shows each their own, by `Viewer`."""
    SEATED_OR_COACH = auto()
    BRANCH_COACH = auto()
    """The coach who assigned it, while its owner is in the class."""
    HEARING_OWNER = auto()
    OWNER_OF_COMPARED = auto()
    CLASS_MEMBER = auto()
    CLASS_COACH = auto()
    ASSIGNMENT_COACH = auto()


STANDINGS: dict[Who, tuple[Standing, ...]] = {
    Who.BRANCH_OWNER: ("owner",),
    Who.SEATED: ("owner", "guest"),
    Who.SEATED_OR_COACH: ("owner", "guest", "coach"),
    Who.BRANCH_COACH: ("coach",),
}
"""Who on a branch each of these admits."""
TOLD = {"owner": "coach-only", "guest": "host-only", "coach": "students-own"}
"""Someone who is on a branch is told why they are refused."""
FOR_GUESTS = (
    *("desk", "documents", "document", "memories", "export", "turns", "read", "draft", "advice"),
    *("rollback", "undo-rollback", "consent", "fork", "rise", "presence", "leave", "transcribe"),
)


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
    "/api/me/quota": Rule(Who.USER),
    "/api/caps": Rule(Who.ADMINISTRATOR),
    "/api/sign-up": Rule(Who.ANYONE),
    "/api/joining/{code}": Rule(Who.ANYONE),
    "/api/classes": Rule(Who.USER),
    "/api/classes/{id}": Rule(Who.CLASS_COACH),
    "/api/classes/{id}/leave": Rule(Who.CLASS_MEMBER),
    "/api/assignments": Rule(Who.USER),
    "/api/assignments/{id}": Rule(Who.ASSIGNMENT_COACH),
    "/api/settings": Rule(Who.USER, Who.ADMINISTRATOR),
    "/api/models": Rule(Who.USER, Who.ADMINISTRATOR),
    "/api/models/speech": Rule(Who.USER),
    "/api/audit": Rule(Who.USER),
    "/api/cases": Rule(Who.USER),
    "/api/cases/{id}": Rule(Who.USER),
    "/api/hearings": Rule(Who.USER),
    "/api/hearings/{id}": Rule(Who.HEARING_OWNER),
    "/api/branches/{id}": Rule(Who.BRANCH_OWNER),
    "/api/branches/{id}/events": Rule(Who.SEATED_OR_COACH),
    "/api/branches/{id}/review": Rule(Who.SEATED_OR_COACH),
    "/api/branches/{id}/comments": Rule(Who.SEATED_OR_COACH, Who.BRANCH_COACH),
    **{f"/api/branches/{{id}}/{part}": Rule(Who.SEATED) for part in FOR_GUESTS},
    "/api/invitations": Rule(Who.USER),
    "/api/invitations/{token}": Rule(Who.ANYONE, Who.USER),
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
READ_ALONE = {"/api/branches/{id}": Who.SEATED_OR_COACH, "/api/classes/{id}": Who.CLASS_MEMBER}
"""Who may GET these very paths. It says nothing of the paths under them."""
_LONGEST_FIRST = sorted(POLICY, key=len, reverse=True)
_PATTERNS = {entry: compile_path(entry + "/{rest:path}")[0] for entry in _LONGEST_FIRST}


def who_may(method: str, route: str) -> Who | None:
    """`route` is a path as it is declared. A parameter after the first is a part of what the first names."""
    if method == "GET" and route in READ_ALONE:
        return READ_ALONE[route]
    entry = next((each for each in _LONGEST_FIRST if f"{route}/".startswith(f"{each}/")), None)
    return _for_method(method, entry) if entry and ("{" in entry or "{" not in route) else None


def is_open(method: str, path: str) -> bool:
    """Asked before a route is found, so that a stranger's body is never read."""
    entry = next((each for each, pattern in _PATTERNS.items() if pattern.match(f"{path}/")), None)
    return entry is not None and _for_method(method, entry) is Who.ANYONE


def _for_method(method: str, entry: str) -> Who:
    rule = POLICY[entry]
    return rule.reads if method == "GET" else rule.changes or rule.reads


def enforced(court: Court, classes: Classes) -> Any:
    """Another's id and a missing id give the same error, and both before the rest of the request is looked at."""

    async def standing_on(stream: str, account: str) -> Standing:
        branch = court.archive.last_seen(stream) or await court.branch(stream)
        if court.archive.owner_of(branch) == account:
            return "owner"
        if (await court.branch(stream)).state.seating.seat_of(account):
            return "guest"
        if await asyncio.to_thread(classes.assignments.is_coached_by, branch.opened.hearing, account):
            return "coach"
        raise NotFoundError("no-such.branch")

    async def check_branch(stream: str, account: str, who: Who = Who.BRANCH_OWNER) -> Standing:
        if (standing := await standing_on(stream, account)) not in STANDINGS[who]:
            raise ForbiddenError(f"forbidden.{TOLD[standing]}")
        return standing

    def check_class(who: Who, id: str, account: str) -> None:
        id = classes.assignments.get(id, account).class_id if who is Who.ASSIGNMENT_COACH else id
        if classes.register.get(id, account).standing != "coach" and who is not Who.CLASS_MEMBER:
            raise ForbiddenError("forbidden.coach-only")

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
            case _ if who in STANDINGS:
                request.scope["standing"] = await check_branch(request.path_params["id"], visitor.owner, who)
            case Who.CLASS_MEMBER | Who.CLASS_COACH | Who.ASSIGNMENT_COACH:
                await asyncio.to_thread(check_class, who, request.path_params["id"], visitor.owner)
            case Who.HEARING_OWNER:
                if (await asyncio.to_thread(court.archive.docket, request.path_params["id"])).owner != visitor.owner:
                    raise NotFoundError("no-such.hearing")
            case Who.OWNER_OF_COMPARED:
                for stream in (each for name in ("a", "b", "more") for each in request.query_params.getlist(name)):
                    await check_branch(stream, visitor.owner)

    return Depends(check)
