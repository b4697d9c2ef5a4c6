import asyncio
import json

import pytest

from moot.hearings.papers import papers_of
from moot.models.recording import Replay
from projections.seat_views import public_view
from tests.models.conftest import OPENING, opening
from tests.models.stand_ins import error, looks_up, reply, says

GOOD = says("The map is hers.")
FALSE = says("Exhibit 77 is his confession.")
CALL = looks_up()


@pytest.mark.parametrize(
    ("fault", "shown"),
    [
        (error(429, "slow down"), "rate limit"),
        ("hang", "in time"),
        ("cut", "was cut"),
        (reply(None, "content_filter"), "declined"),
        (error(400, "This model's maximum context length is 10 tokens"), "context"),
        (reply("Certainly!"), "JSON object"),
        (reply('{"speech": "The m', "length"), "length limit"),
        (CALL, "still calling tools"),
        (says("Put in the certificate and the can, then use the invoice, the price of her licenses."), "not allowed"),
    ],
)
async def test_a_lasting_fault_hands_the_turn_to_the_rules_and_says_why(start, fault, shown):
    _, turn = await opening(start(fault, model_timeout=0.2 if fault == "hang" else 60))
    assert turn["brain"] == "rules"
    assert shown in turn["fallback"]


@pytest.mark.parametrize(
    "fault", [error(429, "slow"), "cut", error(400, "maximum context length is 9"), reply("Certainly!"), FALSE]
)
async def test_a_passing_fault_costs_only_another_try(start, fault):
    _, turn = await opening(start(fault, GOOD))
    assert (turn["brain"], turn["text"]) == ("model", "The map is hers.")


async def test_a_hearing_reaches_its_ruling_with_a_model_that_never_makes_sense(start):
    branch = await start(reply("Certainly!")).open("ferry-office", "appellee", auto=True)
    assert branch["ruling"] is not None


async def test_a_wrong_key_pauses_without_showing_the_key(start):
    branch, turn = await opening(start(error(401, "Incorrect API key provided: sk-secret")))
    assert (branch["waiting_for"], turn) == ("paused", None)
    assert "refused the key" in branch["paused"]
    assert "sk-secret" not in json.dumps(branch)


async def test_a_native_tool_call_is_answered(start, provider):
    await opening(start(CALL, GOOD))
    answer = provider.requests[1]["messages"][-1]
    assert answer["role"] == "tool"
    assert "The case turns on the license" in answer["content"]
    assert "get_law_text" in (tools := json.dumps(provider.requests[0]["tools"]))
    assert "govinfoKey" not in tools


async def test_a_model_without_tool_calls_is_asked_for_json_actions(start, provider):
    action = reply('{"tool": "read_case_file", "arguments": {"paper": "brief"}}')
    _, turn = await opening(start(error(400, "does not support tools"), action, GOOD))
    assert "tools" not in provider.requests[-1]
    assert "The case turns on the license" in provider.requests[-1]["messages"][-1]["content"]
    assert turn["brain"] == "model"


async def test_an_invented_exhibit_goes_back_once_and_is_then_shown_marked(start, provider):
    _, turn = await opening(start(FALSE))
    assert len(provider.requests) == 2
    assert [(mark["text"], mark["verdict"]) for mark in turn["citations"]] == [("Exhibit 77", "UNVERIFIED")]


async def test_a_hypothetical_is_marked_and_its_turn_can_still_be_quoted(start):
    api = start(says("It is hers. Suppose he knew.", hypotheticals=["Suppose he knew."]))
    branch, turn = await opening(api)
    quotable = papers_of(public_view((await api.services.court.branch(branch["id"])).state)).shared.others
    assert (f"turn:{turn['index']}", turn["text"]) in [each for source in quotable for each in source.passages]
    assert [(mark["kind"], mark["span"]) for mark in turn["citations"]] == [("hypothetical", [12, 28])]


UNSUPPORTED = reply(json.dumps({"findings": [{"claim": 1, "supported": False, "why": "No."}], "mended": "Other."}))


@pytest.mark.parametrize(
    ("review", "verdict", "flag"),
    [(error(500, "down"), "OK", "unreviewed"), ("hang", "OK", "unreviewed"), (UNSUPPORTED, "MISMATCH", "unsupported")],
)
async def test_the_reviewer_can_take_a_mark_down_and_its_failure_changes_no_word(
    start, provider, review, verdict, flag
):
    api = start(GOOD, also=("assistant", "checker"), check_timeout=0.2 if review == "hang" else 60)
    branch, _ = await opening(api)
    provider.script[:] = [says("Exhibit A wins it."), review] * 2
    (advice,) = (await api.do(branch, "advice", text="What helps?"))["advice"]
    assert (advice["text"], advice["citations"][0]["verdict"]) == ("Exhibit A wins it.", verdict)
    assert flag in advice["citations"][0]["flags"]


async def test_a_model_reads_speech_only_into_legal_moves_on_words_that_were_said(start, provider):
    api = start(GOOD, also=("reader",))
    branch, _ = await opening(api)
    moves = [{"kind": "assert", "element": "licensed", "words": "She waved us on."}, {"kind": "decide"}]
    provider.script[:] = [reply(json.dumps({"moves": [*moves, {"kind": "rest", "words": "never said"}]}))]
    read = (await api.order(branch, "read", text="She waved us on.", careful=True)).json()
    assert [(move["kind"], move["element"]) for move in read["moves"]] == [("assert", "licensed")]


@pytest.mark.parametrize(
    ("verdict", "reader", "departs"),
    [
        ({"departure": "contradiction", "against": "tan:4.1", "words": "never said"}, "model", True),
        ({"departure": "none", "gives": ["tan:1.1", "ferris:1.1"]}, "model", False),
        ({"departure": "contradiction", "against": "ferris:1.1"}, "words", False),
    ],
)
async def test_a_model_judges_a_person_s_answer_and_may_cite_only_their_papers(
    start, provider, verdict, reader, departs
):
    api = start(reply(json.dumps({"stance": "tells"} | verdict)))
    seat = {"model": "openai/scripted", "api_base": provider.address, "api_key": "sk-secret"}
    branch = await api.open("climbing-wall", None, testify="tan")
    await api.patch("/api/settings", json={"seats": {"reader": seat}})
    branch = await api.do(branch, "turns", text="It was my shift.")
    assert [turn["reader"] for turn in branch["turns"] if turn["mine"]] == [reader]
    prompt = next(each for each in map(json.dumps, provider.requests) if "playing the witness" in each)
    assert "It was my shift." in prompt and "only attendant" in prompt and "serviced auto-belays" not in prompt
    branch = await api.do(branch, "end")
    review = (await api.get(f"/api/branches/{branch['id']}/review")).json()
    found = [(each["quote"], "sixty feet" in each["better"]) for each in review["departures"]]
    assert found == [("It was my shift.", True)] * departs


async def test_the_cap_pauses_a_hearing_until_it_is_raised(start):
    api = start(CALL, GOOD, max_tokens=1000)
    branch, _ = await opening(api)
    assert "cap of 1,000 tokens" in branch["paused"]
    assert (await api.get(f"/api/hearings/{branch['hearing']}/usage")).json()["input_tokens"] == 2000
    await api.patch("/api/settings", json={"max_tokens": 9000})
    assert (await api.do(branch, "resume"))["waiting_for"] == "user"


async def test_the_cost_is_counted_in_dollars_and_capped(start, provider):
    api = start(CALL, GOOD, max_cost=0.003)
    priced = {"model": "openai/gpt-4o", "api_base": provider.address}
    await api.patch("/api/settings", json={"seats": {"opponent": priced}})
    provider.script[0] = (200, CALL[1] | {"model": "gpt-4o"})
    branch, _ = await opening(api)
    usage = (await api.get(f"/api/hearings/{branch['hearing']}/usage")).json()
    assert "its cap of $" in branch["paused"]
    assert (usage["cost"], usage["unpriced"], len(provider.requests)) == (0.01, False, 1)


async def test_stopping_a_turn_records_nothing_of_it(start, provider):
    api = start("hang")
    order = {"case": "trail-map", "side": "defendant", "start_at": "openings"}
    branch = (await api.post("/api/hearings", json=order)).json()
    while not provider.requests:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    stopped = (await api.post(f"/api/branches/{branch['id']}/stop")).json()
    assert stopped["waiting_for"] == "paused"
    assert all((turn["seat"], turn["task"]) != OPENING for turn in stopped["turns"])


async def test_a_recorded_hearing_replays_under_other_prompts(start, tmp_path):
    _, live = await opening(start(CALL, GOOD, record_replies=tmp_path / "replies.jsonl"))
    replay = Replay(tmp_path / "replies.jsonl")
    _, again = await opening(start(model=replay, memory_budget=400))
    assert (again, again["brain"], replay.unused) == (live, "model", [])


async def test_a_saved_key_is_never_returned_and_never_follows_a_new_address(start, provider, tmp_path):
    api = start(GOOD)
    saved = await api.patch("/api/settings", json={"model": "openai/a", "api_base": provider.address, "api_key": "k-9"})
    assert "k-9" not in saved.text
    assert "k-9" in (tmp_path / "config.toml").read_text()
    assert [each["leaves_machine"] for each in saved.json()["recipients"]] == [False]
    assert (await api.post("/api/settings/test", json={})).json()["ok"]
    await api.post("/api/settings/test", json={"api_base": provider.address.replace("127.0.0.1", "localhost")})
    assert provider.keys == ["Bearer k-9", "Bearer none"]


async def test_a_server_that_has_gone_away_pauses_the_hearing(start, provider):
    provider.shutdown()
    provider.server_close()
    branch, _ = await opening(start(GOOD))
    assert "cannot be reached" in branch["paused"]
