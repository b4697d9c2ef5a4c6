"""Routes for watching over the seats: what they cost, what the user's own side remembers, and stopping one."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query

from court_engine.procedure.labels import speaker_in
from moot.api.errors import RESPONSES
from moot.api.identity import Viewer
from moot.api.language import ReadsIn
from moot.bootstrap import Services
from moot.hearings.spending import Usage, usage_of
from projections.memory.memories import Kind
from projections.readable import Readable
from projections.seat_views import counsel_view
from projections.transcript import BranchState


class MemoryLine(Readable):
    id: str
    kind: Kind
    speaker: str
    text: str
    turn: int
    tags: list[str]
    superseded_by: str | None
    recalled: bool
    why: dict[str, float]
    """What each signal added to its score. `pinned` and `latest` are recalled whatever their score."""


class Memories(Readable):
    budget: int
    """In tokens."""
    memories: list[MemoryLine]
    """Those recalled come first, the strongest at the top."""


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["seats"], responses=RESPONSES)
    court = services.court

    @routes.get("/hearings/{id}/usage")
    def get_usage(id: str) -> Usage:
        """Over all branches. A rollback refunds nothing."""
        return usage_of(court.archive.docket(id), services.roster.settings)

    @routes.post("/branches/{id}/stop")
    async def stop_turn(id: str, language: ReadsIn) -> BranchState:
        """Discards what is being generated. The court's turn is paused; the assistant's is simply dropped."""
        return await court.shown(await court.stop(id), language)

    @routes.get("/branches/{id}/memories")
    async def get_memories(
        id: str, viewer: Viewer, language: ReadsIn, about: Annotated[str, Query(max_length=2000)] = ""
    ) -> Memories:
        """What the user's side remembers, and what it recalls for this moment or `about` a question."""
        view, memory = counsel_view((await court.branch(id, viewer=viewer)).state, "assistant"), services.memory()
        mind = await asyncio.to_thread(memory.recollect, view, about)
        latest = {f"#{turn.index + 1}" for turn in mind.latest}
        why = {each.memory.id: each.why for each in mind.recalled}
        why |= {each.id: {"latest": 1.0} for each in mind.memories if each.id.partition(".")[0] in latest}
        places = {name: at for at, name in enumerate(why)}
        lines = [
            MemoryLine(
                **{name: getattr(each, name) for name in ("id", "kind", "text", "tags", "superseded_by")},
                speaker=speaker_in(view.dossier.procedure.titles, each.speaker, language),
                turn=each.at,
                recalled=each.id in why,
                why=why.get(each.id, {}),
            )
            for each in sorted(mind.memories, key=lambda each: places.get(each.id, len(places)))
        ]
        return Memories(budget=memory.budget, memories=lines)

    return routes
