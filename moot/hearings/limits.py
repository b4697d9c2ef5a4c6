"""Limits that others put on a user's hearings: a coach's on an assignment, and an administrator's on their number."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from moot_base.errors import ForbiddenError
from projections.assigned import Aid, Assigned


@dataclass
class Limits:
    """`moot/bootstrap.py` says where each comes from."""

    assignment_of: Callable[[str], Assigned | None] = lambda _: None
    """Given a hearing."""
    check_room: Callable[[str], None] = lambda _: None
    """Refuses if this owner may have no further hearing."""

    async def assigned(self, hearing: str) -> Assigned | None:
        return await asyncio.to_thread(self.assignment_of, hearing)

    async def require(self, hearing: str, aid: Aid) -> None:
        if (assigned := await self.assigned(hearing)) and aid in assigned.withheld:
            raise withheld(aid)


def withheld(aid: Aid) -> ForbiddenError:
    return ForbiddenError(f"withheld.{aid}")
