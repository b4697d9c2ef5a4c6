"""The event store: a thin layer over `eventsourcing`, with stable topics in place of class paths."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, cast

from eventsourcing.application import Application
from eventsourcing.persistence import IntegrityError, Mapper, StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder

from court_engine.events import EVENTS, Event

Upcaster = Callable[[dict[str, Any]], tuple[str, dict[str, Any]]]
UPCASTERS: dict[str, Upcaster] = {}
"""For each retired topic, a function from its data to the next version's topic and data."""


class ConflictError(Exception):
    """Another writer appended first. Nothing was written."""


class NewerFormatError(Exception):
    """An event was stored by a later version of Moot."""


@dataclass(frozen=True, slots=True)
class Stored:
    originator_id: str
    originator_version: int
    timestamp: datetime
    event: Event
    informed: bool = False
    """The user had looked behind the curtain by then."""


def event_from(topic: str, data: dict[str, Any]) -> Event:
    while topic in UPCASTERS:
        topic, data = UPCASTERS[topic](data)
    if topic not in EVENTS:
        raise NewerFormatError(
            f"This hearing holds an event, {topic}, from a newer version of Moot. Upgrade to open it."
        )
    return EVENTS[topic].model_validate(data)


def stamped(stream: str, after: int, events: Sequence[Event], *, informed: bool = False) -> list[Stored]:
    now = datetime.now(UTC)
    return [Stored(stream, after + offset, now, event, informed) for offset, event in enumerate(events, 1)]


class _Mapper(Mapper[str]):
    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        stored = cast(Stored, domain_event)
        head = json.dumps({"at": stored.timestamp.isoformat(), "informed": stored.informed})
        state = f'{head[:-1]}, "data": {stored.event.model_dump_json()}}}'
        return StoredEvent(stored.originator_id, stored.originator_version, stored.event.topic, state.encode())

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        state = json.loads(stored_event.state)
        event = event_from(stored_event.topic, state["data"])
        at = datetime.fromisoformat(state["at"])
        return Stored(str(stored_event.originator_id), stored_event.originator_version, at, event, state["informed"])


class _Log(Application[str]):
    name = "Hearings"

    def construct_mapper(self) -> Mapper[str]:
        return _Mapper(self.construct_transcoder())


class EventStore:
    def __init__(self, path: Path | None = None) -> None:
        """With no path, the store is in memory."""
        self._log = _Log(
            {
                "PERSISTENCE_MODULE": "eventsourcing.sqlite",
                "SQLITE_DBNAME": str(path or ":memory:"),
                "SQLITE_LOCK_TIMEOUT": "30",
                "ORIGINATOR_ID_TYPE": "text",
            }
        )

    def append(self, events: Sequence[Stored]) -> None:
        """All or nothing, across streams too."""
        try:
            self._log.events.put(cast(Any, events))
        except IntegrityError as error:
            raise ConflictError from error

    def read(self, stream: str, *, after: int = 0, upto: int | None = None) -> list[Stored]:
        return cast(list[Stored], list(self._log.events.get(stream, gt=after, lte=upto)))

    def notifications(self, after: int) -> Iterator[tuple[int, str, str]]:
        """The position, stream and topic of every event past a position in the log."""
        while page := self._log.recorder.select_notifications(start=after + 1, limit=2000):
            yield from ((each.id, str(each.originator_id), each.topic) for each in page)
            after = page[-1].id

    def erase(self, streams: Sequence[str]) -> None:
        """The one exception to append-only. Append a tombstone first, or SQLite would reuse the last log positions."""
        recorder = cast(SQLiteApplicationRecorder, self._log.recorder)
        with recorder.datastore.get_connection(commit=True) as connection:
            cursor = connection.cursor()
            cursor.execute("PRAGMA secure_delete=ON")
            with connection.transaction(commit=True) as transaction:
                statement = f"DELETE FROM {recorder.events_table_name} WHERE originator_id = ?"
                transaction.executemany(statement, [(stream,) for stream in streams])
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._log.close()
