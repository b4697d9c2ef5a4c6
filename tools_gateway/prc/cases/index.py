"""The search index over the cases."""

from __future__ import annotations

import sqlite3
from dataclasses import dataclass
from pathlib import Path

from moot_base.text.bm25 import Floats, KeywordIndex
from tools_gateway.prc.cases.results import Decision
from tools_gateway.prc.retrieval.wording import read_question


@dataclass(frozen=True)
class CaseIndex:
    ids: list[str]
    gists: KeywordIndex
    """What each case stands for: its title, keywords and holdings."""
    texts: KeywordIndex

    def save(self, directory: Path) -> None:
        self.gists.save(directory / "gists")
        self.texts.save(directory / "texts")

    @classmethod
    def load(cls, directory: Path, db: sqlite3.Connection) -> CaseIndex:
        ids = [id for (id,) in db.execute("SELECT id FROM prc_cases ORDER BY id")]
        return cls(ids, KeywordIndex.load(directory / "gists"), KeywordIndex.load(directory / "texts"))

    def scores(self, query: str) -> Floats:
        return (2 * relevance(self.gists, query) + relevance(self.texts, query)) / 3


def relevance(index: KeywordIndex, query: str) -> Floats:
    """BM25 as a share of the most that the query could score. One character alone is no match for a longer query."""
    question = read_question(query)
    terms = question.terms + question.related
    found = index.look_up(terms)
    weights = found.idf.copy()
    weights[len(question.terms) :] /= 2
    if any(len(term) > 1 for term in terms):
        weights[[len(term) == 1 for term in terms]] = 0
    return index.scores(found, weights / max(float(weights.sum()), 1e-6))


def build_case_index(db: sqlite3.Connection) -> CaseIndex:
    cases = [Decision.model_validate_json(row[0]) for row in db.execute("SELECT content FROM prc_cases ORDER BY id")]
    gists = [" ".join((case.title, case.headline, *case.keywords, *case.holdings)) for case in cases]
    texts = [" ".join((case.text, *case.statutes)) for case in cases]
    return CaseIndex([case.id for case in cases], KeywordIndex.build(gists), KeywordIndex.build(texts))
