"""Opens, stops, ends and erases hearings. The HTTP API and the terminal are two doors to this."""

import asyncio
import contextlib
import secrets
from collections.abc import Callable, Sequence

from court_engine.case.personal import for_side, usual_side
from court_engine.hearing import events as e
from court_engine.hearing.branches import Branch
from court_engine.hearing.decide import (
    CutShort,
    Pause,
    Resume,
    check_setup,
    decide,
)
from court_engine.hearing.state import Matter
from court_engine.procedure.model import Language
from moot.case_library import Playable
from moot.hearings.curtain import Curtain, seats_of
from moot.hearings.drafting import Drafter
from moot.hearings.limits import Limits
from moot.hearings.listing import Listing
from moot.hearings.runner import Runner, StaleError
from moot.hearings.speaking import STOPPED, Speaking
from moot.hearings.tree import BranchTree
from moot.jobs import Jobs
from moot.notifier import Notifier
from moot.storage.archive import Archive, hearing_id
from moot_base.messages import message
from projections.company import Company
from projections.seats import moot_is_due
from projections.transcript import BranchState, branch_state

AWAITING_GUESTS = message("awaiting-guests")


class Court:
    def __init__(
        self, archive: Archive, listing: Listing, curtain: Curtain, drafter: Drafter, notifier: Notifier, jobs: Jobs
    ) -> None:
        self.archive, self.listing, self.curtain = archive, listing, curtain
        self.notifier, self.limits = notifier, Limits()
        self.runner = Runner(archive, listing, drafter, notifier, jobs)
        self.tree = BranchTree(archive, self.runner, self.limits)
        self.speaking = Speaking(self.runner, drafter, notifier, self.limits)
        self.on_erase: list[Callable[[str], None]] = []
        """Each is given the id of a hearing that has been erased, to remove what it keeps of it."""
        self.on_stop: list[Callable[[str], None]] = []
        self.company_of: Callable[[Branch], Company]
        """`Guests` sets it."""
        self._drafter = drafter

    async def open(
        self,
        playable: Playable,
        setup: e.Setup,
        seed: int | None = None,
        *,
        auto: bool = False,
        owner: str = e.LOCAL,
        sealed: bool = False,
        key: str | None = None,
        wait: bool = False,
    ) -> Branch:
        """Opening again with the same `key` gives the same hearing. With `wait` it opens paused, for guests to come."""
        check_setup(playable.case, playable.procedure, setup)
        opening = e.HearingOpened(
            case=for_side(playable.case, setup.side or usual_side(playable.case)),
            procedure=playable.procedure,
            setup=setup,
            owner=owner,
            sealed=sealed,
        )
        seed = secrets.randbelow(1_000_000) if seed is None else seed
        return await self.enter(opening, seed, [e.HearingPaused(reason=AWAITING_GUESTS)] * wait, auto=auto, key=key)

    def read_ahead(self, playable: Playable) -> None:
        side = usual_side(playable.case)
        self._drafter.ahead.case(Matter(for_side(playable.case, side), playable.procedure, e.Setup.arguing(side)))

    async def enter(
        self, opening: e.HearingOpened, seed: int, first: Sequence[e.Event], *, auto: bool, key: str | None
    ) -> Branch:
        """Stores a new hearing whose branch begins with these events."""
        return self.runner.wake(await asyncio.to_thread(self._enter, opening, seed, first, auto, key))

    def _enter(
        self, opening: e.HearingOpened, seed: int, first: Sequence[e.Event], auto: bool, key: str | None
    ) -> Branch:
        owner, case, seats = opening.owner, opening.case.id, seats_of(opening.setup)
        if not (key and self.archive.dockets([hearing_id(key, owner)])):
            self.limits.check_room(owner)
        self.curtain.lift(owner, case, "other_seat", seats)
        return self.archive.open(
            opening, seed, auto=auto, key=key, informed=self.curtain.informs(owner, case, seats), first=first
        )

    async def branch(self, stream: str, cursor: str | None = None, viewer: str | None = None) -> Branch:
        """Raises `StaleError` if a cursor is given and the branch is no longer there."""
        branch = await self.runner.load(stream, viewer)
        if cursor is not None and cursor != branch.cursor:
            raise StaleError(branch.cursor)
        return branch

    async def shown(self, branch: Branch, language: Language | None = None) -> BranchState:
        state = branch_state(branch, await self.tree.name_of(branch), language)
        if branch.state.seating.shared:
            state.company = await asyncio.to_thread(self.company_of, branch)
            state.informed = any(each.you and each.informed for each in state.company.people)
        state.assigned = await self.limits.assigned(branch.opened.hearing)
        return state

    async def end(self, branch: Branch) -> Branch:
        """In a drill the user gives up only their own turns: the rules play the rest, so that none is waived."""
        ending = CutShort()
        decide(branch.state, ending)
        if branch.state.matter.setup.drill and not branch.state.seating.shared:
            return self.runner.wake(await self._played_out(branch))
        branch = await self.runner.commit(branch, ending)
        await self.runner.interrupt(branch.id)
        return self.runner.wake(branch)

    async def _played_out(self, branch: Branch) -> Branch:
        await self.runner.interrupt(branch.id)
        epoch = branch.epoch
        while (branch := await self.branch(branch.id)).epoch == epoch and (task := branch.state.task):
            with contextlib.suppress(StaleError):
                if branch.state.paused:
                    await self.runner.commit(branch, Resume())
                elif task.act == "decide":
                    break
                else:
                    branch = await self.runner.prepared(branch)
                    await self.runner.commit(branch, await self._drafter.hurried_turn(branch))
        return branch

    async def stop(self, stream: str) -> Branch:
        """Drops whatever is being generated. If that was the court's turn, the hearing pauses until it is resumed."""
        self.speaking.drop_assistance(stream)
        for tell in self.on_stop:
            tell(stream)
        while moot_is_due((branch := await self.branch(stream)).state):
            with contextlib.suppress(StaleError):
                await self.runner.commit(branch, Pause(STOPPED))
                await self.runner.interrupt(stream)
        return branch

    async def resume(self, branch: Branch) -> Branch:
        return self.runner.wake(await self.runner.commit(branch, Resume()))

    async def lift_curtain(self, hearing: str, reason: str, reader: str | None = None) -> None:
        """For the hearing's owner, unless another reader is named."""
        docket = await asyncio.to_thread(self.archive.docket, hearing)
        await asyncio.to_thread(self.curtain.lift, reader or docket.owner, docket.matter.case.id, reason)

    async def erase(self, hearing: str) -> None:
        docket = await asyncio.to_thread(self.archive.docket, hearing)
        await asyncio.to_thread(self.curtain.seen, docket.owner, docket.matter.case.id)
        streams = [branch.id for branch in (await asyncio.to_thread(self.listing.hearing, hearing)).branches]
        for stream in streams:
            await self.runner.interrupt(stream)
        await asyncio.to_thread(self.archive.erase, hearing, streams)
        await asyncio.to_thread(self.listing.catch_up)
        for forget in self.on_erase:
            await asyncio.to_thread(forget, hearing)
        for stream in streams:
            self.notifier.announce(stream)


def job_scope(hearing: str) -> str:
    return f"hearing/{hearing}"
