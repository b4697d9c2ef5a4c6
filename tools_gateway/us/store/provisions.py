"""Reads statutes, regulations, rules and the Constitution off the jurisdiction."""

import re
import sqlite3
import zlib
from dataclasses import dataclass, field, replace

from moot_base.messages import unpacked
from tools_gateway.us.dates import iso_date
from tools_gateway.us.places import Code, Place, section_key
from tools_gateway.us.records import Edition, PopularName, Provision

_NEWEST_FIRST = "e.as_of DESC, e.complete DESC, e.id DESC"
_SELECT = "SELECT p.*, e.code, e.title, e.label, e.as_of, e.since, e.complete"
# A section with a long record of amendments and notes is more often the one that is meant. This adds up to a quarter.
_STANDING = "(1 + 0.25 * length(p.notes) / (length(p.notes) + 2000))"
_JOINED = "us_provisions p JOIN us_editions e ON e.id = p.edition"


@dataclass
class Held:
    """What is known of one place."""

    versions: list[Provision] = field(default_factory=list)
    """Newest edition first. A few numbers name two sections in one edition."""
    covering: Edition | None = None
    """The newest edition that would hold the place if it existed."""
    problems: list[str] = field(default_factory=list)
    """Services that could not answer, and why."""
    neighbours: list[str] = field(default_factory=list)
    """For a missing place, the sections on either side of where it would be."""


def held_at(db: sqlite3.Connection, place: Place) -> Held:
    key, held = section_key(place.section), Held()
    for row in db.execute(
        f"SELECT * FROM us_editions e WHERE code = ? AND title = ? ORDER BY {_NEWEST_FIRST}", (place.code, place.title)
    ).fetchall():
        here = f"{_SELECT} FROM {_JOINED} WHERE edition = ? AND unit = ?"
        rows = db.execute(f"{here} AND first_key = ?", (row["id"], place.unit, key)).fetchall()
        if not rows:
            in_range = f"{here} AND last_key >= ? AND +first_key <= ? LIMIT 1"
            rows = db.execute(in_range, (row["id"], place.unit, key, key)).fetchall()
        held.versions += sorted(map(_provision, rows), key=lambda provision: bool(provision.status))
        if not held.covering and place.unit != "chapter" and _covers(db, row, place, bool(rows)):
            held.covering = _edition(row)
            held.neighbours = [] if rows or place.code == "constitution" else _neighbours(db, row["id"], place)
    return held


def _covers(db: sqlite3.Connection, edition: sqlite3.Row, place: Place, found: bool) -> bool:
    if found:
        return True
    if edition["complete"]:
        listed = "SELECT 1 FROM us_listed WHERE edition = ? AND key = ?"
        return not db.execute(listed, (edition["id"], section_key(place.section))).fetchone()
    part = "SELECT 1 FROM us_provisions WHERE edition = ? AND unit = 'part' AND first_key = ? AND status = ''"
    return place.code == "cfr" and bool(db.execute(part, (edition["id"], section_key(place.part))).fetchone())


def _neighbours(db: sqlite3.Connection, edition: int, place: Place) -> list[str]:
    found = []
    for side, order in (("<", "DESC"), (">", "ASC")):
        query = f"SELECT section FROM us_provisions WHERE edition = ? AND unit = ? AND first_key {side} ?"
        row = db.execute(
            f"{query} ORDER BY first_key {order} LIMIT 1", (edition, place.unit, section_key(place.section))
        ).fetchone()
        if row and (place.code != "cfr" or place.unit == "part" or row[0].startswith(f"{place.part}.")):
            found.append(row[0])
    return found


def editions_of(db: sqlite3.Connection, code: Code, title: str | None = None) -> list[tuple[str, Edition]]:
    rows = db.execute(
        f"SELECT * FROM us_editions e WHERE code = ? AND title = coalesce(?, title)"
        f" ORDER BY title + 0, {_NEWEST_FIRST}",
        (code, title),
    )
    return [(row["title"], _edition(row)) for row in rows]


def contents(db: sqlite3.Connection, title: str, part: str | None) -> list[Provision]:
    """The parts of a CFR title, or one part followed by its sections, each from the newest edition that has it."""
    rows = db.execute(
        f"""{_SELECT} FROM {_JOINED} WHERE code = 'cfr' AND title = ? AND (origin = ? OR (? IS NULL AND unit = 'part'))
        ORDER BY {_NEWEST_FIRST}, p.id""",
        (title, part, part),
    ).fetchall()
    newest = {row["origin"]: row["edition"] for row in reversed(rows)}
    kept = [row for row in rows if newest[row["origin"]] == row["edition"]]
    return [_provision(row) for row in sorted(kept, key=lambda row: (row["unit"] != "part", row["first_key"]))]


def search(
    db: sqlite3.Connection, queries: list[str], codes: tuple[Code, ...], title: str | None, limit: int
) -> list[tuple[Provision, str]]:
    """Law in force that matches, with the passage that does. Each query adds to the hits of the stricter ones."""
    found: dict[Place, tuple[Provision, str]] = {}
    for query in queries:
        if len(found) >= limit:
            break
        ids = db.execute(
            f"""SELECT p.id FROM us_provisions_search s JOIN {_JOINED}
            WHERE us_provisions_search MATCH ? AND p.id = s.rowid AND status = '' AND unit != 'chapter'
            AND code IN ({", ".join("?" * len(codes))}) AND title = coalesce(?, title)
            AND NOT EXISTS (SELECT 1 FROM us_editions n WHERE n.code = e.code AND n.title = e.title AND n.complete
                AND n.as_of > coalesce(e.as_of, ''))
            ORDER BY bm25(us_provisions_search, 12, 2, 1) * {_STANDING}, {_NEWEST_FIRST} LIMIT ?""",
            (query, *codes, title, 3 * limit),
        ).fetchall()
        for (row_id,) in ids:
            provision = _provision(db.execute(f"{_SELECT} FROM {_JOINED} WHERE p.id = ?", (row_id,)).fetchone())
            if provision.place not in found and len(found) < limit:
                passage = """SELECT snippet(us_provisions_search, 2, '', '', '…', 40) FROM us_provisions_search
                    WHERE us_provisions_search MATCH ? AND rowid = ?"""
                found[provision.place] = provision, db.execute(passage, (query, row_id)).fetchone()[0]
    return list(found.values())


def popular_names(db: sqlite3.Connection, at: Place | None = None) -> list[PopularName]:
    where, values = ("WHERE title = ? AND section = ?", (at.title, at.section)) if at else ("", ())
    rows = db.execute(f"SELECT * FROM us_popular_names {where}", values)
    return [PopularName(row["name"], Place("usc", row["title"], row["section"]), bool(row["amending"])) for row in rows]


def _edition(row: sqlite3.Row) -> Edition:
    return Edition(unpacked(row["label"]), iso_date(row["as_of"]), bool(row["complete"]), iso_date(row["since"]))


def _provision(row: sqlite3.Row) -> Provision:
    place = Place(row["code"], row["title"], row["section"], unit=row["unit"])
    notes = zlib.decompress(row["notes"]).decode()
    provision = Provision(place, row["heading"], row["text"], row["credit"], notes, row["status"], row["context"])
    return replace(provision, last=row["last"], edition=_edition(row))


def leading_number(section: str) -> int:
    """Of a CFR section, the number after the point."""
    digits = re.match(r"\d+", section.rpartition(".")[2])
    return int(digits[0]) if digits else 0
