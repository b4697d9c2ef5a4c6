"""The subject index of PRC law, tied to the rows of one library."""

from __future__ import annotations

import sqlite3
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from moot_base.text.bm25 import Floats, Rows
from tools_gateway.prc.citing.mentions import Law
from tools_gateway.prc.retrieval.wording import read_question
from tools_gateway.search.subjects import Closeness, SubjectIndex, read_subjects

if TYPE_CHECKING:
    from tools_gateway.prc.retrieval.corpus import Corpus

NEAREST = 15


def _terms(text: str) -> list[str]:
    """With the statutes' own words, through which 老板 meets 东家."""
    question = read_question(text)
    return [*question.terms, *(term for term in question.related if len(term) > 1)]


@cache
def subject_index() -> SubjectIndex:
    text = files(__package__).joinpath("subjects.txt").read_text("utf-8")
    return SubjectIndex(read_subjects(text), _terms)


def overall_of(closeness: Closeness) -> Floats:
    """On about one scale with vectors and without."""
    by_words = 1.5 * closeness.shared + closeness.recalled
    return 2 * by_words if closeness.meaning is None else by_words + 0.6 * closeness.meaning


@dataclass(frozen=True)
class Pointers:
    """Each pair of a subject and a row that it points to."""

    subjects: Rows
    rows: Rows

    @classmethod
    def into(cls, corpus: Corpus, db: sqlite3.Connection) -> Pointers:
        """A subject points into the text whose numbers it gives, and to the same words in any other."""
        numbered = cache(lambda heading: _rows_by_number(corpus, db, heading))
        pairs = [
            (at, same)
            for at, subject in enumerate(subject_index().subjects)
            for number in subject.numbers
            if (row := numbered(subject.heading).get(number)) is not None
            for same in corpus.rows_with(corpus.index.vector_keys[row : row + 1]).tolist()
        ]
        return cls(*np.array(pairs, np.int32).reshape(-1, 2).T)

    def nearest(self, closeness: Closeness) -> Rows:
        return self.rows[np.isin(self.subjects, np.argsort(-overall_of(closeness))[:NEAREST])]

    def share(self, closeness: Closeness, rows: Rows) -> Floats:
        """For each of these rows, 1 if the nearest subject points to it, and less for a farther one."""
        overall = overall_of(closeness)
        return self._best(np.exp(overall - overall.max()), rows)

    def _best(self, measure: NDArray[np.floating[Any]], rows: Rows) -> Floats:
        among, best = np.isin(self.rows, rows), np.zeros(len(rows), np.float32)
        np.maximum.at(best, rows.searchsorted(self.rows[among]), measure[self.subjects[among]])
        return best

    def features(self, corpus: Corpus, closeness: Closeness, rows: Rows) -> Floats:
        """For each of these rows, in rising order: how near its subjects are, and those of the articles around it."""
        overall = overall_of(closeness)
        share = np.exp(2 * (overall - overall.max()))
        measures: list[NDArray[np.floating[Any]]] = [
            np.ones_like(overall),
            closeness.shared,
            closeness.recalled,
            overall / 4,
            share,
        ]
        measures += [] if closeness.meaning is None else [closeness.meaning.clip(min=0) / 3]
        columns = [self._best(measure, rows) for measure in measures]
        around = [
            np.bincount(groups[self.rows], share[self.subjects], groups[-1] + 1)[groups[rows]] / share.sum()
            for groups in (corpus.index.sections, corpus.index.instruments)
        ]
        best = np.full(len(rows), overall.max() / 4)
        return np.vstack([*columns, *np.sqrt(np.minimum(around, 1)), best]).T.astype(np.float32)


def _rows_by_number(corpus: Corpus, db: sqlite3.Connection, heading: str) -> dict[str, int]:
    title, _, year = heading.rpartition(" ")
    version = Law(title, corpus.catalogue.find(title), int(year)).edition(date.max)
    if version is None:
        return {}
    numbers = db.execute("SELECT number, inserted FROM prc_provisions WHERE instrument = ? ORDER BY id", (version.id,))
    labels = [f"{number}-{inserted}".removesuffix("-0") for number, inserted in numbers]
    return dict(zip(labels, corpus.rows_of(version), strict=True))
