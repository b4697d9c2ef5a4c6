"""Routes for looking back: the review, comparison, what-if play-outs and progress."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse
from pydantic import Field

from court_engine.hearing.branches import Branch
from court_engine.procedure.model import Language
from moot.api.branches import moves_of
from moot.api.errors import RESPONSES, Problem, problem
from moot.api.identity import OnBranch, Owner, Viewer
from moot.api.language import ReadsIn
from moot.bootstrap import Services
from moot.hearings.play_outs import WhatIf
from moot.hearings.reviews import Attempt
from moot_base.documented import Documented
from moot_base.messages import message
from projections.chips import Chip
from projections.comparison import Comparison
from projections.review.report import Report

PATIENCE = 3
More = Annotated[list[str] | None, Query(max_length=4, description="Further branches.")]


class WhatIfRequest(Documented):
    keep: int
    """Each game is played on from this many turns."""
    games: Annotated[int, Field(ge=1, le=500)] = 40
    """For each candidate."""
    candidates: Annotated[list[Annotated[list[Chip], Field(min_length=1)]], Field(max_length=8)] | None = None
    """The turns to compare, each as its moves. Without them, Moot chooses some."""


async def report_on(
    services: Services, branch: Branch, language: Language | None, coach: str | None = None
) -> Report | JSONResponse:
    report = await services.reviews.read(branch, PATIENCE, language, coach)
    return report or problem(202, "writing", message("review-being-written"), {"Retry-After": "1"})


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["review"], responses=RESPONSES)
    court = services.court

    @routes.get("/branches/{id}/review", response_model=Report, responses={202: {"model": Problem}})
    async def get_review(
        id: str, owner: Owner, standing: OnBranch, viewer: Viewer, language: ReadsIn
    ) -> Report | JSONResponse:
        """To counsel who played alone it shows the other side's brief, so later play on this case is informed."""
        return await report_on(
            services, await court.branch(id, viewer=viewer), language, owner if standing == "coach" else None
        )

    @routes.get("/compare")
    async def compare(a: str, b: str, language: ReadsIn, more: More = None) -> Comparison:
        return await court.tree.compare([a, b, *(more or [])], language)

    @routes.post("/branches/{id}/what-if", status_code=202)
    async def start_what_if(id: str, order: WhatIfRequest, language: ReadsIn) -> WhatIf:
        """It uses the other side's secrets, so later play on this case is labelled informed."""
        chosen = [tuple(moves_of(chips) or ()) for chips in order.candidates or ()]
        job = await services.play_outs.start(await court.branch(id), order.keep, order.games, chosen)
        return await asyncio.to_thread(services.play_outs.worded, job, language)

    @routes.get("/what-if/{id}")
    def get_what_if(id: str, owner: Owner, language: ReadsIn) -> WhatIf:
        return services.play_outs.worded(services.play_outs.get(id, owner), language)

    @routes.get("/progress")
    def get_progress(owner: Owner, language: ReadsIn) -> list[Attempt]:
        return services.reviews.progress(owner, language)

    return routes
