"""Two processes on one database: racing tabs, retries, a write that fails, and a rollback during generation."""

import asyncio
import json

import pytest
from eventsourcing.persistence import OperationalError

from moot.models.chat import Completion
from tests.app.conftest import follow

OPPONENT_ONLY = {name: {"model": "rules"} for name in ("judge", "assistant", "witness", "checker", "reader")}


class Gated:
    """A model that answers only when it is let, and numbers its answers."""

    def __init__(self):
        self.calls, self.asked, self.open = 0, asyncio.Event(), asyncio.Event()

    async def complete(self, request):
        self.calls += 1
        number = self.calls
        self.asked.set()
        await self.open.wait()
        return Completion(json.dumps({"speech": f"听清了，第{number}次。", "moves": [{"kind": "rest"}]}))


def by(branch, seat):
    return [turn["text"] for turn in branch["turns"] if turn["seat"] == seat]


async def test_of_two_tabs_one_speaks_and_the_other_is_told(launch, database_url):
    first, second = launch(database_url), launch(database_url)
    branch = await first.open()
    replies = await asyncio.gather(
        first.order(branch, "turns", text="不申请回避。"), second.order(branch, "turns", text="听清了。")
    )
    assert sorted(reply.status_code for reply in replies) == [200, 409]
    winner = next(reply for reply in replies if reply.status_code == 200)
    assert by(await second.settled(winner), "user") == by(winner.json(), "user")


async def test_a_retried_request_makes_nothing_twice(launch, database_url):
    first, second = launch(database_url), launch(database_url)
    order = {"json": {"case": "cold-store-loan", "side": "plaintiff"}, "headers": {"Idempotency-Key": "one"}}
    opened = await asyncio.gather(*(api.post("/api/hearings", **order) for api in (first, second)))
    branch = await first.settled(opened[0])
    assert opened[1].json()["id"] == branch["id"]
    fork = {"json": {"keep": 1}, "headers": {"Idempotency-Key": "two"}}
    forks = [await api.post(f"/api/branches/{branch['id']}/fork", **fork) for api in (first, second)]
    assert forks[0].json()["id"] == forks[1].json()["id"]
    spoken = await first.do(branch, "turns", text="不申请回避。")
    again = await second.order(branch, "turns", text="不申请回避。")
    assert (again.status_code, again.json()["cursor"]) == (409, spoken["cursor"])
    assert [len(hearing["branches"]) for hearing in (await second.get("/api/hearings")).json()] == [2]


def refuse_writes(api, monkeypatch, topic, times):
    recorder = api.services.court.archive.store._recorder
    insert, refusals = recorder.insert_events, [OperationalError("database or disk is full")] * times

    def failing(rows):
        if refusals and rows[0].topic == topic:
            raise refusals.pop()
        return insert(rows)

    monkeypatch.setattr(recorder, "insert_events", failing)
    return refusals


async def test_a_speech_that_cannot_be_written_is_refused_and_can_be_sent_again(launch, database_url, monkeypatch):
    branch = await (api := launch(database_url)).open()
    refuse_writes(api, monkeypatch, "turn_taken.v2", 1)
    refused = await api.order(branch, "turns", text="不申请回避。")
    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    assert await api.again(branch) == branch
    assert by(await api.do(branch, "turns", text="不申请回避。"), "user") == ["不申请回避。"]


@pytest.mark.parametrize("topic", ["turn_taken.v2", "model_called.v1"])
async def test_a_turn_that_was_paid_for_outlasts_a_failing_write(launch, database_url, monkeypatch, topic):
    api = launch(database_url, model=(model := Gated()), seats=OPPONENT_ONLY)
    sent = await api.order(await api.open(), "turns", delegate=True)
    refusals = refuse_writes(api, monkeypatch, topic, 2)
    model.open.set()
    assert by(await api.settled(sent), "opponent") == ["听清了，第1次。"]
    assert (model.calls, refusals) == (1, [])


async def test_a_turn_generated_across_another_process_s_rollback_is_discarded(launch, database_url):
    worker, server = launch(database_url, model=(model := Gated()), seats=OPPONENT_ONLY), launch(database_url)
    server.services.jobs.working = False
    branch = (await worker.order(await worker.open(), "turns", delegate=True)).json()
    await model.asked.wait()
    rolled = await server.order(branch, "rollback", keep=len(branch["turns"]))
    model.open.set()
    assert by(await worker.settled(rolled), "opponent") == ["听清了，第2次。"]


async def test_a_leased_hearing_is_left_to_its_holder_until_the_lease_lapses(launch, database_url):
    stuck, able = Gated(), Gated()
    first = launch(database_url, model=stuck, seats=OPPONENT_ONLY, lease_seconds=3)
    second = launch(database_url, model=able, seats=OPPONENT_ONLY)
    able.open.set()
    sent = await first.order(await first.open(), "turns", delegate=True)
    await stuck.asked.wait()
    assert not await second.services.jobs.leases.take(sent.json()["id"])
    first.services.jobs.leases._renewing.cancel()  # As when its machine drops off the network.
    assert by(await second.settled(sent), "opponent") == ["听清了，第1次。"]
    stuck.open.set()
    assert len(by(await first.settled(sent), "opponent")) == 1


async def test_a_listener_hears_what_another_process_writes_and_erases(launch, database_url):
    writer, reader = launch(database_url), launch(database_url)
    branch = await writer.open()
    async with reader.services.background.running(working=False), asyncio.timeout(25):
        stream = follow(reader.services.court, branch["id"], branch["cursor"])

        async def upcoming(name):
            return await anext(each async for each in stream if each.event == name)

        await upcoming("state")
        await writer.do(branch, "turns", text="不申请回避。")
        assert json.loads((await upcoming("turn")).data)["text"] == "不申请回避。"
        await writer.delete(f"/api/hearings/{branch['hearing']}")
        await upcoming("gone")


async def test_a_write_that_races_an_erasure_leaves_nothing(launch, database_url, monkeypatch):
    late, eraser = launch(database_url), launch(database_url)
    branch, store = await late.open(), late.services.court.archive.store
    append = store.append

    def after_the_erasure(events):
        monkeypatch.undo()
        eraser.services.court.archive.erase(branch["hearing"], [branch["id"]])
        append(events)

    monkeypatch.setattr(store, "append", after_the_erasure)
    assert (await late.order(branch, "turns", text="不申请回避。")).status_code == 404
    assert {row.topic for row in store.dump()} == {"hearing_erased.v1"}
