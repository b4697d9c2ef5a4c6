"""One person's copy of a shared branch: a hearing of their own, with nothing in it that they may not know."""

import asyncio
from collections.abc import Iterator

from court_engine.case.model import Case, Origin
from court_engine.case.personal import without_personal
from court_engine.case.veiling import without_secrets
from court_engine.hearing import events as e
from court_engine.hearing.branches import Branch, Stored
from court_engine.hearing.participants import Participant
from court_engine.hearing.state import Hearing, Matter
from moot.hearings.court import Court
from moot.hearings.preparing import prepare_in_background
from moot.hearings.tree import check_keep
from moot.models.local.service import ReadingModels

ANOTHER = "another"
"""Stands for the account of anyone else who spoke."""


async def private_copy(
    court: Court,
    reading: ReadingModels,
    branch: Branch,
    keep: int,
    owner: str,
    *,
    seed: int | None = None,
    auto: bool = False,
    key: str | None = None,
) -> Branch:
    """For the branch's user. Moot plays everyone else, from the record and the papers that were public."""
    history, viewer = branch.upto(check_keep(branch, keep)), branch.state.viewer
    await asyncio.to_thread(court.limits.check_room, owner)
    opening = await asyncio.to_thread(court.archive.opening, branch.opened.hearing)
    setup, case = opening.setup, _veiled(opening.case, branch.state_at(keep))
    if viewer is not None:
        seat = branch.state.user.model_copy(update={"account": None})
        own = {"people": (seat,), "notes": "", "drill": None, "start_at": None}
        setup = setup.model_copy(update=own | {"witness": seat.witness})
    meaning = reading.meaning(opening.procedure.language, background=True)
    prepared = await prepare_in_background(Matter(case, opening.procedure, setup), meaning)
    sealed = opening.sealed or viewer is not None
    copy = opening.model_copy(update={"case": case, "setup": setup, "owner": owner, "sealed": sealed})
    events = [prepared, *(event for stored in history for event in _known(stored, branch.state))]
    seed = branch.opened.seed if seed is None else seed
    return await court.enter(copy, seed, events, auto=auto, key=key and f"{branch.id}/{key}")


def _veiled(case: Case, hearing: Hearing) -> Case:
    """The host keeps Moot's seats as they were, behind the curtain. A guest gets no other counsel's file."""
    setup, ledger, sitting = hearing.matter.setup, hearing.record.ledger, hearing.record.sitting
    seats = {each.seat for each in (*setup.people, *hearing.seating.ever)}
    if hearing.viewer is None:
        seats -= {each.seat for each in setup.people}
    else:
        seats = (seats | {f"counsel:{side}" for side in case.party}) - {hearing.user.seat}
        origin = case.origin and Origin(by=case.origin.by, side=case.origin.side)
        case = without_personal(case).model_copy(update={"origin": origin, "informed": False})
    public = {*ledger.exhibits, *ledger.points, *ledger.testimony}
    public |= {name for x in sitting.asked for name in (x.topic, x.answer and x.answer.fact) if name}
    return without_secrets(case, seats, public | {each.question for each in sitting.inquiries if each.question})


def _known(stored: Stored, hearing: Hearing) -> Iterator[e.Event]:
    user, viewer = hearing.user, hearing.viewer
    own = {each.seat for each in hearing.matter.setup.people} if viewer is None else {user.seat}

    def as_known(author: Participant) -> Participant:
        theirs = author.account is not None or author.is_person or author.role == "assistant"
        return author.model_copy(update={"account": ANOTHER if theirs and author.account != viewer else None})

    match event := stored.event:
        case e.TurnTaken(turn=turn):
            # Another counsel's words were checked against their own file.
            statements = turn.statements if turn.side is None or turn.author.seat in own else ()
            turn = turn.model_copy(update={"author": as_known(turn.author), "statements": statements})
            yield event.model_copy(update={"turn": turn})
        case e.FloorYielded():
            yield event.model_copy(update={"by": as_known(event.by)})
        case e.HearingCutShort():
            yield event
        case e.NoteMade() if event.owner in own and (viewer is None or user.party not in hearing.matter.setup.sides):
            yield event
        case e.AdviceGiven() if event.account == viewer and f"counsel:{event.party}" in own:
            yield event.model_copy(update={"account": None})
