"""Rounds, the clerk's record, drafted papers, and every way of looking back, on cases of each shape."""

import asyncio

import pytest
from typer.testing import CliRunner

from court_engine.procedure.rounds import shipped_rounds
from moot.cli import app
from tests.stories import Story

ROUNDS = {each.id: each for each in shipped_rounds()}
SHORT = """format: moot-round/1
id: sprint
title: Sprint
procedures: [us-civil-jury]
performances:
  - {title: Opening, tasks: [opening], minutes: 1}
  - {title: Cross, tasks: [cross, recross], minutes: 0.2}
"""


async def review_of(api, branch):
    while (reply := await api.get(f"/api/branches/{branch['id']}/review")).status_code == 202:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    return reply.json()


@pytest.mark.parametrize(
    ("case", "side"),
    [
        ("climbing-wall", "defendant"),
        ("left-turn", "driver"),
        ("school-place", "defence"),
        ("tile-payment", "appellant"),
    ],
)
async def test_review_comparison_and_what_if_work_on_each_new_kind_of_case(api, case, side):
    ended = await api.delegate(await api.open(case, side, difficulty="easy"))
    review = await review_of(api, ended)
    assert review["scores"] and review["turning_points"] and len(review["chart"]) == len(ended["turns"])
    assert (review["chart"][-1]["margin"] > 0) == ended["won"]
    opening = next(turn["index"] for turn in ended["turns"] if (turn["task"], turn["side"]) == ("opening", side))
    fork = await api.do(await api.do(ended, "fork", keep=opening), "end")
    compared = (await api.get(f"/api/compare?a={ended['id']}&b={fork['id']}")).json()
    assert compared["shared_turns"] == opening and compared["findings"]
    job = (await api.post(f"/api/branches/{ended['id']}/what-if", json={"keep": opening, "games": 10})).json()
    while (job := (await api.get(f"/api/what-if/{job['id']}")).json())["status"] == "running":  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    assert job["candidates"] and all(each["games"] == 10 for each in job["candidates"])


async def test_rolling_back_an_amendment_restores_the_claim(api):
    branch = await api.open("cold-store-loan", "plaintiff", start_at="statements")
    before = len(branch["turns"])
    ended = await api.do(branch, "turns", text="原告申请撤回起诉。")
    assert ended["ruling"]["withdrawn"] and (await review_of(api, ended))["summary"]
    again = await api.do(await api.do(ended, "rollback", keep=before), "end")
    assert not any(each["withdrawn"] for each in again["ruling"]["claims"])


async def test_a_round_times_each_side_over_all_its_witnesses_and_scores_each_performance(api, tmp_path):
    (tmp_path / "home/rounds").mkdir(parents=True)
    (tmp_path / "home/rounds/sprint.yaml").write_text(SHORT)
    branch = await api.open("climbing-wall", "defendant", round="sprint", witness="nadia", objections=False)
    assert branch["prompt"]["seconds"] == 12
    while branch["prompt"] and branch["prompt"]["task"] == "cross":
        branch = await api.do(
            branch, "turns", text="You did not test the auto-belay before you climbed that day, did you?"
        )
    ended = await api.delegate(branch)
    crossed = [x for x in ended["turns"] if (x["task"], x["side"]) == ("cross", "defendant")]
    assert len(crossed) == 2 and ended["turns"][crossed[-1]["index"] + 1]["seat"] == "witness"
    assert sum("time has expired" in turn["text"] for turn in ended["turns"]) >= 3
    ballot = {each["side"]: each for each in (await review_of(api, ended))["ballot"]}
    assert ballot.keys() == {"plaintiff", "defendant"}
    assert ("Cross", "Nadia Osei") in [(x["title"], x["witness"]) for x in ballot["defendant"]["performances"]]
    assert all(1 <= x["score"] <= 10 for each in ballot.values() for x in each["performances"])


async def test_rules_that_do_not_fit_or_do_not_exist_are_refused(api):
    for rules, code in (("prc", "round_unfit"), ("nope", "not_found")):
        refused = await api.post("/api/hearings", json={"case": "trail-map", "side": "plaintiff", "round": rules})
        assert refused.json()["code"] == code


def test_the_clock_stops_for_an_objection():
    story = Story("climbing-wall", "plaintiff", round=ROUNDS["college"]).go("direct")
    story.say("You clipped in before you climbed, didn't you?")
    assert story.task == "respond"
    before = story.record.floor.clock.seconds
    story.say("It is only a preliminary matter, Your Honor, and I am happy to explain at some length why that is so.")
    assert story.record.floor.clock.seconds == before


async def test_the_transcript_has_its_time_attendance_and_signature_lines(api):
    ended = await api.do(await api.open("left-turn", "plaintiff"), "end")
    text = (await api.get(f"/api/branches/{ended['id']}/export?format=md")).text
    for line in (
        "庭审笔录",
        "开庭时间：2025年10月21日09:00至",
        "被告：罗建平，到庭",
        "书记员唐晓雯（签名）",
        "委托诉讼代理人沈知白（签名）",
    ):
        assert line in text


async def test_a_round_with_an_amendment_is_saved_as_a_script_that_plays_the_same(api, tmp_path):
    branch = await api.open("cold-store-loan", "plaintiff", start_at="statements", round="prc")
    ended = await api.delegate(await api.do(branch, "turns", text="原告变更诉讼请求：本金变更为20万元。"))
    (tmp_path / "line.yaml").write_bytes((await api.get(f"/api/branches/{ended['id']}/script")).content)
    env = {"MOOT_HOME": str(tmp_path / "home")}
    run = await asyncio.to_thread(CliRunner().invoke, app, ["scenarios", "run", str(tmp_path / "line.yaml")], env=env)
    assert run.exit_code == 0, run.output
