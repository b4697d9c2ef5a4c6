"""Every page and command gives each party its own result."""

import asyncio
from pathlib import Path

import pytest
from typer.testing import CliRunner

from moot.cli import app
from projections import what_if

CASE = Path(__file__).parents[2] / "frontend/e2e/cases/guaranteed-loan.yaml"


@pytest.mark.parametrize(("side", "won"), [("he", True), ("gao", False), ("sun", True)])
async def test_a_defendant_who_is_cleared_has_won_though_the_other_is_liable(api, tmp_path, side, won):
    case = (await api.post("/api/own-cases/import", files={"file": ("case.yaml", CASE.read_bytes())})).json()["id"]
    branch = await api.delegate(await api.do(await api.open(case, side), "turns", text="我方坚持书面意见。"))
    assert [each["succeeds"] for each in branch["ruling"]["claims"]] == [True, False]
    [listed] = (await api.get(f"/api/hearings/{branch['hearing']}")).json()["branches"]
    [attempt] = api.services.reviews.progress()
    ended = (await api.services.court.branch(branch["id"])).state
    assert [branch["won"], listed["won"], attempt.won, bool(what_if.wins(ended, [1]))] == [won] * 4
    env = {"MOOT_HOME": str(tmp_path / "home"), "COLUMNS": "200"}
    table = await asyncio.to_thread(CliRunner().invoke, app, ["hearings", "list"], env=env)
    assert ("won" if won else "lost") in table.stdout.split()


async def test_one_counsel_may_act_for_both_defendants_but_not_for_both_sides(api):
    case = (await api.post("/api/own-cases/import", files={"file": ("case.yaml", CASE.read_bytes())})).json()["id"]
    refused = await api.post("/api/hearings", json={"case": case, "side": "he", "also": ["sun"]})
    assert refused.json()["code"] == "parties_in_conflict"
    branch = await api.open(case, "gao", also=["sun"])
    assert branch["side"] == "gao"
    branch = await api.do(branch, "turns", text="不申请回避。")
    assert (branch["waiting_for"], branch["side"]) == ("user", "sun")
    ended = await api.delegate(branch)
    assert {turn["side"] for turn in ended["turns"] if turn["seat"] == "opponent"} == {"he"}
