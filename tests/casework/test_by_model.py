# ruff: noqa: E501
import json
from datetime import date

import pytest

from moot.casework import by_model
from moot.models.chat import Completion
from moot.models.contract import TooLongError
from moot.models.recording import Recorder, Replay
from tests.casework.papers import ANSWER, COMPLAINT
from tests.casework.test_routes import CANARY, Desk, holding

FRAME = {
    "claims": [
        {"id": "price", "title": "The price", "by": "first", "elements": ["breach"], "amount": "$96,000", "law": ["real"]},
        {"id": "defects", "title": "Defective doors", "by": "second", "elements": "leaks", "against": "price"},
    ],
    "elements": [
        {"id": "breach", "burden": "first", "statement": "Pine Street has not paid", "denial": "nothing is owed", "issue": "whether the price is unpaid"},
        {"id": "leaks", "burden": "second", "statement": "the doors leaked", "denial": "the doors were sound", "issue": "whether the doors leaked", "standard": None},
    ],
    "procedure": "us-civil-bench",
    "event_date": "March 2025",
    "summary": "A glazier sues a hotel for the price of forty doors.",
    "timeline": [
        {"date": "2025-05-09", "text": "The doors were installed.", "at": "installed all forty doors by May 9"},
        {"date": "2025-06-01", "text": "A guest was hurt.", "at": "a guest slipped on the wet floor"},
    ],
    "main_issues": ["leaks"],
    "authorities": [{"id": "real", "citation": "28 U.S.C. § 1332", "summary": "Diversity."}],
    "exhibits": [{"id": "second-exhibit-1", "about": ["leaks"], "text": "Invented.", "flaw": {"ground": "rudeness", "speech": "No."}}],
    "witnesses": [
        {"name": "Mara Quinn", "side": "second", "says": [{"id": "saw", "about": ["leaks"], "ask": "What did you find?", "answer": "Eleven of the doors were defective."}]}
    ],
    "questions": [{"to": "second", "element": "leaks", "text": "Why withhold it all for eleven doors?"}],
}  # fmt: skip
SIDES = {
    "first": {
        "brief": "Press the twenty-nine good doors.",
        "points": [{"element": "breach", "title": "Unpaid", "speech": "Not a cent was paid.", "at": "remains unpaid"}],
    },
    "second": {
        "brief": "Press the leaks.",
        "supposes": ["The hinges were a cheap substitute."],
        "points": [
            {"element": "leaks", "title": "Prompt complaint", "speech": "We wrote at once.", "evidence": ["second-exhibit-1"]},
            {"element": "leaks", "title": "Mold", "speech": "Mold grew.", "at": "mold was found in every room"},
        ],
    },
}  # fmt: skip

NOTES = {
    "advice": "Leave the hinges alone.",
    "facts": [{"text": f"The client thinks {CANARY}", "at": f"client thinks {CANARY}"}],
}


class Drafter:
    """Answers by moment. `first` holds replies that come before the usual one."""

    def __init__(self, first=None):
        self.requests, self.first = [], dict(first or {})

    async def complete(self, request):
        self.requests.append(request)
        if isinstance(reply := self.first.pop(request.moment, None), Exception):
            raise reply
        _, step, *rest = request.moment.split("/")
        kept = {"passages": [{"at": "On day 77 the hinges were replaced"}]}
        usual = {"frame": FRAME, "notes": NOTES}.get(step) or SIDES.get(rest[0] if rest else "", kept)
        return Completion(reply or json.dumps(usual))

    def shown(self, moment):
        return "\n".join(json.dumps(each.messages) for each in self.requests if each.moment == moment)


async def draft(api, *extra):
    desk = await Desk.begun(api)
    papers = [("complaint.txt", COMPLAINT, "public"), ("answer.txt", ANSWER, "public"), *extra]
    for paper in (*papers, ("memo.txt", f"The client thinks {CANARY} of the hinges.", "mine")):
        await desk.upload(*paper)
    assert (await desk.ok("POST", "/drafting", json={}))["status"] != "idle"
    await api.services.casework.drafts.settled()
    desk.job = await desk.ok("GET", "/drafting")
    desk.case = api.services.cases.get(desk.id).case if desk.job["status"] == "done" else None
    return desk


async def test_facts_point_to_passages_and_suppositions_are_marked(connect):
    case = (await draft(connect(model=Drafter()))).case
    [happening] = case.timeline
    assert "May 9" in case.documents[0].pages[0].split("\n")[happening.source.line - 1]
    assert any("A guest was hurt" in gap for gap in case.origin.missing) and any(
        "1332" in gap for gap in case.origin.missing
    )
    assert "Hypothetical (not in the papers): The hinges" in case.party["defendant"].brief
    assert [each.title for each in case.arguments if "Mold" in each.title] == ["Hypothetical: Mold"]
    assert case.exhibit["second-exhibit-1"].text.startswith("Eleven doors") and case.event_date == date(2025, 3, 3)
    assert case.exhibit["second-exhibit-1"].title in next(a for a in case.arguments if a.evidence).cues
    assert "(memo.txt, page 1, line 1)" in case.origin.notes


async def test_only_the_users_own_call_is_shown_a_private_paper(connect):
    await draft(connect("one", plain := Drafter()))
    await draft(
        connect("two", model := Drafter()),
        ("more.txt", "Exhibit 9: Diary\nMine.", "mine"),
        ("x.txt", "Exhibit 8: Log\nTheirs.", "theirs"),
    )
    assert CANARY in model.shown("draft/notes") and "Theirs." not in model.shown("draft/notes")
    for moment in ("draft/frame", "draft/side/first", "draft/side/second"):
        assert model.shown(moment) == plain.shown(moment) and CANARY not in model.shown(moment)


async def test_drafting_again_keeps_the_private_papers_with_the_side_that_was_chosen(connect):
    api = connect(model=(model := Drafter()))
    desk = await Desk.begun(api)
    for paper in (("c.txt", COMPLAINT, "public"), ("a.txt", ANSWER, "public"), ("memo.txt", CANARY, "mine")):
        await desk.upload(*paper)
    await desk.draft()
    for order in ({"side": "second"}, {}):
        await desk.ok("POST", "/drafting", json=order)
        await api.services.casework.drafts.settled()
    assert model.shown("draft/notes").count(CANARY) == 2
    assert api.services.cases.get(desk.id).case.documents[-1].seen_by == ("defendant",)
    assert (await desk.ok("GET", "/suggestions"))["form"]["side"] == (await desk.ok("GET", "/form"))["side"] == "second"


async def test_an_unusable_reply_is_asked_for_again_and_a_recording_replays(connect, tmp_path):
    circular = FRAME | {
        "claims": [FRAME["claims"][0] | {"requires": ["defects"]}, FRAME["claims"][1] | {"requires": ["price"]}]
    }
    model = Drafter({"draft/frame": json.dumps(circular), "draft/side/first": "I would rather chat."})
    case = (await draft(connect("one", Recorder(model, tmp_path / "replies")))).case
    assert "depends on itself" in model.shown("draft/frame") and len(model.requests) == 6
    again = (await draft(connect("two", replay := Replay(tmp_path / "replies")))).case
    assert again.model_copy(update={"id": case.id}) == case and not replay.unused


async def test_a_model_that_fails_leaves_a_reason_and_the_papers(connect):
    class Rambler:
        async def complete(self, request):
            return Completion("Let me think.")

    desk = await draft(connect(model=Rambler()))
    assert desk.job["status"] == "failed" and "use the form" in desk.job["error"] and (await desk.draft())["playable"]


async def test_a_long_packet_is_read_in_parts_and_more_finely_for_a_short_context(connect, monkeypatch):
    monkeypatch.setattr(by_model, "AT_ONCE", 8000)
    log = "\n".join(
        f"On day {day} the hinges were {'replaced' if day == 77 else 'checked'} by the day shift." for day in range(900)
    )
    model = Drafter({"draft/part/public/1": TooLongError("model-prompt-too-long")})
    desk = await draft(connect(model=model), ("log.txt", log, "public"))
    framed = model.shown("draft/frame")
    assert "day 77 the" in framed and "day 500" not in framed and "demands judgment" in framed
    assert desk.job["done"] == desk.job["total"] > 8


async def test_a_case_deleted_while_it_is_drafted_stays_deleted(connect, tmp_path):
    class Deleting(Drafter):
        async def complete(self, request):
            if request.moment == "draft/side/first":
                await api.delete(f"/api/own-cases/{(await api.get('/api/own-cases')).json()[0]['id']}")
            return await super().complete(request)

    api = connect(model=Deleting())
    with pytest.raises(AssertionError, match="no such case"):
        await draft(api)
    await api.services.casework.drafts.settled()
    assert not holding(tmp_path)


async def test_an_authority_that_the_law_contradicts_is_left_out(connect, us_home, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/library").symlink_to(us_home / "library")
    wrong = {"id": "wrong", "citation": "17 U.S.C. § 107(z)"}
    model = Drafter({"draft/frame": json.dumps(FRAME | {"authorities": [*FRAME["authorities"], wrong]})})
    case = (await draft(connect(model=model))).case
    assert [each.id for each in case.authorities] == ["real"] and any("107(z)" in gap for gap in case.origin.missing)


@pytest.mark.parametrize("figure", [2500, None])
async def test_a_plea_to_reduce_a_sum_is_a_defence_if_it_has_a_figure_however_the_model_frames_it(connect, figure):
    late = {"id": "fee", "title": "Late fee", "by": "first", "elements": ["breach"], "amount": 9000, "secondary": True}
    plea = {
        "id": "less",
        "title": "A penalty",
        "by": "second",
        "elements": ["leaks"],
        "requires": ["fee"],
        "order": "Cut.",
        "reduces_by": figure,
    }
    frame = json.dumps(FRAME | {"claims": [*FRAME["claims"], late, plea]})
    case = (await draft(connect(model=Drafter({"draft/frame": frame})))).case
    mended = [(each.defeats, each.reduces_by, each.order) for each in case.claims if each.id == "less"]
    assert mended == ([(("fee",), figure, None)] if figure else [])
    assert any("names no figure" in each for each in case.origin.missing) == (not figure)
