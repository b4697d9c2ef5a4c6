"""Puts records on the jurisdiction. Each replaces any earlier copy of itself, so importing twice changes nothing."""

import re
import sqlite3
import zlib
from collections.abc import Iterable

from moot_base.messages import as_written
from tools_gateway.us.dates import dates_in
from tools_gateway.us.places import Code, Page, section_key
from tools_gateway.us.popular_names import names_in
from tools_gateway.us.reading.reporters import letters
from tools_gateway.us.records import Decision, Edition, Overruling, PopularName, Provision, Publication
from tools_gateway.us.store.schema import SEARCHED

# Tables of contents keep a few entries for sections that have gone.
_STRAY_ENTRIES = 0.01


def open_edition(db: sqlite3.Connection, code: Code, title: str, edition: Edition, key: str | None = None) -> int:
    row = db.execute(
        """INSERT INTO us_editions (code, title, key, label, as_of, since, complete) VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET label = excluded.label, since = coalesce(excluded.since, since),
        complete = max(complete, excluded.complete)
        RETURNING id""",
        (
            code,
            title,
            key or str(edition.label),
            as_written(edition.label).packed(),
            _iso(edition.as_of),
            _iso(edition.since),
            edition.complete,
        ),
    ).fetchone()
    return int(row[0])


def _iso(value: object) -> str | None:
    return None if value is None else str(value)


def put_provisions(db: sqlite3.Connection, edition: int, origin: str, provisions: Iterable[Provision]) -> int:
    """`origin` names the share of the edition that these make up: a file of a mirror, or a part of the CFR."""
    if db.execute("SELECT 1 FROM us_provisions WHERE edition = ? AND origin = ?", (edition, origin)).fetchone():
        db.execute("DELETE FROM us_provisions WHERE edition = ? AND origin = ?", (edition, origin))
    count = 0
    for provision in provisions:
        place = provision.place
        changed = max(dates_in(f"{provision.heading if provision.status else ''} {provision.credit}"), default=None)
        last_key = section_key(provision.last) if provision.last else None
        db.execute(
            "INSERT INTO us_provisions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(edition, origin, place.unit, place.section, section_key(place.section), provision.last, last_key),
                *(_iso(changed), provision.status, provision.heading, provision.context, provision.credit),
                *(provision.text, zlib.compress(provision.notes.encode(), 1)),
            ),
        )
        if place.code == "usc" and not place.title.endswith("a"):
            put_names(db, names_in(provision))
        count += place.unit == "section"
    return count


def put_names(db: sqlite3.Connection, names: Iterable[PopularName]) -> int:
    rows = [(name.name, name.place.title, name.place.section, name.amending) for name in names]
    db.executemany("INSERT OR REPLACE INTO us_popular_names VALUES (?, ?, ?, ?)", rows)
    return len(rows)


def put_listed(db: sqlite3.Connection, edition: int, sections: Iterable[str], in_title_table: bool) -> None:
    rows = [(edition, section_key(section), in_title_table) for section in sections]
    db.executemany("INSERT OR IGNORE INTO us_listed VALUES (?, ?, ?)", rows)


def index_new_rows(db: sqlite3.Connection) -> None:
    for table, columns in SEARCHED.items():
        names = ", ".join(columns)
        db.execute(
            f"INSERT INTO {table}_search (rowid, {names}) SELECT id, {names} FROM {table}"
            f" WHERE id NOT IN (SELECT id FROM {table}_search_docsize)"
        )


def settle_editions(db: sqlite3.Connection) -> None:
    """Dates each edition of the Code by its latest amendment, and decides which of the many-file ones are whole."""
    db.execute(
        """UPDATE us_editions SET as_of = nullif(max(coalesce(as_of, ''), coalesce((
            SELECT max(changed) FROM us_provisions WHERE edition = us_editions.id AND changed <= date('now')
        ), '')), '')
        WHERE code = 'usc'"""
    )
    held = """EXISTS (SELECT 1 FROM us_provisions WHERE edition = l.edition AND unit = 'section' AND first_key = l.key)
        OR EXISTS (SELECT 1 FROM us_provisions WHERE edition = l.edition
            AND last_key >= l.key AND +first_key <= l.key)"""
    tallies: dict[int, dict[bool, float]] = {}
    for edition, in_title, share in db.execute(
        f"SELECT edition, in_title_table, avg({held}) FROM us_listed l GROUP BY edition, in_title_table"
    ):
        tallies.setdefault(edition, {})[bool(in_title)] = share
    for edition, shares in tallies.items():
        whole = len(shares) == 2 and min(shares.values()) >= 1 - _STRAY_ENTRIES
        db.execute("UPDATE us_editions SET complete = ? WHERE id = ?", (whole, edition))


def put_decision(db: sqlite3.Connection, decision: Decision) -> None:
    """A record without opinions never replaces one that has them."""
    columns = (
        *(decision.key, decision.source, decision.name, decision.full_name, decision.decided, decision.court),
        *(decision.court_id, decision.docket, decision.last_page, decision.shares_page, decision.ocr, decision.url),
    )
    held = db.execute("SELECT * FROM us_decisions WHERE key = ?", (decision.key,)).fetchone()
    if held and not decision.opinions:
        if db.execute("SELECT 1 FROM us_opinions WHERE decision = ?", (held[0],)).fetchone():
            return
        # Releases of an index repeat nearly all of their rows, and deleting is slow.
        cites = db.execute("SELECT volume, reporter, page FROM us_cites WHERE decision = ?", (held[0],))
        if held[1:] == columns and tuple(Page(*cite) for cite in cites) == decision.cites:
            return
    if held:
        db.execute("DELETE FROM us_decisions WHERE id = ?", (held[0],))
    row = db.execute("INSERT INTO us_decisions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", columns).lastrowid
    db.executemany(
        "INSERT INTO us_cites VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(row, n, c.volume, c.reporter, letters(c.reporter), c.page, c.number) for n, c in enumerate(decision.cites)],
    )
    if decision.opinions:
        opinions = [(row, opinion.kind, opinion.author, opinion.text) for opinion in decision.opinions]
        db.executemany("INSERT INTO us_opinions VALUES (NULL, ?, ?, ?, ?)", opinions)


def put_whole_volume(db: sqlite3.Connection, page: Page) -> None:
    row = (letters(page.reporter), page.volume, page.reporter)
    db.execute("INSERT OR IGNORE INTO us_whole_volumes VALUES (?, ?, ?)", row)


def put_overruling(db: sqlite3.Connection, entry: Overruling) -> None:
    row = (str(entry.overruled), entry.name, entry.year, entry.by, entry.by_year, entry.in_part)
    db.execute("INSERT OR REPLACE INTO us_overrulings VALUES (?, ?, ?, ?, ?, ?)", row)


def put_publication(db: sqlite3.Connection, paper: Publication) -> None:
    assert paper.first
    first = int(re.sub(r"\D", "", paper.first.page))
    db.execute("DELETE FROM us_publications WHERE reporter = ? AND number = ?", (paper.first.reporter, paper.number))
    db.execute(
        "INSERT INTO us_publications VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(paper.first.reporter, paper.number, paper.first.volume, first, paper.last_page or first, paper.title),
            *(paper.type, paper.agency, paper.published, paper.abstract, paper.text),
        ),
    )
