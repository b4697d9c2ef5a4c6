"""Runs what-if play-outs in other processes, at low priority, so that a live hearing never waits for them."""

import asyncio
import multiprocessing
import os
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from typing import Literal

from court_engine.archive import NotFoundError, new_id
from court_engine.branches import Branch
from court_engine.hearing import Hearing
from court_engine.legality import Refusal
from court_engine.moves import bare
from moot.hearings.court import Court, check_keep
from projections import what_if
from projections.chips import Chip, chip, voice_of
from projections.playout import until_user
from projections.readable import Readable
from projections.seat_views import counsel_view

BATCH = 10
KEPT = 32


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
    keep: int
    """The user's turn that the candidates stand in for: the first at or after the one asked about."""
    status: Literal["running", "done", "failed"] = "running"
    done: int = 0
    total: int
    candidates: list[Odds]
    caveat: str


def _step_aside() -> None:
    if hasattr(os, "nice"):
        os.nice(10)


class Oddsmaker:
    def __init__(self, court: Court) -> None:
        self._court = court
        self._jobs: OrderedDict[str, tuple[WhatIf, asyncio.Task[None]]] = OrderedDict()
        self._one_at_a_time = asyncio.Lock()

    async def start(
        self, branch: Branch, keep: int, games: int, chosen: Sequence[what_if.Moves] | None = None
    ) -> WhatIf:
        """Play-outs use the other side's secrets, so this lifts the curtain."""
        tokenise, turns = self._court.tokenise, branch.state.record.turns
        side = branch.state.matter.setup.side
        # Up to the user's next turn, what was really said stands; it may have been a model's.
        keep = check_keep(branch, keep)
        while keep < len(turns) and not _at_the_lectern(branch.state_at(keep)):
            keep += 1
        state = replace(branch.state_at(keep), auto=False, paused=None)
        state = state if _at_the_lectern(state) else until_user(state, tokenise)
        view = counsel_view(state)
        if state.next_seat is None:
            raise Refusal("no_user_turn", voice_of(view).say("branch.no_user_turn"))
        said = next((turn for turn in turns[keep : keep + 1] if (turn.side, turn.task) == (side, view.cue.task)), None)
        played = tuple(map(bare, said.moves)) if said else None
        options = list(chosen or what_if.candidates(state, tokenise, played))
        starts = [what_if.after(state, moves, said.text if said and moves == played else None) for moves in options]
        job = WhatIf(
            id=new_id(),
            keep=len(state.record.turns),
            total=games * len(options),
            candidates=[
                Odds(moves=[chip(view, move, side) for move in moves], played=moves == played) for moves in options
            ],
            caveat=voice_of(view).say("what_if.caveat"),
        )
        await self._court.lift_curtain(branch.opened.hearing, "what_if")
        self._jobs[job.id] = job, asyncio.create_task(self._play(job, starts, games))
        while len(self._jobs) > KEPT:
            self._jobs.popitem(last=False)[1][1].cancel()
        return job

    def get(self, job: str) -> WhatIf:
        if job not in self._jobs:
            raise NotFoundError("There is no such play-out. They are not kept over a restart; start it again.")
        return self._jobs[job][0]

    async def close(self) -> None:
        for _, task in self._jobs.values():
            task.cancel()
        await asyncio.gather(*(task for _, task in self._jobs.values()), return_exceptions=True)

    async def _play(self, job: WhatIf, starts: list[Hearing], games: int) -> None:
        async def batch(odds: Odds, start: Hearing, seeds: range) -> None:
            won = await asyncio.wrap_future(pool.submit(what_if.wins, start, seeds, self._court.tokenise))
            odds.wins, odds.games, job.done = odds.wins + won, odds.games + len(seeds), job.done + len(seeds)
            odds.low, odds.high = what_if.interval(odds.wins, odds.games)

        async with self._one_at_a_time:
            pool = ProcessPoolExecutor(min(4, os.cpu_count() or 1), multiprocessing.get_context("spawn"), _step_aside)
            try:
                # Every candidate meets the same seeds, so a difference between them is not the luck of the draw.
                seeds = [range(first, min(first + BATCH, games)) for first in range(0, games, BATCH)]
                pairs = list(zip(job.candidates, starts, strict=True))
                await asyncio.gather(*(batch(odds, start, each) for each in seeds for odds, start in pairs))
            finally:
                job.status = "done" if job.done == job.total else "failed"
                pool.shutdown(wait=False, cancel_futures=True)


def _at_the_lectern(state: Hearing) -> bool:
    return state.next_seat in {"user", "assistant"}
