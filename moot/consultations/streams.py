"""Consultations in the event store."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce

from court_engine.hearing.branches import Stored
from court_engine.hearing.events import Event
from moot.consultations import events as e
from moot.consultations.state import Consultation, evolve
from moot.storage.event_store import EventStore, stamped
from moot.storage.streams import Streams, new_id

PREFIX = "consultation-"

Decide = Callable[[Consultation], Sequence[Event]]


def stream_of(consultation: str) -> str:
    return PREFIX + consultation


class Consultations(Streams[Consultation]):
    prefix, missing = PREFIX, "no-such-consultation"

    def __init__(self, store: EventStore) -> None:
        super().__init__(store, kept=32)

    def open(self, opened: e.ConsultationOpened, history: Sequence[Stored] = (), *then: Event) -> Consultation:
        """A fork copies its history, so that erasing either consultation leaves the other whole."""
        stream = stream_of(name := new_id())
        copied = [replace(each, originator_id=stream, originator_version=at) for at, each in enumerate(history, 2)]
        self.store.append([*stamped(stream, 0, [opened]), *copied, *stamped(stream, len(copied) + 1, then)])
        return self.load(name)

    def begin(self, id: str, events: Sequence[Stored]) -> Consultation | None:
        opened, at = events[0].event, events[0].timestamp
        return Consultation(id, opened.owner, opened.parent, at) if isinstance(opened, e.ConsultationOpened) else None

    def fold(self, state: Consultation, events: Sequence[Stored]) -> Consultation:
        return reduce(evolve, (each for each in events if each.originator_version > state.version), state)

    def erasure(self, whole: str) -> Event:
        return e.ConsultationErased()
