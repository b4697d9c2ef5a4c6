"""The event store: a thin layer over `eventsourcing`, with stable topics in place of class paths."""

import json
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent
from pydantic import create_model
from pydantic_core import from_json

from court_engine.hearing.branches import Stored
from court_engine.hearing.events import EVENTS, BranchOpened, Event
from court_engine.upcast.events import SUCCESSORS, Upcaster
from moot.storage.backends import Backend, Sqlite
from moot.storage.postgres import Postgres
from moot_base.errors import NeedsAttentionError, UnavailableError


class ConflictError(Exception):
    """Another writer appended first. Nothing was written."""


class StorageUnavailableError(UnavailableError):
    """The database cannot be reached, or refused a write."""

    def __init__(self, cause: Exception) -> None:
        super().__init__("storage-unavailable")
        self.orig = cause


class NewerFormatError(NeedsAttentionError):
    """An event was stored by a later version of Moot."""


def event_from(topic: str, data: dict[str, Any], upcast: Upcaster) -> Event:
    if topic in SUCCESSORS:
        topic, data = upcast(topic, data)
    if topic not in EVENTS:
        raise NewerFormatError("event-newer", topic=topic)
    return EVENTS[topic].model_validate(data)


def stamped(stream: str, after: int, events: Sequence[Event], *, informed: bool = False) -> list[Stored]:
    now = datetime.now(UTC)
    return [Stored(stream, after + offset, now, event, informed) for offset, event in enumerate(events, 1)]


class Notice(NamedTuple):
    """An event's place in the log of all streams."""

    position: int
    stream: str
    version: int
    topic: str


def _written(stored: Stored) -> StoredEvent:
    head = json.dumps({"at": stored.timestamp.isoformat(), "informed": stored.informed})
    state = f'{head[:-1]}, "data": {stored.event.model_dump_json(round_trip=True)}}}'
    return StoredEvent(stored.originator_id, stored.originator_version, stored.event.topic, state.encode())


@cache
def _reader(topic: str) -> Callable[[bytes], Any]:
    """Reads a row of today's format straight from its bytes, which is the quickest that pydantic can."""
    return create_model("Row", at=datetime, informed=bool, data=EVENTS[topic]).model_validate_json


def _read(row: StoredEvent, upcast: Upcaster) -> Stored:
    if row.topic in EVENTS:
        read = _reader(row.topic)(row.state)
        return Stored(str(row.originator_id), row.originator_version, read.at, read.data, read.informed)
    state = from_json(row.state)
    event, at = event_from(row.topic, state["data"], upcast), datetime.fromisoformat(state["at"])
    return Stored(str(row.originator_id), row.originator_version, at, event, state["informed"])


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise ConflictError from error
    except PersistenceError as error:
        raise StorageUnavailableError(error) from error


class EventStore:
    def __init__(self, path: Path | None = None, *, url: str | None = None) -> None:
        """On PostgreSQL at `url`, or else in a SQLite file. With neither, the store is in memory."""
        self._backend: Backend
        with _reaching():
            if url:
                self._backend = Postgres(url)
            else:
                self._backend = Sqlite(path)
        self._recorder = self._backend.recorder

    def append(self, events: Sequence[Stored]) -> None:
        """All or nothing, across streams too."""
        self.load([_written(each) for each in events])

    def read(self, stream: str, *, after: int = 0, upto: int | None = None) -> list[Stored]:
        with _reaching():
            upcast = Upcaster(lambda: self._opening(stream), lambda: self._questions(stream))
            return [_read(row, upcast) for row in self._backend.select(stream, after, upto)]

    def _opening(self, stream: str) -> dict[str, Any]:
        """What the hearing of this branch pinned, as it was stored."""
        head = self._recorder.select_events(stream, lte=2)
        hearing = next(from_json(row.state)["data"]["hearing"] for row in head if row.topic == BranchOpened.topic)
        opening: dict[str, Any] = from_json(self._recorder.select_events(hearing, lte=1)[0].state)["data"]
        return opening

    def _questions(self, stream: str) -> list[str]:
        rows = self._recorder.select_events(stream)
        return [from_json(row.state)["data"]["text"] for row in rows if row.topic == "question_asked.v1"]

    def position(self) -> int:
        """Where the log ends."""
        with _reaching():
            return self._recorder.max_notification_id() or 0

    def notifications(self, after: int, page: int = 2000) -> Iterator[Notice]:
        while True:
            with _reaching():
                rows = self._recorder.select_notifications(start=after + 1, limit=page)
            for row in rows:
                yield Notice(
                    row.id, str(row.originator_id), row.originator_version, SUCCESSORS.get(row.topic, row.topic)
                )
            if len(rows) < page:
                return
            after = rows[-1].id

    def erase(self, streams: Sequence[str]) -> None:
        """The one exception to append-only. Append a tombstone first, or SQLite would reuse the last log positions."""
        with _reaching():
            self._backend.erase(streams)

    def dump(self) -> Iterator[StoredEvent]:
        """Every event as it is stored, at one instant."""
        with _reaching():
            yield from self._backend.snapshot()

    def load(self, rows: Sequence[StoredEvent]) -> None:
        try:
            with _reaching():
                self._recorder.insert_events(rows)
        except ConflictError:
            # If a connection drops just after a commit, the recorder tries again and collides with its own write.
            with _reaching():
                version = rows[-1].originator_version
                there = self._recorder.select_events(rows[-1].originator_id, gt=version - 1, lte=version)
            if [row.state for row in there] != [rows[-1].state]:
                raise

    def listen(self) -> Generator[str | None]:
        """Yields another process's signal, or None whenever the log may have grown and at least once a second."""
        with _reaching():
            yield from self._backend.listen()

    def signal(self, message: str) -> None:
        with _reaching():
            self._backend.signal(message)

    def close(self) -> None:
        self._backend.close()
