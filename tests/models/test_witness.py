"""A model's answer is held to the witness's own papers."""

from pathlib import Path

import pytest

from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.language.reader import Reader
from moot.case_library import CaseLibrary
from moot.models.speech import checked_speech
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


def said(question, text, stance, *passages):
    view, meaning = asked(question, "local")
    return checked_answer(view, Draft(text, (m.Answer(stance=stance, passages=passages),), "model"), meaning).moves[0]


def test_the_record_follows_an_answers_words_where_its_labels_say_otherwise():
    mopped = "I mopped aisle four ten minutes before Ms. Ames fell."
    assert said("You mopped two hours before she fell, right?", mopped, "agrees", "boyd:1.1").stance == "disagrees"
    cone = "That's right. I put an orange cone by the freezers, at the far end of the aisle."
    assert said("The cone was by the freezers, wasn't it?", cone, "agrees", "boyd:4.1").passages == ("boyd:2.1",)


@pytest.mark.parametrize("stance", ["agrees", "tells", "does_not_know"])
def test_no_label_lets_a_witness_adopt_what_their_papers_lack(stance):
    with pytest.raises(Refusal, match="do not say that"):
        said("Ms. Ames was wearing high heels, wasn't she?", "Ms. Ames was wearing high heels.", stance)


def test_citing_every_passage_does_not_found_a_yes_to_something_new():
    question, text = "Your manager had warned you twice about wet floors, hadn't she?", "She did warn me twice, yes."
    with pytest.raises(Refusal, match="do not say that"):
        said(question, text, "agrees", "boyd:1.1", "boyd:2.1", "boyd:3.1", "boyd:4.1")


def test_a_closing_that_names_no_move_is_read_for_its_points_and_concedes_nothing():
    story = Story(CASE, "ames").go("closing")
    text = 'We concede that there was a warning. Exhibit 1 says, "The floor is wet and no sign is in view."'
    draft = checked_speech(story.view, Draft(text, brain="model"), story.meaning, last_try=True)
    kinds = [move.kind for move in draft.moves]
    assert (kinds[-1], "concede" in kinds, len(kinds) > 1) == ("rest", False, True)
