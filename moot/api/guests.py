"""Routes for a hearing that several people play: invitations, seats, presence, and consent."""

import asyncio

from fastapi import APIRouter, Depends

from moot.api.errors import RESPONSES
from moot.api.fields import AtCursor, Word
from moot.api.identity import Asking, Owner, Viewer, with_accounts
from moot.api.language import ReadsIn
from moot.bootstrap import Services
from moot.hearings.guests import Invited, OpenSeat
from moot_base.documented import Documented
from moot_base.errors import Refusal
from projections.readable import Readable
from projections.transcript import BranchState


class SeatOffer(Documented):
    seat: Word
    """An `id` from the branch's `seats`."""


class InvitationMade(Readable):
    token: str


class InvitationShown(Invited):
    sign_up: bool
    """Whether someone with no account may make one."""


class HandOver(Documented):
    away: bool
    """True has Moot play the seat, and false gives it back."""


class Consent(Documented):
    keep: int | None
    """As the proposal has it, so that nobody agrees to another."""
    agree: bool
    """False ends the proposal."""


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["guests"], responses=RESPONSES, dependencies=[Depends(with_accounts)])
    court, guests = services.court, services.guests

    @routes.get("/branches/{id}/seats")
    def list_seats(id: str) -> list[OpenSeat]:
        """Those that someone can be invited to."""
        return guests.seats(court.archive.branch(id))

    @routes.post("/branches/{id}/invitations")
    def invite(id: str, offer: SeatOffer) -> InvitationMade:
        """The first user to accept `/invited/{token}` takes the seat, and sees its secrets."""
        return InvitationMade(token=guests.invite(court.archive.branch(id), offer.seat).token)

    @routes.delete("/branches/{id}/invitations/{token}", status_code=204)
    def revoke_invitation(id: str, token: str) -> None:
        guests.invitations.revoke(id, token)

    @routes.get("/invitations")
    def list_own_seats(owner: Owner) -> list[Invited]:
        """The hearings of others in which you have a seat."""
        return guests.seats_of(owner)

    @routes.get("/invitations/{token}")
    def look_up_invitation(token: str, visitor: Asking) -> InvitationShown:
        invited = guests.invited(guests.invitations.get(token, visitor.owner))
        return InvitationShown(**dict(invited), sign_up=services.roster.settings.sign_up)

    @routes.post("/invitations/{token}")
    async def accept_invitation(token: str, owner: Owner, language: ReadsIn) -> BranchState:
        return await court.shown(await guests.accept(token, owner), language)

    @routes.patch("/branches/{id}/guests/{account}")
    async def hand_over(id: str, account: str, order: HandOver, language: ReadsIn) -> BranchState:
        return await court.shown(await guests.hand_over(id, account, to_moot=order.away), language)

    @routes.delete("/branches/{id}/guests/{account}", status_code=204)
    async def remove_guest(id: str, account: str) -> None:
        await guests.unseat(id, account)

    @routes.post("/branches/{id}/leave", status_code=204)
    async def leave_hearing(id: str, viewer: Viewer) -> None:
        """You lose the seat and can no longer open the branch. What you said stays on its record."""
        if viewer is None:
            raise Refusal("host-cannot-leave")
        await guests.unseat(id, viewer)

    @routes.post("/branches/{id}/consent")
    async def consent(id: str, order: Consent, viewer: Viewer, language: ReadsIn) -> BranchState:
        """Answers the rollback in `company.proposed`."""
        branch = await court.branch(id, viewer=viewer)
        return await court.shown(await guests.consent(branch, order.keep, agrees=order.agree), language)

    @routes.post("/branches/{id}/rise")
    async def rise(id: str, order: AtCursor, viewer: Viewer, language: ReadsIn) -> BranchState:
        """Says that you are about to object, and gives you longer to say why."""
        return await court.shown(await guests.timer.rise(await court.branch(id, order.cursor, viewer)), language)

    @routes.post("/branches/{id}/presence")
    async def attend(id: str, owner: Owner) -> list[str]:
        """Send it every five seconds while the hearing is in view. It gives the accounts of all who are there."""
        return await asyncio.to_thread(guests.invitations.attend, id, owner)

    return routes
