"""Things that people have typed, with what they must and must not be taken to mean. A bug adds a row."""

import pytest

from court_engine.hearing import moves as m
from tests.stories import Story


@pytest.mark.parametrize(
    ("case", "side", "speech", "conceded"),
    [
        # One fact is not the element.
        ("greenhouse-deposit", "defendant", "We agree Mr. Dray intended to use the money for steel.", []),
        ("night-dispatch", "defendant", "We agree that Ms. Osei worked forty hours a week, and no more.", []),
        ("cold-store-loan", "plaintiff", "原告认可收到被告转来的8万元，但那是箱款。", []),
        ("old-guarantee", "defendant", "承认签名是真的，可不是承认我个人作了担保。", []),
        # Nor is counsel's own version of it.
        ("trail-map", "plaintiff", "We agree that she licensed the map for the taproom wall, but not for cans.", []),
        ("old-guarantee", "defendant", "被告认可保证期间是六个月。", []),
        # A refusal to concede, and the other side's concession.
        ("trail-map", "defendant", "We do not admit that we copied her artwork.", []),
        ("cold-store-loan", "plaintiff", "被告已经承认借款已经实际交付。", []),
        ("night-dispatch", "defendant", "Change one setting and eight hours drops to 5.1.", []),
        # Plain concessions.
        ("trail-map", "defendant", "We don't dispute ownership.", ["valid"]),
        ("trail-map", "defendant", "We accept that her copyright in the map is valid.", ["valid"]),
        ("trail-map", "defendant", "Willfulness is conceded, Your Honor.", ["willful"]),
        ("greenhouse-deposit", "defendant", "We concede that Dray acted with intent to defraud.", ["intent"]),
        ("cold-store-loan", "defendant", "我方承认借款已经实际交付，但没有约定利息。", ["delivered"]),
    ],
)
def test_only_the_whole_element_is_ever_conceded(case, side, speech, conceded):
    by_words, local = (Story(case, side, reading=each).go("opening").read(speech) for each in ("words", "local"))
    assert [move.element for move in local if move.kind == "concede"] == conceded
    assert [move.element for move in by_words if move.kind == "concede"] in (conceded, [])


def test_going_back_on_a_concession_is_answered():
    story = Story("cold-store-loan", "defendant", reading="local").go("opening").say("我方承认借款已经实际交付。")
    assert [move.fault for move in story.say("有异议，借款没有实际交付。").made("admonish")] == ["resiling"]


@pytest.mark.parametrize(
    ("speech", "move"),
    [
        ("愿意调解，我们最多出15万，36万不可能。", m.Mediate(amount=150_000)),
        ("愿意调解，但绝不接受36万。", m.Mediate()),
        ("调解就算了吧。", m.Rest()),
        ("可以给18万5。", m.Mediate(amount=185_000)),
        ("2025年底前支付120,000元。", m.Mediate(amount=120_000, terms="2025年底前支付")),
    ],
)
def test_a_sum_that_is_refused_is_not_an_offer(speech, move):
    assert Story("cold-store-loan", "defendant").go("mediation", passing=True).read(speech) == [move]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Please introduce yourself to the court.", "freelance illustrator"),
        ("Please state your name for the record.", "Nora Quill"),
        ("I'm showing you what's been marked as Exhibit 1. Do you recognize it?", "Exhibit 1 is"),
        ("Did you register the copyright?", "registered"),
        ("May I approach the witness, Your Honor?", "You may."),
    ],
)
def test_the_routine_of_a_direct_examination_works(question, reply):
    story = Story("trail-map", "plaintiff").go("direct", witness="quill").say(question)
    assert reply in story.since[-1].text
    assert story.task == "direct"


def test_the_assistant_does_not_walk_its_own_witness_into_an_impeachment():
    story = Story("trail-map", "plaintiff").go("closing")
    assert not [said for said in story.ledger.testimony.values() if said.side == "plaintiff" and said.status != "in"]


def test_declining_to_object_is_not_an_objection():
    assert Story("trail-map", "defendant").go("object").read("I don't object, though it's leading.") == [m.Rest()]


def test_invisible_characters_are_not_speech():
    assert Story("trail-map", "plaintiff").go("opening").refusal(text="\u200b \ufeff").code == "empty_speech"
