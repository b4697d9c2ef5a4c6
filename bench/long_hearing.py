"""A hearing of any length, for the storage benchmarks: a real case, with its debate repeated."""

import json
import random
from collections.abc import Iterator

from court_engine.actors.rules import rules_turn
from court_engine.hearing import moves as m
from court_engine.hearing.decide import TakeTurn
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import Draft
from court_engine.language.shared_words import shared_words
from court_engine.procedure.loading import parse_procedure
from moot.case_library import Playable
from projections.seat_views import view_of
from projections.seats import next_seat, turn_by

CHARACTERS = 500
VOCABULARY = "court record exhibit witness burden notice payment contract evidence loan that the was not and of it"


def speeches() -> Iterator[str]:
    chance = random.Random(1)
    while True:
        yield " ".join(chance.choices(VOCABULARY.split(), k=CHARACTERS // 3))[:CHARACTERS]


def lengthened(playable: Playable, turns: int) -> Playable:
    data = playable.procedure.model_dump(mode="json")
    data["tasks"]["closing"] |= {"turns": 30, "hot": 0}
    stages = {}
    for name, stage in data["stages"].items():
        rounds = [f"round_{number}" for number in range(turns // 60 + 1)] if name == "debate" else []
        for this, following in zip([name, *rounds], [*rounds, None], strict=True):
            onward = [
                each | {"target": following} if each["event"] == "next" else each for each in stage["transitions"]
            ]
            stages[this] = stage | {"transitions": onward} if following else stage
    return Playable(playable.case, parse_procedure("long", json.dumps(data | {"stages": stages})))


def next_turn(hearing: Hearing, text: str) -> TakeTurn:
    """The rules play the evidence. In the debate, each turn is `text` and one move."""
    assert next_seat(hearing) and hearing.record.cue
    seat = next_seat(hearing)
    if hearing.record.cue.task != "closing":
        draft = rules_turn(view_of(hearing, seat), shared_words(hearing.matter.procedure.language))
        return turn_by(hearing, seat, Draft(text if draft.text else "", draft.moves))
    move = m.Assert if hearing.matter.dossier.is_claimant(hearing.record.cue.side) else m.Deny
    return turn_by(hearing, seat, Draft(text, (move(element="delivered"),)))
