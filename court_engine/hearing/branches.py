"""Branches: streams whose history follows their pointers.

A branch's history is its last pointer's target plus what follows that pointer. So a rollback behaves exactly as
truncate-and-replay, costs one write, can be undone, and never harms a child branch.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import takewhile

from court_engine.hearing import events as e
from court_engine.hearing.seating import SeatingEvent
from court_engine.hearing.state import Hearing, Matter, begin, evolve


@dataclass(frozen=True, slots=True)
class Stored:
    originator_id: str
    originator_version: int
    timestamp: datetime
    event: e.Event
    informed: bool = False
    """The user had looked behind the curtain by then."""


Read = Callable[[str, int], Sequence[Stored]]
"""The events of a stream up to a version."""
STRIDE = 16
Marks = tuple[Hearing, ...]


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
    """A person has spoken since the last rollback."""
    informed: bool = False
    marks: Marks = field(default=(), compare=False, repr=False)
    """The state after every `STRIDE` events of the history, so that going back folds only a few."""

    @property
    def cursor(self) -> str:
        """It counts turns on the record, so it says nothing of anyone's private events."""
        return f"{self.epoch}.{len(self.state.record.turns)}"

    def seen_by(self, viewer: str | None) -> "Branch":
        """With this guest as its user."""
        return self if viewer == self.state.viewer else replace(self, state=replace(self.state, viewer=viewer))

    def upto(self, keep: int) -> tuple[Stored, ...]:
        """The history through the first `keep` turns, and any advice or preparation before the next."""
        turns = [at for at, stored in enumerate(self.history) if isinstance(stored.event, e.TurnTaken)]
        end = turns[keep - 1] + 1 if keep else 0
        while end < len(self.history) and isinstance(self.history[end].event, e.AdviceGiven | e.Prepared):
            end += 1
        return self.history[:end]

    def pointer(self, keep: int) -> e.ContinuedFrom:
        kept = self.upto(keep)
        stream, version = (kept[-1].originator_id, kept[-1].originator_version) if kept else (self.id, 0)
        return e.ContinuedFrom(stream=stream, version=version)

    def state_at(self, keep: int) -> Hearing:
        whole = keep == len(self.state.record.turns)
        state = self.state if whole else _cut(self, self.upto(keep), self.opened)[0]
        return replace(state, seating=self.state.seating, viewer=self.state.viewer)

    def past(self) -> Iterator[Hearing]:
        """The state at the start and after each turn, in one pass."""
        yield (state := _beginning(self.state.matter, self.opened))
        for stored in self.history:
            state = evolve(state, stored.event)
            if isinstance(stored.event, e.TurnTaken):
                yield state


def _beginning(matter: Matter, opened: e.BranchOpened) -> Hearing:
    return begin(matter, opened.seed, auto=opened.auto)


def _fold(state: Hearing, marks: Marks, done: int, events: Sequence[Stored]) -> tuple[Hearing, Marks]:
    """Goes on from a state that `done` events of the history have led to."""
    for count, stored in enumerate(events, done + 1):
        state = evolve(state, stored.event)
        marks = marks if count % STRIDE else (*marks, state)
    return state, marks


def _cut(branch: Branch, prefix: Sequence[Stored], opened: e.BranchOpened) -> tuple[Hearing, Marks]:
    """The state after a first part of the branch's history, played with the seed of `opened`."""
    marks = branch.marks[: len(prefix) // STRIDE]
    done = len(marks) * STRIDE
    state = replace(marks[-1], seed=opened.seed, auto=opened.auto) if marks else _beginning(branch.state.matter, opened)
    return _fold(state, marks, done, prefix[done:])


def _is_history(stored: Stored) -> bool:
    return not isinstance(stored.event, e.BranchOpened | SeatingEvent)


def history_at(read: Read, stream: str, version: int) -> tuple[Stored, ...]:
    history: list[Stored] = []
    while version:
        events = read(stream, version)
        last = max((at for at, stored in enumerate(events) if isinstance(stored.event, e.ContinuedFrom)), default=-1)
        history[:0] = (stored for stored in events[last + 1 :] if _is_history(stored))
        pointer = events[last].event if last >= 0 else None
        stream, version = (pointer.stream, pointer.version) if isinstance(pointer, e.ContinuedFrom) else (stream, 0)
    return tuple(history)


def _in_common(one: Sequence[Stored], other: Sequence[Stored]) -> int:
    same = (
        (a.originator_id, a.originator_version) == (b.originator_id, b.originator_version)
        for a, b in zip(one, other, strict=False)
    )
    return sum(takewhile(bool, same))


def opening_of(events: Sequence[Stored]) -> e.BranchOpened | None:
    """A root branch opens with it, and a fork has it just after its pointer."""
    return next((stored.event for stored in events[:2] if isinstance(stored.event, e.BranchOpened)), None)


def start(stream: str, matter: Matter, opened: e.BranchOpened, at: datetime) -> Branch:
    return Branch(stream, opened, _beginning(matter, opened), (), at)


def forked(parent: Branch, opened: e.BranchOpened, last: Stored) -> Branch:
    """A new fork, from the history that its parent already holds."""
    history = parent.upto(opened.keep)
    state, marks = _cut(parent, history, opened)
    stream, version = last.originator_id, last.originator_version
    return Branch(stream, opened, state, history, last.timestamp, version, informed=last.informed, marks=marks)


def extend(branch: Branch, events: Sequence[Stored], read: Read, parent: Branch | None = None) -> Branch:
    """Brings a branch up to date with the next events of its own stream. A fork shares what `parent` already holds."""
    if not events:
        return branch
    epoch, set_aside, spoken = branch.epoch, branch.set_aside, branch.spoken_since
    seating = branch.state.seating
    for stored in events:
        seating = seating.after(stored.event, stored.timestamp)
        if isinstance(stored.event, e.ContinuedFrom) and stored.originator_version > 1:
            epoch, spoken = epoch + 1, False
            set_aside = set_aside[:-1] if stored.event.undoes else (*set_aside, stored.originator_version - 1)
        elif isinstance(stored.event, e.TurnTaken) and stored.event.turn.author.is_person:
            spoken = True
    version = events[-1].originator_version
    if any(isinstance(stored.event, e.ContinuedFrom) for stored in events):
        history, near = history_at(read, branch.id, version), parent or branch
        history = (*near.history[: (shared := _in_common(near.history, history))], *history[shared:])
        state, marks = _fold(*_cut(near, history[:shared], branch.opened), shared, history[shared:])
    else:
        fresh = [stored for stored in events if _is_history(stored)]
        history = (*branch.history, *fresh)
        state, marks = _fold(branch.state, branch.marks, len(branch.history), fresh)
    return replace(
        branch,
        state=state if state.seating is seating else replace(state, seating=seating),
        history=history,
        marks=marks,
        updated=events[-1].timestamp,
        version=version,
        epoch=epoch,
        set_aside=set_aside,
        spoken_since=spoken,
        informed=branch.informed or any(stored.informed for stored in events),
    )
