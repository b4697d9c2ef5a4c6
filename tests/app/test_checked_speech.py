"""What the courtroom's pages are told of statements, evidence and the wait for preparation."""

import json

import pytest
import yaml

from court_engine.case.model import Case
from moot.api.stream import news
from moot.casework import editor

CASE = """
format: moot-case/2
id: wet-floor
title: Ames v. Corner Market
procedure: us-civil-bench
event_date: 2025-01-10
hearing_date: 2025-09-15
parties:
  - {id: ames, name: Rita Ames, role: plaintiff}
  - {id: market, name: Corner Market, role: defendant}
claims:
  - {id: negligence, title: Negligence, by: ames, elements: [wet]}
elements:
  - {id: wet, statement: The floor of aisle four was wet from mopping.}
agreed:
  - Rita Ames paid $12,000 for surgery on her wrist.
exhibits:
  - {id: diary, label: Exhibit 1, party: ames, title: Diary, text: Rita Ames wore rubber boots that morning.}
witnesses:
  - {id: boyd, name: Tom Boyd, party: ames, statement: [I mopped the floor of aisle four at about noon.]}
"""


@pytest.fixture
def api(connect, tmp_path):
    (tmp_path / "home/cases").mkdir(parents=True)
    (tmp_path / "home/cases/wet-floor.yaml").write_text(CASE)
    return connect()


async def at_task(api, task):
    branch = await api.open("wet-floor", "ames")
    while branch["prompt"]["task"] != task:
        branch = await api.delegate(branch, 1)
    return branch


async def streamed_turns(api, branch, **audience):
    stream = news(api.services.court, branch["id"], None, **audience)
    events = await anext(stream)
    await stream.aclose()
    return [json.loads(event.data) for event in events if event.event == "turn"]


async def test_a_reading_quotes_what_contradicts_a_statement_and_the_turn_keeps_it(api):
    branch, text = await at_task(api, "closing"), "Rita Ames paid $15,000 for surgery on her wrist."
    (read,) = (await api.order(branch, "read", text=text, careful=True)).json()["statements"]
    assert (read["words"], read["support"], read["sources"]) == (text, "contradicted", ["agreed/1.1"])
    assert "$12,000" in read["quotes"][0]["text"]
    assert (await api.do(branch, "turns", text=text))["turns"][len(branch["turns"])]["statements"] == [read]


async def test_a_guest_is_not_told_what_an_opening_was_checked_against(api):
    branch = await at_task(api, "opening")
    index, branch = (
        len(branch["turns"]),
        await api.do(branch, "turns", text="Rita Ames wore rubber boots that morning."),
    )
    assert branch["turns"][index]["statements"][0]["quotes"][0]["source"] == "Exhibit 1"
    assert await streamed_turns(api, branch) == branch["turns"]
    assert (await streamed_turns(api, branch, as_guest=True))[index]["statements"] == []


async def test_an_answer_is_listed_on_its_element_before_anyone_argues_from_it(api):
    branch = await api.open("wet-floor", "ames", witness="boyd", objections=False)
    branch = await api.do(branch, "turns", text="You mopped the floor of aisle four at about noon, didn't you?")
    (issue,) = (await api.get(f"/api/branches/{branch['id']}/desk")).json()["issues"]
    assert [(branch["turns"][x["quote"]["turn"]]["seat"], x["tied_by"]) for x in issue["evidence"]] == [("witness", [])]


async def test_preparation_tells_how_far_it_has_come(api):
    told = []
    api.services.court.notifier.on_activity.append(lambda _, activity: told.append(activity))
    await api.open("wet-floor", "ames")
    assert [each.share for each in told if each.doing == "preparing"] == [0, 1 / 3, 2 / 3, 1]


def test_a_public_paper_stays_public_when_a_party_is_added():
    data = yaml.safe_load(CASE)
    seen_by = {"complaint": ["ames", "market"], "memo": ["ames"]}
    papers = [{"id": name, "name": name, "seen_by": parties, "pages": []} for name, parties in seen_by.items()]
    stored = Case.model_validate(data | {"documents": papers})
    data["parties"].append({"id": "bright", "name": "Bright Cleaning", "role": "third_party"})
    whole = editor.made_whole(data, stored)
    assert [each["seen_by"] for each in whole["documents"]] == [["ames", "market", "bright"], ["ames"]]
