"""A jury trial from a mock-trial packet, in the words that a student would use."""

import pytest

from court_engine.language.argument.points import PointReader
from court_engine.language.particulars import compare
from court_engine.language.stating import clause_like
from court_engine.proof.balance import is_stipulated
from projections.playout import until_user
from projections.review.report import write_report
from tests.engine.test_witness import LIBRARY, answer, on_cross
from tests.stories import Story

CRASH = LIBRARY.parse(
    "crash.yaml",
    """
format: moot-case/2
id: crash
title: Delgado v. Northgate Freight
procedure: us-civil-jury
event_date: 2024-10-14
hearing_date: 2025-09-15
parties:
  - {id: delgado, name: Marisol Delgado, role: plaintiff, pleading: The truck turned across the bike lane.}
  - {id: northgate, name: Northgate Freight, role: defendant, pleading: She rode without a light.}
claims:
  - id: negligence
    title: Negligence
    by: delgado
    elements:
      - {id: duty, statement: Northgate Freight owed Marisol Delgado a duty of ordinary care}
      - {id: breach, statement: The driver failed to use ordinary care}
      - {id: cause, statement: The driver's failure caused the collision}
      - {id: harm, statement: Marisol Delgado suffered damages}
  - id: release
    title: Release
    by: northgate
    defeats: [negligence]
    elements:
      - {id: signed, statement: A release was signed}
      - {id: notarized, statement: The release was notarized}
agreed:
  - Northgate Freight owed Marisol Delgado a duty of ordinary care.
  - Northgate Freight employed Curtis Wray as a driver.
exhibits:
  - id: log
    label: Exhibit 1
    party: delgado
    title: Tablet Log
    text: The screen was touched at 6:58:02 p.m. Hard braking was recorded at 6:58:05 p.m.
    stipulated: true
  - {id: rules, label: Exhibit 2, party: delgado, title: Driver Handbook, text: Drivers must signal before any turn.}
witnesses:
  - id: delgado
    name: Marisol Delgado
    party: delgado
    statement:
      - My headlight was not on. The battery had died that morning. It was still light enough to read the street signs.
      - Curtis Wray was a stranger to me. I recognized him by his limp. He was about 120 feet away and it was raining.
      - I broke my wrist. My medical bills came to $41,200. I went to bed at 11 p.m. because I had an early shift.
  - id: wray
    name: Curtis Wray
    party: northgate
    statement:
      - I was forty minutes behind schedule. Drivers lose a $200 bonus if they finish late more than twice in a month,
        and I had already been late twice.
      - I calculated my speed by timing the blocks. The truck was traveling about eighteen miles an hour.
      - I found a receipt and $1,900 in cash in the cab. I phoned only two of the four dispatchers.
      - I checked my right mirror. I told her I was sorry. I do not remember saying anything about my next stop.
""",
)


@pytest.fixture(scope="module")
def meaning():
    return on_cross("en").meaning


def examining(witness, meaning=None, *, objections=False):
    story = Story(CRASH, "delgado", witness=witness, objections=objections)
    story.hearing = until_user(story.hearing)
    story.meaning = meaning or story.meaning
    return story


@pytest.mark.parametrize(
    ("witness", "questions", "words"),
    [
        ("delgado", ["Why wasn't your headlight on?"], "battery"),
        ("delgado", ["Was your headlight on?", "Why not?"], "battery"),
        ("wray", ["How did you come up with eighteen miles an hour?"], "timing the blocks"),
        ("delgado", ["How do you know Mr. Wray?"], "stranger"),
        ("delgado", ["Do you recognize Exhibit 1?", "How did you recognize him?"], "limp"),
    ],
)
def test_a_why_or_a_how_gets_the_sentence_that_explains(meaning, witness, questions, words):
    assert words in answer(examining(witness, meaning), *questions)[1]


@pytest.mark.parametrize(
    ("witness", "question", "stances"),
    [
        ("wray", "You'd already been late twice that month, hadn't you?", {"agrees"}),
        ("wray", "You'd already been late five times, hadn't you?", {"disagrees"}),
        ("wray", "You told her you were looking at your next stop, didn't you?", {"does_not_know"}),
        ("wray", "But you found only $1,900.", {"agrees"}),
        ("delgado", "You can't tell this jury who loaded the truck, can you?", {"agrees"}),
        ("wray", "You found only $900.", {"disagrees"}),
        ("delgado", "You were more than a hundred feet away?", {"agrees"}),
        ("delgado", "You were ten feet away?", {"disagrees"}),
        ("delgado", "You were asleep at 11:42?", {"agrees", "tells", "does_not_know"}),
    ],
)
def test_a_witness_says_no_only_to_what_their_statement_denies(meaning, witness, question, stances):
    assert answer(examining(witness, meaning), question)[0].stance in stances


@pytest.mark.parametrize(
    ("witness", "questions"),
    [
        ("delgado", ["What injuries did you suffer?"]),
        ("delgado", ["What were your medical bills?"]),
        ("delgado", ["How has your wrist changed your life since the accident?"]),
        ("delgado", ["Did you hear anyone sound a horn on the street?"]),
        ("wray", ["You looked in the mirror only once, correct?"]),
        ("wray", ["After the accident you stopped the truck, right?"]),
        ("wray", ["I'm handing you Exhibit 2. That's the driver handbook, isn't it?"]),
        ("wray", ["You checked your mirror?", "Why did you check your mirror?"]),
    ],
)
def test_an_ordinary_question_draws_no_objection(witness, questions):
    story = examining(witness, objections=True)
    for question in questions:
        assert not story.say(question).made("object")


@pytest.mark.parametrize(("speaker", "sustained"), [("the driver", False), ("Mr. Wray", False), ("the clerk", True)])
def test_the_words_of_one_who_is_agreed_to_be_their_employee_come_in(speaker, sustained):
    story = examining("delgado", objections=True).say(f"What did {speaker} say about the truck?")
    story.say("It is a statement of a party opponent's employee, Your Honor.")
    assert [each.sustained for each in story.made("rule")] == [sustained]


@pytest.mark.parametrize(
    ("sentence", "true"),
    [
        ("Wray was forty minutes behind schedule and had already been late twice that month.", True),
        ("Wray was forty minutes behind schedule and had already been late five times.", False),
        ("The screen was touched at 6:58:02, and hard braking was recorded three seconds later.", True),
    ],
)
def test_a_sentence_of_two_facts_is_borne_out_if_each_is(meaning, sentence, true):
    view = Story(CRASH, "delgado").go("opening").view
    assert (PointReader(view, meaning).check(sentence)[0].support == "supported") == true


@pytest.mark.parametrize(
    ("sentence", "marked_not"),
    [
        ("Wray never phoned two of the dispatchers.", "contradicted"),
        ("They have to prove it was her fault, and they haven't.", "unsupported"),
        ("Not one witness saw Marisol Delgado swerve into traffic.", "unsupported"),
    ],
)
def test_fair_argument_draws_no_rebuke(meaning, sentence, marked_not):
    view = Story(CRASH, "delgado").go("opening").view
    assert PointReader(view, meaning).check(sentence)[0].support != marked_not


def test_a_clause_is_matched_by_the_value_of_its_figures_and_not_their_words():
    said = "He was about 120 feet away and it was raining."
    assert clause_like("I was more than a hundred feet away.", said, "en") == "He was about 120 feet away."
    assert clause_like("I was ten feet away.", said, "en") is None


def test_a_time_is_compared_to_the_second_where_both_give_one():
    assert [bool(compare(f"at {x}", "at 6:58:02 p.m.").matched) for x in ("6:58", "6:58:02", "6:58:40")] == [1, 1, 0]


def test_nobody_argues_or_decides_what_is_stipulated():
    story = Story(CRASH, "delgado").go("closing")
    story.say("Northgate Freight owed Marisol Delgado a duty of ordinary care. She broke her wrist.").finish()
    said = {
        task: " ".join(x.text for x in story.turns if x.task == task and x.brain != "human")
        for task in ("closing", "deliberate")
    }
    assert "duty" not in said["closing"] and "duty" not in said["deliberate"]
    unused = [x.issue for speech in write_report(story.hearing, "crash").speeches for x in speech.unused]
    assert not any("duty" in issue for issue in unused)


def test_a_jury_that_finds_one_element_unproved_answers_no_further_question():
    story = Story(CRASH, "delgado", auto=True)
    story.finish()
    verdict = next(x.text for x in story.turns if x.task == "deliberate")
    assert "release was signed? No." in verdict and "notarized" not in verdict


def test_an_opening_denies_in_one_sentence_all_that_it_can_only_deny():
    story = Story(CRASH, "delgado").go("call")
    opening = next(x.text for x in story.turns if (x.task, x.side) == ("opening", "northgate"))
    assert opening.startswith("May it please the Court. Members of the jury.")
    assert " and that " in next(x for x in opening.split("\n\n") if "suffered damages" in x)


def test_a_time_near_twelve_is_compared_round_the_clock():
    assert compare("It was almost midnight", "at about 11:45 p.m.").matched
    assert compare("It was almost midnight", "at 11:15 p.m.").clashing


BURGLARY = """
format: moot-case/2
id: burglary
title: State v. Brandt
procedure: us-criminal-jury
event_date: 2025-03-08
hearing_date: 2025-09-15
parties:
  - {id: state, name: State of Oregon, role: prosecution, pleading: The defendant did unlawfully enter Hollis Pharmacy.}
  - {id: brandt, name: Tyler Brandt, role: defendant}
claims:
  - id: burglary
    title: Burglary
    by: state
    elements:
      - {id: entered, statement: "Tyler Brandt entered Hollis Pharmacy on March 8, 2025"}
      - {id: intent, statement: Tyler Brandt intended to commit theft}
agreed:
  - WHO entered Hollis Pharmacy through the back door at 11:42 p.m. on March 8, 2025.
"""


@pytest.mark.parametrize(("who", "settled"), [("Someone", False), ("Tyler Brandt", True)])
def test_a_stipulation_settles_what_the_accused_did_only_if_it_names_them(meaning, who, settled):
    story = Story(LIBRARY.parse("burglary.yaml", BURGLARY.replace("WHO", who)), "brandt", reading="local")
    assert is_stipulated(story.ledger, "entered") == settled
