"""A state's court does not speak as though the federal rules of procedure governed it."""

import pytest

from court_engine.case.dossier import Dossier
from moot.case_library import Playable
from tests.stories import CASES, Story, changed


def tried_in(court):
    found = CASES["greenhouse-deposit"]
    return Playable(changed(found.case, court=court), found.procedure)


@pytest.mark.parametrize(
    ("court", "federal"),
    [("United States District Court", True), ("Circuit Court of the State of Oregon", False)],
)
def test_only_a_federal_court_cites_the_federal_rules_and_speaks_of_the_government(court, federal):
    story = Story(tried_in(court), "defendant").go("motion").say("We move for acquittal.")
    said = " ".join(turn.text for turn in story.turns if turn.side is None)
    assert ("Fed. R. Crim. P. 23(a)" in said, "the government" in said) == (federal, federal)
    assert ("favorable to the prosecution" in said) != federal
    assert "{" not in said


@pytest.mark.parametrize(
    ("court", "state"),
    [
        ("Court of Common Pleas of Montgomery County, Ohio", "Ohio"),
        ("District Court of Taos County, New Mexico", "New Mexico"),
        ("Circuit Court of Cook County, Law Division", "this state"),
    ],
)
def test_the_state_is_the_one_that_the_court_s_name_gives(court, state):
    found = tried_in(court)
    assert Dossier.of(found.case, found.procedure).heading.jurisdiction == state
