"""Statutes as data: JSON Lines or JSON, one article or one instrument to a record, and the national listing."""

import json
import re
import sqlite3
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from tools_gateway.library.jurisdiction import UnreadableError
from tools_gateway.library.sources import Source
from tools_gateway.prc.importing.instrument import Instrument, read_status
from tools_gateway.prc.importing.lines import Line, plain_lines
from tools_gateway.prc.importing.parsing import parse
from tools_gateway.prc.importing.structure import HEAD
from tools_gateway.prc.numerals import NUMBER, ArticleNumber, narrow, to_date, to_int
from tools_gateway.prc.provisions import Provision
from tools_gateway.prc.titles import Kind, kind_of

Record = Mapping[str, Any]

# Each field under the names that `query_statutes`, search-engine exports and public corpora give it.
_NAMES = {
    "law": ("law", "law_name", "title", "name"),
    "article": ("article", "displayNumber", "article_number", "articleNumber"),
    "content": ("content", "text", "body"),
    "doc_no": ("doc_no", "official_doc_no", "docNo"),
    "issuer": ("issuer", "issuingAuthority", "author"),
    "kind": ("kind", "category"),
    "publication_date": ("publication_date", "promulgationDate", "published"),
    "effective_date": ("effective_date", "effectiveDate"),
    "abolish_date": ("abolish_date", "abolishDate", "repeal_date"),
    "url": ("url", "sourceUrl"),
}
_NAMED_ARTICLE = re.compile(rf"(.+?)(第{NUMBER}条(?:之{NUMBER})?)")


def has_fields(source: Source, *patterns: str) -> bool:
    """Whether the source is JSON in which a field name matches each pattern."""
    if not re.search(r'^\s*[\[{]\s*["{]', source.head, re.M) or not re.search(r"[一-鿿]|\\u[4-9]", source.head):
        return False
    return all(re.search(rf'"(?:{pattern})"\s*:', source.text[:200_000]) for pattern in patterns)


def read_records(source: Source) -> Iterator[tuple[int, Record]]:
    """Each object with its line, or its place in a JSON list. A caption above the first is passed over."""
    text = re.sub(r"(?m)^```.*", "", narrow(source.text))
    start = re.search(r"^[ \t]*[\[{]", text, re.M)
    at, line, counted = start.start() if start else 0, 1, 0
    decoder = json.JSONDecoder()
    while gap := re.compile(r"\S").search(text, at):
        line, counted = line + text.count("\n", counted, gap.start()), gap.start()
        try:
            value, at = decoder.raw_decode(text, gap.start())
        except json.JSONDecodeError as error:
            raise UnreadableError("record-not-json", line=error.lineno, cause=error.msg) from error
        for place, record in enumerate(value, 1) if isinstance(value, list) else [(line, value)]:
            if not isinstance(record, dict):
                raise UnreadableError("record-not-object", place=place)
            yield place, record


def is_statute_records(source: Source) -> bool:
    names = "|".join(_NAMES["law"])
    is_lawlike = re.search(r"条|\\u6761|法|\\u6cd5", source.head, re.I)
    return bool(is_lawlike) and has_fields(source, names, "|".join(_NAMES["content"]))


def read_statute_records(source: Source) -> Iterator[Instrument]:
    by_article: dict[tuple[str, date | None, date | None], Instrument] = {}
    for line, record in read_records(source):
        title, label = _field(record, "law").strip("《》"), _field(record, "article")
        if not label and (named := _NAMED_ARTICLE.fullmatch(title)):
            title, label = named.groups()
        if not title or not (_field(record, "content") or record.get("articles")):
            raise UnreadableError("record-needs-law", line=line)
        instrument = _instrument(title, record, line)
        if label:
            instrument.excerpt = True
            instrument = by_article.setdefault((title, instrument.published, instrument.effective), instrument)
            instrument.provisions.append(_provision(record, label, line))
        elif record.get("articles"):
            instrument.provisions = [_provision(row, _field(row, "article"), line) for row in record["articles"]]
            yield instrument
        else:
            yield parse(plain_lines(_field(record, "content")), instrument)
    for instrument in by_article.values():
        numbered = {provision.number: provision for provision in instrument.provisions if provision.number}
        instrument.provisions = [numbered[number] for number in sorted(numbered)]
        yield instrument


def _field(record: Record, name: str) -> str:
    return next((str(record[alias]).strip() for alias in _NAMES[name] if record.get(alias) not in (None, "")), "")


def _instrument(title: str, record: Record, line: int) -> Instrument:
    dates = {}
    for name in ("publication_date", "effective_date", "abolish_date"):
        dates[name] = to_date(written := _field(record, name))
        if written and not dates[name]:
            raise UnreadableError("record-date", line=line, written=repr(written), name=name)
    issuer, kind = _field(record, "issuer"), _field(record, "kind")
    return Instrument(
        title=title,
        kind=Kind(kind) if kind in tuple(Kind) else kind_of(title, issuer),
        issuer=issuer,
        doc_no=_field(record, "doc_no") or None,
        published=dates["publication_date"],
        effective=dates["effective_date"],
        abolished=dates["abolish_date"],
        status=read_status(record.get("status")),
        url=_field(record, "url") or None,
    )


def _provision(record: Record, label: str, line: int) -> Provision:
    head = HEAD.match(f"{label} " if label.startswith("第") else f"第{label.removesuffix('条')}条 ")
    if not head:
        raise UnreadableError("record-article", line=line, label=repr(label))
    number = ArticleNumber(to_int(head[1]), to_int(head[2] or "0"))
    lines: list[Line] = plain_lines(_field(record, "content"))
    text = "\n".join(line.text for line in lines).removeprefix(f"{number} ")
    path = record.get("path") or ""
    written = label if label.startswith("第") else str(number)
    return Provision(written, number, " / ".join(path) if isinstance(path, list) else str(path), text)


def is_listing(source: Source) -> bool:
    return has_fields(source, "bbbs", "gbrq")


def add_listing(source: Source, db: sqlite3.Connection) -> int:
    """The national database's list gives dates and a status to its Word files, which carry neither."""
    for _, record in read_records(source):
        for row in record.get("data") or record.get("rows") or [record]:
            effective = to_date(row.get("sxrq") or "")
            db.execute(
                "INSERT OR REPLACE INTO prc_listing VALUES (?, ?, ?, ?)",
                (row["bbbs"], row.get("gbrq"), effective and effective.isoformat(), read_status(row.get("sxx"))),
            )
    return 0
