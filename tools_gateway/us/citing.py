"""How often a case has been cited, according to whichever source at hand counts that."""

import sqlite3
from dataclasses import dataclass

from moot_base.messages import message
from tools_gateway.us.caselaw import Case
from tools_gateway.us.store import decisions


@dataclass(frozen=True)
class CitedBy:
    count: int
    source: str


def cited_by(db: sqlite3.Connection, case: Case) -> CitedBy | None:
    """The largest count. Sources overlap, so theirs are never added; and one that counts none may just not know."""
    in_graph, in_texts = decisions.count_citing(db, case.records)
    counts = [
        *(CitedBy(each.cited_by, each.source) for each in case.records if each.cited_by),
        CitedBy(in_graph, message("source-fowler-graph")),
        CitedBy(in_texts, message("source-cap-cases")),
    ]
    return max((each for each in counts if each.count), key=lambda each: each.count, default=None)
