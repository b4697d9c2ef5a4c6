"""Plays a hearing on in memory, with the rules brain in every seat. Nothing is stored.

The rules brain's own questions and points name their passages, so once the papers are prepared nothing needs reading.
`meaning` is for that preparation and for a person's last words; without it, those are read by shared words.
"""

from court_engine.actors.preparing import prepare
from court_engine.actors.rules import rules_turn
from court_engine.hearing.decide import Command, TakeTurn, decide
from court_engine.hearing.state import Hearing, evolve
from court_engine.language.meaning import Meaning
from court_engine.language.shared_words import shared_words
from projections.seat_views import view_of
from projections.seats import Seat, next_seat


def apply(hearing: Hearing, command: Command) -> Hearing:
    for event in decide(hearing, command):
        hearing = evolve(hearing, event)
    return hearing


def prepared(hearing: Hearing, meaning: Meaning | None = None) -> Hearing:
    if hearing.is_prepared or (hearing.prepared and meaning is None):
        return hearing
    return evolve(hearing, prepare(hearing.matter, meaning or shared_words(hearing.matter.procedure.language)))


def step(hearing: Hearing, meaning: Meaning | None = None) -> Hearing:
    """One turn. The assistant takes the user's."""
    hearing, due = prepared(hearing, meaning), next_seat(hearing)
    assert due is not None
    seat: Seat = "assistant" if due == "user" else due
    view = view_of(hearing, seat)
    draft = rules_turn(view, meaning or shared_words(hearing.matter.procedure.language))
    return apply(hearing, TakeTurn(view.participant, draft))


def until_user(hearing: Hearing, meaning: Meaning | None = None) -> Hearing:
    while next_seat(hearing) not in (None, "user"):
        hearing = step(hearing, meaning)
    return hearing


def to_the_end(hearing: Hearing, meaning: Meaning | None = None) -> Hearing:
    while hearing.record.cue is not None:
        hearing = step(hearing, meaning)
    return hearing
