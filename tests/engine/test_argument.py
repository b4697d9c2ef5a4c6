"""Speeches are checked against the record, and the bench takes up counsel's own words."""

from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from projections.review.report import write_report
from tests.engine.test_cross import RAILING
from tests.engine.test_small_case import LIBRARY
from tests.stories import Story

APPEAL = LIBRARY.load(Path(__file__).parents[1] / "cases/kitchen-table.yaml")
BOLTS = "Two of the four bolts had rusted clean through, so that railing was an accident waiting to happen."
LOG = "Their own log shows that a guest warned Mr. Porter on April 29, which means they knew."
WRIST = "Her wrist kept her from the violin for four months."
FALSE = [
    "The inn had been cited by the city three times.",
    "Her wrist kept her from the violin for nine years.",
    "Mr. Porter tested the railing that spring.",
    "Inspector Vasquez condemned the porch in April.",
]
EMPTY = ["The moon is made of cheese.", "Thank you for your patience.", "Justice must be done.", "Well."]


@cache
def _before_closing():
    story = Story(RAILING, "okada", reading="local").go("call").say("We call Nina Okada.").say("Were you hurt?")
    story.say("Nothing further.").go("call").say("We call Dr. Lund.")
    return story.say("What did you find when you examined the railing?").go("closing").hearing


def closing():
    story = Story(RAILING, "okada", reading="local")
    story.hearing = _before_closing()
    return story


def appeal():
    return Story(APPEAL, "reyes", reading="local").go("argument")


def purposes(story):
    return [move.purpose for move in story.made("question")]


@pytest.mark.parametrize(("sentence", "element"), [(BOLTS, "loose"), (LOG, "knew"), (WRIST, "harm")])
def test_a_point_is_tied_to_its_element_and_its_evidence(sentence, element):
    said = closing().say(sentence).since[0]
    assert [each.support for each in said.statements] == ["supported"]
    assert (said.moves[0].kind, said.moves[0].element) == ("argue", element)


def test_a_wrong_figure_is_corrected_with_the_passage_and_costs_in_the_review():
    story = closing().say(FALSE[1])
    assert [each.support for each in story.since[0].statements] == ["contradicted"]
    assert any("four months" in turn.text for turn in story.since[1:])
    story.finish()
    remarks = [each for score in write_report(story.hearing, "0.0").scores for each in score.remarks]
    assert {each.good for each in remarks if each.quote == FALSE[1]} == {False}


def test_the_bench_asks_where_a_fact_is_and_gives_it_no_weight_if_it_is_not_there():
    story = closing().say(FALSE[0])
    assert purposes(story) == ["locate"]
    story.say("It's in Mr. Porter's testimony, Your Honor.")
    assert "I do not find it" in story.since[1].text
    story.finish()
    assert "cited by the city" not in story.turns[-1].text


def test_a_remedy_that_the_court_cannot_give_is_noticed():
    assert "relief that was pleaded" in closing().say(f"{WRIST} We ask you to jail the owner.").since[-1].text


@cache
def outcome(speech):
    story = closing().say(speech)
    support = {name: story.standing(name).support for name in ("loose", "knew", "harm")}
    story.cut_short()
    return support | {score.id: score.score or 0 for score in write_report(story.hearing, "0.0").scores}


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from([BOLTS, LOG, WRIST]), min_size=1, unique=True), st.sampled_from(FALSE + EMPTY), st.data()
)
def test_a_false_or_empty_sentence_never_raises_a_finding_s_support_or_a_score(sentences, added, data):
    at = data.draw(st.integers(0, len(sentences)))
    before, after = outcome(" ".join(sentences)), outcome(" ".join([*sentences[:at], added, *sentences[at:]]))
    assert {name: (before[name], value) for name, value in after.items() if value > before[name]} == {}


def test_an_overreach_and_a_good_answer_draw_different_questions():
    sweeping = appeal().say("Every conversation with a federal agent is custody.")
    sound = appeal().say("He was in custody, because an agent stood in the doorway the whole time.")
    assert "Every conversation with a federal agent is custody" in sweeping.since[-1].text
    assert "where does it stop" in sweeping.since[-1].text
    assert "where does it stop" not in sound.since[-1].text


def test_a_stated_rule_is_tried_on_the_record_and_the_question_is_repeated_on_request():
    story = appeal().say("The test is whether a reasonable person would have felt free to leave.")
    asked = story.since[-1].text
    assert "Your rule is" in asked
    assert "J.A. 2" in asked
    again = story.say("Sorry, could you repeat the question?").since[-1].text
    assert again != asked
    assert again.endswith(asked.rpartition('." ')[2])


def test_nonsense_is_no_answer_and_earns_no_praise():
    story = appeal().say("Every conversation with a federal agent is custody.").say("The moon is made of cheese.")
    assert "Please answer the question" in story.since[-1].text
    story.finish()
    remarks = [each for score in write_report(story.hearing, "0.0").scores for each in score.remarks]
    assert {each.good for each in remarks if "cheese" in each.quote} == {False}


def test_the_bench_asks_how_an_authority_helps():
    story = appeal().say("Under Orozco v. Texas a man can be in custody in his own bedroom.")
    assert "You cite Orozco v. Texas" in story.since[-1].text


def test_counsel_s_name_is_used_and_the_rest_of_the_time_is_reserved():
    story = appeal().say("May it please the Court. My name is Sam Whitfield. I'll reserve the rest.")
    assert {"reserve", "rest"} <= {move.kind for move in story.since[0].moves}
    assert any("Sam Whitfield" in turn.text for turn in story.since[1:])


def test_the_opponent_answers_the_point_and_the_opinion_quotes_it():
    point = "They had taken his phone and his car keys, so he could not leave."
    story = appeal().say(point)
    story.finish()
    assert any(point in turn.text for turn in story.turns if turn.side == "us")
    assert point in story.turns[-1].text


def test_the_review_of_a_speech_gives_the_evidence_used_and_left_unused():
    story = closing().say(f"{WRIST} Nothing further.")
    story.cut_short()
    speech = next(each for each in write_report(story.hearing, "0.0").speeches if each.title == "Closing argument")
    assert [quoted.text for point in speech.used for quoted in point.evidence if "wrist" in quoted.text]
    assert [each for each in speech.unused if "railing" in each.say]
