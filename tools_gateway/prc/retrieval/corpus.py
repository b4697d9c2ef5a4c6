"""The statutes as one reader sees them: the catalogue and the index, joined."""

from __future__ import annotations

import sqlite3
from datetime import date
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from moot_base.messages import joined
from moot_base.text.bm25 import Rows
from tools_gateway.prc.catalogue import Catalogue, catalogue
from tools_gateway.prc.provisions import Provision, from_row
from tools_gateway.prc.results import Article
from tools_gateway.prc.retrieval.index import StatuteIndex, passage
from tools_gateway.prc.retrieval.subjects import Pointers
from tools_gateway.prc.titles import bracketed
from tools_gateway.prc.versions import IN_FORCE, Status, Version
from tools_gateway.search.vectors import Keys

MOST_RELATED = 8
Mask = NDArray[np.bool_]


class Day:
    """For each instrument in the index, how it stands on one day."""

    def __init__(self, versions: list[Version], day: date) -> None:
        statuses = [version.status(day) for version in versions]
        self.in_force: Mask = np.array([status in IN_FORCE for status in statuses])
        self.possibly: Mask = self.in_force | np.array([status is Status.UNKNOWN for status in statuses])
        self.unheld: Mask = np.array([version.had_an_earlier_text(day) for version in versions])
        """The law existed on that day, but this is a later text of it."""


class Corpus:
    def __init__(self, index: StatuteIndex, catalogue: Catalogue) -> None:
        self.index = index
        self.catalogue = catalogue
        self.versions = [catalogue.versions[id] for id in index.instrument_ids.tolist()]
        self._days: dict[date, Day] = {}
        self._pointers: Pointers | None = None

    @classmethod
    def load(cls, directory: Path, db: sqlite3.Connection) -> Corpus:
        return cls(StatuteIndex.load(directory), catalogue(db))

    def on(self, day: date) -> Day:
        found = self._days.get(day)
        if found is None:
            if len(self._days) > 256:
                self._days.clear()
            found = self._days[day] = Day(self.versions, day)
        return found

    def version_at(self, row: int) -> Version:
        return self.versions[int(self.index.instruments[row])]

    def position(self, version: Version) -> int:
        return int(self.index.instrument_ids.searchsorted(version.id))

    def rows_of(self, version: Version) -> range:
        position = self.position(version)
        return range(*self.index.instruments.searchsorted(np.array([position, position + 1], np.int32)).tolist())

    def row_of(self, db: sqlite3.Connection, version: Version, provision: Provision) -> int:
        (id,) = db.execute(
            "SELECT id FROM prc_provisions WHERE instrument = ? AND number IS ? AND inserted = ? AND text = ?",
            (version.id, *(provision.number or (None, 0)), provision.text),
        ).fetchone()
        rows = self.rows_of(version)
        return rows[int(self.index.provisions[rows.start : rows.stop].searchsorted(id))]

    def provision(self, db: sqlite3.Connection, row: int) -> Provision:
        id = int(self.index.provisions[row])
        return from_row(db.execute("SELECT * FROM prc_provisions WHERE id = ?", (id,)).fetchone())

    def article(self, db: sqlite3.Connection, row: int, day: date) -> Article:
        version, provision = self.version_at(row), self.provision(db, row)
        return Article(
            law=version.title,
            article=provision.label,
            content=provision.text,
            doc_no=version.doc_no,
            status=version.status(day),
            effective_date=version.starts,
            abolish_date=version.ends,
            related=[_citation(self.version_at(other), self.provision(db, other)) for other in self._related(row, day)],
            url=version.url,
            cite_as=_citation(version, provision, numbered=True),
            heading=provision.path,
            replaced_by=version.replacement,
            note=joined(*version.caveats(day, provision.number)),
            version=version.id,
        )

    def _related(self, row: int, day: date) -> list[int]:
        """What it refers to, then what refers to it, in its own text or in those in force."""
        index, in_force = self.index, self.on(day).in_force
        linked = np.concatenate([index.cited[index.citing == row], index.citing[index.cited == row]])
        instruments = index.instruments[linked]
        current = linked[in_force[instruments] | (instruments == index.instruments[row])]
        return list(dict.fromkeys(current.tolist()))[:MOST_RELATED]

    @cached_property
    def _by_key(self) -> tuple[Keys, Rows]:
        order = np.argsort(self.index.vector_keys, kind="stable").astype(np.int32)
        return self.index.vector_keys[order], order

    def pointers(self, db: sqlite3.Connection) -> Pointers:
        self._pointers = self._pointers or Pointers.into(self, db)
        return self._pointers

    def rows_with(self, keys: Keys) -> Rows:
        """Every row whose passage has one of these vector keys, in the order of the keys."""
        known, order = self._by_key
        starts, ends = known.searchsorted(keys, "left"), known.searchsorted(keys, "right")
        counts = ends - starts
        rows: Rows = order[np.repeat(starts - (counts.cumsum() - counts), counts) + np.arange(counts.sum())]
        return rows

    @cached_property
    def keys_to_embed(self) -> Keys:
        """Today's law first, from the most cited down; within that, by length: a batch costs as much as its longest."""
        index = self.index
        usefulness = 10 * self.on(date.today()).in_force + index.instrument_traits[:, 0]
        rows = np.argsort(-usefulness[index.instruments], kind="stable")
        rows = rows[np.sort(np.unique(index.vector_keys[rows], return_index=True)[1])]
        keys: Keys = index.vector_keys[rows[np.lexsort((index.body.lengths[rows], np.arange(len(rows)) // 2048))]]
        return keys

    def passages(self, db: sqlite3.Connection, keys: Keys) -> dict[int, str]:
        found = {}
        for row in self.rows_with(keys).tolist():
            provision = self.provision(db, row)
            found[int(self.index.vector_keys[row])] = passage(
                self.version_at(row).title, provision.path, provision.text
            )
        return found


def _citation(version: Version, provision: Provision, numbered: bool = False) -> str:
    """As a brief would cite it: a judicial interpretation with its number, an amended law with its year."""
    with_number = numbered and version.doc_no and version.doc_no.startswith("法释") and len(version.history) < 2
    name = f"{bracketed(version.title)}（{version.doc_no}）" if with_number else version.name
    return name + (str(provision.number) if provision.number else "" if provision.label == "全文" else provision.label)
