"""`search_law`: the sections that a citation, a popular name or a question leads to."""

import asyncio
import re
import sqlite3

from pydantic import Field

from moot_base.messages import message
from moot_base.text.tokens import words
from tools_gateway.registry import ToolError
from tools_gateway.us.jurisdiction import collection_of
from tools_gateway.us.law import Law, attempt
from tools_gateway.us.outline import outline
from tools_gateway.us.places import Place
from tools_gateway.us.popular_names import exactly_named, partly_named
from tools_gateway.us.reading.extraction import extract
from tools_gateway.us.records import Provision
from tools_gateway.us.results import Elsewhere, Found, LawResults
from tools_gateway.us.services import govinfo
from tools_gateway.us.store import provisions
from tools_gateway.us.store.queries import terms, widening
from tools_gateway.us.tools.shapes import Arguments, Limit, Title, Words
from tools_gateway.us.tools.statutes import all_names
from tools_gateway.us.tools.texts import text_at
from tools_gateway.us.words import excerpt

_LONGEST_NAME, _MOST_FETCHED = 8, 3
_REASONS: dict[str, Elsewhere] = {"state": "state", "foreign": "foreign", "none": "none"}


class LawQuery(Arguments):
    query: Words = Field(description="A citation, a popular name, keywords or a question")
    title: Title | None = None
    limit: Limit = 8


async def search_law(query: LawQuery, law: Law) -> LawResults:
    references = extract(query.query)
    cited = [each.target for each in references if isinstance(each.target, Place)]
    if not cited and any(each.kind == "case" and 2 * (each.end - each.start) > len(query.query) for each in references):
        return LawResults(matched_by="citation", results=[], notes=[message("citation-of-a-case")])
    names = [] if cited or len(terms(query.query)) > _LONGEST_NAME else await law.read(all_names)
    named = exactly_named(query.query, names)
    if not named and re.search(r"\w.* Act\b", query.query):
        named = partly_named(query.query, names)
    answer = LawResults(matched_by="citation" if cited else "popular name" if named else "keywords", results=[])
    wanted = dict.fromkeys(cited, "") | {name.place: name.name for name in reversed(named)}
    for place in list(dict.fromkeys([*cited, *(name.place for name in named)]))[: query.limit]:
        try:
            answer.results.append(await _read(law, place))
        except ToolError as error:
            if cited and len(wanted) == 1:
                raise
            answer.gaps.append(error.message)
            answer.results += [Found(citation=str(place), heading=wanted[place])] if named else []
    if named and all(name.amending for name in named):
        answer.notes.append(message("amending-act"))
    if not wanted:
        if not terms(query.query):
            raise ToolError("query-empty")
        await (_by_phrases if re.fullmatch(r'\s*(["“][^"“”]+["”]\s*)+', query.query) else _ranked)(query, law, answer)
        await _from_govinfo(query, law, answer)
    return answer


async def _read(law: Law, place: Place, score: float | None = None) -> Found:
    text = await text_at(law, place, None)
    described = {name: getattr(text, name) for name in ("citation", "heading", "status", "edition", "url")}
    return Found(excerpt=excerpt(text.text, 1200), score=score, **described)


def _found(place: Place, provision: Provision, passage: str, score: float | None = None) -> Found:
    edition = provision.edition.label
    return Found(citation=str(place), heading=provision.heading, excerpt=passage, edition=edition, score=score)


async def _by_phrases(query: LawQuery, law: Law, answer: LawResults) -> None:
    queries = [*(f"heading: ({each})" for each in widening(query.query)), *widening(query.query)]
    hits = await law.read(provisions.search, queries, ("usc", "rule", "constitution"), query.title, query.limit)
    answer.results = [_found(provision.place, provision, excerpt(passage, 400)) for provision, passage in hits]


async def _ranked(query: LawQuery, law: Law, answer: LawResults) -> None:
    ranking = await asyncio.to_thread(lambda: law.searches.federal.find(query.query, query.title))
    reason, _, title = (ranking.elsewhere or "").partition(" ")
    if title:
        answer.elsewhere, answer.collection = "not_held", f"usc-{title}"
    elif reason:
        answer.elsewhere = _REASONS[reason]
    if not ranking.by_meaning:
        answer.notes.append(message("keywords-only"))
    for rank, (place, score) in enumerate(ranking.places[: query.limit]):
        found = await law.read(_held, place, query.query, round(score, 2))
        if not found and rank < _MOST_FETCHED and law.reaches_the_code and not answer.elsewhere:
            try:
                found = await _read(law, place, round(score, 2))
            except ToolError as error:
                answer.gaps.append(error.message)
        if not (found or rank or answer.elsewhere):
            answer.elsewhere, answer.collection = "not_held", collection_of(place)
        answer.results += [found] if found else []


def _held(db: sqlite3.Connection, place: Place, question: str, score: float) -> Found | None:
    provision = next(iter(provisions.held_at(db, place.whole).versions), None)
    if provision is None or provision.status:
        return None
    tree = outline(provision.text, place.code) if place.path else None
    if tree and tree.depth_of(place.path) == len(place.path):
        return _found(place, provision, excerpt(tree.text_of(place.path), 400), score)
    asked = set(words(" ".join(terms(question))))
    lines = provision.text.split("\n")[:60]
    nearest = max(range(len(lines)), key=lambda at: len(asked.intersection(words(lines[at][:400]))))
    return _found(place.whole, provision, excerpt(" ".join(lines[nearest:]), 400), score)


async def _from_govinfo(query: LawQuery, law: Law, answer: LawResults) -> None:
    """The library holds only some titles, so its best hits are not the Code's."""
    editions = await law.read(provisions.editions_of, "usc")
    held = sorted({title for title, edition in editions if edition.complete}, key=int)
    if query.title in held or len(held) > 50:
        return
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
    if not held and not answer.results and answer.elsewhere in (None, "none", "not_held"):
        answer.elsewhere = "empty"
