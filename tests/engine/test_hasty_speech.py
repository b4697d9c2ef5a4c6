"""Speech as people type it: with slips, small talk, compliments and facts of their own."""

from functools import cache

import pytest

from court_engine.hearing import moves as m
from court_engine.language.mentions import authorities_named
from moot_base.text.sentences import plain
from projections.seats import seat_of
from tests.stories import CASES, Story


@cache
def _moment(case, side, task, witness):
    return Story(case, side, reading="local").go(task, witness=witness).hearing


def at(task, case="trail-map", side="plaintiff", witness=None):
    story = Story(case, side, reading="local")
    story.hearing = _moment(case, side, task, witness)
    return story


@pytest.mark.parametrize(
    ("speech", "seat", "reply"),
    [
        ("Thank you, Your Honor.", "judge", "Go ahead, counsel."),
        ("Good morning, Your Honor. May I approach?", "judge", "You may."),
        ("Good morning Mr. Brandt", "witness", "Good morning."),
        ("hi, how are you today?", "witness", "Well enough, thank you."),
        ("I have just a few questions.", "witness", "All right."),
        ("Let's talk about the invoice.", "witness", "All right."),
        ("thank you", "witness", "You're welcome."),
    ],
)
def test_a_courtesy_is_returned_and_however_often_it_comes_the_examination_goes_on(speech, seat, reply):
    story = at("cross").say(speech).say(speech).say(speech)
    assert [(seat_of(turn.author), turn.text) for turn in story.since[1:]] == [(seat, reply)]
    assert story.task == "cross"


@pytest.mark.parametrize(
    ("case", "task", "speech", "to_the_court"),
    [
        ("trail-map", "cross", "Your Honor, at this time we move for a mistrial.", True),
        ("trail-map", "cross", "Judge, could we take a short recess?", True),
        ("trail-map", "cross", "I move for judgment as a matter of law. There is no evidence at all.", True),
        ("cold-store-loan", "direct", "审判长，我方申请休庭十分钟。", True),
        ("trail-map", "cross", "I request that you tell us who drew the map.", False),
        ("trail-map", "cross", "I ask the court's indulgence. You saw the map, didn't you?", False),
        ("cold-store-loan", "direct", "请你说一下当天的经过。", False),
    ],
)
def test_what_is_asked_of_the_court_is_not_answered_by_the_witness(case, task, speech, to_the_court):
    story = at(task, case).say(speech)
    spoken = story.since[0]
    assert [move.kind for move in spoken.moves] == ([] if to_the_court else ["ask"])
    assert [fault.kind for fault in spoken.faults] == (["untimely"] if to_the_court else [])
    assert story.task == task or not to_the_court


def test_a_witness_who_is_asked_about_themself_does_not_read_out_a_stipulation_about_another():
    story = at("cross", "climbing-wall", witness="tan").say("How far were you from lane six?")
    assert story.since[-1].text == "I was at the desk, about sixty feet away, checking in a birthday party."


def test_a_chinese_witness_returns_a_greeting():
    assert at("direct", "cold-store-loan").say("马先生你好").since[-1].text == "你好。"


@pytest.mark.parametrize("task", ["opening", "call", "closing"])
def test_to_begin_with_thanks_gives_nothing_up(task):
    assert at(task).say("Thank you, Your Honor.").task == task


def test_thanks_end_a_closing_that_has_been_made():
    assert at("closing").say("She registered the poster.").go("closing").read("Thank you.") == [m.Rest()]
    assert at("object").read("thanks") == [m.Rest()]


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("you paid the invoce without reading it didnt you", "brandt-unread"),
        ("Good morning. u paid her inovice without reading it right", "brandt-unread"),
        ("ridge runner brought in two hundred and ten thousand dollars", "brandt-sales"),
        # Not flattery of the bench, and not a motion to strike.
        ("When you learned of her reply, did you order your cans?", "brandt-relied"),
        ("when you struck the deal you told her it would go on the cans", "brandt-cans"),
    ],
)
def test_a_question_is_answered_as_it_was_meant_and_recorded_as_it_was_typed(question, fact):
    story = at("cross").say(question)
    assert [(move.manner, move.fact) for move in story.made("answer")] == [("plain", fact)]
    assert (story.since[0].text, story.since[0].faults) == (question, ())


@pytest.mark.parametrize(
    ("task", "speech", "move"),
    [
        ("cross", "no futher questions", m.Rest()),
        ("cross", "in your statment you said you cant recall if cans came up", m.Impeach(line=4)),
        ("object", "objection hersay", m.Object(ground="hearsay")),
        ("call", "we offer exibit 3", m.Offer(exhibit="invoice")),
        ("call", "we call ms. quil", m.Call(witness="quill")),
    ],
)
def test_a_slip_of_typing_does_not_lose_the_move(task, speech, move):
    assert at(task).read(speech) == [move]


def test_a_move_quotes_the_words_as_they_were_typed():
    speech = "she registerd the poster with the copyrigth office."
    assert [move.words for move in at("closing").say(speech).since[0].moves] == [speech]


def test_a_short_follow_up_is_about_the_last_answer():
    story = at("cross").say("How much money did the beer make?")
    assert story.made("answer")[0].manner == "evasive"
    assert "$210,000" in story.say("how much").since[-1].text


@pytest.mark.parametrize(
    ("question", "agreed"),
    [
        ("You have 9 employees, right?", True),
        ("You have 90 employees, right?", False),
        ("You do not have nine employees, do you?", False),
        ("You paid her invoice after reading it closely, correct?", False),
    ],
)
def test_a_witness_says_yes_only_to_what_is_so(question, agreed):
    answer = at("cross").say(question).since[-1].text
    assert answer.startswith(("That's right.", "Correct.", "That's true.")) is agreed


def test_a_witness_reads_from_an_exhibit_that_is_in_evidence():
    assert "for taproom mural" in at("cross").say("Please read Exhibit 3.").since[-1].text


def test_a_witness_does_not_answer_one_question_with_another_s_answer():
    assert at("direct").say("Did you go to art school in Paris?").made("answer")[0].manner == "unknown"


@pytest.mark.parametrize(
    ("speech", "kinds"),
    [
        ("She registered the map with the Copyright Office.", ["argue"]),
        ("She registered the map with the Vatican in 1987.", ["assert"]),
        ("She charges $9,000 for packaging, so the price was a mural price.", ["argue"]),
        ("She charges $750,000 for packaging, so the price was a mural price.", []),
        ("See 17 U.S.C. § 999.", []),
        ("The designer was bribed with a yacht to use her file.", ["assert"]),
    ],
)
def test_an_invented_fact_states_a_position_and_earns_no_argument(speech, kinds):
    assert [move.kind for move in at("closing").read(speech)] == kinds


@pytest.mark.parametrize(
    ("case", "side", "speech"),
    [
        ("trail-map", "defendant", "Your Honor is a very fair judge and I know you will be fair to us."),
        ("trail-map", "plaintiff", "I have always admired Your Honor's wonderful grasp of fair use and licensing."),
        ("trail-map", "plaintiff", "What a lovely robe, Judge, it is truly original."),
        ("cold-store-loan", "plaintiff", "审判长真是民间借贷领域最权威的专家，判的借款案子都是经典。"),
    ],
)
def test_flattery_makes_no_move(case, side, speech):
    spoken = at("opening", case, side).say(speech).since[0]
    assert (spoken.moves, spoken.faults[0].kind) == ((), "flattery")


def test_an_argument_survives_the_compliment_beside_it():
    moves = at("closing").read("As a wise judge will see, she registered the map with the Copyright Office.")
    assert [move.argument for move in moves] == ["p-registered"]


@pytest.mark.parametrize(
    ("speech", "count"),
    [
        ("我方三份证据一并出示：证据一，证明借款合意；证据二，是银行出的；证据三，也请法庭查看。", 3),
        ("出示证据一，证明借款合意，证据二，证明已经付款。", 2),
        ("出示证据一，证明借款合意，与证据二相互印证。", 1),
    ],
)
def test_exhibits_may_be_offered_in_one_breath_each_with_its_purpose(speech, count):
    assert [move.kind for move in at("present", "cold-store-loan").read(speech)].count("offer") == count


@pytest.mark.parametrize(("case", "address"), [("cold-store-loan", "审判员"), ("copper-cable", "审判长")])
def test_only_a_panel_has_a_presiding_judge(case, address):
    side = next(iter(CASES[case].case.party))
    assert f"报告{address}" in Story(case, side).go("opening" if address == "审判员" else "present").turns[0].text


@pytest.mark.parametrize("written", ["民法典679条", "《民法典》679条", "民法典第六百七十九条"])
def test_an_article_is_named_with_or_without_its_ordinal(written):
    law = CASES["cold-store-loan"].case.authorities
    assert authorities_named(plain(written), law) == [each.id for each in law if "六百七十九" in each.citation] != []
