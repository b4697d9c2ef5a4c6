import asyncio
import gzip
import io
import json

import docx
import pytest

from court_engine.case.dossier import Dossier
from court_engine.hearing.turns import CitationNote
from moot.case_library import CaseLibrary
from moot.exports.outline import Composer
from moot.scripts.suite import run_file
from projections.seat_views import view_of
from projections.what_if import interval
from tests.stories import CASES

THEIR_BRIEF = CASES["old-guarantee"].case.party["defendant"].brief[:25]
MARKUP = "<script>alert(1)</script> **保证** [x](javascript:y) \x00"


async def played(api):
    """A hearing with typed speech, a rollback and a fork under another seed, both played to the end."""
    start = await api.open("old-guarantee", start_at="statements")
    rolled = await api.do(await api.delegate(start, 2), "rollback", keep=len(start["turns"]))
    main = await api.delegate(await api.do(rolled, "turns", text=f"被告以个人名义提供了保证。{MARKUP}"))
    fork = await api.do(main, "fork", keep=len(start["turns"]) + 3, name="早退", seed=5)
    return main, await api.do(fork, "end")


async def review(api, branch):
    while (reply := await api.get(f"/api/branches/{branch['id']}/review")).status_code == 202:
        pass
    return reply


async def test_the_other_sides_brief_arrives_only_in_the_review_and_later_play_is_informed(api):
    assert (await review(api, await api.open("old-guarantee"))).status_code == 409
    main, fork = await played(api)
    here = f"/api/branches/{main['id']}"
    paths = [
        here,
        f"{here}/desk",
        f"{here}/export",
        f"{here}/script",
        f"/api/compare?a={main['id']}&b={fork['id']}",
        "/api/progress",
        "/api/hearings",
    ]
    assert not [path for path in paths if THEIR_BRIEF in (await api.get(path)).text]
    assert not (await api.do(main, "fork", keep=5))["informed"]
    assert THEIR_BRIEF in (await review(api, main)).json()["held"]["brief"]
    assert not (await api.again(main))["informed"]
    rolled = await api.do(main, "rollback", keep=0)
    assert rolled["informed"]
    assert (await api.do(rolled, "undo-rollback"))["informed"]
    assert (await api.do(fork, "fork", keep=0))["informed"]


async def test_a_report_belongs_to_its_state_and_reaches_no_actor(api):
    main, _ = await played(api)
    loaded = await api.services.court.branch(main["id"])
    report = (await review(api, main)).json()
    reloaded = await api.services.court.branch(main["id"])
    assert all(
        view_of(reloaded.state, seat) == view_of(loaded.state, seat) for seat in ("judge", "opponent", "assistant")
    )
    ended = await api.do(await api.do(main, "rollback", keep=8), "end")
    assert (report["cursor"], (await review(api, ended)).json()["cursor"]) == (main["cursor"], ended["cursor"])


async def test_a_comparison_folds_what_is_shared_and_marks_what_differs(api):
    main, fork = await played(api)
    compared = (await api.get(f"/api/compare?a={main['id']}&b={fork['id']}&more={main['id']}")).json()
    shared = compared["shared_turns"]
    assert main["turns"][:shared] == fork["turns"][:shared]
    assert main["turns"][shared] != fork["turns"][shared]
    assert [turn for stage in compared["stages"] for turn in stage["turns"][1]] == fork["turns"][shared:]
    personal = next(row for row in compared["findings"] if row["id"] == "personal")
    assert (personal["values"], personal["differs"]) == ([True, False, True], True)
    other = await api.open("ferry-office", "appellant")
    assert (await api.get(f"/api/compare?a={main['id']}&b={other['id']}")).json()["code"] == "other_case"


async def test_the_desk_shows_any_past_moment(api):
    main, _ = await played(api)
    early, late = [(await api.get(f"/api/branches/{main['id']}/desk?at={at}")).json() for at in (4, len(main["turns"]))]
    assert (early["stage"], late["stage"]) == ("statements", "judgment")
    assert not any(issue["points"] for issue in early["issues"])
    assert [issue["proved"] for issue in late["issues"]] == [
        finding["proved"] for finding in main["ruling"]["findings"]
    ]


async def test_what_if_shows_that_offering_nothing_loses_and_lifts_the_curtain(api):
    branch = await api.open("old-guarantee", start_at="evidence", difficulty="easy")
    job = (
        await api.post(f"/api/branches/{branch['id']}/what-if", json={"keep": len(branch["turns"]), "games": 10})
    ).json()
    while (job := (await api.get(f"/api/what-if/{job['id']}")).json())["status"] == "running":  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    advised, resting = job["candidates"][:2]
    assert (resting["moves"][0]["kind"], resting["wins"], job["done"]) == ("rest", 0, job["total"])
    assert advised["low"] < advised["wins"] / 10 <= advised["high"] <= 1
    assert (await api.do(branch, "turns", delegate=True))["informed"]


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


async def test_progress_lists_the_branches_that_the_user_argued(api):
    main, _ = await played(api)
    await api.open("ferry-office", "appellant", auto=True)
    (attempt,) = (await api.get("/api/progress")).json()
    assert attempt["branch"] == main["id"]
    assert attempt["scores"]


async def test_in_every_document_speech_stays_text(api):
    main, _ = await played(api)
    path = f"/api/branches/{main['id']}/export?part=transcript&part=ruling&part=review&format="
    page, text, word = [await api.get(path + name) for name in ("html", "md", "docx")]
    assert "&lt;script&gt;alert(1)" in page.text
    assert r"\<script\>alert(1)\</script\> \*\*保证\*\* \[x\]" in text.text
    paragraphs = "\n".join(paragraph.text for paragraph in docx.Document(io.BytesIO(word.content)).paragraphs)
    assert MARKUP[:-2] in paragraphs
    assert all(part in each for each in (page.text, text.text, paragraphs) for part in ("民事判决书", "庭后复盘"))
    assert word.headers["content-disposition"].isascii()


async def test_a_hearing_imports_whole_elsewhere(connect):
    here, there = connect("here"), connect("there")
    main, fork = await played(here)
    report = (await review(here, main)).json()
    file = (await here.get(f"/api/hearings/{main['hearing']}/export")).content
    copies = [
        await there.again(branch)
        for branch in (await there.post("/api/hearings/import", content=file)).json()["branches"]
    ]
    for original, copy in zip((main, fork), copies, strict=True):
        assert copy | {"id": original["id"], "hearing": original["hearing"]} == original
    assert (await review(there, copies[0])).json() == report
    assert (await there.do(copies[0], "undo-rollback"))["informed"]


def rewritten(change):
    def damage(file):
        content = json.loads(gzip.decompress(file))
        change(content, list(content["streams"].values()))
        return gzip.compress(json.dumps(content).encode())

    return damage


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda file: file[:-40], "cut short"),
        (lambda file: file[:-6] + b"\0\0" + file[-4:], "checksum"),
        (lambda file: b"Dear Sir", "not a Moot hearing"),
        (rewritten(lambda content, _: content.update(format="moot-hearing/99")), "newer"),
        (rewritten(lambda _, streams: streams[1][2].update(topic="turn_taken.v9")), "newer"),
        (rewritten(lambda _, streams: streams[1].pop(1)), "do not add up"),
        (
            rewritten(
                lambda content, streams: streams[2][0]["data"].update(stream=list(content["streams"])[2], version=1)
            ),
            "do not add up",
        ),
    ],
)
async def test_a_damaged_or_newer_file_is_refused_and_nothing_is_imported(connect, damage, reason):
    here, there = connect("here"), connect("there")
    branch = await here.open("old-guarantee")
    await here.do(branch, "fork", keep=1)
    file = (await here.get(f"/api/hearings/{branch['hearing']}/export")).content
    reply = await there.post("/api/hearings/import", content=damage(file))
    assert (reply.status_code, reason in reply.json()["detail"]) == (422, True)
    assert not list(there.services.court.archive.store.notifications(0))


async def test_a_saved_branch_is_a_script_that_passes_and_names_the_first_turn_that_differs(api, tmp_path):
    def differences(text):
        (path := tmp_path / "saved.yaml").write_text(text, encoding="utf-8")
        (result,) = run_file(path, CaseLibrary(tmp_path), api.services.reading.meaning)
        return result.played.differences

    main, fork = await played(api)
    texts = [(await api.get(f"/api/branches/{branch['id']}/script")).text for branch in (main, fork)]
    assert [differences(text) for text in texts] == [[], []]
    framing = next(turn["index"] for turn in main["turns"] if turn["task"] == "frame")
    assert differences(texts[0].replace("kind: frame", "kind: decide").replace("elements: [", "#"))[0].startswith(
        f"Turn #{framing + 1} "
    )


async def test_a_comparison_names_its_branches_and_the_winner_in_the_court_s_words(api):
    start = await api.open("old-guarantee", start_at="statements")
    fork = await api.do(start, "fork", keep=len(start["turns"]))
    main = await api.do(await api.do(start, "turns", text="依据《民法典》第六百八十六条，被告应承担保证责任。"), "end")
    path = f"/api/compare/export?a={main['id']}&b={fork['id']}&format="
    result = docx.Document(io.BytesIO((await api.get(path + "docx")).content)).tables[0]
    winner = CASES["old-guarantee"].case.party[main["ruling"]["winner"]].name
    assert [[cell.text for cell in row.cells] for row in result.rows[:2]] == [
        ["", "主线", f"#{len(start['turns'])} 之后的分支"],
        ["胜诉方", f"被告{winner}", "尚未裁判"],
    ]
    for text in [(await api.get(each)).text for each in (path + "html", f"/api/branches/{main['id']}/export")]:
        assert "未能核实" in text
        assert "UNVERIFIED" not in text


@pytest.mark.parametrize(
    ("verdict", "flags", "doubt"),
    [
        ("OK", ("quotation_unconfirmed",), "§ 107: the quoted words were not confirmed"),
        ("MISMATCH", ("quotation_unconfirmed",), "§ 107: does not match its source"),
        ("OK", (), None),
    ],
)
def test_a_document_notes_a_quotation_that_was_not_confirmed(verdict, flags, doubt):
    mark = CitationNote(text="§ 107", span=(0, 5), kind="usc", normalized=None, verdict=verdict, flags=flags)
    assert Composer(Dossier.of(CASES["trail-map"].case, CASES["trail-map"].procedure)).doubt(mark) == doubt


async def test_imported_forks_share_the_history_of_their_parent(api):
    branch = await api.delegate(await api.open(), 3)
    for _ in range(3):
        await api.do(branch, "fork", keep=len(branch["turns"]))
    file = (await api.get(f"/api/hearings/{branch['hearing']}/export")).content
    imported = (await api.post("/api/hearings/import", content=file)).json()["branches"]
    parent, *forks = (api.services.court.archive.branch(each["id"]) for each in imported)
    assert [fork.history[1] is parent.history[1] for fork in forks] == [True] * 3
    assert [fork.state.record.turns for fork in forks] == [parent.state.record.turns] * 3
