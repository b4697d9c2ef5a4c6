"""Consultations in the event store. Any number of threads and processes may read and append."""

import re
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce

from court_engine.hearing.branches import Stored
from court_engine.hearing.events import Event
from moot.consultations import events as e
from moot.consultations.state import Consultation, evolve
from moot.storage.archive import new_id
from moot.storage.event_store import ConflictError, EventStore, stamped
from moot_base.errors import NotFoundError

PREFIX = "consultation-"
TOMBSTONE = f"erased-{PREFIX}"
KEPT = 32

Decide = Callable[[Consultation], Sequence[Event]]


def stream_of(consultation: str) -> str:
    return PREFIX + consultation


def no_such_consultation() -> NotFoundError:
    return NotFoundError("no-such-consultation")


class Streams:
    def __init__(self, store: EventStore) -> None:
        self.store = store
        self._recent: dict[str, Consultation] = {}
        self._lock = threading.Lock()

    def open(self, opened: e.ConsultationOpened, history: Sequence[Stored] = (), *then: Event) -> Consultation:
        """A fork copies its history, so that erasing either consultation leaves the other whole."""
        name = new_id()
        stream = stream_of(name)
        copied = [replace(each, originator_id=stream, originator_version=at) for at, each in enumerate(history, 2)]
        self.store.append([*stamped(stream, 0, [opened]), *copied, *stamped(stream, len(copied) + 1, then)])
        return self.load(name)

    def load(self, name: str) -> Consultation:
        if not re.fullmatch("[0-9a-f]{16}", name) or self.store.read(TOMBSTONE + name):
            with self._lock:
                self._recent.pop(name, None)
            raise no_such_consultation()
        state = self._recent.get(name)
        events = self.store.read(stream_of(name), after=state.version if state else 0)
        if state is None:
            if not events or not isinstance(opened := (first := events.pop(0)).event, e.ConsultationOpened):
                raise no_such_consultation()
            state = Consultation(name, opened.owner, opened.parent, first.timestamp)
        state = reduce(evolve, events, state)
        with self._lock:
            self._recent.pop(name, None)
            self._recent = dict([*self._recent.items(), (name, state)][-KEPT:])
        return state

    def change(self, name: str, decide: Decide) -> Consultation:
        """Appends what `decide` makes of the latest state, and decides again if another writer got there first."""
        while True:
            state = self.load(name)
            if not (events := decide(state)):
                return state
            try:
                self.store.append(stamped(stream_of(name), state.version, events))
            except ConflictError:
                continue
            if self.store.read(TOMBSTONE + name):
                self.erase(name)
            return self.load(name)

    def erase(self, name: str) -> None:
        """Each erasure adds to the tombstone, or SQLite would reuse the log positions of what is erased."""
        while True:
            try:
                self.store.append(
                    stamped(TOMBSTONE + name, len(self.store.read(TOMBSTONE + name)), [e.ConsultationErased()])
                )
            except ConflictError:
                continue
            break
        self.store.erase([stream_of(name)])
        with self._lock:
            self._recent.pop(name, None)
