"""Assessment statutes, and their history, editions and popular names."""

import datetime
import re
import sqlite3

from pydantic import Field

from moot_base.messages import message
from tools_gateway.registry import ToolError
from tools_gateway.us.history import Amendment, Enactment, LastChange, amendments, enactments, last_change
from tools_gateway.us.law import Law, attempt
from tools_gateway.us.places import Place
from tools_gateway.us.popular_names import everyday_names, exactly_named, partly_named
from tools_gateway.us.reading.extraction import extract
from tools_gateway.us.records import PopularName
from tools_gateway.us.results import Answer, Found, LawResults
from tools_gateway.us.services import govinfo
from tools_gateway.us.services.catalogue import GOVINFO
from tools_gateway.us.shape import Shape
from tools_gateway.us.store import provisions
from tools_gateway.us.store.queries import phrase, terms, widening
from tools_gateway.us.tools.shapes import Arguments, AtPlace, Limit, Title, Words, present
from tools_gateway.us.tools.texts import text_at
from tools_gateway.us.words import excerpt


class LawQuery(Arguments):
    query: Words = Field(description="A citation, a popular name or keywords")
    title: Title | None = None
    limit: Limit = 8


def all_names(db: sqlite3.Connection) -> list[PopularName]:
    return [*everyday_names(), *provisions.popular_names(db)]


async def search_law(query: LawQuery, law: Law) -> LawResults:
    cited = [each.target for each in extract(query.query) if isinstance(each.target, Place)]
    names = [] if cited else await law.read(all_names)
    named = exactly_named(query.query, names)
    if not named and re.search(r"\w.* Act\b", query.query):
        named = partly_named(query.query, names)
    answer = LawResults(matched_by="citation" if cited else "popular name" if named else "keywords", results=[])
    wanted = dict.fromkeys(cited, "") | {name.place: name.name for name in reversed(named)}
    for place in list(dict.fromkeys([*cited, *(name.place for name in named)]))[: query.limit]:
        try:
            text = await text_at(law, place, None)
        except ToolError as error:
            if cited and len(wanted) == 1:
                raise
            answer.gaps.append(error.message)
            answer.results += [Found(citation=str(place), heading=wanted[place])] if named else []
            continue
        described = text.model_dump(include={"citation", "heading", "status", "edition", "url"})
        answer.results.append(Found(excerpt=excerpt(text.text, 1200), **described))
    if named and all(name.amending for name in named):
        answer.notes.append(message("amending-act"))
    if not wanted:
        await _by_keywords(query, law, answer)
    return answer


async def _by_keywords(query: LawQuery, law: Law, answer: LawResults) -> None:
    queries = widening(query.query)
    if not queries:
        raise ToolError("query-empty")
    words = terms(query.query)
    if len(words) > 3 and len(queries) > 2:
        # The sections that have every word of a question are the longest, not the nearest.
        del queries[1]
    queries = [f"heading: {phrase(' '.join(words))}", f"heading: ({' AND '.join(map(phrase, words))})", *queries]
    for provision, passage in await law.read(
        provisions.search, queries, ("usc", "rule", "constitution"), query.title, query.limit
    ):
        answer.results.append(
            Found(
                citation=str(provision.place),
                heading=provision.heading,
                excerpt=excerpt(passage, 400),
                edition=provision.edition.label,
            )
        )
    held = sorted(
        {title for title, edition in await law.read(provisions.editions_of, "usc") if edition.complete}, key=int
    )
    if query.title in held or len(held) > 50:
        return
    # The library holds only some titles, so its best hits are not the Code's.
    within = f" usctitlenum:{query.title}" if query.title else ""
    searched = govinfo.search(law.web, f"collection:USCODE{within} {govinfo.keywords(query.query)}", query.limit)
    found = await attempt(searched, answer.gaps)
    known = {result.citation.lower() for result in answer.results}
    remote = [
        Found(
            citation=str(hit.place),
            heading=hit.title,
            edition=message("edition-govinfo-year", year=hit.edition),
            url=hit.url,
        )
        for hit in (found[0] if found else ())
        if hit.place and str(hit.place).lower() not in known
    ]
    answer.results = [*answer.results[: max(query.limit - len(remote), (query.limit + 1) // 2)], *remote][: query.limit]
    if not found:
        answer.notes.append(message("only-library" if held else "only-library.no-titles", titles=", ".join(held)))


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
    note = "From a built-in list and the library's titles. `moot law fetch us-popular-names` adds the official table."
    return Names(count=len(found), names=names, notes=[note])
