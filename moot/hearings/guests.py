"""Several people in one branch: inviting and seating them, handing a seat to Moot, and consent to a rollback."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable

from court_engine.hearing import events as e
from court_engine.hearing.branches import Branch
from court_engine.hearing.legality import wrong_moment
from court_engine.hearing.participants import Participant, Role
from court_engine.hearing.seating import RollbackAnswered, SeatHandedOver, SeatingEvent, SeatTaken, SeatVacated
from court_engine.hearing.state import Hearing
from moot.hearings.court import Court
from moot.hearings.curtain import seats_of
from moot.hearings.invitations import Invitation, Invitations
from moot.hearings.objection_timer import ObjectionTimer
from moot.hearings.tree import with_consent
from moot_base.errors import MootError, NotFoundError, Refusal, WrongMomentError
from moot_base.messages import Message
from projections.company import Company, company
from projections.readable import Readable
from projections.seats import seat_title
from projections.transcript import Waiting, waiting_for


class OpenSeat(Readable):
    id: str
    role: Role
    title: Message
    yours: bool
    """Whoever takes it is your co-counsel, and shares its secrets."""
    links: list[str]
    """The tokens of the invitations to it that nobody has accepted."""


class Invited(Readable):
    title: str
    """The case's."""
    host: str
    seat: Message
    branch: str | None
    """Once you have the seat."""
    waiting_for: Waiting | None


def open_seats(hearing: Hearing) -> dict[str, Participant]:
    """Any number may act for a party. A witness and the judge are one person each."""
    dossier = hearing.matter.dossier
    seats = [Participant(role="counsel", party=side) for side in dossier.parties]
    seats += [
        Participant(role="witness", witness=x) for x in dossier.witnesses if "call" in dossier.procedure.follow_ups
    ]
    taken = {each.seat for each in (*hearing.matter.setup.people, *hearing.seating.guests) if each.party is None}
    return {each.seat: each for each in (*seats, Participant(role="judge")) if each.seat not in taken}


class Guests:
    def __init__(
        self,
        court: Court,
        invitations: Invitations,
        timer: ObjectionTimer,
        names: Callable[[Iterable[str]], dict[str, str]],
    ) -> None:
        self._court, self._names, self.invitations, self.timer = court, names, invitations, timer
        court.company_of = self._company

    def seats(self, branch: Branch) -> list[OpenSeat]:
        pending, matter = [each for each in self.invitations.of(branch.id) if not each.guest], branch.state.matter
        return [
            OpenSeat(
                id=name,
                role=seat.role,
                title=seat_title(matter.dossier, seat),
                yours=name in seats_of(matter.setup),
                links=[each.token for each in pending if each.seat == name],
            )
            for name, seat in open_seats(branch.state).items()
        ]

    def invite(self, branch: Branch, seat: str) -> Invitation:
        origin = branch.state.matter.case.origin
        if self._court.limits.assignment_of(branch.opened.hearing):
            raise Refusal("no-guests.assigned")
        if branch.state.auto:
            raise Refusal("no-guests.watching")
        if origin and origin.quotes_personal:
            raise Refusal("no-guests.private-draft")
        self._free(branch, seat)
        return self.invitations.make(self._court.archive.owner_of(branch), branch, seat)

    def invited(self, invitation: Invitation) -> Invited:
        state = (branch := self._court.archive.branch(invitation.branch)).state
        seated = state.seating.seat_of(invitation.guest)
        if (seat := seated or open_seats(state).get(invitation.seat)) is None:
            raise WrongMomentError("seat-taken")
        return Invited(
            title=state.matter.case.title,
            host=self._names([invitation.host]).get(invitation.host, ""),
            seat=seat_title(state.matter.dossier, seat),
            branch=invitation.branch if seated else None,
            waiting_for=waiting_for(branch.seen_by(invitation.guest if seated else None).state),
        )

    def seats_of(self, guest: str) -> list[Invited]:
        """The newest first."""
        found = []
        for invitation in reversed(self.invitations.accepted_by(guest)):
            with contextlib.suppress(NotFoundError, WrongMomentError):
                found.append(self.invited(invitation))
        return [each for each in found if each.branch]

    async def accept(self, token: str, guest: str) -> Branch:
        """Accepting again changes nothing."""
        invitation = await asyncio.to_thread(self.invitations.get, token, guest)
        if guest == invitation.host:
            raise Refusal("own-invitation")

        def taken(branch: Branch) -> list[e.Event]:
            if (held := branch.state.seating.seat_of(guest)) is None:
                seat = self._free(branch, invitation.seat)
                return [SeatTaken(participant=seat.model_copy(update={"player": "human", "account": guest}))]
            if invitation.guest is None:
                raise Refusal("already-seated", seat=seat_title(branch.state.matter.dossier, held))
            return []

        branch = await self._court.branch(invitation.branch)
        if taken(branch):
            await asyncio.to_thread(self.invitations.claim, token, guest)
            try:
                branch = await self._court.runner.change(invitation.branch, taken)
            except MootError:
                await asyncio.to_thread(self.invitations.claim, token, None)
                raise
        case = branch.state.matter.case.id
        await asyncio.to_thread(self._court.curtain.lift, guest, case, "other_seat", [invitation.seat])
        return branch.seen_by(guest)

    async def hand_over(self, stream: str, guest: str, *, to_moot: bool) -> Branch:
        return await self._about(stream, guest, SeatHandedOver(account=guest, to_moot=to_moot))

    async def unseat(self, stream: str, guest: str) -> Branch:
        """What they said stays on the record, and Moot plays the seat."""
        branch = await self._about(stream, guest, SeatVacated(account=guest))
        await asyncio.to_thread(self.invitations.forget, stream, guest)
        return branch

    async def unseat_everywhere(self, guest: str) -> None:
        for invitation in await asyncio.to_thread(self.invitations.accepted_by, guest):
            with contextlib.suppress(NotFoundError):
                await self.unseat(invitation.branch, guest)
            await asyncio.to_thread(self.invitations.forget, invitation.branch, guest)

    async def consent(self, seen: Branch, keep: int | None, *, agrees: bool) -> Branch:
        """To the proposal that would keep this many turns. One refusal ends it, the proposer's too."""

        def answered(branch: Branch) -> list[e.Event]:
            if (proposal := branch.state.seating.proposal) is None or proposal.keep != keep:
                raise WrongMomentError("no-such-proposal")
            return with_consent(branch, RollbackAnswered(account=seen.state.viewer, agrees=agrees))

        return (await self._court.runner.change(seen.id, answered)).seen_by(seen.state.viewer)

    async def _about(self, stream: str, guest: str, event: SeatingEvent) -> Branch:
        def changed(branch: Branch) -> list[e.Event]:
            if branch.state.seating.seat_of(guest) is None:
                raise NotFoundError("no-such-guest")
            return with_consent(branch, event)

        return await self._court.runner.change(stream, changed)

    def _free(self, branch: Branch, seat: str) -> Participant:
        if branch.state.record.cue is None:
            raise wrong_moment(branch.state.matter.dossier, "ended")
        if branch.state.preparation.corrections:
            raise Refusal("no-guests.corrected")
        if (found := open_seats(branch.state).get(seat)) is None:
            raise WrongMomentError("seat-taken")
        return found

    def _company(self, branch: Branch) -> Company:
        state, host = branch.state, self._court.archive.owner_of(branch)
        seats = {host: seats_of(state.matter.setup)} | {x.account or "": {x.seat} for x in state.seating.guests}
        informed = {who: self._court.curtain.informs(who, state.matter.case.id, own) for who, own in seats.items()}
        informed[host] |= state.matter.case.informed
        return company(state, host, self._names(seats), informed, self.timer.left(branch))
