"""Cross-examination as it is taught, and rulings that hear the response, on a plain case."""

from pathlib import Path

import pytest

from projections.review.report import write_report
from tests.engine.test_small_case import LIBRARY
from tests.stories import Story

RAILING = LIBRARY.load(Path(__file__).parents[1] / "cases/loose-railing.yaml")


def calling(name):
    return Story(RAILING, "okada", reading="local").go("call").say(f"We call {name}.")


def crossing():
    return Story(RAILING, "okada", reading="local").go("cross", witness="porter")


def answer_to(story, question):
    story.say(question)
    assert not story.made("object"), question
    return story.made("answer")[0], story.since[-1].text


def doubts(story):
    return [each.kind for each in story.ledger.doubts if each.witness == "porter"]


def test_a_witness_is_committed_credited_and_confronted_in_separate_turns():
    story = crossing()
    for question in (
        "Nobody ever complained to you about the railing, right?",
        "You gave a statement in this case?",
        "You signed it under oath?",
        "And you included everything important?",
    ):
        assert answer_to(story, question)[0].stance == "agrees"
    assert doubts(story) == []
    answer_to(story, 'Exhibit 1 says, "A guest told Gil Porter that the porch railing wobbles." Is that right?')
    assert doubts(story) == ["inconsistency"]


@pytest.mark.parametrize(
    ("question", "stance", "words"),
    [
        ("It says, 'I did not test the railing that spring.' Did I read that correctly?", "agrees", "did not test"),
        ("It says, 'I did test the railing that spring.' Did I read that correctly?", "disagrees", "did not test"),
        ("Paragraph 14 says you were on the porch when she fell, doesn't it?", "disagrees", "in the kitchen"),
    ],
)
def test_a_statement_is_put_by_quotation_or_by_its_own_paragraph_number(question, stance, words):
    answer, said = answer_to(crossing().say("You gave a statement in this case?"), question)
    assert (answer.stance, words in said, "Exhibit" in said) == (stance, True, False)


def test_what_the_statement_leaves_out_impeaches_and_what_it_has_does_not():
    story = crossing().say("What did you see Ms. Okada doing earlier that evening?")
    assert "ambulance" in answer_to(story, "Your statement never mentions the ambulance, does it?")[1]
    assert doubts(story) == []
    answer_to(story, "Nowhere in your statement do you mention her sitting on the railing, do you?")
    assert doubts(story) == ["omission"]


@pytest.mark.parametrize(
    ("question", "doubt"),
    [
        ("The owner of the inn is your sister, isn't she?", "bias"),
        ("You were convicted of tax fraud in 2021, correct?", "conviction"),
    ],
)
def test_credit_is_within_the_scope_of_cross_and_lessens_what_the_witness_said(question, doubt):
    story = crossing()
    before = story.standing("loose").opposition + story.standing("knew").opposition
    answer_to(story, question)
    assert doubts(story) == [doubt]
    assert story.standing("loose").opposition + story.standing("knew").opposition < before


def test_a_question_that_turns_the_testimony_round_misstates_it():
    story = crossing().say("You did not test the railing that spring, did you?")
    story.say("You testified that you tested the railing that spring, correct?")
    assert [move.ground for move in story.made("object")] == ["misstates"]


def test_memory_is_refreshed_from_the_statement():
    story = calling("Nina Okada")
    assert answer_to(story, "Would it refresh your recollection to see your statement?")[0].stance == "agrees"
    assert (
        "May 16"
        in answer_to(story, "Does your statement refresh your memory of the day you came to the Birchwood Inn?")[1]
    )


def test_an_expert_is_accepted_once_qualified_and_then_gives_the_opinion():
    story = calling("Dr. Lund").say("We tender Dr. Lund as an expert in structural engineering.")
    assert "foundation" in story.since[-1].text
    story.say("What are your qualifications?").say("We tender Dr. Lund as an expert in structural engineering.")
    assert "may give opinions" in story.since[-1].text
    said = answer_to(story, "In your expert opinion, how much weight could it hold?")[1]
    assert ("weight of a child" in said, "Exhibit" in said) == (True, False)


@pytest.mark.parametrize(
    ("response", "struck"),
    [("It's not offered for its truth, only to show that the staff had notice.", False), ("It is important.", True)],
)
def test_hearsay_in_an_unscripted_answer_is_struck_unless_the_response_is_sound(response, struck):
    story = calling("Nina Okada").say("What did the waiter tell you about the railing?")
    while story.task != "respond":
        story.say("Were you hurt?")
    story.say(response)
    assert [move.sustained for move in story.made("rule")][:1] == [struck]


def test_speculation_in_an_unscripted_answer_is_struck():
    story = calling("Nina Okada").say("Why do you think it was never fixed?")
    while story.task != "respond":
        story.say("Were you hurt?")
    story.say("She was there, Your Honor.")
    assert not [said for said in story.ledger.testimony.values() if "money" in said.text and said.status != "struck"]
    assert [move.sustained for move in story.made("rule")][:1] == [True]


def test_a_sound_objection_to_an_exhibit_succeeds_though_no_author_marked_a_defect():
    story = Story(RAILING, "okada", reading="local").go("challenge").say("No objection.")
    story.go("challenge").say("Objection. It's unsigned, and there's no foundation for it.")
    # A witness has identified it, so what is left of the objection goes to its weight.
    assert story.ledger.exhibits["sheet"].status == "weakened"
    assert "unsigned" in story.ledger.exhibits["sheet"].reason


@pytest.mark.parametrize("words", ["Nothing on redirect.", "Nothing from us, Your Honor."])
def test_nothing_on_redirect_is_understood(words):
    story = Story("trail-map", "plaintiff").go("redirect")
    assert [move.kind for move in story.read(words)] == ["rest"]


def test_a_recross_is_invited_only_after_a_question_on_redirect():
    passed = Story("trail-map", "plaintiff").go("redirect").say("Nothing further.")
    asked = Story("trail-map", "plaintiff").go("redirect").say("How long did the map take you?").say("Nothing further.")
    assert ["recross" in [turn.task for turn in each.since] for each in (passed, asked)] == [False, True]


def test_the_review_of_a_cross_gives_what_was_drawn_out_and_where_control_was_lost():
    story = crossing().say("The owner of the inn is your sister, isn't she?")
    story.say("What did you see Ms. Okada doing earlier that evening?")
    story.say("You were in the kitchen and you called the ambulance, right?").say("Nothing further.").finish()
    (porter,) = (each for each in write_report(story.hearing, "0.0").witnesses if each.name == "Gil Porter")
    assert (porter.control.questions, porter.control.leading, porter.control.one_fact) == (3, 2, 2)
    assert any("tie to a party" in each.comment for each in porter.drawn)
    lapses = {each.quote: each.better for each in porter.control.remarks}
    assert lapses["You were in the kitchen and you called the ambulance, right?"] == "You were in the kitchen?"
    assert lapses["What did you see Ms. Okada doing earlier that evening?"]
