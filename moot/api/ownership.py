"""Holds every route about a branch or a hearing to its owner, in one place, so that a new route cannot forget to."""

import asyncio
from typing import Any

from fastapi import Depends, Request

from moot.api.identity import Asking
from moot.hearings.court import Court
from moot.storage.archive import no_such


def only_their_own(court: Court) -> Any:
    """Another's id and a missing id give the same error, and both before the rest of the request is looked at."""

    async def check_branch(stream: str, owner: str | None) -> None:
        branch = court.archive.last_seen(stream) or await court.branch(stream)
        if court.archive.owner_of(branch) != owner:
            raise no_such("branch")

    async def check_hearing(hearing: str, owner: str | None) -> None:
        if (await asyncio.to_thread(court.archive.docket, hearing)).owner != owner:
            raise no_such("hearing")

    async def check(request: Request, visitor: Asking) -> None:
        match request.scope["path"].split("/")[1:]:
            case ["api", "branches", stream, *_]:
                await check_branch(stream, visitor.owner)
            case ["api", "hearings", hearing, *_] if request.path_params:
                await check_hearing(hearing, visitor.owner)
            case ["api", "compare", *_]:
                for name in ("a", "b", "more"):
                    for stream in request.query_params.getlist(name):
                        await check_branch(stream, visitor.owner)

    return Depends(check)
