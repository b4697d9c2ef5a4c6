"""Jobs in SQL, so that any process can report on one, stop it or take it over."""

from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Engine, delete, select, update

from moot.storage.database import upsert
from moot.storage.tables import jobs
from moot_base.messages import Message

KEPT_FOR = timedelta(days=1)
"""After it has ended."""

Status = Literal["running", "done", "failed", "stopped"]


class Job(BaseModel):
    id: str
    kind: str
    owner: str
    scope: str
    """What it is erased with, such as `hearing/ID`."""
    order: dict[str, Any]
    run: str
    """New at each start or resumption, so that work which was stopped cannot write over its successor's."""
    status: Status = "running"
    attempts: int = 0
    step: str | None = None
    done: float = 0
    total: float = 0
    result: Any = None
    """JSON. While the job runs, whatever it has to show so far."""
    error: Message | None = None


class JobStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def enter(self, job: Job) -> Job:
        """Replaces a job of this id that has ended. If one is running, it stays and is returned."""
        row = {"id": job.id, "kind": job.kind, "owner": job.owner, "scope": job.scope, "started": datetime.now(UTC)}
        row |= _changing(job)
        ended = jobs.c.status != "running"
        with self._engine.begin() as connection:
            connection.execute(delete(jobs).where(ended, jobs.c.updated < datetime.now(UTC) - KEPT_FOR))
            entry = upsert(self._engine, jobs).values(row)
            connection.execute(entry.on_conflict_do_update(index_elements=["id"], set_=row, where=ended))
            return _job(connection.execute(select(jobs).where(jobs.c.id == job.id)).one())

    def get(self, id: str) -> Job | None:
        return next(iter(self._where(jobs.c.id == id)), None) if id.isprintable() else None

    def running(self, kind: str, owner: str | None = None) -> list[Job]:
        """The oldest first."""
        whose = [] if owner is None else [jobs.c.owner == owner]
        return self._where(jobs.c.status == "running", jobs.c.kind == kind, *whose)

    def save(self, job: Job) -> bool:
        """False, with nothing written, if this run has been stopped or erased."""
        current = (jobs.c.id == job.id, jobs.c.run == job.run, jobs.c.status == "running")
        with self._engine.begin() as connection:
            return bool(connection.execute(update(jobs).where(*current).values(_changing(job))).rowcount)

    def stop(self, id: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(update(jobs).where(jobs.c.id == id, jobs.c.status == "running").values(status="stopped"))

    def erase(self, *, scope: str | None = None, owner: str | None = None) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(jobs).where((jobs.c.scope == scope) | (jobs.c.owner == owner)))

    def _where(self, *conditions: ColumnElement[bool]) -> list[Job]:
        with self._engine.connect() as connection:
            return list(map(_job, connection.execute(select(jobs).where(*conditions).order_by(jobs.c.started))))


def _changing(job: Job) -> dict[str, Any]:
    state = job.model_dump(mode="json", round_trip=True)
    return {"status": job.status, "run": job.run, "updated": datetime.now(UTC), "state": state}


def _job(row: Any) -> Job:
    return Job.model_validate(row.state | {"status": row.status})
