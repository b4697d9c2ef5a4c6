"""A model's answer is held to the witness's own papers."""

from pathlib import Path

import pytest

from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.language.reader import Reader
from moot.case_library import CaseLibrary
from moot.models.testimony import checked_answer
from moot_base.errors import Refusal
from projections.playout import apply
from projections.seat_views import view_of
from projections.seats import turn_by
from tests.stories import Story

CASE = CaseLibrary(Path(__file__).parents[2] / "bench" / "rehearsals").all()["wet-aisle"]


def asked(question, reading="words"):
    story = Story(CASE, "ames", reading=reading, witness="boyd", objections=False).go("cross")
    hearing = apply(story.hearing, turn_by(story.hearing, "user", Reader(story.view, story.meaning).draft(question)))
    return view_of(hearing, "witness"), story.meaning


def ignorance(question, reading):
    view, meaning = asked(question, reading)
    return checked_answer(view, Draft("I don't know.", (m.Answer(stance="does_not_know"),), "model"), meaning)


@pytest.mark.parametrize(
    ("question", "passage", "reading"),
    [
        ("You mopped aisle four, didn't you?", "ten minutes", "words"),
        ("You had cleaned the floor shortly before the accident, hadn't you?", "ten minutes", "local"),
        ("The cone was blue, wasn't it?", "orange", "local"),
        ("Where did you put the orange cone?", "by the freezers", "local"),
    ],
)
def test_a_witness_may_not_forget_their_own_statement(question, passage, reading):
    with pytest.raises(Refusal, match=passage):
        ignorance(question, reading)


@pytest.mark.parametrize("reading", ["words", "local"])
@pytest.mark.parametrize(
    "question",
    ["Ms. Ames was wearing high heels, wasn't she?", "How did she fall?", "Who else was in aisle four?"],
)
def test_a_witness_need_not_know_what_their_statement_leaves_out(question, reading):
    assert ignorance(question, reading).moves[0].stance == "does_not_know"
