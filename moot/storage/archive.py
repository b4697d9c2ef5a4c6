"""Loads and saves hearings and their branches. Every load asks the store what is new, so processes can share it."""

import contextlib
import hashlib
import re
import secrets
import threading
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from court_engine.case.personal import without_personal
from court_engine.hearing import events as e
from court_engine.hearing.branches import Branch, Stored, extend, forked, opening_of, start
from court_engine.hearing.state import Matter
from moot.storage.event_store import ConflictError, EventStore, stamped
from moot_base.errors import NotFoundError

Kept = TypeVar("Kept", "Docket", Branch)
ID = re.compile(r"[0-9a-f]{16}")
CACHED = 512


def no_such(what: str) -> NotFoundError:
    return NotFoundError(f"no-such.{what}")


@dataclass(frozen=True, slots=True)
class Docket:
    """A hearing's own stream: what holds for all its branches, and what no rollback can touch."""

    id: str
    matter: Matter
    owner: str = e.LOCAL
    sealed: bool = False
    version: int = 1
    curtain_lifted: bool = False
    names: dict[str, str] = field(default_factory=dict)
    reviews: dict[tuple[str, str], e.ReviewWritten] = field(default_factory=dict)
    calls: tuple[e.ModelCalled, ...] = ()

    def after(self, stored: Stored) -> "Docket":
        docket = replace(self, version=stored.originator_version)
        match stored.event:
            case e.CurtainLifted():
                return replace(docket, curtain_lifted=True)
            case e.BranchRenamed(branch=branch, name=name):
                return replace(docket, names=self.names | {branch: name})
            case e.ReviewWritten() as review:
                return replace(docket, reviews=self.reviews | {(review.branch, review.cursor): review})
            case e.ModelCalled() as call:
                return replace(docket, calls=(*self.calls, call))
        return docket


def _opened(hearing: str, opening: e.HearingOpened) -> Docket:
    case = without_personal(opening.case) if opening.sealed else opening.case
    matter = Matter(case, opening.procedure, opening.setup, opening.upcast)
    return Docket(hearing, matter, opening.owner, opening.sealed, curtain_lifted=opening.case.informed)


class _Recent(Generic[Kept]):
    def __init__(self) -> None:
        self._items: OrderedDict[str, Kept] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: str) -> Kept | None:
        return self._items.get(key)

    def put(self, key: str, value: Kept) -> Kept:
        with self._lock:
            # A slower thread must not put back what a faster one has moved past.
            if key not in self._items or self._items[key].version < value.version:
                self._items[key] = value
            self._items.move_to_end(key)
            if len(self._items) > CACHED:
                self._items.popitem(last=False)
        return value

    def values(self) -> list[Kept]:
        with self._lock:
            return list(self._items.values())

    def drop(self, key: str) -> None:
        with self._lock:
            self._items.pop(key, None)


def new_id(key: str | None = None, *within: str) -> str:
    """With a key the id is always the same, so that a request which is sent again makes nothing twice."""
    return hashlib.sha256(repr((key, within)).encode()).hexdigest()[:16] if key else secrets.token_hex(8)


def tombstone(hearing: str) -> str:
    return f"erased-{hearing}"


class Archive:
    def __init__(self, store: EventStore) -> None:
        self.store = store
        self._dockets: _Recent[Docket] = _Recent()
        self._branches: _Recent[Branch] = _Recent()

    def open(self, opening: e.HearingOpened, seed: int, *, auto: bool, key: str | None = None) -> Branch:
        hearing, branch = new_id(key, opening.owner, "hearing"), new_id(key, opening.owner, "branch")
        opened = e.BranchOpened(hearing=hearing, seed=seed, auto=auto)
        if key and self.store.read(tombstone(hearing)):
            raise no_such("hearing")
        with contextlib.suppress(ConflictError):
            self.store.append([*stamped(hearing, 0, [opening]), *stamped(branch, 0, [opened])])
            # Hearings of one case then share one copy of it.
            self._dockets.put(hearing, _opened(hearing, opening))
        return self.branch(branch)

    def docket(self, hearing: str) -> Docket:
        if not ID.fullmatch(hearing) or self.store.read(tombstone(hearing)):
            raise no_such("hearing")
        return self._docket(hearing)

    def opening(self, hearing: str) -> e.HearingOpened:
        opening = next((each.event for each in self.store.read(hearing, upto=1)), None)
        if not isinstance(opening, e.HearingOpened):
            raise no_such("hearing")
        return opening

    def _docket(self, hearing: str) -> Docket:
        """For a writer, which looks for the tombstone after its write."""
        docket = self._dockets.get(hearing)
        events = self.store.read(hearing, after=docket.version if docket else 0)
        if docket is None and events and isinstance(opening := events[0].event, e.HearingOpened):
            docket = _opened(hearing, opening)
        if docket is None:
            raise no_such("hearing")
        for stored in events:
            docket = docket.after(stored)
        return self._dockets.put(hearing, docket)

    def branch(self, stream: str) -> Branch:
        branch = self._branches.get(stream)
        events = self.store.read(stream, after=branch.version if branch else 0) if ID.fullmatch(stream) else []
        opened = branch.opened if branch else opening_of(events)
        if opened is None or self.store.read(tombstone(opened.hearing)):
            raise no_such("branch")
        branch = branch or start(stream, self.docket(opened.hearing).matter, opened, events[0].timestamp)
        return self._branches.put(stream, extend(branch, events, self._read))

    def last_seen(self, stream: str) -> Branch | None:
        """The branch as this process last had it, without asking the store."""
        return self._branches.get(stream)

    def owner_of(self, branch: Branch) -> str:
        return (self._dockets.get(branch.opened.hearing) or self.docket(branch.opened.hearing)).owner

    def append(self, branch: Branch, events: Sequence[e.Event]) -> Branch:
        """Raises `ConflictError` if the branch has moved on since it was loaded."""
        informed = self._docket(branch.opened.hearing).curtain_lifted
        stored = stamped(branch.id, branch.version, events, informed=informed)
        self._write(branch.opened.hearing, stored)
        return self._branches.put(branch.id, extend(branch, stored, self._read))

    def fork(
        self, parent: Branch, keep: int, *, name: str | None, seed: int, auto: bool, key: str | None = None
    ) -> Branch:
        stream, hearing = new_id(key, parent.id), parent.opened.hearing
        opened = e.BranchOpened(hearing=hearing, seed=seed, auto=auto, name=name, parent=parent.id, keep=keep)
        stored = stamped(stream, 0, [parent.pointer(keep), opened], informed=self.docket(hearing).curtain_lifted)
        try:
            self._write(hearing, stored)
        except ConflictError:
            return self.branch(stream)
        return self._branches.put(stream, forked(parent, opened, stored[-1]))

    def note(self, hearing: str, event: e.Event) -> Docket:
        """Adds to a hearing's own stream, where order does not matter."""
        while True:
            docket = self._docket(hearing)
            with contextlib.suppress(ConflictError):
                self._write(hearing, stored := stamped(hearing, docket.version, [event]))
                return self._dockets.put(hearing, docket.after(stored[0]))

    def erase(self, hearing: str, branches: Sequence[str]) -> None:
        if not self.store.read(tombstone(hearing)):
            self.store.append(stamped(tombstone(hearing), 0, [e.HearingErased(hearing=hearing)]))
        self.store.erase([hearing, *branches])
        self.forget(hearing)

    def forget(self, hearing: str) -> list[str]:
        """Drops what this process holds of a hearing, and returns those branches."""
        self._dockets.drop(hearing)
        streams = [branch.id for branch in self._branches.values() if branch.opened.hearing == hearing]
        for stream in streams:
            self._branches.drop(stream)
        return streams

    def _write(self, hearing: str, events: Sequence[Stored]) -> None:
        self.store.append(events)
        # Another process may have erased the hearing since this one looked, and nothing of it may be left behind.
        if events and self.store.read(tombstone(hearing)):
            self.store.append(stamped(tombstone(f"{hearing}-{new_id()}"), 0, [e.HearingErased(hearing=hearing)]))
            self.store.erase([events[0].originator_id])
            raise no_such("hearing")

    def _read(self, stream: str, version: int) -> list[Stored]:
        return self.store.read(stream, upto=version)
