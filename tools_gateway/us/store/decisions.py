"""Reads cases, the citator and published documents off the jurisdiction."""

import sqlite3
from collections.abc import Iterable
from dataclasses import replace

from tools_gateway.us.places import Page
from tools_gateway.us.reading.reporters import letters
from tools_gateway.us.records import Decision, Opinion, Overruling, Publication, known_name

_AT = "SELECT decision FROM us_cites WHERE letters = ? AND volume = ?"


def starting_on(db: sqlite3.Connection, page: Page) -> list[Decision]:
    query = f"{_AT} AND number IS ? AND page = ?"
    return _decisions(db, db.execute(query, (letters(page.reporter), page.volume, page.number, page.page)))


def starting_before(db: sqlite3.Connection, page: Page, number: int) -> list[Decision]:
    """The cases that start on the nearest page at or before `number` in the volume of `page`."""
    volume = (letters(page.reporter), page.volume)
    nearest = "SELECT max(number) FROM us_cites WHERE letters = ? AND volume = ? AND number <= ?"
    return _decisions(db, db.execute(f"{_AT} AND number = ({nearest})", (*volume, *volume, number)))


def next_start(db: sqlite3.Connection, page: Page) -> int | None:
    """Where the next listed case of the volume starts."""
    query = "SELECT min(number) FROM us_cites WHERE letters = ? AND volume = ? AND number > ?"
    found: int | None = db.execute(query, (letters(page.reporter), page.volume, page.number)).fetchone()[0]
    return found


def is_whole(db: sqlite3.Connection, page: Page) -> bool:
    query = "SELECT 1 FROM us_whole_volumes WHERE letters = ? AND volume = ?"
    return bool(db.execute(query, (letters(page.reporter), page.volume)).fetchone())


def same_case(db: sqlite3.Connection, decision: Decision) -> list[Decision]:
    """Other sources' records at this one's citations or, in the Supreme Court, under its docket number."""
    found = [other for page in decision.cites for other in starting_on(db, page)]
    if decision.court_id == "scotus" and "-" in decision.docket:
        by_docket = "SELECT id FROM us_decisions WHERE docket = ? AND docket != '' AND court_id = 'scotus'"
        others = _decisions(db, db.execute(by_docket, (decision.docket,)))
        found += [other for other in others if not (other.year and decision.year) or other.year == decision.year]
    return list({other.key: other for other in found if other.key != decision.key}.values())


def with_opinions(db: sqlite3.Connection, decision: Decision) -> Decision:
    rows = db.execute(
        "SELECT kind, author, text FROM us_opinions o JOIN us_decisions d ON d.id = decision"
        " WHERE key = ? ORDER BY o.id",
        (decision.key,),
    )
    return replace(decision, opinions=tuple(Opinion(*row) for row in rows))


def named(db: sqlite3.Connection, query: str, limit: int) -> list[Decision]:
    search = "SELECT rowid FROM us_decisions_search WHERE us_decisions_search MATCH ? ORDER BY rank LIMIT ?"
    return _decisions(db, db.execute(search, (query, limit)))


def mentioning(db: sqlite3.Connection, query: str, limit: int) -> list[tuple[Decision, str]]:
    """Cases whose text matches, each with the passage that does."""
    rows = db.execute(
        """SELECT decision, snippet(us_opinions_search, 0, '', '', '…', 48) FROM us_opinions_search s
        JOIN us_opinions o ON o.id = s.rowid WHERE us_opinions_search MATCH ? ORDER BY rank LIMIT ?""",
        (query, limit),
    ).fetchall()
    passages: dict[int, str] = {}
    for decision, passage in rows:
        passages.setdefault(decision, passage)
    return list(zip(_decisions(db, [(each,) for each in passages]), passages.values(), strict=True))


def citing(db: sqlite3.Connection, decisions: Iterable[Decision]) -> list[Decision]:
    """Cases known to cite any of these records, newest first."""
    names = {name for decision in decisions for name in (decision.key, *map(str, decision.cites))}
    query = "SELECT d.id FROM us_citing c JOIN us_decisions d ON d.key = c.citing WHERE cited = ?"
    found = _decisions(db, {tuple(row) for name in names for row in db.execute(query, (name,))})
    return sorted(found, key=lambda decision: (decision.decided, decision.key), reverse=True)


def count_citing(db: sqlite3.Connection, records: Iterable[Decision]) -> tuple[int, int]:
    """How many cases cite any of these records: by the citation graph, and by the lists that come with opinions."""
    names = list({name for decision in records for name in (decision.key, *map(str, decision.cites))})
    query = f"SELECT DISTINCT citing FROM us_citing WHERE cited IN ({', '.join('?' * len(names))})"
    in_graph = [citing.startswith("fowler:") for (citing,) in db.execute(query, names)]
    return in_graph.count(True), in_graph.count(False)


def times_cited(db: sqlite3.Connection, decision: Decision) -> int:
    return int(db.execute("SELECT count(*) FROM us_citing WHERE cited = ?", (decision.key,)).fetchone()[0])


def overrulings(db: sqlite3.Connection, pages: Iterable[Page]) -> list[Overruling]:
    query = "SELECT * FROM us_overrulings WHERE overruled = ? ORDER BY by_year"
    return [
        Overruling(page, row["name"], row["year"], row["by"], row["by_year"], bool(row["in_part"]))
        for page in dict.fromkeys(pages)
        for row in db.execute(query, (str(page),))
    ]


def has_index(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM us_decisions WHERE key GLOB 'scdb:*'").fetchone())


def has_overrulings(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM us_overrulings").fetchone())


def _decisions(db: sqlite3.Connection, ids: Iterable[sqlite3.Row | tuple[int, ...]]) -> list[Decision]:
    found = []
    for row_id in dict.fromkeys(row[0] for row in list(ids)):
        row = dict(db.execute("SELECT * FROM us_decisions WHERE id = ?", (row_id,)).fetchone())
        cites = db.execute("SELECT volume, reporter, page FROM us_cites WHERE decision = ?", (row.pop("id"),))
        row |= {name: known_name(row[name]) for name in ("source", "court")}
        found.append(Decision(**row, cites=tuple(Page(*cite) for cite in cites)))
    return found


def publications_on(db: sqlite3.Connection, page: Page) -> list[Publication]:
    where = "reporter = ? AND volume = ? AND ? BETWEEN first_page AND last_page"
    rows = db.execute(f"SELECT * FROM us_publications WHERE {where}", (page.reporter, page.volume, page.number))
    return [_publication(row) for row in rows]


def publication(db: sqlite3.Connection, reporter: str, number: str) -> Publication | None:
    row = db.execute("SELECT * FROM us_publications WHERE reporter = ? AND number = ?", (reporter, number)).fetchone()
    return _publication(row) if row else None


def register_documents(db: sqlite3.Connection, query: str, limit: int) -> list[Publication]:
    rows = db.execute(
        """SELECT p.* FROM us_publications_search s JOIN us_publications p ON p.id = s.rowid
        WHERE us_publications_search MATCH ? AND reporter = 'Fed. Reg.'
        ORDER BY bm25(us_publications_search, 8, 1) LIMIT ?""",
        (query, limit),
    )
    return [_publication(row) for row in rows]


def _publication(row: sqlite3.Row) -> Publication:
    first = Page(row["volume"], row["reporter"], str(row["first_page"]))
    described = {name: row[name] for name in ("type", "agency", "published", "abstract", "text")}
    return Publication(row["number"], first, row["last_page"], row["title"], **described)
