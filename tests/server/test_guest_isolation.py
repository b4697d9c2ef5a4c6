"""Non-interference among people: hold the public moves fixed, vary one secret, and require that every browser that is
barred from it gets the same bytes, in the hearing, in its review and in a private copy."""

import dataclasses
import re

import pytest

from court_engine.case.model import Attachment
from court_engine.hearing.events import HearingOpened, Setup
from court_engine.hearing.moves import Rest
from moot.api.stream import news
from projections.seats import turn_by
from tests.app.test_isolation import (
    BASE,
    CANARY,
    OPPONENT,
    USER,
    brief,
    held_exhibit,
    unput_question,
    unraised_argument,
)
from tests.app.test_isolation import public_moves as public_moves
from tests.server.conftest import sign_in
from tests.server.school import person
from tests.server.test_guests import Table
from tests.stories import changed

WITNESS = BASE.case.witnesses[0]
GUESTS = {
    "second": f"counsel:{USER}",
    "opponent": f"counsel:{OPPONENT}",
    "witness": f"witness:{WITNESS.id}",
    "judge": "judge",
}
OURS = {"host", "second"}


def private_paper(seen_by):
    paper = Attachment(id="memo", name=CANARY, pages=(CANARY,), seen_by=(seen_by,), personal=True)
    return {"case": changed(BASE.case, documents=(*BASE.case.documents, paper))}


def knowledge():
    return {"case": changed(BASE.case, witnesses=(changed(WITNESS, knows=(CANARY,)), *BASE.case.witnesses[1:]))}


def together(*variations):
    """Several of one seat's secrets at once."""
    fields = {
        name: value for each in variations for name, value in each["case"] if value != getattr(BASE.case, name, value)
    }
    return {
        "case": changed(BASE.case, **{name: fields[name] for name in type(BASE.case).model_fields if name in fields})
    }


def file_of(side):
    return together(brief(side), held_exhibit(side), unraised_argument(side))


SECRETS = {
    "the host's file": (file_of(USER), OURS),
    "the opponent's file": (file_of(OPPONENT) | {"asking": "opponent"}, {"opponent"}),
    "the host's own notes, papers and advice": (private_paper(USER) | {"notes": CANARY, "asking": "host"}, {"host"}),
    "co-counsel's advice": ({"asking": "second"}, {"second"}),
    "what the witness knows": (knowledge(), {"witness"}),
    "the judge's unput question": (unput_question(), {"judge"}),
}


async def received(launch, home, drafts, *, case=BASE.case, notes="", asking=None):
    host = launch(home=home, accounts_for=["host"], user_rate=10**6)
    await sign_in(host, "host")
    court, people = host.services.court, {"host": host} | {name: await person(host, name) for name in GUESTS}
    opening = HearingOpened(case=case, procedure=BASE.procedure, setup=Setup.arguing(USER, notes=notes))
    branch = await court.runner.prepared(court.archive.open(opening, 3, auto=False))
    table, seen = Table(host, branch.id), {name: [] for name in people}
    host.services.jobs.working = False
    for name, seat in GUESTS.items():
        await table.seat(people[name], seat)

    async def look(*parts, id=branch.id, only=None):
        for name, who in people.items():
            for part in parts if only in (None, name) else ():
                reply = await who.get(f"/api/branches/{id}{part}")
                seen[name].append(f"{reply.status_code} {reply.text}")

    pages = ("", "/desk", "/memories", "/documents", "/document?file=memo", "/export?format=md")
    for at, (seat, draft) in enumerate(drafts):
        branch = await court.branch(branch.id)
        if asking and at == 20:
            await people[asking].post(
                f"/api/branches/{branch.id}/advice", json={"cursor": branch.cursor, "text": CANARY}
            )
            branch = await court.branch(branch.id)
        if at % 40 == 21:
            await look(*pages)
        turn = turn_by(branch.state, seat, draft)
        if (due := branch.state.due).is_person:
            turn = dataclasses.replace(
                turn, by=due, draft=dataclasses.replace(draft, brain="human", moves=draft.moves or (Rest(),))
            )
        await court.runner.commit(branch, turn)
    host.services.jobs.working = True
    await look(*pages)
    for name, who in people.items():
        viewer = None if name == "host" else who.account
        await host.services.reviews.read(await court.branch(branch.id, viewer=viewer))
        await look("/review", only=name)
        batches = news(court, branch.id, None, viewer=viewer)
        seen[name] += [event.encode().decode() for event in await anext(batches)]
        await batches.aclose()
        copy = (await who.post(f"/api/branches/{branch.id}/fork", json={"keep": len(branch.state.record.turns)})).json()
        stored = [court.archive.store.read(each) for each in (copy["hearing"], copy["id"])]
        seen[name] += [each.event.model_dump_json(exclude={"owner"}) for stream in stored for each in stream]
    return {name: re.sub(r'\b[0-9a-f]{16}\b|"seconds":[\d.]+}', "", "\n".join(found)) for name, found in seen.items()}


BASELINE = {}


async def reached_by(launch, drafts, secret):
    if not BASELINE:
        BASELINE.update(await received(launch, "plain", drafts))
    varied = await received(launch, "varied", drafts, **secret)
    return {name for name in varied if varied[name] != BASELINE[name]}


@pytest.mark.parametrize("name", SECRETS)
async def test_a_secret_reaches_exactly_the_people_whose_it_is(launch, public_moves, name):
    secret, entitled = SECRETS[name]
    assert await reached_by(launch, public_moves, secret) == entitled
