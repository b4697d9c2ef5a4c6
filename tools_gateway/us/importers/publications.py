"""Issues of the Federal Register, public laws, the Constitution and the table of popular names."""

import re
import sqlite3
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from moot_base.messages import message
from tools_gateway.library.jurisdiction import Importer, UnreadableError
from tools_gateway.library.sources import Source
from tools_gateway.us.dates import dates_in
from tools_gateway.us.importers.uslm import LEVELS
from tools_gateway.us.markup import html_text, lines_of, parse_xml, words_of
from tools_gateway.us.places import DASHES, Page, Place
from tools_gateway.us.records import Edition, PopularName, Provision, Publication
from tools_gateway.us.store.writing import open_edition, put_names, put_provisions, put_publication

_TYPES = {"RULE": "Rule", "PRORULE": "Proposed Rule", "NOTICE": "Notice", "PRESDOCU": "Presidential Document"}
_REGISTER_BLOCKS = frozenset(
    {"P", "FP", "HD", "ROW", "AMDPAR", "SECTNO", "SUBJECT", "AGENCY", "SUBAGY", "CFR", "FRDOC"}
)


def _add_register(source: Source, db: sqlite3.Connection) -> int:
    issue = parse_xml(source.text)
    volume, published = words_of(issue.find("VOL")), dates_in(words_of(issue.find("DATE")))
    if not (volume and published):
        raise UnreadableError("register-undated")
    page = count = 0
    for element in issue.iter():
        if element.tag == "PRTPAGE" and element.get("P", "").isdecimal():
            page = int(element.get("P", ""))
        if element.tag not in _TYPES:
            continue
        marks = [int(mark.get("P", "")) for mark in element.iter("PRTPAGE") if mark.get("P", "").isdecimal()]
        first = marks[0] if marks and (not page or _opens_a_page(element)) else page
        number = re.search(r"Doc\.? (\S+)", words_of(element.find(".//FRDOC")).translate(DASHES))
        document = Publication(
            number[1] if number else f"{volume}-{first}-{count}",
            Page(volume, "Fed. Reg.", str(first)),
            max([first, *marks]),
            words_of(element.find(".//SUBJECT")) or words_of(element.find(".//HD")),
            _TYPES[element.tag],
            words_of(element.find(".//SUBAGY")) or words_of(element.find(".//AGENCY")),
            str(published[0]),
            abstract=words_of(element.find(".//SUM"), without=("HD",)),
            text=lines_of(element, _REGISTER_BLOCKS),
        )
        put_publication(db, document)
        count += 1
    return count


def _opens_a_page(document: Element) -> bool:
    """Whether the first page mark comes before the document's own words."""
    tags = (element.tag for element in document.iter() if element.tag in ("PRTPAGE", "AGENCY", "SUBJECT", "HD"))
    return next(tags, None) == "PRTPAGE"


def _add_public_law(source: Source, db: sqlite3.Connection) -> int:
    law = parse_xml(source.text)
    pages = [
        re.search(r"(\d+) STAT\. (\d+)", words_of(page), re.I) for page in (*law.iter("citableAs"), *law.iter("page"))
    ]
    printed = [page for page in pages if page]
    congress, number = words_of(law.find("meta/congress")), words_of(law.find("meta/docNumber"))
    if not (printed and congress and number) or words_of(law.find("meta/publicPrivate")) == "private":
        raise UnreadableError("public-law-unnumbered")
    approved = dates_in(words_of(law.find(".//longTitle/sidenote"))) or dates_in(words_of(law.find(".//action")))
    for label in law.iter("num"):
        label.tail = " " + (label.tail or "")
    publication = Publication(
        f"{congress}-{number}",
        Page(printed[0][1], "Stat.", printed[0][2]),
        max(int(page[2]) for page in printed),
        words_of(law.find("meta/title")).partition(": ")[2] or words_of(law.find(".//officialTitle")),
        "Public Law",
        published=str(approved[0]) if approved else words_of(law.find("meta/approvedDate")),
        text=lines_of(
            law, {"p", "title", "division", "referenceItem", *LEVELS}, ("meta", "preface", "page", "sidenote")
        ),
    )
    put_publication(db, publication)
    return 1


def _add_constitution(source: Source, db: sqlite3.Connection) -> int:
    found: dict[str, list[Provision]] = {"pmbl": [], "art": [], "amend": []}
    for element in parse_xml(source.text).iter():
        if match := re.fullmatch(r"(?:(article|amendment)-([IVXL]+)|preamble)", element.get("id", "")):
            title = {"article": "art", "amendment": "amend"}.get(match[1], "pmbl")
            heading = f"{match[1].title()} {match[2]}" if match[1] else "Preamble"
            remarks = " ".join(words_of(note) for note in element.iter("note") if note.get("type") == "footnote")
            repeal = re.search(r"See amendment ([IVXL]+), repealing this amendment", remarks)
            provision = Provision(
                Place("constitution", title, match[2] or ""),
                f"Repealed by Amendment {repeal[1]}" if repeal else heading,
                "\n".join(_constitutional_lines(element)),
                status="repealed" if repeal else "",
                context="Constitution of the United States",
            )
            found[title].append(provision)
    count = 0
    for title, provisions in found.items():
        whole = len(provisions) >= {"pmbl": 1, "art": 7, "amend": 27}[title]
        row = open_edition(db, "constitution", title, Edition(message("us-constitution"), complete=whole))
        count += put_provisions(db, row, "", provisions)
    return count


def _constitutional_lines(element: Element) -> Iterator[str]:
    below = [child for child in element if child.tag in ("section", "clause")]
    number = element.find("num")
    value = number.get("value", "") if number is not None else ""
    mark = {"section": f"Section {value}. ", "clause": f"[{value}] "}.get(element.tag, "")
    if line := (mark + words_of(element, without=("num", "note", "section", "clause"))).strip():
        yield line
    for child in below:
        yield from _constitutional_lines(child)


def _add_popular_names(source: Source, db: sqlite3.Connection) -> int:
    names = []
    for entry in re.split(r"<div[^<>]*popular-name-table-entry", source.text)[1:]:
        name = re.search(r"<p[^<>]*class=['\"]popular-name['\"][^<>]*>(.*?)</p>", entry, re.S)
        where = re.search(r"usckey=['\"]0*(\d+):([\w–-]+)", entry)
        if name and where:
            names.append(PopularName(html_text(name[1]), Place("usc", where[1], where[2].translate(DASHES))))
    return put_names(db, names)


IMPORTERS = (
    Importer("Federal Register (XML)", lambda source: "<FEDREG" in source.head, _add_register),
    Importer("Public law (USLM XML)", lambda source: "<pLaw" in source.head, _add_public_law),
    Importer(
        "U.S. Constitution (XML)",
        lambda source: "<dc:title>Constitution of the United States" in source.head,
        _add_constitution,
    ),
    Importer(
        "Popular names of U.S. acts (HTML)",
        lambda source: "<html" in source.head.lower() and "popular-name-table-entry" in source.text,
        _add_popular_names,
    ),
)
