"""Routes for links to a branch: the owner's, which make and revoke them, and the guest's, which need no account."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Header
from fastapi.responses import JSONResponse
from sse_starlette import EventSourceResponse

from moot.accounts.shares import Share
from moot.api.errors import RESPONSES, Problem
from moot.api.fields import Cursor, Label
from moot.api.identity import Asking, Owner
from moot.api.language import ReadsIn
from moot.api.review import report_on
from moot.api.stream import news, respond, so_long_as
from moot.bootstrap import Services
from moot.hearings.curtain import EVERY_SEAT, seats_of
from moot.hearings.reviews import shows_secrets
from moot_base.documented import Documented
from moot_base.errors import NotFoundError
from projections.gallery import Gallery, gallery
from projections.review.report import Report


class ShareOrder(Documented):
    label: Label = ""
    """By which you tell your links apart."""
    advocate: Label = ""
    """Your name, as guests will see it."""
    with_review: bool = False
    """The review quotes both sides' briefs."""


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["shares"], responses=RESPONSES)
    court, shares = services.court, services.accounts.shares

    @routes.get("/branches/{id}/shares")
    def list_links(id: str) -> list[Share]:
        return shares.of(id)

    @routes.post("/branches/{id}/shares")
    async def make_link(id: str, order: ShareOrder, owner: Owner) -> Share:
        """Whoever has `/watch/{token}` may watch this branch."""
        branch = await court.branch(id)
        if order.with_review:
            await court.limits.require(branch.opened.hearing, "review")
        return await asyncio.to_thread(
            shares.make, owner, branch, order.label, with_review=order.with_review, advocate=order.advocate
        )

    @routes.delete("/branches/{id}/shares/{token}", status_code=204)
    async def revoke_link(id: str, token: str) -> None:
        await asyncio.to_thread(shares.revoke, id, token)
        court.notifier.notify(id)

    @routes.get("/shared/{token}")
    async def watch(token: str, language: ReadsIn) -> Gallery:
        share = await asyncio.to_thread(shares.get, token)
        branch = await court.branch(share.branch)
        return gallery(branch, with_review=share.with_review, advocate=share.advocate, language=language)

    @routes.get("/shared/{token}/events", response_class=EventSourceResponse)
    async def watch_live(
        token: str,
        language: ReadsIn,
        last_event_id: Annotated[str | None, Header()] = None,
        after: Cursor | None = None,
    ) -> EventSourceResponse:
        """As a branch's events. Once the link is revoked, `gone` is the last."""
        share = await asyncio.to_thread(shares.get, token)
        batches = news(court, share.branch, last_event_id or after, as_guest=True, language=language)
        return respond(so_long_as(lambda: shares.works(token), batches))

    @routes.get("/shared/{token}/review", response_model=Report, responses={202: {"model": Problem}})
    async def watch_review(token: str, visitor: Asking, language: ReadsIn) -> Report | JSONResponse:
        share = await asyncio.to_thread(shares.get, token)
        if not share.with_review:
            raise NotFoundError("link-without-review")
        report = await report_on(services, branch := await court.branch(share.branch), language)
        if visitor.owner and isinstance(report, Report):
            seats = [EVERY_SEAT] if shows_secrets(branch) else seats_of(branch.state.matter.setup)
            await asyncio.to_thread(court.curtain.lift, visitor.owner, branch.state.matter.case.id, "review", seats)
        return report

    return routes
