"""Participants as the user knows them: their own seat is the user, and any other counsel an opponent."""

from typing import Literal

from court_engine.case.dossier import Dossier
from court_engine.hearing.decide import TakeTurn
from court_engine.hearing.participants import Participant
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import Draft
from moot_base.messages import Message, message

Seat = Literal["judge", "jury", "clerk", "witness", "user", "assistant", "opponent", "reviewer"]


def seat_of(participant: Participant) -> Seat:
    """As Moot knows it, to whom any person at a counsel's table is a user."""
    if participant.role == "counsel":
        return "user" if participant.is_person else "opponent"
    return participant.role


def seat_seen(author: Participant, viewer: Participant) -> Seat:
    """As the record shows it to one person. Moot speaks at their table as their assistant."""
    if author.party is None:
        return seat_of(author)
    own = author.account == viewer.account and (author.is_person or author.role == "assistant")
    return ("user" if author.is_person else "assistant") if own or author.party == viewer.party else "opponent"


def next_seat(hearing: Hearing) -> Seat | None:
    """The user may take a turn of their seat, whoever else shares it."""
    if (due := hearing.due) is None or not due.is_person:
        return seat_of(due) if due else None
    if due.seat == hearing.user.seat and hearing.viewer not in hearing.seating.away:
        return "user"
    return "opponent" if due.role == "counsel" else due.role


def moot_is_due(hearing: Hearing) -> bool:
    return hearing.paused is None and (due := hearing.due) is not None and not due.is_person


def is_timed(hearing: Hearing) -> bool:
    """Whether a person's moment to object is running while others wait."""
    seating, task, due = hearing.seating, hearing.task, hearing.due
    running = bool(seating.playing) and hearing.paused is None and seating.proposal is None
    return running and task is not None and task.act == "object" and due is not None and due.is_person


def participant_in(hearing: Hearing, seat: Seat) -> Participant:
    """Of several opponents, the one who has the floor, or else the first. Only `user` is ever a person.

    To a witness or a judge, the assistant is Moot in their seat.
    """
    user, due = hearing.user, hearing.due
    if seat == "user":
        return user
    if seat == "assistant":
        return user.model_copy(update={"role": "assistant" if user.party else user.role, "player": "rules"})
    if seat == "opponent":
        speaking = due and due.role == "counsel" and next_seat(hearing) == "opponent"
        return Participant(
            role="counsel", party=due.party if due and speaking else hearing.matter.dossier.opponents[hearing.side][0]
        )
    return Participant(role=seat, witness=hearing.record.sitting.witness if seat == "witness" else None)


def seat_title(dossier: Dossier, seat: Participant) -> Message:
    if seat.party:
        return message("seat.counsel", name=dossier.parties[seat.party].name)
    if seat.witness is None:
        return message("seat.judge")
    person = dossier.witnesses[seat.witness]
    return message(
        "seat.accused" if person.accused else "seat.party" if person.is_party else "seat.witness", name=person.name
    )


def turn_by(hearing: Hearing, seat: Seat, draft: Draft) -> TakeTurn:
    return TakeTurn(participant_in(hearing, seat), draft)
