"""The guests of a branch: who holds which seat, and what they are agreeing on.

These events are in the branch's stream, so that they are ordered among its turns. They are no part of its history: a
rollback unseats nobody, and a fork has no guests. An account of None is the hearing's owner.
"""

from dataclasses import dataclass, replace
from datetime import datetime

from court_engine.hearing import events as e
from court_engine.hearing.participants import Participant


class SeatingEvent(e.Event):
    pass


class SeatTaken(SeatingEvent):
    topic = "seat_taken.v1"
    participant: Participant


class SeatHandedOver(SeatingEvent):
    """To Moot, or back to its guest."""

    topic = "seat_handed_over.v1"
    account: str
    to_moot: bool


class SeatVacated(SeatingEvent):
    topic = "seat_vacated.v1"
    account: str


class RollbackProposed(SeatingEvent):
    topic = "rollback_proposed.v1"
    account: str | None
    keep: int | None
    """None undoes the last rollback."""


class RollbackAnswered(SeatingEvent):
    topic = "rollback_answered.v1"
    account: str | None
    agrees: bool


class ObjectionAnnounced(SeatingEvent):
    """Counsel has risen, and needs time to say why."""

    topic = "objection_announced.v1"


@dataclass(frozen=True, slots=True)
class Proposal:
    by: str | None
    keep: int | None
    agreed: frozenset[str | None]


@dataclass(frozen=True, slots=True)
class Seating:
    guests: tuple[Participant, ...] = ()
    away: frozenset[str] = frozenset()
    """The guests whose seats Moot is playing."""
    ever: tuple[Participant, ...] = ()
    """Everyone who has been a guest."""
    proposal: Proposal | None = None
    risen: bool = False
    since: datetime | None = None
    """When the floor last moved, or the seating changed. A private event must not show in it."""
    changes: int = 0

    @property
    def shared(self) -> bool:
        """It stays so after the guests have gone, since it holds their secrets."""
        return bool(self.ever)

    @property
    def playing(self) -> tuple[Participant, ...]:
        return tuple(each for each in self.guests if each.account not in self.away)

    @property
    def undecided(self) -> list[str | None]:
        """Whose consent the proposal still needs."""
        everyone = (None, *(each.account for each in self.playing))
        return [each for each in everyone if each not in self.proposal.agreed] if self.proposal else []

    def seat_of(self, account: str | None) -> Participant | None:
        return next((each for each in self.guests if each.account == account), None)

    def after(self, event: e.Event, at: datetime) -> "Seating":
        if isinstance(event, SeatingEvent):
            return replace(self._changed(event), changes=self.changes + 1, since=at)
        if not self.shared or isinstance(event, e.AdviceGiven | e.NoteMade):
            return self
        # Whoever speaks has chosen to play on.
        lapses = isinstance(event, e.ContinuedFrom) or (isinstance(event, e.TurnTaken) and event.turn.author.is_person)
        return replace(self, since=at, risen=False, proposal=None if lapses else self.proposal)

    def _changed(self, event: SeatingEvent) -> "Seating":
        match event:
            case SeatTaken(participant=guest):
                return replace(self, guests=(*self.guests, guest), ever=(*self.ever, guest))
            case SeatHandedOver(account=account):
                return replace(self, away=self.away | {account} if event.to_moot else self.away - {account})
            case SeatVacated(account=account):
                guests = tuple(each for each in self.guests if each.account != account)
                proposal = None if self.proposal and self.proposal.by == account else self.proposal
                return replace(self, guests=guests, away=self.away - {account}, proposal=proposal)
            case RollbackProposed():
                return replace(self, proposal=Proposal(event.account, event.keep, frozenset([event.account])))
            case RollbackAnswered(agrees=True) if self.proposal:
                return replace(self, proposal=replace(self.proposal, agreed=self.proposal.agreed | {event.account}))
            case RollbackAnswered():
                return replace(self, proposal=None)
        return replace(self, risen=True)


ALONE = Seating()
