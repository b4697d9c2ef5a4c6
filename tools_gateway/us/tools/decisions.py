"""`search_decisions`, and finding the one case that a query means."""

import datetime
import sqlite3
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from moot_base.messages import message
from tools_gateway.registry import ToolError, UnconfirmedError
from tools_gateway.us import caselaw, courts
from tools_gateway.us.caselaw import Case
from tools_gateway.us.checking.cases import identify
from tools_gateway.us.citing import cited_by
from tools_gateway.us.law import Law, attempt
from tools_gateway.us.names import Likeness, compare, parties
from tools_gateway.us.places import Page
from tools_gateway.us.reading.extraction import extract
from tools_gateway.us.records import Decision
from tools_gateway.us.results import CaseSummary, Decisions
from tools_gateway.us.services import courtlistener
from tools_gateway.us.store import decisions
from tools_gateway.us.store.queries import widening
from tools_gateway.us.tools.shapes import Arguments, Limit, Words, needed
from tools_gateway.us.words import excerpt

_MOST_COURTS = 250


def summary_of(db: sqlite3.Connection, case: Case, passage: str | None = None) -> CaseSummary:
    decision, cited = case.decision, cited_by(db, case)
    return CaseSummary(
        name=decision.caption,
        citations=list(map(str, decision.cites)),
        court=decision.court,
        court_level=courts.level_of(decision.court_id),
        decided=decision.decided,
        url=decision.url,
        overruled_by=[f"{each.by}{' (in part)' if each.in_part else ''}" for each in case.overrulings],
        cited_by=cited.count if cited else None,
        cited_by_source=cited.source if cited else None,
        excerpt=excerpt(passage, 400) if passage else None,
    )


class DecisionSearch(Arguments):
    query: Words = Field(description="Keywords, a case name or a citation")
    court_level: courts.Level = "all"
    court: Words | None = Field(None, description="A CourtListener id, such as ca9")
    from_date: datetime.date | None = None
    to_date: datetime.date | None = None
    order: Literal["relevance", "newest", "most_cited"] = "relevance"
    limit: Limit = 8

    def admits(self, decision: Decision) -> bool:
        level = self.court_level == "all" or courts.level_of(decision.court_id) == self.court_level
        after, before = (str(day or "")[: len(decision.decided)] for day in (self.from_date, self.to_date))
        dated = after <= decision.decided <= (before or "9") and bool(
            decision.decided or not (self.from_date or self.to_date)
        )
        return level and dated and self.court in (None, decision.court_id)


async def search_decisions(query: DecisionSearch, law: Law) -> Decisions:
    if query.court and not courts.is_court(query.court):
        raise ToolError("no-such-court", court=repr(query.court[:40]))
    needed(widening(query.query), message("query-empty"))
    gaps: list[str] = []
    identified, mentioning = await law.read(_in_library, query)
    ids = [query.court] if query.court else [] if query.court_level == "all" else courts.courts_at(query.court_level)
    order = {"relevance": "score desc", "newest": "dateFiled desc", "most_cited": "citeCount desc"}[query.order]
    filters = {"q": courtlistener.plain_words(query.query), "order_by": order, "filed_after": query.from_date}
    filters |= {"filed_before": query.to_date, "court": " ".join(ids) if len(ids) <= _MOST_COURTS else None}
    found = await attempt(courtlistener.search(law.web, filters, query.limit), gaps)
    hits = [hit for hit in (found[0] if found else ()) if query.admits(hit.decision)]
    if found and len(ids) > _MOST_COURTS:
        gaps.append(message("too-many-courts"))
    remote = await law.read(
        lambda db: [summary_of(db, caselaw.case_of(db, [hit.decision]), " … ".join(hit.passages)) for hit in hits]
    )
    results: list[CaseSummary] = []
    for result in (*identified, *remote, *mentioning):
        if not any(set(result.citations) & set(earlier.citations) for earlier in results):
            results.append(result)
    if query.order != "relevance":
        results.sort(
            key=lambda each: (each.cited_by or 0, "") if query.order == "most_cited" else (0, each.decided),
            reverse=True,
        )
    notes = [] if found else [message("library-cases-only")]
    return Decisions(results=results[: query.limit], gaps=gaps, notes=notes)


def _in_library(db: sqlite3.Connection, query: DecisionSearch) -> tuple[list[CaseSummary], list[CaseSummary]]:
    """The cases that the query names or cites, and those whose text has its words."""
    pages = [
        each.target.official for each in extract(query.query) if each.kind == "case" and isinstance(each.target, Page)
    ]
    cases = [caselaw.case_of(db, [found]) for page in pages for found in decisions.starting_on(db, page)]
    plaintiff, defendant = parties(query.query)
    if not cases and (defendant or query.query[0].isupper()):
        cases = caselaw.cases_named(db, plaintiff, defendant)
    passages: dict[Case, str] = {}
    for words in widening(query.query)[:2]:
        for decision, passage in decisions.mentioning(db, words, 4 * query.limit):
            passages.setdefault(caselaw.case_of(db, [decision]), passage)

    def summaries(found: list[Case]) -> list[CaseSummary]:
        admitted = [case for case in found if query.admits(case.decision)]
        return [summary_of(db, case, passages.get(case)) for case in admitted]

    return summaries(cases), summaries(list(passages))


class WhichCase(Arguments):
    citation: Words | None = None
    case_name: Words | None = None
    opinion_id: int | None = Field(None, ge=1, description="CourtListener's")


@dataclass(frozen=True)
class Located:
    case: Case
    notes: list[str]
    opinion_ids: tuple[int, ...] = ()


async def locate(query: WhichCase, law: Law) -> Located:
    if query.opinion_id:
        absent = UnconfirmedError("UNVERIFIED", message("no-such-opinion-id", id=query.opinion_id))
        hit = needed(await courtlistener.by_opinion(law.web, query.opinion_id), absent)
        return Located(await law.read(caselaw.case_of, [hit.decision]), [], hit.opinion_ids)
    written = needed(", ".join(filter(None, (query.case_name, query.citation))), message("case-needed"))
    references = extract(written)
    for reference in references:
        if reference.kind == "case" and isinstance(reference.target, Page):
            page = reference.target.official
            identified = identify(reference, page, (await caselaw.on_pages(law, [page]))[page])
            needed(
                identified.records, UnconfirmedError(identified.finding.verdict, f"{page}.", identified.finding.note)
            )
            notes = [identified.finding.note] if identified.finding.flags else []
            return Located(await law.read(caselaw.case_of, identified.records), notes)
    named = next((each for each in references if each.kind == "case_name" and each.year), None)
    plaintiff, defendant = parties((named and named.name) or written)
    year, gaps = named.year if named else None, list[str]()
    cases = [
        case for case in await law.read(caselaw.cases_named, plaintiff, defendant) if year in (None, case.decision.year)
    ]
    if not cases:
        filters = {
            "case_name": courtlistener.plain_words(f"{plaintiff} {defendant or ''}"),
            "order_by": "citeCount desc",
        }
        found = await attempt(courtlistener.search(law.web, filters, 20), gaps)
        alike = [
            hit.decision
            for hit in (found[0] if found else ())
            if compare(plaintiff, defendant, hit.decision) == Likeness.SAME
        ]
        cases = [await law.read(caselaw.case_of, [each]) for each in alike if year in (None, each.year)]
    first, *others = needed(
        cases, UnconfirmedError("UNVERIFIED", message("no-case-named", name=repr(written[:120])), *gaps)
    )
    listed = "; ".join(
        f"{each.decision.title}, {next(iter(each.decision.cites), 'no citation')}" for each in others[:5]
    )
    return Located(first, [message("most-cited-of-name", others=listed)] if others else [])
