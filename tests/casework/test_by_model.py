import asyncio
import json
import re

from moot.casework import by_model
from moot.casework.draft import CaseDraft, Unplaced
from moot.casework.forms import job_of
from moot.casework.holding import Holding
from moot.casework.papers.paragraphs import paragraphs
from moot.casework.replies import Reply
from moot.models.chat import Completion
from moot.models.contract import TooLongError
from moot.owners import LOCAL
from tests.casework.papers import ANSWER, COMPLAINT
from tests.casework.test_routes import CANARY, Desk, holding
from tools_gateway.papers import PagedText

GLASS, HOTELS = "Harbor Glass LLC", "Pine Street Hotels, Inc."
BREACH = {"title": "Breach of contract", "by": GLASS, "amount": 96000, "at": 16}
REPLY = {
    "procedure": "us-civil-bench",
    "cause": "Breach of contract",
    "parties": [{"name": GLASS, "role": "plaintiff", "at": 3}, {"name": HOTELS, "role": "defendant", "at": 6}],
    "claims": [BREACH | {"elements": [{"statement": "Pine Street failed to pay within thirty days.", "at": 17}]}],
    "exhibits": [{"label": "Exhibit A", "title": "Supply Agreement", "party": GLASS, "at": 19, "span": [20, 20]}],
    "doubts": ["The invoice is not among the papers."],
}


class Clerk:
    """Gives these replies in turn, and then the last one again."""

    def __init__(self, *replies):
        self.replies, self.asked = list(replies or [REPLY]), []

    async def complete(self, request):
        self.asked.append((request.moment, "\n".join(each["content"] for each in request.messages)))
        if "notes" in request.moment:
            return Completion(json.dumps({"advice": f"Say nothing of {CANARY}."}))
        reply = self.replies.pop(0) if self.replies[1:] else self.replies[0]
        return Completion(reply if isinstance(reply, str) else json.dumps(reply))


async def finished(desk):
    await desk.api.services.jobs.outcome(job_of(owner_of(desk), desk.id))
    return await desk.ok("GET", "/drafting")


def owner_of(desk):
    return next((each.id for each in desk.api.services.accounts.people.all() if each.name == "ann"), LOCAL)


async def begun(connect, model, *more):
    desk = await Desk.begun(connect(model=model))
    for paper in (("complaint.txt", COMPLAINT, "public"), ("answer.txt", ANSWER, "public"), *more):
        await desk.upload(*paper)
    return desk


async def modelled(connect, model, *more, **order):
    desk = await begun(connect, model, *more)
    await desk.ok("POST", "/drafting", json=order)
    status = await finished(desk)
    assert status["status"] == "done", status["error"]
    return desk, await desk.ok("GET", "/form")


async def test_items_are_the_papers_own_words_and_the_models_doubts_are_kept_as_given(connect):
    desk, form = await modelled(connect, Clerk())
    case = desk.api.services.cases.get(desk.id).case
    assert case.exhibits[0].text.startswith("Harbor Glass will supply") and not case.arguments
    assert [(each.title, each.amount) for each in case.claims] == [("Breach of contract", 96000)]
    assert case.elements[0].statement == "Pine Street failed to pay within thirty days."
    assert REPLY["doubts"][0] in case.origin.missing and form["by"] == "model"


async def test_what_no_passage_bears_out_is_not_taken_and_what_the_model_missed_is_listed(connect):
    invented = {
        "claims": [BREACH | {"amount": 125000}, {"title": "Defamation", "by": GLASS, "at": 17}],
        "witnesses": [{"name": "Orla Venn", "party": GLASS, "at": 14}],
        "agreed": [{"quote": "The doors were perfect.", "at": 14}],
    }
    _, form = await modelled(connect, Clerk(REPLY | invented))
    assert [(each["title"], each["amount"]) for each in form["claims"]] == [("Breach of contract", None)]
    assert not form["witnesses"] and not form["agreed"]
    unplaced = json.dumps(form["unplaced"])
    assert all(
        each in unplaced for each in ("125,000", "Defamation", "Orla Venn", "Mara Quinn", "perfect", "Email of May 12")
    )


async def test_only_the_users_own_call_is_shown_a_private_paper(connect):
    papers = [("memo.txt", f"We broke them, {CANARY}.", "mine"), ("theirs.txt", "Their own secret.", "theirs")]
    _, form = await modelled(connect, model := Clerk(), *papers)
    assert [moment for moment, prompt in model.asked if CANARY in prompt] == ["draft/notes/1"]
    assert "Their own secret" not in str(model.asked) and CANARY in form["notes"]


async def test_drafting_again_keeps_the_private_papers_with_the_side_that_was_chosen(connect):
    desk, _ = await modelled(connect, Clerk(), ("memo.txt", CANARY), side="second")
    await desk.ok("POST", "/drafting", json={})
    await finished(desk)
    assert desk.api.services.cases.get(desk.id).case.documents[-1].seen_by == ("defendant",)


async def test_an_unusable_reply_is_asked_for_again(connect):
    await modelled(connect, model := Clerk("I would rather not.", REPLY))
    assert ["could not be used" in prompt for _, prompt in model.asked] == [False, True]


async def test_a_model_that_fails_leaves_a_reason_and_the_papers(connect):
    desk = await begun(connect, Clerk({"procedure": "us-civil-bench", "doubts": ["No idea."]}))
    await desk.ok("POST", "/drafting", json={})
    status, own = await finished(desk), await desk.ok("GET")
    assert status["status"] == "failed" and "could not be used" in status["error"]
    assert len(own["files"]) == 2 and not own["playable"]


async def test_a_long_packet_is_read_in_parts_and_more_finely_for_a_short_context(connect, monkeypatch):
    monkeypatch.setattr(by_model, "AT_ONCE", 1200)
    monkeypatch.setattr(by_model, "SMALLEST", 100)

    class Short(Clerk):
        async def complete(self, request):
            if len(shown := request.messages[-1]["content"]) > 2600:
                raise TooLongError("context-too-short")
            await super().complete(request)
            first = re.search(r"\[(\d+)\] AFFIDAVIT OF ANN LEE", shown)
            told = (
                [{"name": "Ann Lee", "at": int(first[1]), "span": [int(first[1]), int(first[1]) + 200]}]
                if first
                else []
            )
            return Completion(json.dumps(REPLY | {"witnesses": told}))

    sworn = "AFFIDAVIT OF ANN LEE\n\n" + "\n\n".join(f"{at}. I hung door {at} and it held." for at in range(1, 201))
    rules = "\n\n".join(f"Round {at} is timed by the bailiff, who keeps the clock." for at in range(40))
    _, form = await modelled(connect, model := Short(), ("lee.txt", sworn, "public"), ("times.txt", rules, "public"))
    assert len(model.asked) > 1 and "door 100 " not in str(model.asked)
    assert len(form["witnesses"][0]["statement"]) == 200 and len(form["claims"]) == 1


async def test_a_case_deleted_while_it_is_drafted_stays_deleted(connect, tmp_path):
    asked, go_on = asyncio.Event(), asyncio.Event()

    class Slow(Clerk):
        async def complete(self, request):
            asked.set()
            await go_on.wait()
            return await super().complete(request)

    desk = await begun(connect, Slow())
    await desk.ok("POST", "/drafting", json={})
    await asked.wait()
    await desk.ok("DELETE")
    go_on.set()
    for _ in range(5):
        await desk.api.services.jobs.pause_for("draft", job_of(LOCAL, desk.id))
    assert (await desk.api.get("/api/own-cases")).json() == [] and not holding(tmp_path, "Pine Street")


async def test_a_model_is_asked_for_its_doubts_in_the_readers_language(connect):
    desk = await begun(connect, model := Clerk())
    await desk.ok("POST", "/drafting", json={}, headers={"Accept-Language": "zh"})
    await finished(desk)
    assert "contradict, in Chinese" in model.asked[0][1]


def test_what_neither_the_rules_nor_the_model_placed_is_still_listed():
    lines = ("Rita Ames may be heard.", "", "Otto Brandt may be heard.", "", "See the ledger, Exhibit 9.")
    read = paragraphs(PagedText(id="d", name="note.txt", pages=(lines,)))
    parts = ("witness", "witness", "exhibit")
    left = [Unplaced(part=part, text=at.text, source=at.source) for part, at in zip(parts, read, strict=True)]
    held = Holding(read, CaseDraft(procedure="us-civil-bench", unplaced=left))
    reply = Reply.model_validate({"witnesses": [{"name": "Rita Ames", "at": 1}]})
    assert held.with_reply(reply).finished().unplaced == left[1:]
