"""Redirect by counsel played by rules, the user's recross, and the question that should not have been asked."""

import pytest

from bench import proof
from projections.review.report import write_report
from tests.engine.test_cross import crossing
from tests.engine.test_small_case import LIBRARY
from tests.stories import Story

FILE = proof.TUNING / "icy-steps.yaml"
STEPS = LIBRARY.load(FILE)
ICICLES = "You had noticed icicles hanging over the back door in January, hadn't you?"


def crossing_haas():
    return Story(STEPS, "okafor", reading="local").go("cross", witness="haas")


def redirected(story):
    return [turn for turn in story.since if turn.task == "redirect" and turn.moves[0].kind == "ask"]


def test_a_cross_that_does_damage_draws_a_redirect_and_then_a_recross():
    admission = {"from": "I never repaired the gutter", "to": "I knew that ice formed on the back steps. I did nothing"}
    story = Story(proof.load(FILE, [admission]), "okafor", reading="local").go("cross", witness="haas")
    story.say("You knew that ice formed on the back steps, didn't you?").say("Nothing further.")
    (asked,) = redirected(story)
    assert story.task == "object"
    story.pass_()
    assert "would not approve the cost" in story.since[0].text
    assert story.task == "recross"
    story.say(ICICLES)
    assert story.made("answer")[0].stance == "agrees"
    assert story.ledger.has(story.made("answer")[0].passages[0])
    story.say("Nothing further.")
    assert not redirected(story)
    assert asked.side == "linden"


@pytest.mark.parametrize("question", ["You are the superintendent, aren't you?", "You own a parrot, don't you?"])
def test_a_cross_that_does_no_damage_draws_no_redirect(question):
    story = crossing_haas().say(question)
    story.go("cross").say("Nothing further.")
    assert not redirected(story)
    assert story.task != "recross"


def lapses(*questions):
    story = crossing()
    for question in questions:
        story.say(question)
    story.say("Nothing further.").finish()
    (porter,) = (each for each in write_report(story.hearing, "0.0").witnesses if each.witness == "porter")
    return {each.quote: each.comment for each in porter.control.remarks}


SISTER, WHY = (
    "The owner of the inn is your sister, isn't she?",
    "So somebody did complain to you about the railing, didn't they?",
)


def test_letting_the_witness_tell_their_story_after_the_point_is_made_is_one_question_too_many():
    assert lapses(SISTER, WHY)[WHY].startswith("One question too many")


def test_a_harmful_answer_before_the_point_is_made_is_not_one_too_many():
    assert not lapses(WHY, SISTER)[WHY].startswith("One question too many")


def test_committing_a_witness_in_order_to_confront_them_is_no_lapse():
    confront = 'Exhibit 1 says, "A guest told Gil Porter that the porch railing wobbles." Is that right?'
    assert lapses(SISTER, "Nobody ever complained to you about the railing, right?", confront) == {}
