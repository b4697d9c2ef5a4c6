"""The one repository of event streams: it loads, appends to and erases hearings, branches and consultations alike."""

import contextlib
import hashlib
import re
import secrets
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from cachetools import LRUCache

from court_engine.hearing.branches import Stored
from court_engine.hearing.events import Event
from moot.storage.event_store import ConflictError, EventStore, stamped
from moot_base.errors import NotFoundError

ERASED = "erased-"
"""What the name of a tombstone begins with."""
ID = re.compile(r"[0-9a-f]{16}")


class Versioned(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def version(self) -> int: ...


State = TypeVar("State", bound=Versioned)


def new_id(key: str | None = None, *within: str) -> str:
    """With a key the id is always the same, so that a request which is sent again makes nothing twice."""
    return hashlib.sha256(repr((key, within)).encode()).hexdigest()[:16] if key else secrets.token_hex(8)


class Streams(ABC, Generic[State]):
    """Every load asks the store what is new, so any number of threads and processes may share it."""

    prefix = ""
    """Of a stream's name, before the id."""
    missing: str
    """The message for an id that is unknown or erased."""

    def __init__(self, store: EventStore, kept: int) -> None:
        self.store = store
        self._recent: LRUCache[str, State] = LRUCache(kept)
        self._lock = threading.Lock()

    @abstractmethod
    def begin(self, id: str, events: Sequence[Stored]) -> State | None:
        """The state before these first events, or None if they open another kind of stream."""

    @abstractmethod
    def fold(self, state: State, events: Sequence[Stored]) -> State: ...

    @abstractmethod
    def erasure(self, whole: str) -> Event:
        """What a tombstone holds."""

    def whole_of(self, state: State) -> str:
        """The id of what it is erased with."""
        return state.id

    def load(self, id: str) -> State:
        state = self.last_seen(id)
        events = self.store.read(self.prefix + id, after=state.version if state else 0) if ID.fullmatch(id) else []
        state = state or (self.begin(id, events) if events else None)
        if state is None or self.is_erased(self.whole_of(state)):
            self.forget(lambda each: each.id == id)
            raise NotFoundError(self.missing)
        return self.keep(self.fold(state, events))

    def append(self, state: State, events: Sequence[Event], *, informed: bool = False) -> State:
        """Raises `ConflictError` if the stream has moved on since this state was loaded."""
        stored = stamped(self.prefix + state.id, state.version, events, informed=informed)
        self.write(self.whole_of(state), stored)
        return self.keep(self.fold(state, stored))

    def change(self, id: str, decide: Callable[[State], Sequence[Event]]) -> State:
        """Appends what `decide` makes of the latest state, and decides again if another writer got there first."""
        while True:
            state = self.load(id)
            with contextlib.suppress(ConflictError):
                return self.append(state, events) if (events := decide(state)) else state

    def write(self, whole: str, events: Sequence[Stored]) -> None:
        self.store.append(events)
        # Another process may have erased it since this one looked, and nothing of it may be left behind.
        if events and self.is_erased(whole):
            self.erase(whole, [events[0].originator_id])
            raise NotFoundError(self.missing)

    def is_erased(self, whole: str) -> bool:
        return bool(self.store.read(ERASED + self.prefix + whole, upto=1))

    def erase(self, whole: str, others: Sequence[str] = ()) -> None:
        """Each erasure adds to the tombstone, or SQLite would reuse the log positions of what is erased."""
        tombstone = ERASED + self.prefix + whole
        while True:
            with contextlib.suppress(ConflictError):
                self.store.append(stamped(tombstone, len(self.store.read(tombstone)), [self.erasure(whole)]))
                break
        self.store.erase([self.prefix + whole, *others])
        self.forget(lambda each: self.whole_of(each) == whole)

    def last_seen(self, id: str) -> State | None:
        """As this process last had it, without asking the store."""
        with self._lock:
            return self._recent.get(id)

    def keep(self, state: State) -> State:
        with self._lock:
            # A slower thread must not put back what a faster one has moved past.
            if state.id not in self._recent or self._recent[state.id].version < state.version:
                self._recent[state.id] = state
        return state

    def forget(self, chosen: Callable[[State], bool]) -> list[str]:
        """Drops what this process holds of some streams, and returns their ids."""
        with self._lock:
            ids = [id for id, state in list(self._recent.items()) if chosen(state)]
            for id in ids:
                del self._recent[id]
        return ids
