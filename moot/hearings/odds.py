"""Runs what-if play-outs in other processes, at low priority, so that a live hearing never waits for them."""

import asyncio
import contextlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Literal

from sqlalchemy import Engine, delete, insert, select, update

from court_engine.hearing.branches import Branch
from court_engine.hearing.legality import refusal
from court_engine.hearing.moves import bare
from court_engine.hearing.state import Hearing
from court_engine.procedure.model import Language
from moot.hearings.court import Court, check_keep
from moot.hearings.pool import background_pool
from moot.owners import LOCAL
from moot.storage.archive import ID, new_id
from moot.storage.outages import OUTAGES
from moot.storage.tables import play_outs
from moot_base.errors import NotFoundError
from projections import what_if
from projections.chips import Chip, chip
from projections.playout import prepared, until_user
from projections.readable import Readable
from projections.seat_views import counsel_view
from projections.seats import next_seat
from projections.voice import voice_of

BATCH = 10
QUEUED = 3
"""For one owner. A further job ends the oldest."""
KEPT_FOR = timedelta(days=1)


class Odds(Readable):
    moves: list[Chip]
    played: bool
    """This is what was said on the branch."""
    games: int = 0
    wins: int = 0
    low: float = 0
    high: float = 1
    """With `low`, the 95% interval of the share won."""


class WhatIf(Readable):
    id: str
    branch: str
    keep: int
    """The user's turn that the candidates stand in for: the first at or after the one asked about."""
    status: Literal["running", "done", "failed"] = "running"
    done: int = 0
    total: int
    candidates: list[Odds]
    caveat: str


class Oddsmaker:
    """A job's figures are kept in SQL as they come in, so that any process can answer for it."""

    def __init__(self, court: Court, engine: Engine) -> None:
        self._court, self._engine, self._leases = court, engine, court.runner.leases
        self._running: dict[asyncio.Task[None], str] = {}
        self._one_at_a_time = asyncio.Lock()

    async def start(
        self, branch: Branch, keep: int, games: int, chosen: Sequence[what_if.Moves] | None = None
    ) -> WhatIf:
        """Play-outs use the other side's secrets, so this lifts the curtain."""
        turns = branch.state.record.turns
        side = branch.state.matter.setup.side
        # Up to the user's next turn, what was really said stands; it may have been a model's.
        later = islice(branch.past(), check_keep(branch, keep), None)
        state = replace(next(filter(_at_the_lectern, later), branch.state), auto=False, paused=None)
        keep = len(state.record.turns)
        state = await asyncio.to_thread(prepared, state)
        state = state if _at_the_lectern(state) else until_user(state)
        view = counsel_view(state)
        if next_seat(state) is None:
            raise refusal(state.matter.dossier, "no_user_turn")
        said = next((turn for turn in turns[keep : keep + 1] if (turn.side, turn.task) == (side, view.cue.task)), None)
        played = tuple(map(bare, said.moves)) if said else None
        options = list(chosen or what_if.candidates(state, played))
        starts = [what_if.after(state, moves, said.text if said and moves == played else None) for moves in options]
        job = WhatIf(
            id=new_id(),
            branch=branch.id,
            keep=len(state.record.turns),
            total=games * len(options),
            candidates=[
                Odds(moves=[chip(view, move, side) for move in moves], played=moves == played) for moves in options
            ],
            caveat=voice_of(view).say("what_if.caveat"),
        )
        await self._court.lift_curtain(branch.opened.hearing, "what_if")
        await self._leases.take(job.id)
        await asyncio.to_thread(self._enter, job, branch.opened.hearing)
        owner = self._court.archive.owner_of(branch)
        self._running[task := asyncio.create_task(self._play(job, starts, games))] = owner
        task.add_done_callback(self._running.pop)
        for older in [task for task, whose in self._running.items() if whose == owner][:-QUEUED]:
            older.cancel()
        return job

    def get(self, job: str, owner: str = LOCAL) -> WhatIf:
        alive = job in self._leases.taken()
        with self._engine.connect() as connection:
            row = (
                connection.execute(select(play_outs).where(play_outs.c.id == job)).first()
                if ID.fullmatch(job)
                else None
            )
        if row is None or self._court.archive.docket(row.hearing).owner != owner:
            raise NotFoundError("no-such-play-out")
        found = WhatIf.model_validate(row.state)
        return found if alive or found.status != "running" else found.model_copy(update={"status": "failed"})

    def worded(self, job: WhatIf, language: Language | None) -> WhatIf:
        """A job is kept in the court's language."""
        view = counsel_view(self._court.archive.branch(job.branch).state, language=language)
        if language in (None, view.dossier.procedure.language):
            return job
        candidates = [
            odds.model_copy(update={"moves": [chip(view, each.move(), view.side) for each in odds.moves]})
            for odds in job.candidates
        ]
        return job.model_copy(update={"candidates": candidates, "caveat": voice_of(view).say("what_if.caveat")})

    def erase(self, hearing: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(play_outs).where(play_outs.c.hearing == hearing))

    async def close(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _enter(self, job: WhatIf, hearing: str) -> None:
        now = datetime.now(UTC)
        with self._engine.begin() as connection:
            connection.execute(delete(play_outs).where(play_outs.c.updated < now - KEPT_FOR))
            row = {"id": job.id, "hearing": hearing, "updated": now, "state": job.model_dump(mode="json")}
            connection.execute(insert(play_outs), row)

    def _save(self, job: str, state: dict[str, object]) -> None:
        with contextlib.suppress(*OUTAGES), self._engine.begin() as connection:
            connection.execute(update(play_outs).where(play_outs.c.id == job).values(state=state))

    async def _play(self, job: WhatIf, starts: list[Hearing], games: int) -> None:
        async def batch(odds: Odds, start: Hearing, seeds: range) -> None:
            won = await asyncio.wrap_future(pool.submit(what_if.wins, start, seeds))
            odds.wins, odds.games, job.done = odds.wins + won, odds.games + len(seeds), job.done + len(seeds)
            odds.low, odds.high = what_if.interval(odds.wins, odds.games)
            await save()

        async def save() -> None:
            async with saving:
                await asyncio.to_thread(self._save, job.id, job.model_dump(mode="json"))

        saving = asyncio.Lock()
        pool = background_pool()
        try:
            async with self._one_at_a_time:
                # Every candidate meets the same seeds, so a difference between them is not the luck of the draw.
                seeds = [range(first, min(first + BATCH, games)) for first in range(0, games, BATCH)]
                pairs = list(zip(job.candidates, starts, strict=True))
                await asyncio.gather(*(batch(odds, start, each) for each in seeds for odds, start in pairs))
        finally:
            job.status = "done" if job.done == job.total else "failed"
            pool.shutdown(wait=False, cancel_futures=True)
            await save()
            await self._leases.release(job.id)


def _at_the_lectern(state: Hearing) -> bool:
    return next_seat(state) in {"user", "assistant"}
