"""The U.S. Code and its rules in USLM XML, as the Office of the Law Revision Counsel publishes them."""

import re
import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from moot_base.messages import message
from tools_gateway.library.jurisdiction import Importer, UnreadableError
from tools_gateway.library.sources import Source
from tools_gateway.us.dates import iso_date
from tools_gateway.us.importers.headings import code_edition, renumbered_on, rule_set_of, spread, status_of
from tools_gateway.us.markup import lines_of, words_of, xml_events
from tools_gateway.us.places import RULE_SETS, Place
from tools_gateway.us.records import Provision
from tools_gateway.us.store.writing import open_edition, put_provisions
from tools_gateway.us.words import word_set

LEVELS = word_set(
    "section subsection subdivision paragraph subparagraph clause subclause item "
    "subitem subsubitem level continuation tr"
)
_ABOVE = ("title", "subtitle", "part", "subpart", "chapter", "subchapter", "division", "article")
_NOT_TEXT = ("sourceCredit", "notes", "note")


def _add(source: Source, db: sqlite3.Connection) -> int:
    number = re.search(r"<docNumber>\s*0*(\d+[aA]?)\s*<", source.head)
    if not number:
        raise UnreadableError("uslm-untitled")
    title = number[1].lower()
    release = re.search(r"<docPublicationName>[^<]*@(\d+-\d+\w*)", source.head)
    made = re.search(r"<(?:processedDate|dcterms:created)>([^<]+)", source.head)
    enacting = re.search(r"This title was enacted by.*?</note>", source.text[:20000], re.S)
    edition = code_edition(title, release[1] if release else None, iso_date(made[1] if made else None))
    found = list(_provisions(source.text, title))
    count = 0
    for code, name in dict.fromkeys((provision.place.code, provision.place.title) for provision in found):
        own = [provision for provision in found if (provision.place.code, provision.place.title) == (code, name)]
        label = (
            message("edition.within", name=RULE_SETS[name], edition=edition.label) if code == "rule" else edition.label
        )
        whole = code == "rule" or (not title.endswith("a") and _has_what_it_lists(source.text, own))
        since = renumbered_on(enacting[0]) if enacting and code == "usc" else None
        row = open_edition(db, code, name, replace(edition, label=label, complete=whole, since=since))
        count += put_provisions(db, row, "", own)
    return count


def _has_what_it_lists(text: str, provisions: list[Provision]) -> bool:
    """An excerpt is well-formed too. It gives itself away by lacking chapters that its table of contents names."""
    table = re.search(r"<toc\b.*?</toc>", text, re.S)
    listed = set(re.findall(r'href="/us/usc/t\w+(?:/\w+)*/ch(\w+)"', table[0] if table else ""))
    return listed <= {provision.place.section for provision in provisions if provision.place.unit == "chapter"}


def _provisions(text: str, title: str) -> Iterator[Provision]:
    above: list[Element] = []
    for event, element in xml_events(text):
        if event == "start":
            above.append(element)
            continue
        above.pop()
        if element.tag not in ("section", "courtRule", "chapter") or any(e.tag in _NOT_TEXT for e in above):
            continue
        number = element.find("num")
        identifier = element.get("identifier", "")
        if number is None or not identifier.startswith("/us/usc/"):
            continue
        heading = words_of(element.find("heading")).rstrip("]")
        if element.tag == "chapter":
            yield Provision(Place("usc", title, number.get("value", ""), unit="chapter"), heading)
            continue
        place = _place(element, above, title)
        if place:
            written = re.sub(r"^\[?(?:§+|Rules?|Sec\.)", "", words_of(number), flags=re.I)
            yield from spread(written, _provision(element, place, heading, above))
        element.clear()


def _place(element: Element, above: list[Element], title: str) -> Place | None:
    if element.tag == "section":
        return Place("usc", title, "")
    headings = [words_of(each.find("heading")) for each in above]
    if any("SUPPLEMENTAL" in heading.upper() for heading in headings):
        return None
    name = next(filter(None, map(rule_set_of, reversed(headings))), None)
    return Place("rule", name, "") if name else None


def _provision(element: Element, place: Place, heading: str, above: list[Element]) -> Provision:
    notes = []
    for note in element.iter("note"):
        if note.get("type") != "footnote":
            notes += [f"# {words_of(note.find('heading'))}", lines_of(note, {"p", *LEVELS}, without=("heading",))]
    body = Element("body")
    body.extend(child for child in element if child.tag not in ("num", "heading"))
    for level in body.iter("num"):
        level.tail = " " + (level.tail or "")
    # A paragraph's own first `p` belongs on the line of its number.
    for content in body.iter("content"):
        if len(content) and content[0].tag == "p" and not (content.text or "").strip():
            content[0].tag = "span"
    status = element.get("status", "")
    return Provision(
        place,
        heading,
        lines_of(body, {"p", *LEVELS}, without=_NOT_TEXT),
        words_of(element.find("sourceCredit")),
        "\n".join(filter(None, notes)),
        status_of(heading) or status_of(status.title()),
        " / ".join(words_of(each.find("heading")) for each in above if each.tag in _ABOVE),
    )


IMPORTER = Importer("U.S. Code (USLM XML)", lambda source: "<uscDoc" in source.head, _add)
