"""The list of hearings and their branches: a read model in SQL that rebuilds from the notification log."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Connection,
    DateTime,
    Engine,
    Index,
    MetaData,
    Select,
    String,
    Table,
    delete,
    func,
    insert,
    select,
)

from court_engine.case.personal import has_personal
from court_engine.hearing import events as e
from court_engine.hearing.branches import Branch
from court_engine.hearing.seating import SeatingEvent
from court_engine.procedure.labels import translated
from court_engine.procedure.model import Language
from moot.storage.archive import Archive
from moot.storage.event_store import Notice
from moot.storage.read_model import ReadModel
from moot.storage.streams import ERASED
from moot_base.errors import NotFoundError
from moot_base.messages import as_written, unpacked
from projections.readable import Readable
from projections.seats import is_timed, moot_is_due, seat_title
from projections.transcript import Waiting, waiting_for

OF_A_BRANCH = {
    event.topic
    for event in (
        e.BranchOpened,
        e.ContinuedFrom,
        e.TurnTaken,
        e.FloorYielded,
        e.HearingCutShort,
        e.AdviceGiven,
        e.HearingPaused,
        e.HearingResumed,
    )
} | {event.topic for event in SeatingEvent.__subclasses__()}
OF_ALL_BRANCHES = {e.BranchRenamed.topic, e.HearingErased.topic}

metadata = MetaData()
branches = Table(
    "branch_list",
    metadata,
    Column("id", String, primary_key=True),
    Column("hearing", String, nullable=False, index=True),
    Column("owner", String, nullable=False),
    Column("case_id", String, nullable=False),
    Column("waiting_for", String, index=True),
    Column("position", BigInteger, nullable=False),
    Column("updated", DateTime(timezone=True), nullable=False),
    Column("summary", JSON, nullable=False),
)
hearings = Table(
    "hearing_list",
    metadata,
    Column("hearing", String, primary_key=True),
    Column("owner", String, nullable=False),
    Column("case_id", String, nullable=False),
    Column("updated", DateTime(timezone=True), nullable=False),
    Index("ix_hearing_list_latest", "owner", "updated"),
    Index("ix_hearing_list_case", "owner", "case_id"),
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
    won: bool
    """By the user's party. Of several parties, more than one may win."""
    as_counsel: bool = True
    """False for a witness or a judge, who neither wins nor loses."""
    settled: bool
    auto: bool
    informed: bool
    has_private: bool
    """The hearing holds private papers or notes, which an export leaves out unless asked."""
    shared: bool = False
    """Others have had a seat in it."""
    updated: datetime


class HearingSummary(Readable):
    id: str
    branches: list[BranchSummary]
    """In the order in which they were opened."""


class Listing(ReadModel):
    name, version, tables = "hearings", 4, metadata

    def __init__(self, engine: Engine, archive: Archive) -> None:
        super().__init__(engine, archive.store)
        self._archive = archive

    def hearings(
        self, limit: int | None = 50, offset: int = 0, *, owner: str = e.LOCAL, language: Language | None = None
    ) -> list[HearingSummary]:
        """The most recently played first."""
        return self._listed(_latest(owner).limit(limit).offset(offset), language)

    def of_case(self, owner: str, case_id: str) -> list[HearingSummary]:
        return self._listed(_latest(owner).where(hearings.c.case_id == case_id))

    def named(self, ids: Iterable[str]) -> list[HearingSummary]:
        """Those of these that exist."""
        return self._listed(select(hearings.c.hearing).where(hearings.c.hearing.in_(list(ids))))

    def count(self, owner: str) -> int:
        with self.reading() as connection:
            return connection.scalar(select(func.count()).where(hearings.c.owner == owner)) or 0

    def played_by_others(self, owner: str, case_id: str) -> list[tuple[str, HearingSummary]]:
        """Each with its owner."""
        others = (hearings.c.case_id == case_id, hearings.c.owner != owner)
        with self.reading() as connection:
            rows = connection.execute(select(hearings.c.hearing, hearings.c.owner).where(*others))
            owners = {row.hearing: row.owner for row in rows}
        found = self._listed(select(hearings.c.hearing).where(*others))
        return [(owners[each.id], each) for each in found if each.id in owners]

    def hearing(self, hearing: str, language: Language | None = None) -> HearingSummary:
        self._archive.docket(hearing)
        found = self._listed(select(hearings.c.hearing).where(hearings.c.hearing == hearing), language)
        return found[0] if found else HearingSummary(id=hearing, branches=[])

    def awaiting_court(self) -> list[str]:
        return self._awaiting("court")

    def awaiting_objection(self) -> list[str]:
        return self._awaiting("objection")

    def _awaiting(self, what: str) -> list[str]:
        with self.reading() as connection:
            return list(connection.scalars(select(branches.c.id).where(branches.c.waiting_for == what)))

    def apply(self, connection: Connection, notices: Sequence[Notice]) -> None:
        changed: dict[str, int] = {}
        for notice in notices:
            if notice.topic in OF_A_BRANCH:
                changed.setdefault(notice.stream, notice.position)
            elif notice.topic in OF_ALL_BRANCHES:
                of_hearing = select(branches.c.id).where(branches.c.hearing == notice.stream.removeprefix(ERASED))
                changed = dict.fromkeys(connection.scalars(of_hearing), notice.position) | changed
        if not changed:
            return
        these = branches.c.id.in_(changed)
        before = connection.execute(select(branches.c.id, branches.c.hearing, branches.c.position).where(these)).all()
        rows = list(self._rows(changed | {row.id: row.position for row in before}))
        touched = {row.hearing for row in before} | {row["hearing"] for row in rows}
        connection.execute(delete(branches).where(these))
        if rows:
            connection.execute(insert(branches), rows)
        keys = (branches.c.hearing, branches.c.owner, branches.c.case_id)
        latest = select(*keys, func.max(branches.c.updated)).where(branches.c.hearing.in_(touched)).group_by(*keys)
        connection.execute(delete(hearings).where(hearings.c.hearing.in_(touched)))
        connection.execute(insert(hearings).from_select(list(hearings.c), latest))

    def _rows(self, positions: dict[str, int]) -> Iterable[dict[str, object]]:
        for stream, position in positions.items():
            try:
                summary = self._summary(branch := self._archive.branch(stream))
            except NotFoundError:
                continue
            yield {
                "id": stream,
                "hearing": summary.hearing,
                "owner": self._archive.owner_of(branch),
                "case_id": summary.case,
                "waiting_for": "court"
                if moot_is_due(branch.state)
                else "objection"
                if is_timed(branch.state)
                else None,
                "position": position,
                "updated": summary.updated,
                "summary": summary.model_dump(mode="json"),
            }

    def _summary(self, branch: Branch) -> BranchSummary:
        matter, record, opened = branch.state.matter, branch.state.record, branch.opened
        side, user, seating = branch.state.side, branch.state.user, branch.state.seating
        return BranchSummary(
            id=branch.id,
            hearing=opened.hearing,
            case=matter.case.id,
            title=matter.case.title,
            language=matter.procedure.language,
            side=side,
            role=as_written(matter.dossier.called(side) if user.party else seat_title(matter.dossier, user)).packed(),
            name=self._archive.docket(opened.hearing).names.get(branch.id, opened.name),
            parent=opened.parent,
            keep=opened.keep,
            turns=len(record.turns),
            stage_title=matter.procedure.stages[record.floor.stage].title.packed(),
            waiting_for=waiting_for(branch.state),
            winner=record.ruling.winner if record.ruling else None,
            won=branch.state.won_by(side),
            as_counsel=user.role == "counsel",
            settled=bool(record.ruling and record.ruling.settled),
            auto=opened.auto,
            informed=branch.informed,
            has_private=has_personal(matter.case) or bool(matter.setup.notes),
            shared=seating.shared,
            updated=(seating.since or branch.updated).astimezone(UTC),
        )

    def _listed(self, page: Select[str], language: Language | None = None) -> list[HearingSummary]:
        with self.reading() as connection:
            found = {hearing: HearingSummary(id=hearing, branches=[]) for hearing in connection.scalars(page)}
            rows = select(branches.c.summary).where(branches.c.hearing.in_(found)).order_by(branches.c.position)
            for summary in map(BranchSummary.model_validate, connection.scalars(rows)):
                summary.role = translated(unpacked(summary.role), language)
                summary.stage_title = translated(unpacked(summary.stage_title), language)
                found[summary.hearing].branches.append(summary)
        return list(found.values())


def _latest(owner: str) -> Select[str]:
    return select(hearings.c.hearing).where(hearings.c.owner == owner).order_by(hearings.c.updated.desc())
