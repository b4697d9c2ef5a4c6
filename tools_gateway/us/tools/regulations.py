"""Searching, comparing and browsing regulations, and the Federal Register."""

import datetime
import re
from typing import Any

from pydantic import Field

from moot_base.messages import message
from tools_gateway.registry import ToolError, UnconfirmedError
from tools_gateway.us import dates
from tools_gateway.us.history import Change, differences
from tools_gateway.us.law import Law, attempt
from tools_gateway.us.places import DASHES, Page, Place
from tools_gateway.us.reading.extraction import extract
from tools_gateway.us.records import Provision
from tools_gateway.us.results import Answer, Found
from tools_gateway.us.services import ecfr, federal_register
from tools_gateway.us.services.catalogue import ECFR
from tools_gateway.us.shape import Shape
from tools_gateway.us.store import decisions, provisions
from tools_gateway.us.store.queries import terms, widening
from tools_gateway.us.timeline import text_on
from tools_gateway.us.tools.shapes import (
    Arguments,
    AtPlace,
    Document,
    Limit,
    Offset,
    Title,
    Words,
    document_of,
    needed,
    page_of_text,
    present,
)
from tools_gateway.us.tools.texts import caveats, sections_of
from tools_gateway.us.words import excerpt


class RegulationSearch(Arguments):
    query: Words
    title: Title | None = None
    agency: Words | None = Field(None, description="A slug from list_agencies")
    date: datetime.date | None = None
    limit: Limit = 8


class RegulationResults(Answer):
    results: list[Found]
    federal_register: list[Document]


async def search_regulations(query: RegulationSearch, law: Law) -> RegulationResults:
    queries, gaps = needed(widening(query.query), message("query-empty")), list[str]()
    remote = await attempt(ecfr.search(law.web, query.query, query.limit, query.title, query.agency, query.date), gaps)
    results = [
        Found(
            citation=str(hit.place),
            heading=hit.heading,
            excerpt=excerpt(hit.excerpt, 400),
            url=ecfr.address(hit.place, query.date),
        )
        for hit in (remote[0] if remote else ())
    ]
    if not remote:
        results = [
            Found(
                citation=str(each.place),
                heading=each.heading,
                excerpt=excerpt(passage, 400),
                edition=each.edition.label,
            )
            for each, passage in await law.read(provisions.search, queries, ("cfr",), query.title, query.limit)
        ]
    conditions = {"[term]": query.query, "[type][]": ["RULE", "PRORULE"], "[agencies][]": query.agency}
    conditions |= {"[publication_date][lte]": str(query.date or "")}
    published = await attempt(federal_register.search(law.web, conditions, 5, newest=True), gaps)
    papers = (
        published[0]
        if published
        else await law.read(decisions.register_documents, queries[min(1, len(queries) - 1)], 5)
    )
    notes = [] if remote else [message("library-regulations-only")]
    return RegulationResults(results=results, federal_register=list(map(document_of, papers)), gaps=gaps, notes=notes)


class Comparison(AtPlace):
    part: Words | None = None
    from_date: datetime.date
    to_date: datetime.date | None = Field(None, description="By default, the latest text")


class Differences(Answer):
    citation: str
    from_edition: str
    to_edition: str
    changes: list[Change]
    amended_on: list[datetime.date]


async def compare_cfr_versions(query: Comparison, law: Law) -> Differences:
    place, gaps = query.place("cfr", part=query.part).whole, list[str]()
    days = query.from_date, query.to_date or dates.today()
    if days[0] > days[1]:
        raise ToolError("dates-reversed", first=days[0], last=days[1])
    old, new = [await _sections_on(law, place, day, gaps) for day in (days[0], query.to_date)]
    if not (old or new):
        present(place, await law.provision(place))
    changes = [
        change.model_copy(update={"paragraph": f"§ {section} {change.paragraph}"}) if place.unit == "part" else change
        for section in dict.fromkeys([*new, *old])
        for change in differences(old.get(section), new.get(section))
    ]
    versions = await attempt(ecfr.versions(law.web, place), gaps) or []
    dated = [each.amended for each in versions] or [day for each in new.values() for day in each.changes]
    editions = [
        next((each.edition.label for each in side.values()), f"not in the CFR on {day}")
        for side, day in zip((old, new), days, strict=True)
    ]
    return Differences(
        citation=str(place),
        from_edition=editions[0],
        to_edition=editions[1],
        changes=changes[:200],
        amended_on=sorted({day for day in dated if days[0] < day <= days[1]}),
        gaps=list(dict.fromkeys(gaps)),
        notes=[message("first-changes-only", shown=200, count=len(changes))] if len(changes) > 200 else [],
    )


async def _sections_on(law: Law, place: Place, day: datetime.date | None, gaps: list[str]) -> dict[str, Provision]:
    """Raises rather than compare a text that is not the day's: an empty difference would read as no change."""
    held = await law.provision(place, day, current=True)
    gaps += held.problems
    if not held.versions:
        if held.covering and not held.problems and (held.covering.as_of == day or not day):
            return {}
        present(place, held, day)
    if place.unit == "part":
        missed: list[str] = []
        sections = await sections_of(law, place, day or dates.today(), missed)
        if missed:
            raise ToolError(" ".join(["[UNVERIFIED]", *missed]))
        return {each.place.section: each for each in sections}
    then = text_on(held.versions, day or dates.today())
    if not then.exact and held.covering and held.covering.as_of == day and then.provision.edition.as_of != day:
        return {}
    if not then.exact:
        raise UnconfirmedError("UNVERIFIED", message("text-on-day-not-held", provision=place, day=day), *held.problems)
    gaps += [] if law.web.reaches(ECFR) and not day and not held.problems else caveats(then, day or dates.today())
    return {place.section: then.provision}


class StructureQuery(Arguments):
    title: Title
    part: Words | None = Field(None, description="List this part's sections instead of the title's parts")
    date: datetime.date | None = None


class Node(Shape):
    depth: int
    type: str
    identifier: str
    heading: str


class Structure(Answer):
    edition: str
    nodes: list[Node]


async def get_cfr_structure(query: StructureQuery, law: Law) -> Structure:
    gaps: list[str] = []
    day = await attempt(ecfr.covered_day(law.web, query.title, query.date), gaps)
    tree = await attempt(ecfr.structure(law.web, query.title, day), gaps) if day else None
    if tree:
        root = _find_part(tree, query.part) if query.part else tree
        found = needed(
            root, UnconfirmedError("NOT_FOUND", message("no-such-part", title=query.title, part=query.part, day=day))
        )
        return Structure(edition=f"eCFR as of {day}", nodes=_flattened(found, 0, to_parts=not query.part))
    held = await law.read(provisions.contents, query.title, query.part)
    needed(held, UnconfirmedError("UNVERIFIED", message("not-in-library"), *gaps))
    nodes = [
        Node(
            depth=int(each.place.unit == "section"),
            type=each.place.unit,
            identifier=each.place.section,
            heading=each.heading,
        )
        for each in held
    ]
    return Structure(edition="; ".join(dict.fromkeys(each.edition.label for each in held)), nodes=nodes, gaps=gaps)


def _find_part(node: dict[str, Any], part: str) -> dict[str, Any] | None:
    if node.get("type") == "part":
        return node if node.get("identifier") == part else None
    return next(filter(None, (_find_part(child, part) for child in node.get("children") or ())), None)


def _flattened(node: dict[str, Any], depth: int, to_parts: bool) -> list[Node]:
    heading, kind = node.get("label_description") or "", node.get("type") or ""
    own = Node(depth=depth, type=kind, identifier=node.get("identifier") or "", heading=heading)
    children = () if to_parts and kind == "part" else node.get("children") or ()
    return [own, *(below for child in children for below in _flattened(child, depth + 1, to_parts))]


class AgencyQuery(Arguments):
    query: Words | None = Field(None, description="Words or initials of the name")
    limit: int = Field(50, ge=1, le=500)


class Agency(Shape):
    name: str
    short_name: str | None = None
    slug: str
    parent: str | None = None
    regulations: list[str]


class Agencies(Answer):
    count: int
    agencies: list[Agency]


async def list_agencies(query: AgencyQuery, law: Law) -> Agencies:
    words = terms(query.query or "")
    found = []
    for each in await ecfr.agencies(law.web):
        where = [
            " ".join(f"{level} {number}" for level, number in cited.items()) for cited in each.get("cfr_references", ())
        ]
        agency = Agency.model_validate({**each, "regulations": where})
        if all(re.search(rf"\b{re.escape(word)}", f"{agency.name} {agency.short_name or ''}", re.I) for word in words):
            found.append(agency)
    found.sort(key=lambda agency: [(agency.short_name or "").lower()] != words)
    return Agencies(count=len(found), agencies=found[: query.limit])


class DocumentQuery(Arguments):
    document_number: Words | None = Field(None, description="Such as 2024-02930")
    citation: Words | None = Field(None, description="Such as 89 Fed. Reg. 9741")
    offset: Offset = 0


class DocumentText(Answer):
    document: Document
    text: str
    next_offset: int | None


async def get_federal_register_document(query: DocumentQuery, law: Law) -> DocumentText:
    asked = needed(query.document_number or query.citation, message("document-needed")).translate(DASHES)
    page = next((each.target for each in extract(asked) if each.kind == "fed_reg"), None)
    gaps, notes = list[str](), list[str]()
    if isinstance(page, Page):
        on_page = await law.on_page(page)
        spanning = needed(
            on_page.found, UnconfirmedError("UNVERIFIED", message("no-source-at-hand", wanted=page), *on_page.problems)
        )
        first, *others = sorted(spanning, key=lambda each: each.first != page)
        asked, notes = first.number, [message("also-on-page", number=each.number, title=each.title) for each in others]
    paper = await law.read(decisions.publication, "Fed. Reg.", asked)
    text = paper.text if paper else ""
    if not paper:
        absent = UnconfirmedError("UNVERIFIED", message("no-register-document", number=repr(asked[:40])))
        paper, link = needed(await federal_register.document(law.web, asked), absent)
        text = (await attempt(federal_register.text(law.web, link, paper.number), gaps) if link else None) or ""
    shown, next_offset = page_of_text(text, query.offset)
    return DocumentText(document=document_of(paper, 3000), text=shown, next_offset=next_offset, gaps=gaps, notes=notes)
