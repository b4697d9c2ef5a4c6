"""Plays a hearing on in memory, with the rules brain in every seat. Nothing is stored."""

from court_engine.actors.rules import rules_turn
from court_engine.hearing.decide import Command, TakeTurn, decide
from court_engine.hearing.state import Hearing, evolve
from court_engine.hearing.turns import Seat
from court_engine.language.matching import Tokenise
from projections.seat_views import view_of


def apply(hearing: Hearing, command: Command) -> Hearing:
    for event in decide(hearing, command):
        hearing = evolve(hearing, event)
    return hearing


def step(hearing: Hearing, tokenise: Tokenise) -> Hearing:
    """One turn. The assistant takes the user's."""
    assert hearing.next_seat is not None
    seat: Seat = "assistant" if hearing.next_seat == "user" else hearing.next_seat
    return apply(hearing, TakeTurn(seat, rules_turn(view_of(hearing, seat), tokenise)))


def until_user(hearing: Hearing, tokenise: Tokenise) -> Hearing:
    while hearing.next_seat not in (None, "user"):
        hearing = step(hearing, tokenise)
    return hearing


def to_the_end(hearing: Hearing, tokenise: Tokenise) -> Hearing:
    while hearing.next_seat is not None:
        hearing = step(hearing, tokenise)
    return hearing
