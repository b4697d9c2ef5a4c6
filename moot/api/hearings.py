"""Routes for choosing a case, and for opening, listing and deleting hearings."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.exceptions import RequestValidationError
from pydantic import Field

from court_engine.case.dossier import Dossier
from court_engine.hearing.events import Difficulty, Setup
from moot.api.errors import RESPONSES
from moot.api.fields import IdempotencyKey, Seed, Word
from moot.api.identity import Owner
from moot.api.language import ReadsIn
from moot.bootstrap import Services
from moot.hearings.listing import HearingSummary
from moot_base.documented import Documented
from projections.catalogue import CaseEntry, case_entry
from projections.transcript import BranchState


class NewHearing(Documented):
    case: Word | None = None
    """Required, as is `side`, unless `assignment` is given."""
    side: Word | None = None
    """A party's id, or its role."""
    assignment: Word | None = None
    """Begins your next try at it. The coach has then chosen all but `seed`, `notes` and `auto`."""
    also: Annotated[list[Word], Field(max_length=100)] = []
    """Further parties that the user acts for. None may be against another."""
    testify: Word | None = None
    """A witness's id, in place of `side`: you are that witness, and Moot plays every counsel."""
    preside: bool = False
    """In place of `side`: you are the judge, and Moot plays every seat that no guest takes."""
    wait: bool = False
    """It opens paused, so that those whom you invite are there from the start. `resume` begins it."""
    seed: Seed | None = None
    """The rules brain plays the same moves the same way for the same seed. Without one, it is random."""
    notes: Annotated[str, Field(max_length=100_000)] | None = None
    """They join your private brief."""
    auto: bool = False
    """The assistant speaks for you throughout."""
    difficulty: Difficulty = "standard"
    """How well the other side is played."""
    start_at: Word | None = None
    """An id from the case's `stages`. The assistant speaks for you until then."""
    drill: Word | None = None
    """An id from the case's `drills`. The assistant takes your turns that are no part of it."""
    minutes: Annotated[float, Field(ge=1, le=180)] | None = None
    """On the clock, for a timed argument."""
    witness: Word | None = None
    """The assistant plays until the user may question this witness."""
    objections: bool = True
    """Whether the other side objects to questions."""
    round: Word | None = None
    """The id of a competition's rules, which time and score each performance."""


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["hearings"], responses=RESPONSES)
    court = services.court

    @routes.get("/cases")
    def list_cases(owner: Owner, language: ReadsIn) -> list[CaseEntry]:
        authors, rounds = services.cases.authors(owner), services.cases.rounds().values()
        names = services.accounts.people.names(authors.values())
        return [
            case_entry(Dossier.of(each.case, each.procedure), language, names.get(authors.get(name, "")), rounds)
            for name, each in services.cases.all(owner).items()
        ]

    @routes.post("/cases/{id}/reading", status_code=204)
    async def read_ahead(id: str, owner: Owner) -> None:
        """Sets the reading models to work on the case's papers, so that its first hearing opens sooner."""
        court.read_ahead(await asyncio.to_thread(services.cases.get, id, owner))

    @routes.post("/hearings")
    async def open_hearing(
        order: NewHearing, owner: Owner, language: ReadsIn, idempotency_key: IdempotencyKey = None
    ) -> BranchState:
        if order.assignment is not None:
            begun = await services.classes.assignments.begin(
                order.assignment, owner, order.seed, notes=order.notes or "", auto=order.auto, key=idempotency_key
            )
            return await court.shown(begun, language)
        if order.case is None or (order.side is None and order.testify is None and not order.preside):
            missing = [name for name in ("case", "side") if getattr(order, name) is None]
            raise RequestValidationError([{"type": "missing", "loc": (name,), "msg": ""} for name in missing])
        playable = await asyncio.to_thread(services.cases.get, order.case, owner)
        choices = order.model_dump(include=set(Setup.model_fields), exclude_none=True)
        choices["round"] = await asyncio.to_thread(services.cases.round, order.round) if order.round else None
        for_any_seat = {name: choices[name] for name in ("difficulty", "round", "objections")}
        if order.preside:
            setup = Setup.presiding(minutes=order.minutes, **for_any_seat)
        elif order.testify is not None:
            setup = Setup.testifying(order.testify, **for_any_seat)
        else:
            setup = Setup.arguing(playable.side_for(order.side) if order.side else "", *order.also, **choices)
        sealed = await asyncio.to_thread(services.cases.is_anothers, order.case, owner)
        playable = playable if sealed else await services.casework.editing.take_side(owner, playable, setup)
        opened = await court.open(
            playable,
            setup,
            order.seed,
            auto=order.auto,
            owner=owner,
            sealed=sealed,
            key=idempotency_key,
            wait=order.wait,
        )
        return await court.shown(opened, language)

    @routes.get("/hearings")
    def list_hearings(
        owner: Owner,
        language: ReadsIn,
        limit: Annotated[int, Query(ge=1, le=200)] = 50,
        offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    ) -> list[HearingSummary]:
        return court.listing.hearings(limit, offset, owner=owner, language=language)

    @routes.get("/hearings/{id}")
    def get_hearing(id: str, language: ReadsIn) -> HearingSummary:
        """The hearing's tree of branches."""
        return court.listing.hearing(id, language)

    @routes.delete("/hearings/{id}", status_code=204)
    async def delete_hearing(id: str) -> None:
        """Erases the hearing with every branch. It cannot be undone."""
        await court.erase(id)

    return routes
