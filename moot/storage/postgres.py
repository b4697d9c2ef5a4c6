"""The event store on PostgreSQL."""

from collections.abc import Generator, Iterator, Sequence

import psycopg
from eventsourcing.persistence import OperationalError, StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from psycopg.rows import dict_row

from moot.storage.backends import COLUMNS, TABLE

SIGNALS = "moot_signals"


class Postgres:
    def __init__(self, url: str) -> None:
        self._url = url
        self._datastore = PostgresDatastore(
            *("",) * 5, pool_size=2, max_overflow=6, connect_timeout=2, lock_timeout=30, originator_id_type="text"
        )
        # The datastore takes only five parameters, and a URL may hold more, such as sslmode.
        self._datastore.pool.kwargs = {"row_factory": dict_row}
        self._datastore.pool.conninfo = url
        self.recorder = PostgresApplicationRecorder(self._datastore, events_table_name=TABLE)
        if not self._datastore.psycopg_type_adapters or not self._exists():
            self.recorder.create_table()

    def _exists(self) -> bool:
        """Even `CREATE INDEX IF NOT EXISTS` would hold up those who are writing."""
        with self._datastore.cursor() as cursor:
            return bool(cursor.execute("SELECT 1 WHERE to_regclass(%s) IS NOT NULL", [f"public.{TABLE}"]).fetchone())

    def select(self, stream: str, after: int, upto: int | None) -> list[StoredEvent]:
        return list(self.recorder.select_events(stream, gt=after, lte=upto))

    def erase(self, streams: Sequence[str]) -> None:
        with self._datastore.transaction(commit=True) as cursor:
            cursor.execute(f"DELETE FROM public.{TABLE} WHERE originator_id = ANY(%s)", [list(streams)])

    def snapshot(self) -> Iterator[StoredEvent]:
        with psycopg.connect(self._url) as connection, connection.cursor("snapshot") as cursor:
            for row in cursor.execute(f"SELECT {COLUMNS} FROM public.{TABLE} ORDER BY notification_id"):
                yield StoredEvent(*row)

    def listen(self) -> Generator[str | None]:
        try:
            with psycopg.connect(self._url, autocommit=True, connect_timeout=5) as connection:
                connection.execute(f"LISTEN {TABLE}; LISTEN {SIGNALS}")
                # After a restart of the server, every connection in the pool is dead too.
                self._datastore.pool.check()
                yield None
                while True:
                    heard = list(connection.notifies(timeout=1, stop_after=1))
                    yield from (each.payload for each in heard if each.channel == SIGNALS)
                    if not heard or any(each.channel == TABLE for each in heard):
                        yield None
        except psycopg.Error as error:
            raise OperationalError(str(error)) from error

    def signal(self, message: str) -> None:
        with self._datastore.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [SIGNALS, message])

    def close(self) -> None:
        self._datastore.close()
