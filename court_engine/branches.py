"""Branches: streams whose history follows their pointers.

A branch's history is its last pointer's target plus what follows that pointer. So a rollback behaves exactly as
truncate-and-replay, costs one write, can be undone, and never harms a child branch.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce

from court_engine import events as e
from court_engine.hearing import Hearing, Matter, begin, evolve
from court_engine.store import Stored

Read = Callable[[str, int], Sequence[Stored]]
"""The events of a stream up to a version."""


@dataclass(frozen=True, slots=True)
class Branch:
    id: str
    opened: e.BranchOpened
    state: Hearing
    history: tuple[Stored, ...]
    updated: datetime
    version: int = 0
    epoch: int = 0
    set_aside: tuple[int, ...] = ()
    """The versions that rollbacks have left, the latest last."""
    spoken_since: bool = False
    """The user has spoken since the last rollback."""
    informed: bool = False

    @property
    def cursor(self) -> str:
        """It counts turns on the record, so it says nothing of anyone's private events."""
        return f"{self.epoch}.{len(self.state.record.turns)}"

    def upto(self, keep: int) -> tuple[Stored, ...]:
        """The history through the first `keep` turns, and the advice that the user took before going on."""
        turns = [at for at, stored in enumerate(self.history) if isinstance(stored.event, e.TurnTaken)]
        end = turns[keep - 1] + 1 if keep else 0
        while end < len(self.history) and isinstance(self.history[end].event, e.AdviceGiven):
            end += 1
        return self.history[:end]

    def pointer(self, keep: int) -> e.ContinuedFrom:
        kept = self.upto(keep)
        stream, version = (kept[-1].originator_id, kept[-1].originator_version) if kept else (self.id, 0)
        return e.ContinuedFrom(stream=stream, version=version)

    def state_at(self, keep: int) -> Hearing:
        whole = keep == len(self.state.record.turns)
        return self.state if whole else fold(self.state.matter, self.opened, self.upto(keep))


def fold(matter: Matter, opened: e.BranchOpened, history: Sequence[Stored]) -> Hearing:
    return reduce(evolve, (stored.event for stored in history), begin(matter, opened.seed, auto=opened.auto))


def history_at(read: Read, stream: str, version: int) -> tuple[Stored, ...]:
    history: list[Stored] = []
    while version:
        events = read(stream, version)
        last = max((at for at, stored in enumerate(events) if isinstance(stored.event, e.ContinuedFrom)), default=-1)
        history[:0] = (stored for stored in events[last + 1 :] if not isinstance(stored.event, e.BranchOpened))
        pointer = events[last].event if last >= 0 else None
        stream, version = (pointer.stream, pointer.version) if isinstance(pointer, e.ContinuedFrom) else (stream, 0)
    return tuple(history)


def opening_of(events: Sequence[Stored]) -> e.BranchOpened | None:
    """A root branch opens with it, and a fork has it just after its pointer."""
    return next((stored.event for stored in events[:2] if isinstance(stored.event, e.BranchOpened)), None)


def start(stream: str, matter: Matter, opened: e.BranchOpened, at: datetime) -> Branch:
    return Branch(stream, opened, fold(matter, opened, ()), (), at)


def forked(parent: Branch, opened: e.BranchOpened, last: Stored) -> Branch:
    """A new fork, from the history that its parent already holds."""
    history = parent.upto(opened.keep)
    state = fold(parent.state.matter, opened, history)
    return Branch(
        last.originator_id, opened, state, history, last.timestamp, last.originator_version, informed=last.informed
    )


def extend(branch: Branch, events: Sequence[Stored], read: Read) -> Branch:
    """Brings a branch up to date with the next events of its own stream."""
    if not events:
        return branch
    epoch, set_aside, spoken = branch.epoch, branch.set_aside, branch.spoken_since
    for stored in events:
        if isinstance(stored.event, e.ContinuedFrom) and stored.originator_version > 1:
            epoch, spoken = epoch + 1, False
            set_aside = set_aside[:-1] if stored.event.undoes else (*set_aside, stored.originator_version - 1)
        elif isinstance(stored.event, e.TurnTaken) and stored.event.turn.seat == "user":
            spoken = True
    version = events[-1].originator_version
    if any(isinstance(stored.event, e.ContinuedFrom) for stored in events):
        history = history_at(read, branch.id, version)
        state = fold(branch.state.matter, branch.opened, history)
    else:
        fresh = [stored for stored in events if not isinstance(stored.event, e.BranchOpened)]
        history, state = (*branch.history, *fresh), reduce(evolve, (stored.event for stored in fresh), branch.state)
    return replace(
        branch,
        state=state,
        history=history,
        updated=events[-1].timestamp,
        version=version,
        epoch=epoch,
        set_aside=set_aside,
        spoken_since=spoken,
        informed=branch.informed or any(stored.informed for stored in events),
    )
