"""The list of consultations and the search of their words: a read model in SQL."""

import contextlib
import unicodedata
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import JSON, Column, Connection, Engine, Index, MetaData, String, Table, Text, delete, insert, select

from moot.consultations import events as e
from moot.consultations.state import Consultation, Status
from moot.consultations.streams import PREFIX, Consultations
from moot.storage.event_store import Notice
from moot.storage.read_model import ReadModel
from moot.storage.streams import ERASED
from moot.storage.tables import Instant
from moot_base.errors import NotFoundError
from projections.readable import Readable

UNLISTED = {each.topic for each in (e.PlanMade, e.StepStarted, e.StepEnded, e.ToolCalled, e.ModelConsulted)}
MOST_WORDS, BEFORE, AFTER = 12, 30, 90

metadata = MetaData()
consultations = Table(
    "consultation_list",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner", String, nullable=False),
    Column("status", String, index=True),
    Column("case_id", String, index=True),
    Column("updated", Instant, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("words", Text, nullable=False),
    Column("folded", Text, nullable=False),
    Index("ix_consultation_list_latest", "owner", "updated"),
)


class ConsultationSummary(Readable):
    id: str
    name: str
    parent: str | None
    status: Status | None
    questions: int
    updated: datetime
    excerpt: str | None = None
    """Where the words that were searched for occur."""


class ConsultationList(ReadModel):
    name, version, tables = "consultations", 2, metadata

    def __init__(self, engine: Engine, streams: Consultations) -> None:
        super().__init__(engine, streams.store)
        self._streams = streams

    def latest(
        self, owner: str, search: str = "", limit: int | None = 50, offset: int = 0
    ) -> list[ConsultationSummary]:
        """Those that hold every word of `search` in their name, questions or answers."""
        wanted, rows = _plain(search).lower().split()[:MOST_WORDS], consultations.c
        chosen = select(rows.summary, *([rows.words] if wanted else [])).where(
            rows.owner == owner, *(rows.folded.contains(word, autoescape=True) for word in wanted)
        )
        with self.reading() as connection:
            found = connection.execute(chosen.order_by(rows.updated.desc(), rows.id).limit(limit).offset(offset))
            return [
                ConsultationSummary(**row.summary | {"excerpt": _excerpt(row.words, wanted[0]) if wanted else None})
                for row in found
            ]

    def tied_to(self, owner: str, case: str) -> set[str]:
        rows = consultations.c
        with self.reading() as connection:
            return set(connection.scalars(select(rows.id).where(rows.owner == owner, rows.case_id == case)))

    def unfinished(self) -> list[str]:
        with self.reading() as connection:
            return list(connection.scalars(select(consultations.c.id).where(consultations.c.status == "working")))

    def apply(self, connection: Connection, notices: Sequence[Notice]) -> None:
        ours = (
            each.stream
            for each in notices
            if each.stream.startswith((PREFIX, ERASED + PREFIX)) and each.topic not in UNLISTED
        )
        for name in {stream.rpartition("-")[2] for stream in ours}:
            connection.execute(delete(consultations).where(consultations.c.id == name))
            with contextlib.suppress(NotFoundError):
                connection.execute(insert(consultations), _row(self._streams.load(name)))


def _row(state: Consultation) -> dict[str, object]:
    said = [text for each in state.exchanges for text in (each.question.text, each.answer.text if each.answer else "")]
    words = _plain(" ".join([*said, state.name]))
    summary = ConsultationSummary(
        id=state.id,
        name=state.name,
        parent=state.parent,
        status=state.status,
        questions=len(state.exchanges),
        updated=state.updated,
    )
    kept: dict[str, object] = {"case_id": state.tie and state.tie.case}
    kept |= {"summary": summary.model_dump(mode="json"), "words": words, "folded": words.lower()}
    return {"id": state.id, "owner": state.owner, "status": state.status, "updated": state.updated, **kept}


def _plain(text: str) -> str:
    """Without Markdown's marks, and with one form of each letter and digit."""
    letters = (unicodedata.normalize("NFKC", each) if each.isalnum() else each for each in text if each not in "\\*#>")
    return "".join(filter(str.isprintable, " ".join("".join(letters).split())))


def _excerpt(words: str, word: str) -> str:
    at = max(0, words.lower().find(word))
    return "…" * (at > BEFORE) + words[max(0, at - BEFORE) : at + AFTER] + "…" * (at + AFTER < len(words))
