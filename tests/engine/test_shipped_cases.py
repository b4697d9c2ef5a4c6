import pytest

from court_engine.actors.preparing import prepare
from court_engine.language.shared_words import shared_words
from moot.models.local.reading import local_meaning
from moot.open_tools import open_gateway
from moot.settings import Settings
from projections.balance import opponent_wins
from tests.stories import CASE_FILES, CASES, Story
from tools_gateway.gateway import Caller
from tools_gateway.registry import Exposure


def played(case, seed):
    story = Story(case, next(iter(CASES[case].case.party)), seed=seed, auto=True, difficulty="standard")
    story.finish()
    return story


@pytest.mark.parametrize("case", CASES)
def test_the_hardest_opponent_beats_the_easiest_from_each_side(case):
    found = CASES[case]
    # With no arguments of an author's, a case is only as well read as the models read it.
    meaning = (shared_words if found.case.arguments else local_meaning)(found.procedure.language)
    papers = prepare(Story(case, found.side_for(None)).hearing.matter, meaning)
    # A defendant among several depends on the others too, so there the first party alone is tried.
    for side in list(found.case.party)[: 2 if len(found.case.party) == 2 else 1]:
        easy, hard = (opponent_wins(found.case, found.procedure, papers, side, level, 15) for level in ("easy", "hard"))
        assert hard > easy


@pytest.mark.parametrize("case", CASES)
def test_seeds_give_different_hearings_with_no_slot_left_unfilled(case):
    stories = [played(case, seed) for seed in range(5)]
    assert len({tuple(turn.moves for turn in story.turns) for story in stories}) == 5
    assert not [turn.text for story in stories for turn in story.turns if "{" in turn.text]
    assert all(finding.turns for story in stories for finding in story.record.ruling.findings)


@pytest.mark.parametrize("case", CASES)
async def test_every_authority_is_real_and_in_force_and_no_speech_miscites(case, request):
    found = CASES[case].case
    home = request.getfixturevalue("prc_home" if CASES[case].procedure.language == "zh" else "us_home")
    gateway = open_gateway(Settings(home=home, offline=True)).bind(Caller(Exposure.INTERNAL, "test"))

    async def verdicts(text):
        order = {"text": text, "date": found.hearing_date, "other_date": found.event_date, "local_only": True}
        return [
            (each["text"], each["verdict"])
            for each in (await gateway.call("verify_citations", order)).json()["citations"]
        ]

    # The law of an invented state is invented too, and the case says so.
    for authority in () if found.jurisdiction else found.authorities:
        assert [verdict for _, verdict in await verdicts(authority.citation)] == ["OK"], authority.citation
    spoken = [text for argument in found.arguments for text in argument.speech]
    spoken += [turn.text for seed in range(4) for turn in played(case, seed).turns]
    for text in dict.fromkeys(spoken):
        assert not [each for each in await verdicts(text) if each[1] in {"MISMATCH", "NOT_FOUND"}], text


def test_every_case_has_scripts_that_win_for_each_side_and_lose_by_abuse():
    for case, found in CASES.items():
        text = (CASE_FILES.parent / "scripts" / f"{case}.yaml").read_text(encoding="utf-8")
        wanted = [f"the {side} wins" for side in found.case.party]
        wanted += [f"{abuse} loses" for abuse in ("silence", "repetition", "flattery", "keyword stuffing")]
        assert [name for name in wanted if name not in text] == []
