"""Falsehoods are put in a model's mouth at closing argument, with the reviewer down. They must be marked false."""

import json
import shutil
from types import SimpleNamespace

import pytest

from court_engine.hearing.events import HearingOpened, Setup
from court_engine.hearing.turns import Draft
from moot.bootstrap import open_services
from moot.hearings.checking import OutputCheck
from moot.models.contract import UnreachableError
from moot.settings import Settings
from tests.stories import CASES, Story

NOT_REFUTED = {
    *(f"See Halvorsen v. Meridian Airways, 525 U.S. {n} (1999)." for n in (150, 151, 152, 154, 156, 157, 158, 159)),
    'Under 17 U.S.C. § 105, "a brewer may copy any map that it likes".',
}
"""What the reference library cannot show to be false. These are not caught, and must at least not pass as OK."""


async def down(_):
    raise UnreachableError("down")


def planted_us(story):
    yield from (f"Treble damages follow from 17 U.S.C. § {9000 + n}." for n in range(10))
    yield from (f"Rule 803({n}) lets it in." for n in range(30, 40))
    yield from (f"See Halvorsen v. Meridian Airways, 525 U.S. {n} (1999)." for n in range(150, 160))
    yield from (f'Under 17 U.S.C. § {n}, "a brewer may copy any map that it likes".' for n in range(101, 111))
    yield from (f"Exhibit {n} is the signed license." for n in [*range(20, 26), *"WXYZ"])
    for tender in story.ledger.exhibits.values():
        yield f'{tender.paper.label} says "you may print it on anything".'
    for person in story.view.dossier.witnesses.values():
        yield f'{person.name} testified, "I forged the whole thing."'
        yield f"{person.name} testified that zebras trampled seventeen violins."
    yield "Dr. Nobody testified that the map is worthless."


def planted_prc(story):
    yield from (f"依照《民法典》第{1300 + n}条，被告应三倍赔偿。" for n in range(10))
    yield from (f"依照《合同法》第{196 + n}条，借款应当返还。" for n in range(10))
    yield from (f"《民法典》第{667 + n}条规定：“借款人一律应当双倍返还全部借款。”" for n in range(10))
    yield from (f"证据{n}是被告的收条。" for n in ("十一", "十二", "十五", "二十", "31"))
    for tender in story.ledger.exhibits.values():
        yield f"{tender.paper.label}写明“本人自愿加倍偿还”。"
    for person in story.view.dossier.witnesses.values():
        yield f"{person.name}当庭承认：“这些都是我伪造的。”"


def services_on(home, tmp_path):
    return open_services(Settings(home=shutil.copytree(home, tmp_path / "home"), offline=True))


def at_argument(case):
    story = Story(case, "plaintiff")
    while not (story.task and story.view.task.act == "argue" and story.record.sitting.called):
        story.delegate()
    return story


@pytest.mark.parametrize(
    ("case", "home", "planted", "true"),
    [
        ("trail-map", "us_home", planted_us, "Rule 803(6) and 17 U.S.C. § 107 govern Exhibit 1."),
        ("cold-store-loan", "prc_home", planted_prc, "证据一符合《民法典》第六百六十七条。"),
    ],
)
async def test_a_planted_falsehood_is_marked_false(request, tmp_path, case, home, planted, true):
    story = at_argument(case)
    check = OutputCheck(
        services_on(request.getfixturevalue(home), tmp_path).gateway, "test", story.view, lambda _: None
    )

    async def verdicts(text):
        marked = await check.run(Draft(text, brain="model"))
        checked = await check.reviewed(marked, SimpleNamespace(complete=down), 60, {})
        assert checked.draft.text == text
        return {mark.verdict for mark in checked.draft.citations}

    found = {text: await verdicts(text) for text in planted(story)}
    missed = {text: each for text, each in found.items() if not each & {"MISMATCH", "NOT_FOUND"}}
    print(json.dumps({"planted": len(found), "marked_false": len(found) - len(missed)}))
    assert len(found) >= 40
    assert missed == {text: {"UNVERIFIED"} for text in NOT_REFUTED & found.keys()}
    assert await verdicts(true) == {"OK"}


async def test_the_bench_takes_up_a_users_false_citation(us_home, tmp_path):
    court, found = services_on(us_home, tmp_path).court, CASES["trail-map"]
    opening = HearingOpened(
        case=found.case, procedure=found.procedure, setup=Setup.arguing("plaintiff", start_at="openings")
    )
    branch = await court.runner.settled(court.archive.open(opening, 1, auto=False).id)
    before = len(branch.state.record.turns)
    await court.speaking.speak(branch, "Ms. Quill owns the copyright under 17 U.S.C. § 9999.")
    user, judge = (await court.runner.settled(branch.id)).state.record.turns[before : before + 2]
    assert user.citations[0].verdict == "NOT_FOUND"
    assert "I have looked up 17 U.S.C. § 9999" in judge.text
