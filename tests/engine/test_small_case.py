"""The manual's small case, plain and with what an author adds."""

import re
from pathlib import Path

import pytest

from moot.case_library import CaseLibrary
from moot_base.datafile import FileProblems
from projections.desk import desk
from tests.stories import Story

MANUAL = (Path(__file__).parents[2] / "docs/writing-a-case.md").read_text(encoding="utf-8")
PLAIN, TEXT = re.findall(r"^```yaml\n(format: moot-case.*?)^```", MANUAL, re.M | re.S)
LIBRARY = CaseLibrary(Path(__file__).parent / "no-home")
CASE = LIBRARY.parse("small.yaml", TEXT)


def test_its_witness_can_be_impeached_in_a_student_s_own_words_and_the_judgment_names_the_sum():
    story = Story(CASE, "ames").go("cross")
    assert story.say("you mopped that aisle").since[-1].text.endswith("at about noon.")
    assert "show me the line" in story.say("thats not what you said in your statment").since[-1].text
    story.say("your statement says you fetched the sign after she fell")
    assert [said.status for said in desk(story.view).witnesses[0].testimony if "before" in said.text] == ["impeached"]
    assert story.finish().winner == "ames"
    assert "$12,000" in story.turns[-1].text


def test_a_closing_with_no_new_point_still_says_where_counsel_stands():
    story = Story(CASE, "ames")
    story.finish()
    closing = next(turn for turn in story.turns if (turn.task, turn.side) == ("closing", "market"))
    assert "the store gave a warning" in closing.text


def test_the_other_side_s_witness_can_be_called_and_led():
    story = Story(CASE, "ames").go("call").say("we call mr boyd as an adverse witness")
    assert (story.task, story.record.sitting.witness) == ("direct", "boyd")
    assert story.say("You mopped aisle four, didn't you?").made("answer")[0].stance == "agrees"


@pytest.mark.parametrize("empty", ["[]", '""'])
def test_an_empty_field_is_asked_for_in_plain_words(empty):
    with pytest.raises(FileProblems, match=r"speech.*: This field is required"):
        LIBRARY.parse("small.yaml", re.sub(r"speech: Exhibit 1.*", f"speech: {empty}", TEXT))
