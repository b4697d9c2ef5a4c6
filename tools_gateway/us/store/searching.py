"""What a search by meaning reads from the store: the sections in force, and how well each has a question's words.

The words are scored by SQLite's FTS5 and not by `moot_base.text.bm25`. Every stored library has these indexes, and
finding a citation or a quotation needs their search for phrases, which an index without positions cannot give.
"""

import sqlite3
from typing import NamedTuple

from tools_gateway.us.places import Place

_OPENING = 200


class Section(NamedTuple):
    id: int
    place: Place
    heading: str
    passage: str
    """What is embedded: its heading, those above it, and its opening words."""
    standing: float
    """From 0 to 1. A section with a long record of amendments and notes is more often the one that is meant."""


def state(db: sqlite3.Connection) -> tuple[object, ...]:
    """Differs after any import."""
    return tuple(db.execute("SELECT count(*), max(at) FROM sources").fetchone())


def in_force(db: sqlite3.Connection) -> list[Section]:
    """Of the Code, the rules and the Constitution, each from its newest edition."""
    rows = db.execute(
        f"""SELECT p.id, code, title, section, heading, context, substr(text, 1, {_OPENING}), length(notes)
        FROM us_provisions p JOIN us_editions e ON e.id = p.edition
        WHERE status = '' AND unit = 'section' AND code != 'cfr' AND NOT EXISTS (
            SELECT 1 FROM us_editions n WHERE n.code = e.code AND n.title = e.title AND n.complete
            AND n.as_of > coalesce(e.as_of, ''))
        ORDER BY e.as_of, e.complete, e.id"""
    )
    newest = {}
    for id, code, title, section, heading, context, opening, notes in rows:
        above = ", ".join(context.split(" / ")[1:3])[:80]
        passage = f"{heading}. {above}. {' '.join(opening.split())}"
        newest[code, title, section] = Section(
            id, Place(code, title, section), heading, passage, notes / (notes + 2000)
        )
    return sorted(newest.values(), key=lambda each: -each.standing)


def scores(db: sqlite3.Connection, query: str, title: str | None, limit: int) -> dict[int, float]:
    """By the provision's id, the best first."""
    if not query:
        return {}
    of_the_title = "SELECT p.id FROM us_provisions p JOIN us_editions e ON e.id = edition WHERE title = :title"
    within = f"AND +rowid IN ({of_the_title})" if title else ""
    rows = db.execute(
        f"""SELECT rowid, -bm25(us_provisions_search, 12, 2, 1) score FROM us_provisions_search
        WHERE us_provisions_search MATCH :query {within} ORDER BY score DESC LIMIT :limit""",
        {"query": query, "title": title, "limit": limit},
    )
    return dict(map(tuple, rows))
