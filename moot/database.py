"""The SQL database that holds what is not an event: read models and the audit trail."""

from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import Engine, MetaData, create_engine, event


def open_database(home: Path, *tables: MetaData) -> Engine:
    """Opens the database in the data folder and creates any of these tables that it lacks."""
    home.mkdir(parents=True, exist_ok=True)
    engine = create_engine(f"sqlite:///{home / 'catalogue.sqlite'}", connect_args={"timeout": 30})

    @event.listens_for(engine, "connect")
    def share_between_processes(connection: Any, _: object) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=NORMAL")
        connection.execute("PRAGMA secure_delete=ON")

    # Two processes that start together would both find a table missing.
    with FileLock(home / "catalogue.lock"):
        for metadata in tables:
            metadata.create_all(engine)
    return engine


def purge(engine: Engine) -> None:
    """Empties the write-ahead log, which still holds copies of rows that were deleted."""
    with engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
