"""Participants as the hearing's owner knows them: their own counsel is the user, and any other an opponent."""

from typing import Literal

from court_engine.hearing.decide import TakeTurn
from court_engine.hearing.participants import Participant
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import Draft

Seat = Literal["judge", "jury", "clerk", "witness", "user", "assistant", "opponent", "reviewer"]


def seat_of(participant: Participant) -> Seat:
    if participant.role == "counsel":
        return "user" if participant.is_person else "opponent"
    return participant.role


def next_seat(hearing: Hearing) -> Seat | None:
    return seat_of(due) if (due := hearing.due) else None


def acting_for(hearing: Hearing) -> str:
    """Of the user's parties, the one that has the floor, or else the first."""
    setup, due = hearing.matter.setup, hearing.due
    return due.party if due and due.party and due.party in setup.sides else setup.side


def participant_in(hearing: Hearing, seat: Seat) -> Participant:
    """Of several opponents, the one who has the floor, or else the first."""
    matter, side = hearing.matter, acting_for(hearing)
    if seat == "user":
        return matter.counsel[side]
    if (due := hearing.due) and seat_of(due) == seat:
        return due
    if seat == "opponent":
        return matter.counsel[matter.dossier.opponents[side][0]]
    witness = hearing.record.sitting.witness if seat == "witness" else None
    return Participant(role=seat, party=side if seat == "assistant" else None, witness=witness)


def turn_by(hearing: Hearing, seat: Seat, draft: Draft) -> TakeTurn:
    return TakeTurn(participant_in(hearing, seat), draft)
