"""Runs what-if play-outs in other processes, at low priority, so that a live hearing never waits for them."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple

from court_engine.hearing.branches import Branch
from court_engine.hearing.legality import refusal
from court_engine.hearing.moves import bare
from court_engine.hearing.state import Hearing
from court_engine.procedure.model import Language
from moot.hearings.court import Court, job_scope
from moot.hearings.reviews import shows_secrets
from moot.hearings.runner import StaleError
from moot.hearings.tree import check_keep
from moot.jobs import Job, Jobs
from moot.owners import LOCAL
from moot.pool import WORKERS, apart
from moot.storage.streams import new_id
from moot_base.errors import NotFoundError, Refusal
from projections import what_if
from projections.chips import Chip, chip
from projections.playout import prepared, until_user
from projections.readable import Readable
from projections.seat_views import counsel_view
from projections.seats import next_seat
from projections.wording import phraser_of

KIND = "play-out"
BATCH = 10
QUEUED = 3
"""For one owner. A further job ends the oldest."""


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


class PlayOuts:
    def __init__(self, court: Court, jobs: Jobs) -> None:
        self._court, self._jobs = court, jobs
        # Others' work for the pool, such as an upload, then waits for one batch and not for all.
        self._in_the_pool = asyncio.Semaphore(WORKERS)
        jobs.define(KIND, self._play)

    async def start(
        self, branch: Branch, keep: int, games: int, chosen: Sequence[what_if.Moves] | None = None
    ) -> WhatIf:
        """Play-outs use the other side's secrets, so this lifts the curtain."""
        await self._court.limits.require(branch.opened.hearing, "review")
        if not shows_secrets(branch):
            raise Refusal("counsel-only.alone")
        state, candidates = await asyncio.to_thread(_candidates, branch, check_keep(branch, keep), chosen)
        view, side = counsel_view(state), state.matter.setup.side
        odds = WhatIf(
            id=new_id(),
            branch=branch.id,
            keep=len(state.record.turns),
            total=games * len(candidates),
            candidates=[
                Odds(moves=[chip(view, move, side) for move in each.moves], played=each.played) for each in candidates
            ],
            caveat=phraser_of(view).say("what_if.caveat"),
        )
        hearing, owner = branch.opened.hearing, self._court.archive.owner_of(branch)
        await self._court.lift_curtain(hearing, "what_if")
        order = {"epoch": branch.epoch, "keep": keep, "games": games}
        await self._jobs.start(KIND, odds.id, owner, job_scope(hearing), order, result=odds.model_dump(mode="json"))
        for older in (await asyncio.to_thread(self._jobs.store.running, KIND, owner))[:-QUEUED]:
            await self._jobs.stop(older.id)
        return odds

    def get(self, id: str, owner: str = LOCAL) -> WhatIf:
        job = self._jobs.get(id, owner)
        if job is None or job.kind != KIND:
            raise NotFoundError("no-such-play-out")
        return WhatIf.model_validate(job.result | {"status": "failed" if job.status == "stopped" else job.status})

    def worded(self, job: WhatIf, language: Language | None) -> WhatIf:
        """A job is kept in the court's language."""
        view = counsel_view(self._court.archive.branch(job.branch).state, language=language)
        if language in (None, view.dossier.procedure.language):
            return job
        candidates = [
            odds.model_copy(update={"moves": [chip(view, each.move(), view.side) for each in odds.moves]})
            for odds in job.candidates
        ]
        return job.model_copy(update={"candidates": candidates, "caveat": phraser_of(view).say("what_if.caveat")})

    async def _play(self, job: Job) -> None:
        """Every candidate meets the same seeds, so a difference between them is not the luck of the draw."""
        figures, games = WhatIf.model_validate(job.result), job.order["games"]
        if (branch := await self._court.branch(figures.branch)).epoch != job.order["epoch"]:
            raise StaleError(branch.cursor)
        chosen = [tuple(each.move() for each in odds.moves) for odds in figures.candidates]
        _, candidates = await asyncio.to_thread(_candidates, branch, job.order["keep"], chosen)

        async def wins(start: Hearing, seeds: range) -> int:
            async with self._in_the_pool:
                return await apart(what_if.wins, start, seeds)

        async def play(odds: Odds, start: Hearing) -> None:
            while seeds := range(odds.games, min(odds.games + BATCH, games)):
                odds.wins += await wins(start, seeds)
                odds.games, figures.done = seeds.stop, figures.done + len(seeds)
                odds.low, odds.high = what_if.interval(odds.wins, odds.games)
                job.result = figures.model_dump(mode="json")

        async with asyncio.TaskGroup() as playing:
            for odds, candidate in zip(figures.candidates, candidates, strict=True):
                playing.create_task(play(odds, candidate.start))


class _Candidate(NamedTuple):
    moves: what_if.Moves
    played: bool
    start: Hearing


def _candidates(branch: Branch, keep: int, chosen: Sequence[what_if.Moves] | None) -> tuple[Hearing, list[_Candidate]]:
    """The user's first turn at or after `keep`, and each way of taking it."""
    turns, side = branch.state.record.turns, branch.state.matter.setup.side
    # Up to the user's next turn, what was really said stands; it may have been a model's.
    later = islice(branch.past(), keep, None)
    state = replace(next(filter(_at_the_lectern, later), branch.state), auto=False, paused=None)
    keep, state = len(state.record.turns), prepared(state)
    state = state if _at_the_lectern(state) else until_user(state)
    if next_seat(state) is None:
        raise refusal(state.matter.dossier, "no_user_turn")
    task = counsel_view(state).cue.task
    said = next((turn for turn in turns[keep : keep + 1] if (turn.side, turn.task) == (side, task)), None)
    played = tuple(map(bare, said.moves)) if said else None
    return state, [
        _Candidate(moves, moves == played, what_if.after(state, moves, said.text if said and moves == played else None))
        for moves in chosen or what_if.candidates(state, played)
    ]


def _at_the_lectern(state: Hearing) -> bool:
    return next_seat(state) in {"user", "assistant"}
