"""The list of hearings and their branches: a read model in SQL that rebuilds from the notification log."""

import threading
from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Column,
    Connection,
    DateTime,
    Engine,
    Integer,
    MetaData,
    String,
    Table,
    delete,
    insert,
    select,
)
from sqlalchemy.sql import func

from court_engine import events as e
from court_engine.archive import Archive, NotFoundError
from court_engine.branches import Branch
from court_engine.procedures.model import Language
from projections.readable import Readable
from projections.transcript import Waiting, waiting_for

VERSION = 1
"""Raise this when the rows change shape, and they are rebuilt."""

metadata = MetaData()
branches = Table(
    "branch_list",
    metadata,
    Column("id", String, primary_key=True),
    Column("hearing", String, nullable=False, index=True),
    Column("waiting_for", String, index=True),
    Column("position", Integer, nullable=False),
    Column("updated", DateTime(timezone=True), nullable=False, index=True),
    Column("summary", JSON, nullable=False),
)
tracking = Table(
    "branch_list_tracking", metadata, Column("version", Integer, primary_key=True), Column("position", Integer)
)


class BranchSummary(Readable):
    id: str
    hearing: str
    case: str
    title: str
    language: Language
    side: str
    role: str
    name: str | None
    parent: str | None
    keep: int
    """How many turns it took from its parent."""
    turns: int
    stage_title: str
    waiting_for: Waiting | None
    winner: str | None
    settled: bool
    auto: bool
    informed: bool
    updated: datetime


class HearingSummary(Readable):
    id: str
    branches: list[BranchSummary]
    """In the order in which they were opened."""


class Listing:
    def __init__(self, engine: Engine, archive: Archive) -> None:
        self._engine, self._archive = engine, archive
        self._lock = threading.Lock()

    def hearings(self, limit: int = 50, offset: int = 0) -> list[HearingSummary]:
        """The most recently played first."""
        self.catch_up()
        latest = func.max(branches.c.updated)
        page = (
            select(branches.c.hearing).group_by(branches.c.hearing).order_by(latest.desc()).limit(limit).offset(offset)
        )
        with self._engine.connect() as connection:
            return [self._hearing(connection, hearing) for hearing in connection.scalars(page).all()]

    def hearing(self, hearing: str) -> HearingSummary:
        self._archive.docket(hearing)
        self.catch_up()
        with self._engine.connect() as connection:
            return self._hearing(connection, hearing)

    def awaiting_court(self) -> list[str]:
        self.catch_up()
        with self._engine.connect() as connection:
            return list(connection.scalars(select(branches.c.id).where(branches.c.waiting_for == "court")))

    def rebuild(self) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(tracking))
        self.catch_up()

    def catch_up(self) -> None:
        """Applies what is new in the log. It runs before each read, so a turn never waits for it."""
        with self._lock, self._engine.begin() as connection:
            # Writing first takes the database's lock, so that two processes catch up one after the other.
            connection.execute(delete(tracking).where(tracking.c.version != VERSION))
            position = connection.scalar(select(tracking.c.position))
            if position is None:
                connection.execute(delete(branches))
            changed: dict[str, int] = {}
            for position, stream, topic in self._archive.store.notifications(position or 0):  # noqa: B020
                if topic in {e.BranchRenamed.topic, e.HearingErased.topic}:
                    of_hearing = select(branches.c.id).where(branches.c.hearing == stream.removeprefix("erased-"))
                    changed = dict.fromkeys(connection.scalars(of_hearing), position) | changed
                elif topic not in {e.HearingOpened.topic, e.CurtainLifted.topic, e.ReviewWritten.topic}:
                    changed.setdefault(stream, position)
            for stream, first_seen in changed.items():
                self._refresh(connection, stream, first_seen)
            connection.execute(delete(tracking))
            connection.execute(insert(tracking), {"version": VERSION, "position": position or 0})

    def _refresh(self, connection: Connection, stream: str, position: int) -> None:
        position = connection.scalar(select(branches.c.position).where(branches.c.id == stream)) or position
        connection.execute(delete(branches).where(branches.c.id == stream))
        try:
            summary = self._summary(self._archive.branch(stream))
        except NotFoundError:
            return
        row = {"id": stream, "hearing": summary.hearing, "waiting_for": summary.waiting_for, "position": position}
        connection.execute(
            insert(branches), row | {"updated": summary.updated, "summary": summary.model_dump(mode="json")}
        )

    def _summary(self, branch: Branch) -> BranchSummary:
        matter, record, opened = branch.state.matter, branch.state.record, branch.opened
        return BranchSummary(
            id=branch.id,
            hearing=opened.hearing,
            case=matter.case.id,
            title=matter.case.title,
            language=matter.procedure.language,
            side=matter.setup.side,
            role=matter.dossier.called(matter.setup.side),
            name=self._archive.docket(opened.hearing).names.get(branch.id, opened.name),
            parent=opened.parent,
            keep=opened.keep,
            turns=len(record.turns),
            stage_title=matter.procedure.stages[record.floor.stage].title,
            waiting_for=waiting_for(branch.state),
            winner=record.ruling.winner if record.ruling else None,
            settled=bool(record.ruling and record.ruling.settled),
            auto=opened.auto,
            informed=branch.informed,
            updated=branch.updated.astimezone(UTC),
        )

    def _hearing(self, connection: Connection, hearing: str) -> HearingSummary:
        rows = connection.scalars(
            select(branches.c.summary).where(branches.c.hearing == hearing).order_by(branches.c.position)
        )
        return HearingSummary(id=hearing, branches=[BranchSummary.model_validate(row) for row in rows])
