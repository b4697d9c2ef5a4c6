"""A read model: SQL tables that follow the log of events, and can be thrown away and rebuilt from it."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import ClassVar

from sqlalchemy import Connection, Engine, MetaData, select, update

from moot.storage.database import upsert
from moot.storage.event_store import EventStore, Notice
from moot.storage.tables import read_models

BATCH = 2000


class ReadModel(ABC):
    """It catches up before each read, so a write never waits for it. Any number of processes may share it."""

    name: ClassVar[str]
    version: ClassVar[int]
    """Raise this when the tables change, and they are made anew. They need no migration."""
    tables: ClassVar[MetaData]

    def __init__(self, engine: Engine, store: EventStore) -> None:
        self._engine, self._store = engine, store
        self._lock = threading.Lock()
        self._mine = read_models.c.name == self.name

    @abstractmethod
    def apply(self, connection: Connection, notices: Sequence[Notice]) -> None:
        """Brings the rows of these events' streams up to date."""

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        self.catch_up()
        with self._engine.connect() as connection:
            yield connection

    def rebuild(self) -> None:
        with self._engine.begin() as connection:
            connection.execute(update(read_models).where(self._mine).values(version=0))
        self.catch_up()

    def catch_up(self) -> None:
        end = self._store.position()
        while self._behind(end):
            with self._lock, self._engine.begin() as connection:
                if not self._advance(connection):
                    return

    def _behind(self, end: int) -> bool:
        with self._engine.connect() as connection:
            at = connection.execute(select(read_models).where(self._mine)).first()
        return at is None or at.version != self.version or at.position < end or at.position > self._store.position()

    def _advance(self, connection: Connection) -> bool:
        # Writing first takes the database's lock, so that two processes catch up one after the other.
        claim = upsert(self._engine, read_models).values(name=self.name, version=0, position=0)
        claim = claim.on_conflict_do_update(index_elements=["name"], set_={"name": self.name})
        at = connection.execute(claim.returning(read_models)).one()
        position = at.position
        # A position past the log's end means that the events were put back from an older copy.
        if at.version != self.version or position > self._store.position():
            self.tables.drop_all(connection)
            self.tables.create_all(connection)
            position = 0
        if notices := list(islice(self._store.notifications(position, BATCH), BATCH)):
            self.apply(connection, notices)
            position = notices[-1].position
        connection.execute(update(read_models).where(self._mine).values(version=self.version, position=position))
        return len(notices) == BATCH
