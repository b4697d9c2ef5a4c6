import asyncio

import pytest

from moot.models.contract import TooLongError, UnreachableError
from moot_base.errors import NeedsAttentionError
from tests.consultation.conftest import Scripted, calls

FIFTH = "《中华人民共和国民法典》第五条"
MISQUOTED = f"{FIFTH}规定：“民事主体从事民事活动，无须遵循自愿原则。”"
SEARCH = calls(("query_statutes", {"legal_issue": "自愿原则"}))
PLAN = {
    "steps": [
        {"id": "a", "title": "First"},
        {"id": "b", "title": "Second"},
        {"id": "c", "title": "Both", "needs": ["a", "b", "c", "z"]},
    ]
}


def found(text, lacking=None):
    return {"findings": text, "lacking": lacking}


def statuses(exchange):
    return [step["status"] for step in exchange["steps"]]


async def test_a_direct_answer_is_checked_and_sourced_and_its_calls_open(start, few_articles):
    api = start(Scripted({"0/answer": [SEARCH, f"<think>secret</think>依据{FIFTH}，应当自愿。"]}), few_articles)
    exchange = await api.ask(name := await api.begin(), "自愿原则是什么？")
    answer = exchange["answer"]
    assert (answer["brain"], answer["text"]) == ("model", f"依据{FIFTH}，应当自愿。")
    assert [(each["text"], each["verdict"]) for each in answer["citations"]] == [(FIFTH, "OK")]
    assert [each["page"].partition("?")[0] for each in answer["sources"]] == ["/library/statutes/article"]
    call = api.ok(await api.get(f"/api/consultations/{name}/exchanges/0/calls/0"))
    assert (call["tool"], call["untrusted"]) == ("query_statutes", True)
    assert "按照自己的意思" in call["result"]


async def test_a_false_citation_goes_back_once_and_is_then_shown_marked(start, few_articles):
    model = Scripted({"0/answer": [MISQUOTED, MISQUOTED, "A third try."]})
    api = start(model, few_articles)
    exchange = await api.ask(await api.begin(), "自愿原则是什么？")
    assert [each["verdict"] for each in exchange["answer"]["citations"]] == ["MISMATCH"]
    assert ["output check found these false" in each for each in model.sent("0/answer")] == [False, True]


async def test_the_checker_reads_the_source_and_can_take_a_mark_down(start, few_articles):
    unsupported = {"findings": [{"claim": 1, "supported": False, "why": "该条讲的是自愿。"}]}
    model = Scripted({"0/answer": [SEARCH, *[f"{FIFTH}允许强制交易。"] * 2], "0/checker": [unsupported] * 2})
    api = start(model, few_articles, seats={})
    (mark,) = (await api.ask(await api.begin(), "可以强制交易吗？"))["answer"]["citations"]
    assert (mark["verdict"], mark["flags"][-1]) == ("MISMATCH", "unsupported")
    assert "按照自己的意思" in model.sent("0/checker")[0]


async def test_independent_steps_run_at_once_and_the_rest_wait_for_them(start):
    go = asyncio.Event()
    script = {"0/plan/0": [PLAN], "0/step/1": [go, found("ALPHA")], "0/step/2": [go, found("BETA")]}
    api = start(model := Scripted(script | {"0/step/3": [found("GAMMA")], "0/answer": ["Done."]}))
    await api.put_to(name := await api.begin(), "Why?", "plan")
    await asyncio.gather(model.reached["0/step/1"].wait(), model.reached["0/step/2"].wait())
    assert statuses((await api.read(name))["exchanges"][0]) == ["running", "running", "waiting"]
    assert (await api.post(f"/api/consultations/{name}/questions", json={"text": "And?"})).status_code == 409
    go.set()
    exchange = await api.outcome(name)
    assert (statuses(exchange), exchange["answer"]["text"]) == (["done"] * 3, "Done.")
    assert all(word in model.sent("0/step/3")[0] for word in ("ALPHA", "BETA"))
    assert "GAMMA" in model.sent("0/answer")[0]


async def test_a_failure_is_planned_around_within_the_budget_and_stays_visible(start):
    again = {"steps": [{"title": "Another way"}]}
    model = Scripted(
        {
            "0/plan/0": [PLAN],
            "0/step/1": [UnreachableError("The model did not answer in time.")],
            "0/plan/1": [again],
            "0/step/4": [found("HALF", "The text is not held.")],
            "0/plan/2": [again],
            "0/step/5": [found("", "Still not held.")],
            "0/plan/3": [again],
            "0/answer": ["In part."],
        },
        otherwise=found("Found."),
    )
    api = start(model)
    exchange = await api.ask(await api.begin(), "Why?", "plan")
    assert statuses(exchange) == ["incomplete", "done", "done", "incomplete", "incomplete"]
    assert [step["replaces"] for step in exchange["steps"][3:]] == ["1", "4"]
    assert not model.sent("0/plan/3")
    assert all(words in model.sent("0/step/3")[0] for words in ("HALF", "Still not held."))
    assert "[INCOMPLETE]** Step 1, First: The model did not answer in time." in exchange["answer"]["text"]


@pytest.mark.parametrize("interruption", ["stop", "stop from another process", "restart"])
async def test_interrupted_work_goes_on_without_repeating_a_step_that_ended(start, interruption):
    first = Scripted({"0/plan/0": [PLAN], "0/step/3": [asyncio.Event()]}, otherwise=found("Found."))
    api, other = start(first), start(second := Scripted({"0/answer": ["Done."]}, otherwise=found("Later.")))
    await api.put_to(name := await api.begin(), "Why?", "plan")
    await first.reached["0/step/3"].wait()
    if interruption != "restart":
        stopper = api if interruption == "stop" else other
        stopped = stopper.ok(await stopper.post(f"/api/consultations/{name}/stop"))
        assert (stopped["status"], statuses(stopped["exchanges"][0])) == ("stopped", ["done", "done", "waiting"])
        await first.abandoned.wait()
        await api.services.jobs.close()
        other.ok(await other.post(f"/api/consultations/{name}/resume"))
    else:
        await api.services.jobs.close()
        async with other.services.running():
            await second.reached["0/answer"].wait()
            await other.outcome(name)
    assert (await other.outcome(name))["answer"]["text"] == "Done."
    assert [each.moment for each in second.requests] == ["0/step/3", "0/answer"]


@pytest.mark.parametrize(
    ("replies", "brain", "why"),
    [
        ([UnreachableError("The model declined to answer.")], "rules", "The model declined to answer."),
        (["", "<think>only</think>"], "rules", "The model's reply held no answer."),
        ([TooLongError("Too long."), "Briefly."], "model", None),
    ],
)
async def test_a_fault_of_the_model_has_its_designed_outcome(start, few_articles, replies, brain, why):
    api = start(Scripted({"0/answer": replies}), few_articles)
    answer = (await api.ask(await api.begin(), "自愿原则是什么？"))["answer"]
    assert (answer["brain"], answer["fallback"]) == (brain, why)
    assert (FIFTH in answer["text"]) == (brain == "rules")


async def test_a_plan_that_cannot_be_read_is_made_by_rule(start, few_articles):
    api = start(Scripted({"0/answer": ["好。"]}, otherwise="No JSON."), few_articles)
    exchange = await api.ask(await api.begin(), "自愿原则是什么？", "plan")
    assert "JSON" in exchange["plan_fallback"]
    assert FIFTH in exchange["steps"][0]["findings"]


async def test_a_wrong_key_and_the_cap_pause_the_work(start):
    api = start(Scripted({"0/answer": [NeedsAttentionError("The key was refused."), "Done."]}), max_tokens=10)
    paused = await api.ask(name := await api.begin(), "Why?")
    assert (paused["status"], paused["reason"]) == ("paused", "The key was refused.")
    await api.post(f"/api/consultations/{name}/resume")
    assert (await api.outcome(name))["answer"]["text"] == "Done."
    assert "cap of 10 tokens" in (await api.ask(name, "And?"))["reason"]


async def test_each_mode_sees_and_reaches_only_its_own_tools(start):
    tries = calls(("lookup_company", {"company": "某公司"}), ("read_step", {"id": "1"}))
    plan = {"steps": [{"title": "Only"}]}
    model = Scripted({"0/answer": [tries], "1/plan/0": [plan], "1/step/1": [found("Found.")], "1/answer": [tries]})
    api = start(model)
    direct, planned = await api.ask(name := await api.begin(), "Why?"), await api.ask(name, "And?", "plan")
    seen = {each.moment: {tool["function"]["name"] for tool in each.tools} for each in model.requests}
    assert seen["0/answer"] - seen["1/step/1"] == {"lookup_company", "correct_memory", "forget_memory"}
    assert seen["1/step/1"] - seen["0/answer"] == {"read_step"}
    assert "not configured" in model.sent("0/answer")[1] and "no tool named 'read_step'" in model.sent("0/answer")[1]
    assert "no tool named 'lookup_company'" in model.sent("1/answer")[1]
    assert [[call["outcome"] for call in each["calls"]] for each in (direct, planned)] == [
        ["refused"] * 2,
        ["refused", "ok"],
    ]
