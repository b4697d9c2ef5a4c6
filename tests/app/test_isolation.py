"""Non-interference: hold the public moves fixed, vary one secret, and require that whatever a barred seat receives is
the same to the byte: its view, its prompts, its tool results, and for the browser also its stream and its errors."""

import dataclasses
import json
import re

import pytest

from court_engine.actors.rules import rules_turn
from court_engine.hearing import moves as m
from court_engine.hearing.branches import Branch
from court_engine.hearing.events import HearingOpened, Setup
from moot.case_library import Playable
from moot.hearings.papers import papers_of
from moot.models.briefing import messages_for
from projections import seat_views
from projections.playout import apply
from projections.review.report import write_report
from projections.seats import next_seat, participant_in, turn_by
from tests.app.conftest import follow
from tests.stories import CASES, Story, changed
from tools_gateway.gateway import Caller
from tools_gateway.registry import Exposure, ToolError

CANARY = "zq-canary-4471"
BASE = CASES["trail-map"]
USER, OPPONENT = "plaintiff", "defendant"
SEATS = {"judge", "clerk", "opponent", "assistant", "witness", "browser", "reviewer"}
OURS = {"assistant", "browser"}


def brief(side):
    sides = dict(BASE.case.party)
    sides[side] = changed(sides[side], brief=f"{CANARY} Deny it all.", settles_at=777, last_words=CANARY)
    return {"case": changed(BASE.case, parties=tuple(sides.values()))}


def held_exhibit(side):
    extra = changed(
        BASE.case.exhibits[0], id="held", label="Exhibit 99", party=side, text=CANARY, title=CANARY, exchanged=False
    )
    return {"case": changed(BASE.case, exhibits=(*BASE.case.exhibits, extra))}


def unraised_argument(side):
    answered = tuple(each.id for each in BASE.case.arguments if each.party != side)
    extra = changed(
        BASE.case.arguments[0], id="held", party=side, title=CANARY, speech=(CANARY,), evidence=(), answers=answered
    )
    return {"case": changed(BASE.case, arguments=(*BASE.case.arguments, extra))}


def unasked_knowledge():
    def more(witness):
        fact = changed(witness.testimony[0], id=f"held-{witness.id}", helps=None, answer=CANARY, impeachment=None)
        return changed(witness, testimony=(*witness.testimony, fact))

    return {"case": changed(BASE.case, witnesses=tuple(map(more, BASE.case.witnesses)))}


def unput_question():
    return {
        "case": changed(
            BASE.case, questions=(*BASE.case.questions, changed(BASE.case.questions[0], id="held", text=CANARY))
        )
    }


SECRETS = {
    "the user's brief": (brief(USER), {*OURS, "reviewer"}),
    "the opponent's brief": (brief(OPPONENT), {"opponent", "reviewer"}),
    "the user's own notes": ({"notes": CANARY}, {*OURS}),
    "the user's unoffered exhibit": (held_exhibit(USER), {*OURS, "reviewer"}),
    "the opponent's unoffered exhibit": (held_exhibit(OPPONENT), {"opponent", "reviewer"}),
    "the user's unraised argument": (unraised_argument(USER), {*OURS, "reviewer"}),
    "the opponent's unraised argument": (unraised_argument(OPPONENT), {"opponent", "reviewer"}),
    "what a witness was never asked": (unasked_knowledge(), {"witness"}),
    "a question that the judge never put": (unput_question(), {"judge"}),
    "the judge's notes": ({"noting": "judge"}, {"judge"}),
    "the opponent's notes": ({"noting": "opponent"}, {"opponent"}),
    "the assistant's notes": ({"noting": "assistant"}, {*OURS}),
    "a witness's notes": ({"noting": "witness"}, {"witness"}),
    "the assistant's advice": ({"advice": CANARY}, {*OURS}),
}


@pytest.fixture(scope="module")
def public_moves():
    """One whole hearing, as the drafts that every variant will repeat."""
    story, drafts = Story(BASE, USER, seed=3), []
    while seat := next_seat(story.hearing):
        seat = "assistant" if seat == "user" else seat
        drafts.append(
            (seat, dataclasses.replace(rules_turn(seat_views.view_of(story.hearing, seat), story.meaning), notes=()))
        )
        story.hearing = apply(story.hearing, turn_by(story.hearing, *drafts[-1]))
    return drafts


async def received(api, drafts, *, case=BASE.case, notes="", noting=None, advice=None):
    """Everything that each seat is given in the course of the hearing."""
    court, seen = api.services.court, {seat: [] for seat in SEATS}
    api.services.jobs.working = False
    opening = HearingOpened(case=case, procedure=BASE.procedure, setup=Setup.arguing(USER, notes=notes))
    branch = await court.runner.prepared(court.archive.open(opening, 3, auto=False))
    for at, (seat, draft) in enumerate(drafts):
        if at % 9 == 0 or at == len(drafts) - 1 or (seat == "witness" and at % 2):
            for each in {"judge", "opponent", "assistant", seat}:
                seen[each].append(await inputs_of(api, seat_views.view_of(branch.state, each), speaking=each == seat))
        if at % 18 == 0:
            seen["browser"] += await browser_inputs(api, branch)
        if advice and at == 20:
            branch = await court.speaking.advise(branch, advice)
        private = (CANARY,) * (1 + at % 3) if seat == noting else ()
        branch = await court.runner.commit(
            branch, turn_by(branch.state, seat, dataclasses.replace(draft, notes=private))
        )
    seen["browser"] += await browser_inputs(api, branch)
    async for event in follow(court, branch.id, None):
        seen["browser"].append(event.encode().decode())
        if event.event == "state":
            break
    seen["reviewer"] = [
        repr(seat_views.reviewer_view(branch.state).files),
        write_report(branch.state, "").model_dump_json(),
    ]
    return {seat: re.sub(r"\b[0-9a-f]{16}\b", "ID", "\n".join(inputs)) for seat, inputs in seen.items()}


async def inputs_of(api, view, *, speaking):
    handle = api.services.gateway.bind(Caller(Exposure.COURT, "test", papers_of(view)))
    found = [repr(getattr(view, field.name)) for field in dataclasses.fields(view) if field.name != "record"]
    found += [repr(view.record.ledger), repr(view.record.sitting), repr(view.record.floor), repr(papers_of(view).file)]
    found.append(
        json.dumps(messages_for(view, api.services.memory())) if speaking and view.task.act != "proclaim" else ""
    )
    doubtful = f'Exhibit 99 says "{CANARY} deny it all".'
    found.append(str((await handle.call("check_output", {"text": doubtful})).json()))
    for paper in (None, "held", "missing"):
        try:
            found.append(str((await handle.call("read_case_file", {"paper": paper})).json()))
        except ToolError as error:
            found.append(str(error))
    return "\n".join(found)


async def browser_inputs(api, branch):
    path, cursor = f"/api/branches/{branch.id}", branch.cursor
    replies = [await api.get(path), await api.get(f"{path}/desk"), await api.get(f"{path}/memories")]
    replies.append(await api.post(f"{path}/read", json={"cursor": cursor, "text": f"Exhibit 99 shows {CANARY}."}))
    for move in ({"kind": "offer", "exhibit": "held"}, {"kind": "argue", "argument": "held"}):
        # With a move that is never open, so that it is refused even where the first is allowed.
        replies.append(
            await api.post(f"{path}/turns", json={"cursor": cursor, "text": "x", "moves": [move, {"kind": "decide"}]})
        )
    return [f"{reply.status_code} {reply.text}" for reply in replies]


BASELINE = {}


async def changed_seats(connect, drafts, secret):
    if not BASELINE:
        BASELINE.update(await received(connect("plain"), drafts))
    varied = await received(connect("varied"), drafts, **secret)
    return {seat for seat in SEATS if varied[seat] != BASELINE[seat]}


@pytest.mark.parametrize("name", SECRETS)
async def test_a_secret_changes_nothing_for_the_seats_barred_from_it(connect, public_moves, name):
    secret, entitled = SECRETS[name]
    reached = await changed_seats(connect, public_moves, secret)
    assert reached <= entitled
    assert reached, "the secret reached nobody, so this variation proves nothing"


async def test_a_planted_leak_of_the_text_is_caught(connect, public_moves, monkeypatch):
    await changed_seats(connect, public_moves, {})
    honest = seat_views._notes

    def leaking(hearing, owner):
        return honest(hearing, participant_in(hearing, "opponent").seat if owner == "judge" else owner)

    monkeypatch.setattr(seat_views, "_notes", leaking)
    assert "judge" in await changed_seats(connect, public_moves, SECRETS["the opponent's notes"][0])


async def test_a_planted_leak_of_a_mere_count_is_caught(connect, public_moves, monkeypatch):
    monkeypatch.setattr(Branch, "cursor", property(lambda branch: f"{branch.epoch}.{branch.version}"))
    plain = await received(connect("plain"), public_moves)
    noted = await received(connect("varied"), public_moves, noting="opponent")
    assert plain["browser"] != noted["browser"]


@pytest.mark.parametrize(
    "move",
    [
        lambda name: m.Offer(exhibit=name),
        lambda name: m.Argue(argument=name),
        lambda name: m.Argue(element="delivered", evidence=(name,)),
    ],
)
def test_a_hidden_id_and_a_missing_id_draw_the_same_refusal(move):
    loan = CASES["cold-store-loan"]
    exhibit = changed(loan.case.exhibits[0], id="held", party=OPPONENT, exchanged=False)
    argument = changed(loan.case.arguments[0], id="held", party=OPPONENT, evidence=())
    case = changed(loan.case, exhibits=(*loan.case.exhibits, exhibit), arguments=(*loan.case.arguments, argument))
    story = Story(Playable(case, loan.procedure), USER).go("present")
    hidden, missing = story.refusal(move("held")), story.refusal(move("missing"))
    assert (hidden.code, str(hidden)) == (missing.code, str(missing))
    assert hidden.code != "move_not_open"
