"""The Code of Federal Regulations: eCFR XML, in bulk or from its API, and the annual edition."""

import re
import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from xml.etree.ElementTree import Element

from moot_base.messages import message
from tools_gateway.library.jurisdiction import Importer, UnreadableError
from tools_gateway.library.sources import Source
from tools_gateway.us.dates import dates_in, iso_date
from tools_gateway.us.importers.headings import status_of
from tools_gateway.us.markup import lines_of, words_of, xml_events
from tools_gateway.us.places import DASHES, Place
from tools_gateway.us.reading.codes import split_range
from tools_gateway.us.records import Edition, Provision
from tools_gateway.us.store.writing import open_edition, put_provisions

_ROOT = re.compile(r"<(DLPSTEXTCLASS|ECFR|CFRDOC|DIV[15])[ >]")
_TITLE = re.compile(r'<IDNO TYPE="title">\s*(\d+)|<DIV1 N="(\d+)"|<TITLENUM>Title (\d+)|/title-(\d+)')
_BLOCKS = frozenset({"P", "FP", "HD", "HD1", "HD2", "HD3", "ROW", "TR", "FP-1", "FP-2"})
_NOT_TEXT = frozenset({"HEAD", "SECTNO", "SUBJECT", "RESERVED", "CITA", "EDNOTE", "EFFDNOT", "EFFDNOTP", "SECAUTH"})


def read_regulations(xml: str, title: str) -> Iterator[tuple[str, Provision]]:
    """Each section, then its part, with the number of that part."""
    above: list[Element] = []
    for event, element in xml_events(xml):
        if event == "start":
            above.append(element)
            continue
        above.pop()
        if any(each.tag in _NOT_TEXT or each.tag in ("REVTXT", "EXTRACT") for each in above):
            continue
        part = next((each for each in (element, *above[::-1]) if each.tag in ("DIV5", "PART")), None)
        if element.tag in ("DIV8", "SECTION") and element.get("TYPE", "SECTION") == "SECTION":
            section = _section(element, title, _part_heading(part)[1] if part is not None else "")
            # A section with no credit of its own is unchanged since the source of its subpart or part.
            sources = (words_of(each.find("SOURCE")).partition(":")[2].strip() for each in reversed(above))
            section = replace(section, credit=section.credit or next(filter(None, sources), ""))
            if section.place.section:
                yield _part_heading(part)[0] if part is not None else section.place.part, section
            element.clear()
        elif element is part and (number := _part_heading(element)[0]):
            first, last = split_range(number, True, "cfr")
            notes = [words_of(next(element.iter(tag), None)).partition(":")[2].strip() for tag in ("AUTH", "SOURCE")]
            heading = _part_heading(element)[1]
            place = Place("cfr", title, first, unit="part")
            yield number, Provision(place, heading, notes[0], notes[1], status=status_of(heading), last=last)
            element.clear()


def _part_heading(part: Element) -> tuple[str, str]:
    heading = next((words_of(child) for child in part if child.tag in ("HEAD", "HD", "RESERVED")), "")
    match = re.match(r"PARTS? (\d+[a-z]?(?:-\d+)?)[— -]*(.*)", heading.translate(DASHES), re.I)
    return (match[1], match[2]) if match else (part.get("N", ""), heading)


def _section(element: Element, title: str, context: str) -> Provision:
    named = " ".join(words_of(child) for child in element if child.tag in ("HEAD", "SECTNO", "SUBJECT", "RESERVED"))
    match = re.match(r"(?:§+|Sec(?:tion|\.))? ?(\d\S*?)\.?(?: (.*))?$", named.translate(DASHES))
    first, last = split_range(match[1] if match else "", True, "cfr")
    heading = (match[2] or "") if match else named
    notes = [f"# Note\n{words_of(child)}" for child in element if child.tag in ("EDNOTE", "EFFDNOT", "EFFDNOTP")]
    text, credit = lines_of(element, _BLOCKS, _NOT_TEXT), words_of(element.find("CITA"))
    return Provision(
        Place("cfr", title, first), heading, text, credit, "\n".join(notes), status_of(heading), context, last
    )


def _add(source: Source, db: sqlite3.Connection) -> int:
    named = _TITLE.search(source.head) or re.search(r"title-?(\d+)", source.filename)
    if not named:
        raise UnreadableError("cfr-title-unknown")
    title = next(group for group in named.groups() if group)
    amended = re.search(r"<AMDDATE>([^<]+)", source.head)
    as_of = iso_date(source.filename) or next(iter(dates_in(amended[1] if amended else "")), None)
    annual = "<CFRDOC" in source.head
    label = message(f"edition.{'cfr' if annual else 'ecfr'}{'' if as_of else '-undated'}", title=title, day=as_of)
    edition = Edition(label, as_of, complete=not annual and "<DIV1 " in source.text[:20000])
    row = open_edition(db, "cfr", title, edition)
    parts: dict[str, list[Provision]] = {}
    for part, group in groupby(read_regulations(source.text, title), key=lambda pair: pair[0]):
        parts.setdefault(part, []).extend(replace(provision, edition=edition) for _, provision in group)
    return sum(put_provisions(db, row, part, provisions) for part, provisions in parts.items())


IMPORTER = Importer("Code of Federal Regulations (XML)", lambda source: bool(_ROOT.search(source.head[:600])), _add)
