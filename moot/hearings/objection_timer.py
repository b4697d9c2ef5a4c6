"""Among several people, the moment to object passes by itself, so that a question never hangs on someone's click."""

import asyncio
import contextlib
from datetime import UTC, datetime

from court_engine.hearing import events as e
from court_engine.hearing.branches import Branch
from court_engine.hearing.decide import TakeTurn, check_floor, decide
from court_engine.hearing.moves import Rest
from court_engine.hearing.seating import ObjectionAnnounced
from court_engine.hearing.turns import Draft
from moot.hearings.court import Court
from moot.hearings.runner import StaleError
from moot.jobs import Jobs
from moot_base.errors import NotFoundError
from projections.seats import is_timed

KIND = "objection-timer"
TO_SAY_WHY = 4
"""Counsel who has risen has this many times as long."""


class ObjectionTimer:
    """The time is counted from a stored event, so any process keeps it, and a restart does not lose it."""

    def __init__(self, court: Court, jobs: Jobs, seconds: float) -> None:
        self._runner, self._seconds = court.runner, seconds
        jobs.define_derived(KIND, self._keep, lambda: [f"{KIND}/{each}" for each in court.listing.awaiting_objection()])

    def left(self, branch: Branch) -> float | None:
        """In seconds. None if it is not running."""
        seating = branch.state.seating
        if not is_timed(branch.state) or seating.since is None:
            return None
        allowed = self._seconds * (TO_SAY_WHY if seating.risen else 1)
        return max(0, allowed - (datetime.now(UTC) - seating.since).total_seconds())

    async def rise(self, branch: Branch) -> Branch:
        """It gives more time once for each question."""
        check_floor(branch.state, branch.state.user)
        if not is_timed(branch.state) or branch.state.seating.risen:
            return branch
        return await self._runner.append(branch, lambda _: [ObjectionAnnounced()])

    async def _keep(self, id: str) -> None:
        with contextlib.suppress(NotFoundError):
            while (left := self.left(branch := await self._runner.load(id.partition("/")[2]))) is not None:
                if left:
                    await asyncio.sleep(min(left, 1))
                    continue
                with contextlib.suppress(StaleError):
                    self._runner.wake(await self._runner.append(branch, self._silence))

    def _silence(self, branch: Branch) -> list[e.Event]:
        if self.left(branch) != 0 or (due := branch.state.due) is None:
            raise StaleError(branch.cursor)
        return decide(branch.state, TakeTurn(due, Draft(moves=(Rest(),), brain="human")))
