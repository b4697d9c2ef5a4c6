"""Who is in a hearing that several people play."""

from collections.abc import Mapping

from court_engine.hearing.participants import Participant, Role
from court_engine.hearing.state import Hearing
from moot_base.messages import Message
from projections.readable import Readable
from projections.seats import seat_title


class Attendee(Readable):
    account: str
    name: str
    role: Role
    party: str | None
    """Whom they act for, as counsel."""
    seat: Message
    host: bool
    you: bool
    away: bool
    """Moot is playing their seat."""
    has_floor: bool
    informed: bool
    """They have seen another seat's secrets in this case."""


class Proposed(Readable):
    """A rollback that awaits consent."""

    by: str
    keep: int | None
    """None undoes the last rollback."""
    undecided: list[str]
    needs_you: bool


class Company(Readable):
    people: list[Attendee]
    """The host first."""
    proposed: Proposed | None
    seconds: float | None
    """Left in which to object, for whoever has the floor."""


def company(
    hearing: Hearing, host: str, names: Mapping[str, str], informed: Mapping[str, bool], seconds: float | None
) -> Company:
    seating, due = hearing.seating, hearing.due if hearing.paused is None else None

    def name(account: str | None) -> str:
        return names.get(account or host, "")

    def attendee(person: Participant) -> Attendee:
        seats = {each.seat for each in hearing.matter.setup.people} if person.account is None else {person.seat}
        away = person.account in seating.away
        return Attendee(
            account=person.account or host,
            name=name(person.account),
            role=person.role,
            party=person.party,
            seat=seat_title(hearing.matter.dossier, person),
            host=person.account is None,
            you=person.account == hearing.viewer,
            away=away,
            has_floor=bool(due and due.is_person and due.seat in seats and not away),
            informed=informed[person.account or host],
        )

    proposal = seating.proposal
    return Company(
        people=[attendee(each) for each in (hearing.matter.setup.people[0], *seating.guests)],
        proposed=proposal
        and Proposed(
            by=name(proposal.by),
            keep=proposal.keep,
            undecided=[name(each) for each in seating.undecided],
            needs_you=hearing.viewer in seating.undecided,
        ),
        seconds=seconds,
    )
