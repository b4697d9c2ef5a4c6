"""Indexes of Supreme Court cases, their citation graph, and the table of overruled decisions."""

import csv
import io
import json
import re
import sqlite3
from collections.abc import Iterator

from reporters_db import STATE_ABBREVIATIONS

from tools_gateway.library.jurisdiction import Importer, UnreadableError
from tools_gateway.library.sources import Source
from tools_gateway.us.courts import SUPREME_COURT
from tools_gateway.us.markup import squeeze
from tools_gateway.us.places import DASHES, Page
from tools_gateway.us.records import Decision, Overruling
from tools_gateway.us.store.writing import put_decision, put_overruling
from tools_gateway.us.words import word_set

_CITE = re.compile(r"(\d+) ?(U\.? ?S\.?|S\. ?Ct\.|L\. ?Ed\.(?: ?2d)?) ?(?:\([^)]*\) ?)?(\d+)")
_REPORTERS = {"US": "U.S.", "SCt": "S. Ct.", "LEd": "L. Ed.", "LEd2d": "L. Ed. 2d"}
_COLUMNS = word_set(
    "caseId dateDecision decisionType usCite sctCite ledCite docket caseName caseid usid parties year indeg outdeg"
) | {"Overruling Decision", "Overruled Decision(s)"}
_ARGUED = ("1", "5", "6", "7")
_FIRST_PAGE_OF_ORDERS = 500
_DATED_ROW = re.compile(r"\d+ U\.S\. \d+\|[^|\n]*\|\d+\|\d+\|\d{4}-")
_OVERRULED = "The Constitution Annotated, table of overruled decisions"


def _has_columns(source: Source, *names: str) -> bool:
    return any(all(name in line for name in names) for line in source.head.split("\n")[:6])


def _rows(source: Source, column: str) -> Iterator[dict[str, str]]:
    """Rows by column name, whatever the separator and however many title lines stand above the header."""
    start = source.text.rfind("\n", 0, source.text.index(column)) + 1
    header = source.text[start : source.text.find("\n", start)]
    reader = csv.reader(
        io.StringIO(source.text[start:]), delimiter=max(",;\t|", key=header.count), skipinitialspace=True
    )
    names = [name.strip() for name in next(reader)]
    wanted = [(name, at) for at, name in enumerate(names) if name in _COLUMNS]
    for row in reader:
        if "".join(row).strip():
            yield {name: row[at].strip() if at < len(row) else "" for name, at in wanted}


def _pages(text: str) -> tuple[Page, ...]:
    return tuple(Page(volume, _REPORTERS[re.sub(r"\W", "", name)], page) for volume, name, page in _CITE.findall(text))


def _supreme(
    key: str, source: str, name: str, cites: tuple[Page, ...], decided: str, shares: bool, docket: str = ""
) -> Decision:
    return Decision(key, source, squeeze(name), "", cites, decided, SUPREME_COURT, "scotus", docket, None, shares)


def _add_scdb(source: Source, db: sqlite3.Connection) -> int:
    cases = {row["caseId"]: row for row in _rows(source, "usCite")}
    for key, row in cases.items():
        american = re.fullmatch(r"(\d\d?)/(\d\d?)/(\d{4})", row["dateDecision"])
        decided = f"{american[3]}-{american[1]:0>2}-{american[2]:0>2}" if american else row["dateDecision"][:10]
        if not re.fullmatch(r"\d{4}-(0\d|1[0-2])-\d\d", decided):
            raise UnreadableError("case-date", key=key, written=repr(row["dateDecision"]))
        cites = _pages(" ; ".join(row.get(column, "") for column in ("usCite", "sctCite", "ledCite")))
        held = db.execute(
            "SELECT count(*) FROM us_cites JOIN us_decisions ON id = decision WHERE key = ?", (f"scdb:{key}",)
        ).fetchone()[0]
        # Releases may come in any order, and a later one has citations that an earlier one still lacks.
        if len(cites) >= held:
            order = row.get("decisionType") not in _ARGUED and bool(cites) and (cites[0].number or 0) > 800
            name, docket = row["caseName"], row.get("docket", "")
            put_decision(db, _supreme(f"scdb:{key}", "The Supreme Court Database", name, cites, decided, order, docket))
    return len(cases)


def _add_fowler(source: Source, db: sqlite3.Connection) -> int:
    count = 0
    for row in _rows(source, "usid"):
        if cites := _pages(row["usid"]):
            links = max(int(row.get(column) or 0) for column in ("indeg", "outdeg"))
            order = (cites[0].number or 0) > _FIRST_PAGE_OF_ORDERS and links < 3
            key, credit = f"fowler:{row['caseid']}", "Fowler and Jeon's index of Supreme Court cases"
            put_decision(db, _supreme(key, credit, _with_states_spelled_out(row["parties"]), cites, row["year"], order))
            count += 1
    return count


def _with_states_spelled_out(name: str) -> str:
    """The index shortens a State even where it is the whole party: `Tex. v. Johnson`."""

    return " v. ".join(STATE_ABBREVIATIONS.get(party, party) for party in name.split(" v. "))


def _add_dates(source: Source, db: sqlite3.Connection) -> int:
    rows = [line.split("|") for line in source.text.split("\n") if _DATED_ROW.match(line)]
    for cite, name, _, _, decided in (row[:5] for row in rows):
        credit = "Dates of early Supreme Court decisions"
        put_decision(db, _supreme(f"dates:{cite}:{name}", credit, name, _pages(cite), decided.strip(), False))
    return len(rows)


def _is_graph(source: Source) -> bool:
    return "cites" in source.filename and bool(re.match(r"(?:\d+ \d+\n){5}", source.head))


def _add_graph(source: Source, db: sqlite3.Connection) -> int:
    pairs = re.findall(r"^(\d+) (\d+)$", source.text, re.M)
    rows = sorted((f"fowler:{cited}", f"fowler:{citing}") for citing, cited in pairs)
    db.executemany("INSERT OR IGNORE INTO us_citing VALUES (?, ?)", rows)
    return 0


def _add_overruled(source: Source, db: sqlite3.Connection) -> int:
    count = 0
    for row in _rows(source, "Overruling Decision"):
        by = _tidy(row["Overruling Decision"])
        entries = [_tidy(entry) for entry in re.split(r";(?![^()]*\))", row["Overruled Decision(s)"])]
        count += _put_overrulings(db, entries, by)
    return count


def _add_overruled_pairs(source: Source, db: sqlite3.Connection) -> int:
    """The same table with a line of JSON for each overruled decision."""

    def written(pair: dict[str, object], which: str) -> str:
        name, cite, year = (pair[f"{which}_{field}"] for field in ("name", "canonical", "year"))
        if not cite and pair.get(f"{which}_docket"):
            return f"{name}, No. {pair[f'{which}_docket']} (U.S. {pair[f'{which}_docket_date']})"
        return f"{name}, {cite} ({year})" if cite else f"{name} ({year})"

    pairs = (json.loads(line) for line in source.text.split("\n") if line.strip())
    return sum(
        _put_overrulings(db, [written(pair, "old") + " (in part)" * pair["in_part"]], written(pair, "new"))
        for pair in pairs
    )


def _put_overrulings(db: sqlite3.Connection, entries: list[str], by: str) -> int:
    count = 0
    for entry in (*entries, by):
        if not (cite := _CITE.search(entry)):
            continue
        page, name = _pages(cite[0])[0], entry[: cite.start()].strip(" ,")
        year = _year(entry[cite.end() :])
        put_decision(db, _supreme(f"conan:{page}:{name}", _OVERRULED, name, (page,), str(year or ""), True))
        if entry is not by:
            put_overruling(db, Overruling(page, name, year, by, _year(by), "in part" in entry))
            count += 1
    return count


def _tidy(entry: str) -> str:
    return squeeze(re.sub(r",(?=\S)", ", ", entry.translate(DASHES)))


def _year(text: str) -> int | None:
    match = re.search(r"(\d{4})\)", text)
    return int(match[1]) if match else None


IMPORTERS = (
    Importer("Supreme Court Database (CSV)", lambda s: _has_columns(s, "caseId", "usCite", "caseName"), _add_scdb),
    Importer("Fowler and Jeon's case index (CSV)", lambda s: _has_columns(s, "caseid", "usid", "parties"), _add_fowler),
    Importer("Dates of Supreme Court decisions", lambda s: bool(_DATED_ROW.match(s.head)), _add_dates),
    Importer("Supreme Court citation graph", _is_graph, _add_graph),
    Importer(
        "Table of overruled decisions (CSV)",
        lambda s: _has_columns(s, "Overruling Decision", "Overruled Decision(s)"),
        _add_overruled,
    ),
    Importer(
        "Table of overruled decisions (JSON lines)",
        lambda s: s.head.startswith("{") and _has_columns(s, '"old_canonical"', '"new_name"', '"in_part"'),
        _add_overruled_pairs,
    ),
)
