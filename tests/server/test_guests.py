"""Several people in one hearing: seats, turns, the timer, handing over, consent, private copies, and access."""

import asyncio
import csv
from dataclasses import dataclass

import pytest

from court_engine.hearing.events import Setup
from court_engine.hearing.state import Matter
from court_engine.hearing.state import begin as begin_hearing
from moot.api.access import FOR_GUESTS
from moot.api.stream import news
from moot.hearings.guests import open_seats
from projections.seats import seat_title
from tests.app.conftest import Client
from tests.server.belongings import CANARY, got
from tests.server.conftest import PASSWORD, sign_in
from tests.server.school import begin, person, refused, school
from tests.server.test_every_route import BODY, operations
from tests.stories import CASES

THEIRS = "counsel:defendant"


@dataclass
class Table:
    host: Client
    id: str

    async def seat(self, guest, seat):
        token = (await got(self.host.post(f"/api/branches/{self.id}/invitations", json={"seat": seat})))["token"]
        await got(guest.post(f"/api/invitations/{token}"))
        return token

    async def seen(self, who):
        await who.services.court.runner.settled(self.id)
        return await got(who.get(f"/api/branches/{self.id}"))

    async def do(self, who, route, **body):
        return await who.do(await self.seen(who), route, **body)

    async def play(self, *people, until=lambda _: False):
        """Whoever has the floor lets Moot speak for them. Gives the person at whose turn `until` held."""
        while True:
            floors = [(who, branch) for who in people if (branch := await self.seen(who))["waiting_for"] == "user"]
            if not floors or until(floors[0][1]):
                return floors[0][0] if floors else None
            await floors[0][0].do(floors[0][1], "turns", delegate=True)


async def match(launch, database_url=None, case="trail-map", **settings):
    it = await school(launch, database_url, **settings)
    table = Table(it.ann, (await it.ann.open(case, wait=True))["id"])
    await table.seat(it.bob, THEIRS)
    await table.do(it.ann, "resume")
    return it, table


def floor(branch):
    return [each["name"] for each in branch["company"]["people"] if each["has_floor"]]


def at(task):
    return lambda branch: branch["prompt"]["task"] == task


async def test_counsel_co_counsel_a_witness_and_a_judge_try_a_case_to_its_ruling(launch):
    it = await school(launch)
    table = Table(it.ann, (await it.ann.open("trail-map", wait=True))["id"])
    witness = it.admin.services.cases.get("trail-map").case.witnesses[0]
    second = await person(it.admin, "second")
    seats = {it.bob: THEIRS, second: "counsel:plaintiff", it.coach: "judge", it.admin: f"witness:{witness.id}"}
    for guest, seat in seats.items():
        await table.seat(guest, seat)
    await table.do(it.ann, "resume")
    assert floor(await table.seen(it.bob)) == ["ann", "second"]
    assert await refused(it.bob.order(await table.seen(it.bob), "turns", text="Me first.")) == (409, "out_of_turn")
    await table.do(second, "turns", text="Good morning. We are ready.")
    for who, seen in ((second, ("user", True)), (it.ann, ("user", False)), (it.bob, ("opponent", False))):
        assert [(x["seat"], x["mine"]) for x in (await table.seen(who))["turns"] if x["brain"] == "human"] == [seen]

    people = (it.ann, *seats)
    assert await table.play(*people, until=at("answer")) is it.admin
    answered = await table.do(it.admin, "turns", text=witness.statement[0])
    assert [x["seat"] for x in answered["turns"] if x["mine"]] == ["witness"]
    assert await table.play(*people, until=at("rule_objection")) is it.coach
    ruled = await table.do(it.coach, "turns", text="Overruled. I will hear it.")
    assert [x["moves"][0]["sustained"] for x in ruled["turns"] if x["mine"]] == [False]
    await table.play(*people)
    ended = [await table.seen(who) for who in people]
    assert ended[0]["ruling"] and all(each["ruling"] == ended[0]["ruling"] for each in ended)
    assert ended[0]["won"] == ended[2]["won"] != ended[1]["won"]
    reviews = [await who.get(f"/api/branches/{table.id}/review") for who in people]
    assert [each.status_code for each in reviews] == [200] * 5
    assert [each.json()["side"] for each in reviews[:2]] == ["plaintiff", "defendant"]
    assert not (await it.ann.open("trail-map"))["informed"]
    assert [each["host"] for each in await got(it.bob.get("/api/invitations"))] == ["ann"]


async def test_a_link_seats_one_person_who_may_make_an_account_with_it_if_that_is_allowed(launch, database_url):
    it = await school(launch, database_url, sign_up=True)
    table = Table(it.ann, (await it.ann.open("trail-map"))["id"])
    links = [await got(it.ann.post(f"/api/branches/{table.id}/invitations", json={"seat": "judge"})) for _ in "123"]
    first, second, revoked = (f"/api/invitations/{each['token']}" for each in links)
    await it.ann.delete(f"/api/branches/{table.id}/invitations/{links[2]['token']}")
    assert await refused(it.bob.post(revoked)) == (404, "not_found")
    assert await refused(it.ann.post(first)) == (422, "own_invitation")

    newcomer, order = it.admin.another(), {"password": PASSWORD, "code": links[0]["token"]}
    assert (await got(newcomer.get(first)))["seat"] == "The judge"
    await got(newcomer.post("/api/sign-up", json=order | {"name": "new"}))
    assert await refused(it.admin.another().post("/api/sign-up", json=order | {"name": "other"})) == (404, "not_found")
    await sign_in(newcomer, "new")
    assert [(await got(newcomer.post(first)))["role"] for _ in "12"] == ["judge", "judge"]
    assert await refused(it.bob.post(first)) == (404, "not_found")
    assert await refused(it.bob.post(second)) == (409, "seat_taken")
    assigned = await begin(it.ann, await it.assign())
    assert await refused(it.ann.order(assigned, "invitations", seat="judge")) == (422, "no_guests")


async def test_the_moment_to_object_passes_by_itself_in_any_process_and_lasts_longer_for_counsel_who_has_risen(launch):
    it, table = await match(launch, objection_seconds=1000)
    assert await table.play(it.ann, it.bob, until=at("object")) is it.bob
    before = await table.seen(it.ann)
    assert 900 < before["company"]["seconds"] <= 1000 and before["waiting_for"] == "court"
    assert await refused(it.ann.order(before, "rise")) == (409, "out_of_turn")
    assert (await table.do(it.bob, "rise"))["company"]["seconds"] > 3000

    restarted = launch(objection_seconds=0.01).services
    await restarted.jobs.take_up_waiting()
    async with asyncio.timeout(60):
        while (after := await table.seen(it.ann))["waiting_for"] != "user":  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert [turn["seat"] for turn in after["turns"][len(before["turns"]) :]] == ["witness"]
    assert after["company"]["seconds"] is None


async def test_the_host_hands_a_seat_to_moot_and_back_and_sees_who_is_there(launch):
    it, table = await match(launch)
    path = f"/api/branches/{table.id}"
    assert await got(it.ann.post(f"{path}/presence")) == [it.ann.account]
    assert set(await got(it.bob.post(f"{path}/presence"))) == {it.ann.account, it.bob.account}
    assert floor(await table.do(it.ann, "turns", delegate=True)) == ["bob"]
    await got(it.ann.patch(f"{path}/guests/{it.bob.account}", json={"away": True}))
    assert floor(await table.do(it.ann, "turns", delegate=True)) == ["ann"]
    assert await refused(it.bob.order(await table.seen(it.bob), "turns", delegate=True)) == (409, "out_of_turn")
    await got(it.ann.patch(f"{path}/guests/{it.bob.account}", json={"away": False}))
    assert await table.play(it.ann, it.bob, until=at("object")) is it.bob


async def test_a_rollback_needs_everyone_who_is_playing_and_unseats_nobody(launch, database_url):
    it, table = await match(launch, database_url)
    await table.seat(it.coach, "judge")
    await table.play(it.ann, it.bob, until=at("call"))
    turns = len((await table.seen(it.ann))["turns"])

    async def length(who, route, **body):
        return len((await table.do(who, route, **body))["turns"])

    assert await length(it.bob, "rollback", keep=2) == await length(it.ann, "consent", keep=2, agree=True) == turns
    assert await refused(it.coach.post(f"/api/branches/{table.id}/consent", json={"keep": 0, "agree": True})) == (
        409,
        "no_such_proposal",
    )
    assert (await table.do(it.coach, "consent", keep=2, agree=False))["company"]["proposed"] is None
    assert (await table.do(it.ann, "rollback", keep=2))["company"]["proposed"]["undecided"] == ["bob", "coach"]
    assert await length(it.bob, "consent", keep=2, agree=True) == turns
    assert await length(it.coach, "consent", keep=2, agree=True) == 2
    assert len((await table.seen(it.bob))["company"]["people"]) == 3

    assert await length(it.bob, "undo-rollback") == await length(it.ann, "consent", keep=None, agree=True) == 2
    await got(it.ann.patch(f"/api/branches/{table.id}/guests/{it.coach.account}", json={"away": True}))
    assert len((await table.seen(it.bob))["turns"]) == turns


@pytest.mark.parametrize("case", ["trail-map", "cold-store-loan"])
async def test_each_can_play_on_alone_in_a_copy_that_outlasts_the_hearing(launch, case):
    it, table = await match(launch, case=case)
    await table.seat(it.coach, "judge")
    await table.play(it.ann, it.bob, it.coach, until=lambda branch: len(branch["turns"]) > 25)
    shared = await table.seen(it.ann)
    copies = {who: await table.do(who, "fork", keep=20, name="Mine") for who in (it.ann, it.bob, it.coach)}
    assert await refused(it.ann.get(f"/api/hearings/{shared['hearing']}/export")) == (422, "shared_export")
    await it.ann.delete(f"/api/hearings/{shared['hearing']}")
    assert (await it.bob.get(f"/api/branches/{table.id}")).status_code == 404
    for who, copy in copies.items():
        assert (copy["company"], copy["name"]) == (None, "Mine")
        assert [x["text"] for x in copy["turns"][:20]] == [x["text"] for x in shared["turns"][:20]]
        assert (await who.delegate(copy))["ruling"]
        assert len(await got(who.get("/api/hearings"))) == 1
    for who in (it.ann, it.bob):
        assert (await got(who.get(f"/api/branches/{copies[who]['id']}/review")))["held"]["brief"] == ""
    file = await it.ann.get(f"/api/hearings/{copies[it.ann]['hearing']}/export")
    await got(it.ann.post("/api/hearings/import", content=file.content))


@pytest.mark.parametrize("how", ["leaves", "is removed", "is erased"])
async def test_a_guest_who_goes_loses_the_hearing_and_moot_takes_the_seat(launch, how):
    it, table = await match(launch)
    path = f"/api/branches/{table.id}"
    await table.do(it.ann, "turns", delegate=True)
    await table.do(it.bob, "advice", text=CANARY)
    listening = news(it.admin.services.court, table.id, None, viewer=it.bob.account)
    await anext(listening)
    going = {
        "leaves": lambda: it.bob.post(f"{path}/leave"),
        "is removed": lambda: it.ann.delete(f"{path}/guests/{it.bob.account}"),
        "is erased": lambda: it.admin.delete(f"/api/accounts/{it.bob.account}"),
    }
    assert (await going[how]()).status_code == 204
    assert [event.event for event in await anext(listening)] == ["gone"]
    assert (await it.bob.get(path)).status_code in (401, 404)
    assert floor(await table.seen(it.ann)) == ["ann"]
    await table.seat(it.coach, THEIRS)
    assert CANARY not in str(await table.seen(it.coach))


async def test_only_the_host_runs_the_hearing_and_nobody_without_a_seat_reaches_it(launch):
    it, table = await match(launch)
    rival, stranger = await person(it.admin, "rival"), it.admin.another()
    await got(rival.post("/api/classes", json={"name": "Another class"}))
    before, guests = await table.seen(it.ann), ("", "events", "review", "comments", *FOR_GUESTS)
    for method, path, _ in operations(it.admin):
        if not path.startswith(("/api/branches/{id}", "/api/hearings/{id}")):
            continue
        filled = path.format(
            id=table.id if "branches" in path else before["hearing"], account=it.bob.account, token="x", comment="x"
        )
        for who, status in ((stranger, 401), (it.coach, 404), (rival, 404), (it.admin, 404)):
            assert (await who.request(method, filled, json=BODY)).status_code == status, (method, path)
        part = [*path.split("/"), ""][4]
        if "hearings" in path or part not in guests or (part in ("", "comments") and method != "GET"):
            assert (await it.bob.request(method, filled, json=BODY)).status_code in (403, 404), (method, path)
    assert await table.seen(it.ann) == before


def test_the_accused_is_not_invited_as_a_witness():
    hearing = begin_hearing(
        Matter(CASES["copper-cable"].case, CASES["copper-cable"].procedure, Setup.arguing("defence"))
    )
    titles = [
        seat_title(hearing.matter.dossier, seat).into("zh") for seat in open_seats(hearing).values() if seat.witness
    ]
    assert titles == ["被告人罗小军", "证人曹桂芳"]


async def test_a_student_can_be_set_a_witness_to_play(launch):
    it = await school(launch)
    witness = it.admin.services.cases.get("trail-map").case.witnesses[-1]
    assignment = await it.assign(case="trail-map", side="plaintiff", witness=witness.id, testify=True)
    branch = await begin(it.ann, assignment)
    assert (branch["role"], branch["prompt"]["act"]) == ("witness", "answer")
    desk = await got(it.ann.get(f"/api/branches/{branch['id']}/desk"))
    assert [each["person"]["id"] for each in desk["witnesses"] if each["statement"]] == [witness.id]
    while branch["waiting_for"]:
        branch = await it.ann.do(branch, "turns", text="I don't recall.")
    assert "recollection" in {each["id"] for each in (await it.results(assignment))["ann"]["scores"]}
    assert (await got(it.ann.get(f"/api/branches/{branch['id']}/review")))["departures"]
    route = f"/api/assignments/{assignment}"
    missed = await got(it.coach.get(f"{route}/missed"))
    assert {each["kind"] for each in missed} == {"passage"}
    assert all(each["title"] in " ".join(witness.statement) for each in missed)
    rows = csv.DictReader((await it.coach.get(f"{route}/results.csv")).content.decode("utf-8-sig").splitlines())
    assert [(row["Assignment"], row["Won"], row["Late"]) for row in rows if row["Student"] == "ann"] == [
        (f"Testify as {witness.name}", "", "no")
    ]
    assert (await it.ann.get(f"/api/branches/{branch['id']}/export?part=review")).is_success
    assert [each["branch"] for each in await got(it.ann.get("/api/progress"))] == [branch["id"]]
