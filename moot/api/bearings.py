"""Routes for seeing and correcting which way the court takes each passage to point."""

from fastapi import APIRouter

from court_engine.actors.correcting import correct
from court_engine.case.preparation import Direction
from moot.api.errors import RESPONSES
from moot.api.fields import AtCursor
from moot.api.language import ReadsIn
from moot.bootstrap import Services
from moot_base.errors import ForbiddenError
from projections.bearings import BearingLine, bearing_lines


class Correction(AtCursor):
    element: str
    """Its id."""
    passage: str
    """Its id, as the desk gives it under that element."""
    direction: Direction
    """Whether it makes the element's statement more likely or less. `near` is neither."""


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api/branches/{id}/bearings", tags=["branches"], responses=RESPONSES)
    court = services.court

    @routes.get("")
    async def list_bearings(id: str, element: str, language: ReadsIn) -> list[BearingLine]:
        """The passages in evidence. It is empty unless the desk lists the element as `correctable`."""
        return bearing_lines((await court.branch(id)).state, element, language)

    @routes.post("")
    async def correct_bearing(id: str, order: Correction, language: ReadsIn) -> list[BearingLine]:
        """It holds for the rest of this branch."""
        branch = await court.branch(id, order.cursor)
        if await court.limits.assigned(branch.opened.hearing):
            raise ForbiddenError("not-correctable")
        branch = await court.runner.append(
            branch, lambda current: [correct(current.state, order.passage, order.element, order.direction)]
        )
        return bearing_lines(branch.state, order.element, language)

    return routes
