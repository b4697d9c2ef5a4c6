"""Puts an instrument on the jurisdiction. Two copies of one version become one, and the better of them prevails."""

import re
import sqlite3
from datetime import date

from tools_gateway.library.jurisdiction import UnreadableError
from tools_gateway.prc.importing.instrument import Instrument
from tools_gateway.prc.provisions import Provision, read_provisions
from tools_gateway.prc.titles import title_key


def store(instrument: Instrument, db: sqlite3.Connection) -> int:
    if not instrument.provisions:
        raise UnreadableError("title-without-text", title=instrument.title)
    fields = _fields(instrument)
    complete = _is_complete(instrument)
    held = _same_version(instrument, db)
    if held is None:
        columns = ", ".join(fields)
        values = ", ".join(f":{name}" for name in fields)
        id = db.execute(f"INSERT INTO prc_instruments ({columns}) VALUES ({values})", fields).lastrowid
        assert id is not None
        _write(id, instrument.provisions, complete, db)
        return len(instrument.provisions)
    prevails = instrument.catalogued >= held["catalogued"]
    merged = {name: (new or held[name]) if prevails else (held[name] or new) for name, new in fields.items()}
    changes = ", ".join(f"{name} = :{name}" for name in merged)
    db.execute(f"UPDATE prc_instruments SET {changes} WHERE id = :id", {**merged, "id": held["id"]})
    if complete and (not held["complete"] or (prevails and not _falls_short(instrument, held["id"], db))):
        _write(held["id"], instrument.provisions, True, db)
    elif not held["complete"]:
        _write(held["id"], _pieced_together(held["id"], instrument.provisions, db), None, db)
    return len(instrument.provisions)


def _fields(instrument: Instrument) -> dict[str, object]:
    return {
        "title": instrument.title,
        "key": title_key(instrument.title),
        "kind": str(instrument.kind),
        "issuer": instrument.issuer,
        "doc_no": instrument.doc_no,
        "published": _iso(instrument.published),
        "effective": _iso(instrument.effective),
        "abolished": _iso(instrument.abolished),
        "status": instrument.status,
        "history": " ".join(map(str, instrument.history)),
        "revised": instrument.revised,
        "source_id": instrument.source_id,
        "url": instrument.url if re.match("https?://", instrument.url or "") else None,
        "catalogued": instrument.catalogued,
    }


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _same_version(instrument: Instrument, db: sqlite3.Connection) -> sqlite3.Row | None:
    """Copies date themselves by publication, by passage or by commencement, and some not at all."""
    rows: list[sqlite3.Row] = db.execute(
        "SELECT * FROM prc_instruments WHERE key = ? ORDER BY published DESC", (title_key(instrument.title),)
    ).fetchall()
    passed = _iso(max(instrument.history, default=None))
    dated = bool(instrument.published or instrument.effective)
    for row in rows:
        if instrument.published and row["published"] == _iso(instrument.published):
            return row
    for row in rows:
        if instrument.catalogued and row["catalogued"]:
            continue
        if passed and row["history"].endswith(passed):
            return row
        if passed and row["history"]:
            continue
        if instrument.effective and row["effective"] == _iso(instrument.effective) and not instrument.published:
            return row
        held_dated = bool(row["published"] or row["effective"])
        if not (dated or held_dated) or (
            not (instrument.published and row["published"]) and _agree(row, instrument, db)
        ):
            return row
    return None


def _agree(row: sqlite3.Row, instrument: Instrument, db: sqlite3.Connection) -> bool:
    """Whether the two copies have articles in common and word them all alike."""
    rows = db.execute("SELECT number, inserted, text FROM prc_provisions WHERE instrument = ?", (row["id"],))
    held = {(number, inserted): text for number, inserted, text in rows}
    common = [(held[p.number], p.text) for p in instrument.provisions if p.number and p.number in held]
    return bool(common) and all(re.sub(r"\W", "", ours) == re.sub(r"\W", "", theirs) for ours, theirs in common)


def _falls_short(instrument: Instrument, id: int, db: sqlite3.Connection) -> bool:
    """A download that stopped early looks whole, but must not take the place of a text that goes further."""
    (last,) = db.execute("SELECT max(number) FROM prc_provisions WHERE instrument = ?", (id,)).fetchone()
    return max((p.number.number for p in instrument.provisions if p.number), default=0) < (last or 0)


def _is_complete(instrument: Instrument) -> bool:
    """Only a text known to be whole can show that an article does not exist."""
    return not instrument.excerpt and _runs_to_its_end(
        instrument.provisions, instrument.catalogued or bool(instrument.source_id)
    )


def _runs_to_its_end(provisions: list[Provision], official: bool = False) -> bool:
    numbered = [provision for provision in provisions if provision.number]
    numbers = {provision.number.number for provision in numbered if provision.number}
    if not numbers:
        return official
    closes = any(
        re.search(r"起(?:施行|实施|生效|执行|试行)|同时废止|不再适用。|为准。$", p.text) for p in numbered[-2:]
    )
    return len(numbers) == max(numbers) and (official or closes)


def _pieced_together(id: int, provisions: list[Provision], db: sqlite3.Connection) -> list[Provision]:
    pieces = {p.number or p.text: p for p in (*read_provisions(db, id), *provisions)}
    return sorted(pieces.values(), key=lambda p: p.number or ((0, 0) if p.label == "序言" else (1 << 30, 0)))


def _write(id: int, provisions: list[Provision], complete: bool | None, db: sqlite3.Connection) -> None:
    complete = _runs_to_its_end(provisions) if complete is None else complete
    db.execute("UPDATE prc_instruments SET complete = ? WHERE id = ?", (complete, id))
    db.execute("DELETE FROM prc_provisions WHERE instrument = ?", (id,))
    db.executemany(
        "INSERT INTO prc_provisions (instrument, label, number, inserted, path, text) VALUES (?, ?, ?, ?, ?, ?)",
        [(id, p.label, *(p.number or (None, 0)), p.path, p.text) for p in provisions],
    )
