import asyncio
import json

import pytest

from court_engine.hearing.turns import MAX_SPEECH
from tests.app.conftest import follow
from tests.stories import CASE_FILES, CASES

LOAN = "双方存在借贷合意，借款已经实际交付。"


async def events(api, branch, last_seen=None):
    found = []
    async for event in follow(api.services.court, branch["id"], last_seen):
        if event.event == "state":
            return found
        found.append((event.event, event.id, json.loads(event.data)))
    return found


async def test_the_cases_are_listed_without_their_secrets(api):
    listed = await api.get("/api/cases")
    loan = next(case for case in listed.json() if case["id"] == "cold-store-loan")
    assert (loan["procedure"], loan["language"], loan["sides"]) == ("prc-civil", "zh", ["plaintiff", "defendant"])
    assert not any(side.brief[:30] in listed.text for found in CASES.values() for side in found.case.party.values())


async def test_typed_speech_is_read_into_moves_and_kept_word_for_word(api):
    branch = await api.open(start_at="statements")
    typed = f"  <b>{LOAN}</b> {{judge}}\n"
    turn = (await api.do(branch, "turns", text=typed))["turns"][len(branch["turns"])]
    assert (turn["text"], turn["seat"], turn["brain"]) == (typed, "user", "human")
    assert {(move["kind"], move["element"]) for move in turn["moves"]} == {
        ("assert", "loan-agreed"),
        ("assert", "delivered"),
    }


async def test_every_move_on_offer_can_be_sent_back_as_it_is(api):
    branch = await api.open(start_at="evidence")
    for offer in branch["moves_on_offer"]:
        fork = await api.do(branch, "fork", keep=len(branch["turns"]))
        assert (await api.order(fork, "turns", text=offer["label"], moves=[offer])).status_code == 200


@pytest.mark.parametrize(
    ("route", "body", "status", "code"),
    [
        ("turns", {"text": " \n"}, 422, "empty_speech"),
        ("turns", {"text": "借" * (MAX_SPEECH + 1)}, 422, "speech_too_long"),
        ("turns", {"text": LOAN, "cursor": "0.1"}, 409, "stale_cursor"),
        ("turns", {"text": LOAN, "moves": [{"kind": "offer", "exhibit": "iou"}]}, 422, "move_not_open"),
        ("turns", {"text": LOAN, "moves": [{"kind": "assert", "element": "x"}]}, 422, "unknown_element"),
        ("turns", {"text": LOAN, "moves": [{"kind": "dance"}]}, 422, "malformed_move"),
        ("turns", {"text": LOAN, "moves": [{"kind": "assert"}]}, 422, "malformed_move"),
        ("turns", {"text": LOAN, "delegate": True}, 422, "speak_or_delegate"),
        ("turns", {"text": 5}, 422, "invalid_request"),
        ("rollback", {"keep": 999}, 422, "no_such_turn"),
        ("rollback", {"keep": -1}, 422, "no_such_turn"),
        ("fork", {"keep": 999}, 422, "no_such_turn"),
        ("undo-rollback", {}, 409, "nothing_to_undo"),
        ("resume", {}, 409, "not_paused"),
    ],
)
async def test_bad_input_is_explained_and_changes_nothing(api, route, body, status, code):
    branch = await api.open(start_at="statements")
    reply = await api.order(branch, route, **body)
    assert (reply.status_code, reply.json()["code"]) == (status, code)
    assert len(reply.json()["detail"]) > 10
    assert await api.again(branch) == branch


async def test_text_that_is_not_unicode_is_refused(api):
    branch = await api.open()
    body = json.dumps({"cursor": branch["cursor"], "text": "\ud800"})
    reply = await api.post(
        f"/api/branches/{branch['id']}/turns", content=body, headers={"content-type": "application/json"}
    )
    assert reply.status_code == 422


async def test_unknown_ids_are_named_as_such(api):
    hearing = (await api.open())["hearing"]
    for path in (
        "/api/branches/nope",
        "/api/branches/0123456789abcdef/events",
        f"/api/branches/{hearing}",
        "/api/hearings/x",
    ):
        assert (await api.get(path)).status_code == 404
    assert (
        "trail-map"
        in (await api.post("/api/hearings", json={"case": "trail-mop", "side": "plaintiff"})).json()["detail"]
    )
    assert "defendant" in (await api.post("/api/hearings", json={"case": "trail-map", "side": "x"})).json()["detail"]
    by_path = await api.post("/api/hearings", json={"case": str(CASE_FILES / "trail-map.yaml"), "side": "plaintiff"})
    assert by_path.status_code == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "evil.example"},
        {"host": "localhost.evil.example"},
        {"origin": "https://evil.example"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:5173"},
        {"origin": "http://localhost"},
        {"sec-fetch-site": "same-site"},
    ],
)
async def test_a_foreign_host_or_origin_is_refused(api, headers):
    assert (await api.get("/api/cases", headers=headers)).status_code == 403
    assert (await api.get("/api/cases", headers={"origin": "http://127.0.0.1"})).status_code == 200


async def test_an_oversized_request_is_refused(api):
    assert (await api.post("/api/hearings", json={"case": "x" * 2_000_000})).status_code == 413


async def test_of_two_tabs_that_race_one_is_heard(api):
    branch = await api.open(start_at="statements")
    replies = await asyncio.gather(*(api.order(branch, "turns", text=f"{LOAN}{tab}") for tab in "甲乙"))
    assert sorted(reply.status_code for reply in replies) == [200, 409]


async def test_a_rollback_can_be_undone_and_what_was_said_since_is_kept(api):
    start = await api.open(start_at="statements")
    played = await api.delegate(start, 3)
    rolled = await api.do(played, "rollback", keep=len(start["turns"]))
    assert (rolled["turns"], rolled["cursor"]) == (start["turns"], f"1.{len(start['turns'])}")
    other = await api.do(rolled, "turns", text=LOAN)
    assert (await api.do(other, "undo-rollback"))["turns"] == played["turns"]
    _, kept = (await api.get(f"/api/hearings/{start['hearing']}")).json()["branches"]
    assert (await api.again(kept))["turns"] == other["turns"]


async def test_advice_is_private_and_goes_with_a_rollback(api):
    early = await api.do(await api.open(start_at="statements"), "advice", text="利息怎么证明？")
    late = await api.do(await api.delegate(early, 2), "advice")
    assert "年利率12%" in early["advice"][0]["text"]
    assert len(late["advice"]) == 2
    assert not any("怎么证明" in turn["text"] for turn in late["turns"])
    assert (await api.do(late, "rollback", keep=len(early["turns"]) + 1))["advice"] == early["advice"]


async def test_the_stream_resumes_after_the_last_event_and_resets_across_a_rollback(api):
    branch = await api.delegate(await api.open(), 2)
    whole = await events(api, branch)
    assert [data for _, _, data in whole] == branch["turns"]
    assert whole[-1][1] == branch["cursor"]
    assert await events(api, branch, whole[3][1]) == whole[4:]
    rolled = await api.do(branch, "rollback", keep=2)
    assert [name for name, _, _ in await events(api, rolled, branch["cursor"])] == ["reset", "turn", "turn"]


async def test_a_restart_resumes_where_the_court_stopped(connect):
    first = connect()
    first.services.court.runner.start = lambda _: None
    stopped = (await first.post("/api/hearings", json={"case": "ferry-office", "side": "appellee", "seed": 4})).json()
    second = connect()
    await second.services.jobs.take_up_waiting()
    resumed = await second.services.court.runner.settled(stopped["id"])
    uninterrupted = await connect("elsewhere").open("ferry-office", "appellee", seed=4)
    assert [turn.text for turn in resumed.state.record.turns] == [turn["text"] for turn in uninterrupted["turns"]]


async def test_the_list_of_hearings_rebuilds_from_the_log(api):
    branch = await api.delegate(await api.open(), 2)
    await api.do(branch, "fork", keep=3, name="另一种打法")
    await api.patch(f"/api/branches/{branch['id']}", json={"name": "主线"})
    await api.open("ferry-office", "appellant")
    listed = (await api.get("/api/hearings")).json()
    assert [[each["name"] for each in hearing["branches"]] for hearing in listed] == [[None], ["主线", "另一种打法"]]
    api.services.court.listing.rebuild()
    assert (await api.get("/api/hearings")).json() == listed


async def test_editing_a_case_never_changes_a_hearing_that_has_begun(connect, tmp_path):
    (folder := tmp_path / "home" / "cases").mkdir(parents=True)
    text = (CASE_FILES / "trail-map.yaml").read_text(encoding="utf-8").replace("id: trail-map", "id: mine")
    (folder / "mine.yaml").write_text(text, encoding="utf-8")
    branch = await connect().open("mine")
    (folder / "mine.yaml").unlink()
    assert (await connect().delegate(branch, 3))["stage"] == "case_in_chief"


async def test_deleting_a_hearing_leaves_no_trace_of_it(api, tmp_path):
    kept = await api.open()
    doomed = await api.open(notes="canary-brief-91", start_at="statements")
    fork = await api.do(
        await api.do(doomed, "turns", text=f"{LOAN} canary-speech-91"), "fork", keep=3, name="canary-name-91"
    )
    assert (await api.delete(f"/api/hearings/{doomed['hearing']}")).status_code == 204
    assert (await api.get(f"/api/branches/{fork['id']}")).status_code == 404
    assert not [path.name for path in tmp_path.rglob("*") if path.is_file() and b"canary-" in path.read_bytes()]
    newer = await api.open()
    assert [hearing["id"] for hearing in (await api.get("/api/hearings")).json()] == [newer["hearing"], kept["hearing"]]


async def test_ending_early_gives_a_ruling_on_the_record_as_it_stands(api):
    ended = await api.do(await api.open(), "end")
    assert (ended["waiting_for"], ended["ruling"]["winner"]) == (None, "defendant")
    assert (await api.order(ended, "turns", text=LOAN)).json()["code"] == "ended"
