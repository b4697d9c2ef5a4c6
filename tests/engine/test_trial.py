"""Witnesses, exhibits, objections and motions in a U.S. trial."""

import pytest

from court_engine.hearing import moves as m
from projections.seats import next_seat
from tests.stories import CASES, Story

QUESTIONS = {
    "relevance": "What is your favorite restaurant?",
    "prejudice": "Describe, in gruesome detail, how you wept.",
    "leading": "You drew the map by hand, didn't you?",
    "hearsay": "What did your neighbor tell you about the beer?",
    "knowledge": "What happened at the brewery after you left?",
    "speculation": "What was Brandt thinking that day?",
    "expert": "In your professional opinion, how long does the ink on a can last?",
    "legal_conclusion": "Is this fair use?",
    "foundation": "Please read Exhibit 3 aloud.",
    "character": "Is Brandt the kind of person who cheats artists?",
    "best_evidence": "What did the cider contract say?",
    "argumentative": "Do you expect the Court to believe such nonsense?",
    "compound": "Where were you then? Was it raining?",
    "bolstering": "Are you an honest person?",
    "narrative": "Tell us everything that happened.",
    "protected": "Did Brandt offer you a settlement?",
}


def direct():
    return Story("trail-map", "plaintiff").go("direct", witness="quill")


def test_the_table_of_objections_is_all_open():
    tried_elsewhere = {"scope", "repeated", "form", "misstates", "conviction", "extrapolation"}
    assert {*QUESTIONS, *tried_elsewhere} == set(CASES["trail-map"].procedure.question_grounds)


@pytest.mark.parametrize("ground", QUESTIONS)
def test_an_improper_question_draws_its_objection_and_goes_unanswered(ground):
    story = direct().say(QUESTIONS[ground])
    assert [move.ground for move in story.made("object")] == [ground]
    story.say("The question is proper.")
    assert [move.sustained for move in story.made("rule")] == [True]
    assert not story.made("answer")


def test_asking_again_what_was_answered_draws_an_objection():
    story = direct().say("How did you create the map?").say("And how did you create that map?")
    assert [move.ground for move in story.made("object")] == ["repeated"]


def test_a_cross_that_leaves_the_direct_draws_an_objection():
    story = (
        Story("trail-map", "defendant")
        .go("cross", witness="marsh")
        .say("When were five cents given to the trail charity?")
    )
    assert [move.ground for move in story.made("object")] == ["scope"]


def test_a_witness_answers_in_other_words_and_invents_nothing():
    story = direct().say("What's your line of work?")
    assert [move.fact for move in story.made("answer")] == ["quill-intro"]
    assert story.say("Which train did you take to the courthouse this work day?").made("answer")[0].manner == "unknown"


def test_an_exhibit_needs_its_foundation_and_can_be_offered_again_once_it_has_one():
    story = direct().say("We offer Exhibit 2.").say("It is her poster, Your Honor.")
    assert story.ledger.exhibits["comparison"].status == "excluded"
    story.say("Do you recognize Exhibit 2?").say("I move it into evidence.")
    assert story.ledger.exhibits["comparison"].status == "admitted"


@pytest.mark.parametrize(
    ("response", "heard"), [("It's a statement of a party opponent.", True), ("It's important.", False)]
)
def test_hearsay_comes_in_only_on_the_right_exception(response, heard):
    story = Story("trail-map", "plaintiff").go("direct", witness="marsh")
    story.say("What did Mr. Brandt say when you asked about the rights?").say(response)
    assert bool(story.made("answer")) is heard


def hearsay_pending():
    return Story("trail-map", "defendant").go("object", when=lambda story: "printer" in story.turns[-1].text)


def test_the_user_has_a_moment_to_object_and_a_sustained_objection_keeps_the_answer_out():
    story = hearsay_pending()
    fact = story.record.sitting.asked[-1].topic
    assert not story.say("Objection, hearsay.").ledger.has(fact)
    assert hearsay_pending().pass_().ledger.has(fact)
    assert hearsay_pending().say("Objection, leading.").ledger.has(fact)


def test_letting_a_question_pass_leaves_nothing_on_the_record():
    assert hearsay_pending().pass_().since[0].author.role == "witness"


def test_an_objection_without_a_ground_is_asked_for_one():
    story = hearsay_pending().say("Objection!")
    assert (story.since[-1].author.role, story.task) == ("judge", "object")


def test_an_answer_already_given_can_be_struck():
    story = hearsay_pending()
    fact = story.record.sitting.asked[-1].topic
    story.pass_().say("Move to strike that as hearsay.")
    assert story.ledger.testimony[fact].status == "struck"


def test_a_hostile_witness_dodges_an_open_question_and_not_a_leading_one():
    def answer(question):
        return Story("trail-map", "defendant").go("cross", witness="quill").say(question).made("answer")[0]

    dodged = answer("What did you do after you saw the cans at the launch party?")
    pinned = answer("You went to the launch party and didn't complain for eleven weeks, right?")
    assert (dodged.manner, pinned.manner, dodged.fact) == ("evasive", "plain", pinned.fact)


@pytest.mark.parametrize(
    ("question", "manner"),
    [
        ("Line 8 of your statement says otherwise, doesn't it?", "impeached"),
        ("In your sworn statement you wrote that you opened both pictures, correct?", "impeached"),
        ("Look at line 5 of your statement. You wrote that?", "plain"),
    ],
)
def test_only_the_contradicting_line_impeaches(question, manner):
    story = Story("trail-map", "defendant").go("cross", witness="quill").say(question)
    assert story.made("answer")[0].manner == manner
    assert any(said.status == "impeached" for said in story.ledger.testimony.values()) is (manner == "impeached")


@pytest.mark.parametrize(
    ("case", "side", "title"), [("trail-map", "plaintiff", "52(c)"), ("greenhouse-deposit", "government", "ACQUITTAL")]
)
def test_resting_with_no_evidence_loses_on_a_motion(case, side, title):
    story = Story(case, side).go("oppose", passing=True).pass_()
    assert story.record.ruling.winner == "defendant"
    assert "defense_case" not in {turn.stage for turn in story.turns}
    assert title in story.turns[-1].text


def test_a_motion_fails_where_there_is_evidence_on_every_element():
    story = Story("greenhouse-deposit", "defendant").go("motion").say("We move for acquittal under Rule 29.")
    assert [move.granted for move in story.made("rule_motion")] == [False]


def test_it_is_refused_to_speak_out_of_turn_or_to_do_two_things_at_once():
    assert Story("trail-map", "plaintiff").refusal(m.Rest()).code == "out_of_turn"
    assert direct().refusal(m.Ask(), m.Offer(exhibit="invoice")).code == "one_at_a_time"


@pytest.mark.parametrize(("drill", "tasks"), [("cross", {"cross"}), ("objections", {"object", "challenge"})])
def test_a_drill_gives_the_user_only_its_own_turns(drill, tasks):
    story, met = Story("trail-map", "plaintiff", drill=drill), set()
    while story.task:
        met |= {story.task} if next_seat(story.hearing) == "user" else set()
        story.pass_() if next_seat(story.hearing) == "user" else story.delegate()
    assert met == tasks


@pytest.mark.parametrize(
    ("side", "ending"), [("government", "Sentence will be imposed"), ("defendant", "is discharged")]
)
def test_a_verdict_is_given_once(side, ending):
    story = Story("greenhouse-deposit", side, difficulty="easy")
    assert story.finish().winner == side
    verdict = story.turns[-1].text.partition("\n\nVERDICT")[2]
    assert (verdict.lower().count("guilty"), ending in verdict) == (1, True)
