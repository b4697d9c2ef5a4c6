"""The cases as a service: one for each gateway, built when a tool first needs it."""

from datetime import date

import numpy as np

from moot_base.messages import message
from tools_gateway.library.store import Library
from tools_gateway.prc.cases.comparing import compare
from tools_gateway.prc.cases.decisions import find_case
from tools_gateway.prc.cases.index import CaseIndex
from tools_gateway.prc.cases.results import CaseHit, CaseName, CaseQuery, CaseResults, Comparing, Comparison, Decision
from tools_gateway.prc.generations import Current
from tools_gateway.registry import NotHeldError
from tools_gateway.search.embedding import Embedder

EMPTY = message("no-prc-cases")


class Precedents:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._current = Current(library, "cases", CaseIndex.load)

    def search(self, query: CaseQuery) -> CaseResults:
        with self._current.reading() as (db, index):
            if index is None:
                return CaseResults(count=0, results=[], notes=[EMPTY])
            if named := find_case(db, query.query):
                ranked = [(named.id, 1.0)]
            else:
                scores = index.scores(query.query)
                ranked = [(index.ids[at], float(scores[at])) for at in np.argsort(-scores, kind="stable") if scores[at]]
            hits: list[CaseHit] = []
            for id, score in ranked:
                case = find_case(db, id)
                if case and (case.issued or date.min) <= (query.issued_by or date.max):
                    hits.append(_hit(case, score))
                if len(hits) == query.top_k:
                    break
            return CaseResults(
                count=len(hits), results=hits, notes=[message("searched-cases", count=f"{len(index.ids):,}")]
            )

    def read(self, query: CaseName) -> Decision:
        with self._library.reading() as db:
            if case := find_case(db, query.id):
                return case
        raise NotHeldError("no-such-precedent", id=query.id)

    def compare(self, query: Comparing, embedder: Embedder | None) -> Comparison:
        with self._library.reading() as db:
            return compare(db, query, embedder)


def _hit(case: Decision, score: float) -> CaseHit:
    return CaseHit(
        id=case.id,
        cite_as=case.cite_as,
        kind=case.kind,
        issued=case.issued,
        summary="\n".join(case.holdings) or case.headline or "\n".join(case.result)[:300],
        url=case.url,
        note=case.caveat,
        score=round(score, 4),
    )
