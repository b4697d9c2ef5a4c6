"""Statutes as documents: Markdown in two dialects, Word files and plain text."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

import yaml

from tools_gateway.documents.word import is_word, read_word
from tools_gateway.library.jurisdiction import UnreadableError
from tools_gateway.library.sources import Source
from tools_gateway.prc.importing.instrument import Instrument, read_status
from tools_gateway.prc.importing.lines import Line, plain_lines
from tools_gateway.prc.importing.parsing import find_title, parse, parse_all
from tools_gateway.prc.importing.structure import HEAD
from tools_gateway.prc.numerals import DATE, narrow, to_date
from tools_gateway.prc.titles import DOC_NUMBER, Kind, looks_like_a_title

CHINESE = re.compile("[一-鿿]")
END_OF_HEADER = re.compile(r"^\s*<!--\s*INFO END\s*-->\s*$", re.M)
_FRONT_MATTER = re.compile(r"^[ \t]*---[ \t]*\n(?=\s*\w+:)(.*?)\n[ \t]*---[ \t]*$", re.M | re.S)
_FLK_FILE = re.compile(r"(.+)_(\d{8})?(?:_([0-9a-f]{32}))?")
_DATED_FILE = re.compile(r"[(（](\d{4}-\d\d-\d\d)[)）]")


def has_front_matter(source: Source) -> bool:
    marks = (r"^[ \t]*---[ \t]*$", r"^[ \t]*title:.*[一-鿿]", r"^[ \t]*(?:status|(?:\w+_)?date):")
    return all(re.search(mark, source.head, re.M) for mark in marks)


def read_catalogued(source: Source) -> Iterator[Instrument]:
    """lawtext/laws: the national database's own fields as YAML, then the text."""
    text = narrow(source.text)
    front = _FRONT_MATTER.search(text)
    if not front:
        raise UnreadableError("front-matter-unclosed")
    fields = _yaml(front[1])
    categories = [*fields.get("categories", []), *PurePosixPath(source.name).parts[-2:-1]]
    dates = {}
    for name in ("publication_date", "date", "effective_date", "abolish_date"):
        dates[name] = to_date(str(fields.get(name, "")))
        if fields.get(name) and not dates[name]:
            raise UnreadableError("front-matter-date", name=name, written=repr(fields[name]))
    instrument = Instrument(
        title=" ".join(str(fields["title"]).split()),
        kind=next((Kind(name) for name in categories if name in tuple(Kind)), None),
        issuer=str(fields.get("author", "")),
        published=dates["publication_date"] or dates["date"],
        effective=dates["effective_date"],
        abolished=dates["abolish_date"],
        status=read_status(fields.get("status")),
        source_id=fields.get("id"),
        url=next(iter(fields.get("urls", [])), None),
        catalogued=True,
    )
    yield parse(plain_lines(text[front.end() :]), instrument)


def _yaml(text: str) -> dict[str, Any]:

    try:
        fields = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise UnreadableError("front-matter-invalid", cause=" ".join(str(error).split())) from error
    if not isinstance(fields, dict) or "title" not in fields:
        raise UnreadableError("front-matter-untitled")
    return fields


def is_statute_text(source: Source) -> bool:
    if not CHINESE.search(source.head) or source.head.lstrip().startswith(("{", '["', "<?xml")):
        return False
    return bool(END_OF_HEADER.search(source.head)) or _reads_as_a_statute(source.text)


def is_statute_in_word(source: Source) -> bool:
    return is_word(source.data) and _reads_as_a_statute(read_word(source.data, statute=True).text)


def _reads_as_a_statute(text: str) -> bool:
    lines = plain_lines(narrow(text[:30_000]))
    if any(HEAD.match(line.text) for line in lines):
        return True
    return bool(find_title(lines)) and any(
        DOC_NUMBER.search(line.text) or DATE.search(line.text) for line in lines[:12]
    )


def read_text(source: Source) -> Iterator[Instrument]:
    text = narrow(read_word(source.data, statute=True).text if is_word(source.data) else source.text)
    lines = plain_lines(text)
    instrument = _from_name(source)
    header = END_OF_HEADER.split(text, 1)
    # LawRefBook/Laws marks the title, and gives each book of a code a second one.
    marked = [line.text for line in plain_lines(header[0]) if line.heading] if len(header) > 1 else []
    marked = marked[next((at for at, title in enumerate(marked) if looks_like_a_title(title)), 0) :]
    instrument.excerpt = len(marked) > 1
    instrument.title = marked[0] if marked else _title(lines, instrument)
    return parse_all(lines, instrument)


def _from_name(source: Source) -> Instrument:
    """The national database names its files `title_date_id`; LawRefBook/Laws, `title(date)`."""
    stem = narrow(PurePosixPath(source.filename).stem)
    if match := _FLK_FILE.fullmatch(stem):
        url = match[3] and f"https://flk.npc.gov.cn/detail?id={match[3]}"
        return Instrument(match[1], published=to_date(match[2] or ""), source_id=match[3], url=url)
    dated = _DATED_FILE.search(stem)
    kind = next((kind for kind in (Kind.MINISTERIAL, Kind.LOCAL) if f"/{kind}/" in source.name), None)
    return Instrument(_DATED_FILE.sub("", stem), kind=kind, published=to_date(dated[1]) if dated else None)


def _title(lines: list[Line], named: Instrument) -> str:
    if named.source_id:
        return named.title
    if found := find_title(lines):
        return found[0]
    if looks_like_a_title(named.title):
        return named.title
    raise UnreadableError("articles-untitled")
