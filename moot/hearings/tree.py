"""A hearing's tree of branches: going back, forking, naming and comparing."""

import asyncio
from collections.abc import Sequence

from court_engine.hearing import events as e
from court_engine.hearing.branches import Branch
from court_engine.hearing.legality import refusal, wrong_moment
from court_engine.hearing.seating import RollbackProposed, SeatingEvent
from moot.hearings.limits import Limits
from moot.hearings.runner import Runner
from moot.storage.archive import Archive
from moot_base.errors import Refusal
from moot_base.messages import Language, message
from projections.comparison import Comparison, compare


class BranchTree:
    def __init__(self, archive: Archive, runner: Runner, limits: Limits) -> None:
        self._archive, self._runner, self._limits = archive, runner, limits

    async def name_of(self, branch: Branch) -> str | None:
        docket = await asyncio.to_thread(self._archive.docket, branch.opened.hearing)
        return docket.names.get(branch.id, branch.opened.name)

    async def rename(self, branch: Branch, name: str) -> None:
        await asyncio.to_thread(self._archive.note, branch.opened.hearing, e.BranchRenamed(branch=branch.id, name=name))

    async def compare(self, streams: Sequence[str], language: Language | None = None) -> Comparison:
        branches = [await self._runner.load(stream) for stream in streams]
        if len({branch.state.matter.case.id for branch in branches}) > 1:
            raise refusal(branches[0].state.matter.dossier, "other_case")
        return await asyncio.to_thread(compare, branches, [await self.name_of(branch) for branch in branches], language)

    async def rollback(self, branch: Branch, keep: int, language: Language | None = None) -> Branch:
        """An assigned branch that has ended is first kept as a fork, since the coach may be grading it."""
        hearing, pointer = branch.opened.hearing, branch.pointer(check_keep(branch, keep))
        await self._limits.require(hearing, "rollback")
        if branch.state.seating.shared:
            return await self._propose(branch, keep)
        if branch.state.record.ruling and await self._limits.assigned(hearing):
            name = message("handed-in").into(language or branch.state.matter.procedure.language)
            await self.fork(branch, len(branch.state.record.turns), name=name, key=f"handed-in/{branch.cursor}")
        return await self._repoint(branch, pointer)

    async def undo_rollback(self, branch: Branch, language: Language | None = None) -> Branch:
        """Restores what the last rollback set aside. Anything that the user has said since is kept as a fork."""
        await self._limits.require(branch.opened.hearing, "rollback")
        if not branch.set_aside:
            raise wrong_moment(branch.state.matter.dossier, "nothing_to_undo")
        if branch.state.seating.shared:
            if branch.spoken_since:
                raise wrong_moment(branch.state.matter.dossier, "nothing_to_undo")
            return await self._propose(branch, None)
        if branch.spoken_since:
            name = message("set-aside").into(language or branch.state.matter.procedure.language)
            await self.fork(branch, len(branch.state.record.turns), name=name)
        return await self._repoint(branch, _undoing(branch))

    async def fork(
        self,
        branch: Branch,
        keep: int,
        *,
        name: str | None = None,
        seed: int | None = None,
        auto: bool | None = None,
        key: str | None = None,
    ) -> Branch:
        await self._limits.require(branch.opened.hearing, "rollback")
        if auto and not branch.opened.auto:
            await self._limits.require(branch.opened.hearing, "assistant")
        if branch.state.seating.shared:
            raise Refusal("counsel-only.alone")
        check_keep(branch, keep)
        seed, auto = branch.opened.seed if seed is None else seed, branch.opened.auto if auto is None else auto
        return self._runner.wake(
            await asyncio.to_thread(self._archive.fork, branch, keep, name=name, seed=seed, auto=auto, key=key)
        )

    async def _propose(self, branch: Branch, keep: int | None) -> Branch:
        """Among several people, a rollback waits for everyone's consent."""
        proposed = RollbackProposed(account=branch.state.viewer, keep=keep)
        after = await self._runner.append(branch, lambda at: with_consent(at, proposed))
        if after.epoch != branch.epoch:
            await self._runner.interrupt(branch.id)
        return self._runner.wake(after)

    async def _repoint(self, branch: Branch, pointer: e.ContinuedFrom) -> Branch:
        branch = await self._runner.append(branch, lambda _: [pointer])
        await self._runner.interrupt(branch.id)
        return self._runner.wake(branch)


def with_consent(branch: Branch, event: SeatingEvent) -> list[e.Event]:
    """The event and, if it leaves nobody to be asked, the rollback that was proposed."""
    seating = branch.state.seating.after(event, branch.updated)
    if seating.proposal is None or seating.undecided:
        return [event]
    return [event, _undoing(branch) if seating.proposal.keep is None else branch.pointer(seating.proposal.keep)]


def _undoing(branch: Branch) -> e.ContinuedFrom:
    return e.ContinuedFrom(stream=branch.id, version=branch.set_aside[-1], undoes=True)


def check_keep(branch: Branch, keep: int) -> int:
    turns = len(branch.state.record.turns)
    if not 0 <= keep <= turns:
        raise refusal(branch.state.matter.dossier, "no_such_turn", turns=turns)
    return keep
