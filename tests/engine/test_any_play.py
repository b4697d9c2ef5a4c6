"""Whatever legal thing a user does, the court goes on to a ruling and the hearing can be reviewed."""

import os
import random

import pytest

from moot_base.errors import Refusal
from projections.advice import advise
from projections.chips import chip, moves_on_offer
from projections.desk import desk
from projections.review.report import write_report
from projections.seats import next_seat
from projections.transcript import turn_line
from projections.what_if import candidates
from tests.stories import CASES, Story

GAMES = int(os.environ.get("RANDOM_GAMES", "2"))
SCRAPS = [
    "?",
    "。",
    "{counsel} {0}",
    "Objection!",
    "是的。",
    "Yes.",
    "No.",
    "Exhibit 1 to 999999",
    "第一百行",
    "$1e9",
    "1,2.3.4万元",
    "a\x00",
    "I reserve 99 minutes",
    "²³",
]


def speech(story, chance):
    case = story.hearing.matter.case
    pool = [text for argument in case.arguments for text in argument.speech] + SCRAPS * 2
    pool += [fact.ask for fact in case.fact.values()] + [exhibit.label for exhibit in case.exhibits]
    return " ".join(chance.sample(pool, chance.choice([1, 1, 2, 4])))


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("game", range(GAMES))
def test_random_play_ends_in_a_ruling_and_a_review(case, game):
    chance = random.Random(f"{case}{game}")
    story = Story(case, list(CASES[case].case.party)[game % 2], seed=game, difficulty=chance.choice(["easy", "hard"]))
    while story.task:
        roll = chance.random()
        if next_seat(story.hearing) != "user" or roll < 0.25:
            story.delegate()
        elif roll < 0.255:
            story.cut_short()
        elif roll < 0.55:
            story.say(speech(story, chance))
        else:
            offers = moves_on_offer(story.view)
            assert all(chip(story.view, move, story.view.side).move() == move for move in offers)
            assert advise(story.view, story.meaning)
            assert candidates(story.hearing)
            try:
                story.say(speech(story, chance), *chance.sample(offers, min(len(offers), chance.choice([1, 1, 3]))))
            except Refusal as refusal:
                assert refusal.code == "one_at_a_time"
    assert all(turn_line(story.view, turn) for turn in story.turns)
    assert desk(story.view).issues
    assert write_report(story.hearing, "0.0").winner == story.record.ruling.winner
