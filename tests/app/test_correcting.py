"""A user who practises alone corrects which way the court takes a passage to point."""

import pytest

from court_engine.hearing.events import Prepared
from tests.engine.test_bearings import CASE

AGREED = "agreed: [Her trousers had a dark patch., The photograph shows a puddle on the floor.]\n"
TROUSERS, PHOTOGRAPH = "agreed/1.1", "agreed/2.1"


@pytest.fixture
async def branch(api):
    saved = await api.post("/api/own-cases/import", files={"file": ("case.yaml", CASE + AGREED)})
    return await api.open(saved.json()["id"], "ames")


async def correct(api, branch, passage, direction, element="wet"):
    return await api.order(branch, "bearings", element=element, passage=passage, direction=direction)


async def issue(api, branch):
    desk = (await api.get(f"/api/branches/{branch['id']}/desk")).json()
    return next(each for each in desk["issues"] if each["element"] == "wet")


async def test_a_passage_that_the_court_passed_over_is_counted_argued_and_cited(api, branch):
    assert "trousers" not in str(await issue(api, branch))
    lines = (await correct(api, branch, TROUSERS, "supports")).json()
    assert [(x["direction"], x["corrected"]) for x in lines if x["passage"] == TROUSERS] == [("supports", True)]
    (line,) = (x for x in (await issue(api, branch))["evidence"] if "trousers" in x["quote"]["text"])
    assert (line["direction"], line["corrected"]) == ("supports", True)
    ended = await api.delegate(branch)
    assert "trousers" in ended["turns"][-1]["text"]
    assert (branch["corrected"], ended["corrected"]) == (False, True)
    script = await api.get(f"/api/branches/{branch['id']}/script")
    assert "cannot hold your corrections" in script.json()["detail"]


async def test_a_passage_that_is_set_aside_weighs_nothing_until_the_correction_is_taken_back(api, branch):
    before = await issue(api, branch)
    await correct(api, branch, PHOTOGRAPH, "near")
    assert before["support"] > (await issue(api, branch))["support"] == 0
    await correct(api, branch, PHOTOGRAPH, "supports")
    assert await issue(api, branch) == before


async def test_going_back_undoes_a_correction(api, branch):
    later = await api.delegate(branch, 1)
    await correct(api, later, TROUSERS, "supports")
    back = await api.do(later, "rollback", keep=len(branch["turns"]))
    assert "trousers" not in str(await issue(api, back))


async def test_a_correction_outlasts_a_second_reading_of_the_papers(api, branch, monkeypatch):
    await correct(api, branch, TROUSERS, "supports")
    runner = api.services.court.runner
    monkeypatch.setattr(runner._drafter, "needs_preparing", lambda _: True)
    again = await runner.prepared(await runner.load(branch["id"]))
    assert sum(isinstance(each.event, Prepared) for each in again.history) == 3
    assert [(x.passage, x.helps) for x in again.state.preparation.weighed if x.as_read] == [(TROUSERS, "ames")]


@pytest.mark.parametrize(
    ("passage", "element", "why"),
    [("boyd:1.2", "wet", "not in evidence"), ("nothing", "wet", "not in evidence"), (TROUSERS, "fraud", "disputed")],
)
async def test_only_evidence_can_be_corrected_and_only_on_a_disputed_element(api, branch, passage, element, why):
    refused = await correct(api, branch, passage, "supports", element)
    assert (refused.status_code, why in refused.json()["detail"]) == (422, True)


async def test_what_has_been_argued_is_corrected_only_by_going_back(api, branch):
    branch = await api.open(branch["case"], "market")
    await correct(api, branch, TROUSERS, "supports")
    while (branch["prompt"] or {}).get("act") != "argue" or "trousers" not in str(branch["turns"]):
        branch = await api.delegate(branch, 1)
        assert branch["ruling"] is None
    assert "Go back" in (await correct(api, branch, TROUSERS, "opposes")).json()["detail"]


async def test_an_author_s_weights_cannot_be_corrected(api):
    branch = await api.open("trail-map")
    issues = (await api.get(f"/api/branches/{branch['id']}/desk")).json()["issues"]
    assert not any(each["correctable"] for each in issues)
    assert (await correct(api, branch, TROUSERS, "supports", issues[0]["element"])).status_code == 422
