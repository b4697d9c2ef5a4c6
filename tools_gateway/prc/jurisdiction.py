"""The PRC jurisdiction of the library: its tables, the formats that it reads and the collections that it can fetch."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path

from moot_base.messages import joined, message
from tools_gateway.library.jurisdiction import Collection, Holding, Importer, Jurisdiction, Supply
from tools_gateway.library.sources import Source
from tools_gateway.prc import generations
from tools_gateway.prc.cases import decisions
from tools_gateway.prc.cases.results import Decision
from tools_gateway.prc.catalogue import catalogue
from tools_gateway.prc.importing import records, texts
from tools_gateway.prc.importing.instrument import Instrument
from tools_gateway.prc.importing.storing import store
from tools_gateway.prc.titles import Kind, kind_of
from tools_gateway.prc.verifier import citations_in
from tools_gateway.prc.versions import IN_FORCE, Version

_TABLES = (
    """CREATE TABLE prc_instruments (
        id INTEGER PRIMARY KEY, title TEXT NOT NULL, key TEXT NOT NULL, kind TEXT NOT NULL, issuer TEXT NOT NULL,
        doc_no TEXT, published TEXT, effective TEXT, abolished TEXT, status TEXT, history TEXT NOT NULL,
        source_id TEXT, url TEXT, catalogued INTEGER NOT NULL, complete INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX prc_instruments_by_key ON prc_instruments (key)",
    """CREATE TABLE prc_provisions (
        id INTEGER PRIMARY KEY, instrument INTEGER NOT NULL REFERENCES prc_instruments, label TEXT NOT NULL,
        number INTEGER, inserted INTEGER NOT NULL, path TEXT NOT NULL, text TEXT NOT NULL)""",
    "CREATE INDEX prc_provisions_by_number ON prc_provisions (instrument, number, inserted)",
    "CREATE TABLE prc_listing (source_id TEXT PRIMARY KEY, published TEXT, effective TEXT, status TEXT)",
    """CREATE TABLE prc_changes (
        instrument INTEGER NOT NULL, action TEXT NOT NULL, target TEXT NOT NULL, label TEXT NOT NULL, day TEXT,
        doc_no TEXT, articles TEXT NOT NULL)""",
    """CREATE TABLE prc_cases (
        id TEXT PRIMARY KEY, kind TEXT NOT NULL, title TEXT NOT NULL, issued TEXT, case_numbers TEXT NOT NULL,
        content TEXT NOT NULL)""",
    "CREATE TABLE prc_generations (part TEXT PRIMARY KEY, generation TEXT NOT NULL, format INTEGER NOT NULL)",
)
_PUBLIC_DOMAIN = message("licence-prc")
_CASE_KINDS = {"guiding": "指导性案例", "gazette": "公报案例", "typical": "典型案例"}


def _on_github(name: str, title: str, repository: str, only: str, licence: str = _PUBLIC_DOMAIN) -> Collection:
    base = f"https://github.com/{repository}"
    paths = ("archive/HEAD.tar.gz",)
    return Collection(name=name, jurisdiction="prc", title=title, licence=licence, base=base, paths=paths, only=only)


def _statutes(read: Callable[[Source], Iterable[Instrument]]) -> Callable[[Source, sqlite3.Connection], int]:
    def add(source: Source, db: sqlite3.Connection) -> int:
        generations.outdate(db, "statutes")
        return sum(store(instrument, db) for instrument in read(source))

    return add


def _cases(read: Callable[[Source], Iterable[Decision]]) -> Callable[[Source, sqlite3.Connection], int]:
    def add(source: Source, db: sqlite3.Connection) -> int:
        generations.outdate(db, "cases")
        return sum(decisions.store_case(decision, db) for decision in read(source))

    return add


def _listing(source: Source, db: sqlite3.Connection) -> int:
    generations.outdate(db, "statutes")
    return records.add_listing(source, db)


class Prc(Jurisdiction):
    name = "prc"
    migrations = (_TABLES, ("ALTER TABLE prc_instruments ADD COLUMN revised INTEGER NOT NULL DEFAULT 0",))
    importers = (
        Importer("PRC statutes (Markdown with front matter)", texts.has_front_matter, _statutes(texts.read_catalogued)),
        Importer("PRC national database listing (JSON)", records.is_listing, _listing),
        Importer("PRC cases (JSON)", decisions.is_case_record, _cases(decisions.read_case_records)),
        Importer("PRC statutes (JSON)", records.is_statute_records, _statutes(records.read_statute_records)),
        Importer("PRC cases (text)", decisions.is_case_text, _cases(decisions.read_case_text)),
        Importer("PRC statutes (Markdown or text)", texts.is_statute_text, _statutes(texts.read_text)),
        Importer("PRC statutes (Word)", texts.is_statute_in_word, _statutes(texts.read_text)),
    )
    collections = (
        _on_github(
            "prc-statutes",
            message("collection-prc-statutes"),
            "lawtext/laws",
            r"/content/(宪法|法律|行政法规|监察法规|司法解释)/[^_/][^/]*\.md$",
        ),
        _on_github(
            "prc-guiding-cases",
            message("collection-prc-guiding-cases"),
            "lttxzmj/chinese-law-corpus",
            r"/guiding-cases/guiding-\d+\.json$",
            "CC0 1.0",
        ),
        _on_github(
            "prc-ministerial-rules",
            message("collection-prc-ministries"),
            "LawRefBook/Laws",
            r"/部门规章/(.*/)?[^_/][^/]*\.md$",
        ),
        _on_github(
            "prc-typical-cases",
            message("collection-prc-typical-cases"),
            "LawRefBook/Laws",
            r"/案例/(.*/)?[^_/][^/]*\.md$",
        ),
    )

    def finish(self, db: sqlite3.Connection, directory: Path) -> None:
        generations.rebuild(db, directory)

    def holdings(self, db: sqlite3.Connection) -> list[Holding]:
        held = catalogue(db)
        sizes = dict(map(tuple, db.execute("SELECT instrument, count(number) FROM prc_provisions GROUP BY instrument")))
        by_kind: dict[Kind, list[Version]] = defaultdict(list)
        for version in held.versions.values():
            by_kind[version.kind].append(version)
        lines = [
            Holding(
                jurisdiction=self.name,
                name=kind,
                documents=len(versions),
                provisions=sum(sizes.get(version.id, 0) for version in versions),
                as_of=held.as_of if any(version.source_status for version in versions) else None,
                note=_summary(versions),
            )
            for kind in Kind
            if (versions := by_kind[kind])
        ]
        for kind, count, latest in db.execute("SELECT kind, count(*), max(issued) FROM prc_cases GROUP BY kind"):
            note = message("latest-issued", day=latest) if latest else ""
            lines.append(Holding(jurisdiction="prc", name=_CASE_KINDS[kind], documents=count, provisions=0, note=note))
        return lines

    def supply(self, citation: str, db: sqlite3.Connection) -> Supply | None:
        found = citations_in(db, citation, date.today())
        if not found:
            return None
        missing = [each for each in found if {"not_held", "partly_held", "inexact_title"} & set(each.flags)]
        name = (missing[0].normalized or "") if missing else ""
        collection = None
        if missing and missing[0].kind == "prc_case":
            collection = "prc-guiding-cases" if name.startswith("指导") else None
        elif missing and kind_of(name.lstrip("《"), "") is not Kind.LOCAL:
            # Someone who holds the national collection gains nothing from being sent to fetch it again.
            national = sum(bool(version.source_id) for version in catalogue(db).versions.values()) > 1000
            collection = None if national else "prc-statutes"
        return Supply(citation=citation, held=not missing, collection=collection)


def _summary(versions: list[Version]) -> str:
    today = date.today()
    counts = {
        "holding-in-force": sum(version.status(today) in IN_FORCE for version in versions),
        "holding-without-status": sum(not version.source_status for version in versions),
        "holding-ended-undated": sum(bool(version.ending and not version.ends) for version in versions),
    }
    return message(
        "full-stop",
        clause=joined(
            *(message(code, count=f"{count:,}") for code, count in counts.items() if count), by="between-clauses"
        ),
    )
