"""Opens the database: SQLite files in the data folder, or PostgreSQL at `MOOT_DATABASE_URL`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg
from alembic import command
from alembic.config import Config
from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, inspect, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import OperationalError

from moot.settings import Settings
from moot.storage.data_folder import make_private, private_file
from moot.storage.event_store import EventStore
from moot_base.errors import NeedsAttentionError

MIGRATIONS = Path(__file__).parent / "migrations"
SETTING_UP = 0x6D6F6F74
"""The key of PostgreSQL's advisory lock."""
LARGEST_REWRITTEN = 200_000_000
"""Bytes. Rewriting a table holds up every hearing, for a second or two at this size."""
_TABLES = text(
    "SELECT oid::regclass::text, pg_total_relation_size(oid) FROM pg_class"
    " WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND pg_has_role(relowner, 'USAGE')"
)


class NewerDatabaseError(NeedsAttentionError):
    """A later version of Moot has migrated this database."""


def revisions() -> list[str]:
    """From the files' names, which is quicker than asking Alembic."""
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def open_database(settings: Settings) -> Engine:
    """The database of all that is not an event, migrated to this version."""
    make_private(settings.home)
    engine = _postgresql(settings.database_url) if settings.database_url else _sqlite(settings.home)
    with _alone(settings, engine):
        _migrate(engine)
    return engine


def open_store(settings: Settings, engine: Engine) -> EventStore:

    with _alone(settings, engine):
        if settings.database_url:
            return EventStore(url=settings.database_url)
        return EventStore(private_file(settings.home / "events.sqlite"))


def upsert(engine: Engine, table: Table) -> Any:
    """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
    if engine.name == "sqlite":
        return sqlite.insert(table)

    return postgresql.insert(table)


def purge(engine: Engine) -> None:
    """Clears the copies of deleted rows that the database still holds in its files."""
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
            return
        connection.exec_driver_sql("SET lock_timeout = '2s'")
        try:
            for table, size in connection.execute(_TABLES).all():
                _vacuum(connection, table, whole=size <= LARGEST_REWRITTEN)
        finally:
            connection.exec_driver_sql("RESET lock_timeout")


def _vacuum(connection: Connection, table: str, *, whole: bool) -> None:
    """Only a rewrite takes the bytes out of a table's file. Otherwise their space is freed, to be written over."""
    for vacuum in ("VACUUM (FULL, ANALYZE)", "VACUUM (ANALYZE)")[not whole :]:
        with suppress(OperationalError):
            connection.exec_driver_sql(f"{vacuum} {table}")
            return


def _sqlite(home: Path) -> Engine:

    url = URL.create("sqlite", database=str(private_file(home / "catalogue.sqlite")))
    engine = create_engine(url, connect_args={"timeout": 30}, pool_size=16, max_overflow=48, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def share_between_processes(connection: Any, _: object) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=NORMAL")
        connection.execute("PRAGMA secure_delete=ON")

    return engine


def _postgresql(url: str) -> Engine:

    return create_engine(
        "postgresql+psycopg://",
        creator=lambda: psycopg.connect(url, connect_timeout=5),
        # A connection beyond the pool is closed after each use, and each new one starts a process on the server.
        pool_size=8,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
    )


@contextmanager
def _alone(settings: Settings, engine: Engine) -> Iterator[None]:
    """Two processes that start together would both find a table missing."""
    if engine.name == "sqlite":
        with FileLock(settings.home / "catalogue.lock"):
            yield
    else:
        with engine.begin() as connection:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": SETTING_UP})
            yield


def _migrate(engine: Engine) -> None:
    with engine.begin() as connection:
        migrated = inspect(connection).has_table("alembic_version")
        current = connection.scalar(text("SELECT version_num FROM alembic_version")) if migrated else None
        if current == revisions()[-1]:
            return
        if current not in (None, *revisions()):
            raise NewerDatabaseError("database-newer", revision=current)

        if engine.name == "sqlite":
            # Python's driver opens no transaction for DDL, and a crash would leave half a migration.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
