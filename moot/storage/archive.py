"""Loads and saves hearings and their branches."""

import contextlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from court_engine.case.personal import without_personal
from court_engine.hearing import events as e
from court_engine.hearing.branches import Branch, Stored, extend, forked, opening_of, start
from court_engine.hearing.state import Matter
from moot.storage.event_store import ConflictError, EventStore, stamped
from moot.storage.streams import Streams, new_id
from moot_base.errors import NotFoundError

CACHED = 512


@dataclass(frozen=True, slots=True)
class Docket:
    """A hearing's own stream: what holds for all its branches, and what no rollback can touch."""

    id: str
    matter: Matter
    owner: str = e.LOCAL
    sealed: bool = False
    version: int = 0
    curtain_lifted: bool = False
    names: dict[str, str] = field(default_factory=dict)
    reviews: dict[tuple[str, str, str | None], e.ReviewWritten] = field(default_factory=dict)
    calls: tuple[e.ModelCalled, ...] = ()

    def after(self, stored: Stored) -> "Docket":
        docket = replace(self, version=stored.originator_version)
        match stored.event:
            case e.CurtainLifted():
                return replace(docket, curtain_lifted=True)
            case e.BranchRenamed(branch=branch, name=name):
                return replace(docket, names=self.names | {branch: name})
            case e.ReviewWritten() as review:
                return replace(docket, reviews=self.reviews | {(review.branch, review.cursor, review.reader): review})
            case e.ModelCalled() as call:
                return replace(docket, calls=(*self.calls, call))
        return docket


def hearing_id(key: str | None, owner: str) -> str:
    """Of the hearing that this owner opens with this key."""
    return new_id(key, owner, "hearing")


def _opened(hearing: str, opening: e.HearingOpened) -> Docket:
    case = without_personal(opening.case) if opening.sealed else opening.case
    matter = Matter(case, opening.procedure, opening.setup, opening.upcast)
    return Docket(hearing, matter, opening.owner, opening.sealed, curtain_lifted=opening.case.informed)


class _Dockets(Streams[Docket]):
    missing = "no-such.hearing"

    def begin(self, id: str, events: Sequence[Stored]) -> Docket | None:
        return _opened(id, opening) if isinstance(opening := events[0].event, e.HearingOpened) else None

    def fold(self, state: Docket, events: Sequence[Stored]) -> Docket:
        return reduce(Docket.after, events, state)

    def erasure(self, whole: str) -> e.Event:
        return e.HearingErased(hearing=whole)


class _Branches(Streams[Branch]):
    missing = "no-such.branch"

    def __init__(self, dockets: _Dockets) -> None:
        super().__init__(dockets.store, CACHED)
        self._dockets = dockets

    def begin(self, id: str, events: Sequence[Stored]) -> Branch | None:
        opened = opening_of(events)
        if opened is None or self.is_erased(opened.hearing):
            return None
        return start(id, self._dockets.load(opened.hearing).matter, opened, events[0].timestamp)

    def fold(self, state: Branch, events: Sequence[Stored]) -> Branch:
        parent = None if state.version else self.last_seen(state.opened.parent or "")
        return extend(state, events, lambda stream, version: self.store.read(stream, upto=version), parent)

    def erasure(self, whole: str) -> e.Event:
        return e.HearingErased(hearing=whole)

    def whole_of(self, state: Branch) -> str:
        return state.opened.hearing


class Archive:
    def __init__(self, store: EventStore) -> None:
        self.store = store
        self._dockets = _Dockets(store, CACHED)
        self._branches = _Branches(self._dockets)

    def open(
        self,
        opening: e.HearingOpened,
        seed: int,
        *,
        auto: bool,
        key: str | None = None,
        informed: bool = False,
        first: Sequence[e.Event] = (),
    ) -> Branch:
        """The branch begins with the events of `first`."""
        hearing, branch = hearing_id(key, opening.owner), new_id(key, opening.owner, "branch")
        own = stamped(hearing, 0, [opening, *([e.CurtainLifted(reason="earlier")] if informed else [])])
        opened = e.BranchOpened(hearing=hearing, seed=seed, auto=auto)
        if key and self._dockets.is_erased(hearing):
            raise NotFoundError(self._dockets.missing)
        with contextlib.suppress(ConflictError):
            self.store.append([*own, *stamped(branch, 0, [opened, *first], informed=informed)])
            # Hearings of one case then share one copy of it.
            self._dockets.keep(reduce(Docket.after, own, _opened(hearing, opening)))
        return self.branch(branch)

    def docket(self, hearing: str) -> Docket:
        return self._dockets.load(hearing)

    def dockets(self, hearings: Iterable[str]) -> list[Docket]:
        """Of those that have not been erased."""
        found = []
        for hearing in hearings:
            with contextlib.suppress(NotFoundError):
                found.append(self.docket(hearing))
        return found

    def opening(self, hearing: str) -> e.HearingOpened:
        opening = next((each.event for each in self.store.read(hearing, upto=1)), None)
        if not isinstance(opening, e.HearingOpened):
            raise NotFoundError(self._dockets.missing)
        return opening

    def branch(self, stream: str) -> Branch:
        return self._branches.load(stream)

    def last_seen(self, stream: str) -> Branch | None:
        """The branch as this process last had it, without asking the store."""
        return self._branches.last_seen(stream)

    def owner_of(self, branch: Branch) -> str:
        return (self._dockets.last_seen(branch.opened.hearing) or self.docket(branch.opened.hearing)).owner

    def append(self, branch: Branch, events: Sequence[e.Event]) -> Branch:
        """Raises `ConflictError` if the branch has moved on since it was loaded."""
        informed = self.docket(branch.opened.hearing).curtain_lifted
        return self._branches.append(branch.seen_by(None), events, informed=informed).seen_by(branch.state.viewer)

    def fork(
        self, parent: Branch, keep: int, *, name: str | None, seed: int, auto: bool, key: str | None = None
    ) -> Branch:
        stream, hearing = new_id(key, parent.id), parent.opened.hearing
        opened = e.BranchOpened(hearing=hearing, seed=seed, auto=auto, name=name, parent=parent.id, keep=keep)
        stored = stamped(stream, 0, [parent.pointer(keep), opened], informed=self.docket(hearing).curtain_lifted)
        try:
            self._branches.write(hearing, stored)
        except ConflictError:
            return self.branch(stream)
        return self._branches.keep(forked(parent, opened, stored[-1]))

    def note(self, hearing: str, event: e.Event) -> Docket:
        """Adds to a hearing's own stream, where order does not matter."""
        return self._dockets.change(hearing, lambda _: [event])

    def erase(self, hearing: str, branches: Sequence[str]) -> None:
        self._dockets.erase(hearing, branches)
        self.forget(hearing)

    def forget(self, hearing: str) -> list[str]:
        """Drops what this process holds of a hearing, and returns those branches."""
        self._dockets.forget(lambda docket: docket.id == hearing)
        return self._branches.forget(lambda branch: branch.opened.hearing == hearing)
