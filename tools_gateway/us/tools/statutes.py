"""Assessment statutes, and their history, editions and popular names."""

import datetime
import sqlite3

from pydantic import Field

from moot_base.messages import message
from tools_gateway.us.history import Amendment, Enactment, LastChange, amendments, enactments, last_change
from tools_gateway.us.law import Law, attempt
from tools_gateway.us.popular_names import everyday_names, exactly_named, partly_named
from tools_gateway.us.records import PopularName
from tools_gateway.us.results import Answer
from tools_gateway.us.services import govinfo
from tools_gateway.us.services.catalogue import GOVINFO
from tools_gateway.us.shape import Shape
from tools_gateway.us.store import provisions
from tools_gateway.us.tools.shapes import Arguments, AtPlace, Words, present
from tools_gateway.us.words import excerpt


def all_names(db: sqlite3.Connection) -> list[PopularName]:
    return [*everyday_names(), *provisions.popular_names(db)]


class StatuteHistory(Answer):
    citation: str
    heading: str
    edition: str
    last_change: LastChange | None
    enactments: list[Enactment]
    amendments: list[Amendment]
    laws_citing_it: list[str]
    """Public laws that govinfo lists under the section. The list is known to miss some."""


async def get_statute_history(query: AtPlace, law: Law) -> StatuteHistory:
    place = query.place("usc", "rule")
    held = present(place, await law.provision(place))
    provision, gaps = held.versions[0], held.problems
    laws = None
    if place.code == "usc" and law.web.has_key(GOVINFO):
        search = f'collection:PLAW uscodecitation:"{place.title} U.S.C. {place.section}"'
        laws = await attempt(govinfo.search(law.web, search, 50), gaps)
    return StatuteHistory(
        citation=str(provision.place),
        heading=provision.heading,
        edition=provision.edition.label,
        last_change=last_change(provision),
        enactments=enactments(provision),
        amendments=[Amendment(year=each.year, text=excerpt(each.text, 1500)) for each in amendments(provision)],
        laws_citing_it=[f"{hit.package}: {excerpt(hit.title)}" for hit in (laws[0] if laws else ())],
        gaps=gaps,
        notes=[excerpt(provision.notes, 1500)] if provision.status else [],
    )


class HeldEdition(Shape):
    edition: str
    current_to: datetime.date | None
    complete: bool


class Editions(Answer):
    in_library: list[HeldEdition]
    annual_editions: list[int]
    """Those at govinfo, for the title or section asked about."""


async def list_usc_editions(query: AtPlace, law: Law) -> Editions:
    place = query.place("usc") if query.citation or query.section else None
    title, gaps = place.title if place else query.title, list[str]()
    held = await law.read(provisions.editions_of, "usc", title)
    if place:
        years = [hit.edition for hit in await attempt(govinfo.editions(law.web, place), gaps) or ()]
    else:
        years = await attempt(govinfo.title_editions(law.web, title or "1"), gaps) or []
    return Editions(
        in_library=[HeldEdition(edition=each.label, current_to=each.as_of, complete=each.complete) for _, each in held],
        annual_editions=years,
        gaps=gaps,
        notes=[message("annual-edition")],
    )


class NameQuery(Arguments):
    query: Words | None = Field(None, description="Words or initials of the name")
    limit: int = Field(50, ge=1, le=500)


class Name(Shape):
    name: str
    citation: str
    amending_act: bool


class Names(Answer):
    count: int
    names: list[Name]


async def list_popular_names(query: NameQuery, law: Law) -> Names:
    known = await law.read(all_names)
    found = list(dict.fromkeys([*exactly_named(query.query or "", known), *partly_named(query.query or "", known)]))
    names = [
        Name(name=each.name, citation=str(each.place), amending_act=each.amending) for each in found[: query.limit]
    ]
    note = message("built-in-names")
    return Names(count=len(found), names=names, notes=[note])
