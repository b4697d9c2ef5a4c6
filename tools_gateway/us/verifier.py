"""Checks the U.S. citations in a text: reads them, asks the sources once for each authority, and judges."""

import asyncio
import re
import sqlite3
from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, partial
from typing import TypeVar

from moot_base.messages import joined, message
from tools_gateway.citations.statements import StatementReader
from tools_gateway.citations.verdicts import Citation, Verdict
from tools_gateway.us import caselaw, dates
from tools_gateway.us.caselaw import Case, OnPage
from tools_gateway.us.checking import quotations
from tools_gateway.us.checking.assessments import Assessment, combined, mismatch, ok, unverified
from tools_gateway.us.checking.cases import Identified, check_case, identify
from tools_gateway.us.checking.plausibility import out_of_its_time, unknown_reporter
from tools_gateway.us.checking.provisions import Aids, Day, check_provision, missing
from tools_gateway.us.citing import CitedBy, cited_by
from tools_gateway.us.law import Law, Published
from tools_gateway.us.names import distinctive_words
from tools_gateway.us.places import Page, Place, PublicLaw
from tools_gateway.us.popular_names import everyday_names
from tools_gateway.us.reading.extraction import extract
from tools_gateway.us.reading.references import Claim, Reference
from tools_gateway.us.records import Decision
from tools_gateway.us.store.decisions import has_overrulings, with_opinions
from tools_gateway.us.store.provisions import Held, popular_names
from tools_gateway.us.words import excerpt

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
_SESSION_PAGES = ("Stat.", "Fed. Reg.")
_NO_TABLE = message("overruling-unchecked")
_UNRESOLVED = {
    "id": message("nothing-to-check-against"),
    "supra": message("name-ambiguous"),
}


@dataclass
class _Evidence:
    reader: StatementReader
    held: dict[tuple[Place, Day], Held] = field(default_factory=dict)
    known_as: dict[Place, list[str]] = field(default_factory=dict)
    published: dict[Page | PublicLaw, Published] = field(default_factory=dict)
    pages: dict[Page, OnPage] = field(default_factory=dict)
    cases: dict[int, tuple[Assessment, Case | None]] = field(default_factory=dict)
    """By the position of the citation in the text."""
    texts: dict[Case, tuple[Decision | None, list[str]]] = field(default_factory=dict)
    cited_by: dict[int, CitedBy | None] = field(default_factory=dict)


async def verify(law: Law, text: str, days: Sequence[date] = (), default_rules: Sequence[str] = ()) -> list[Citation]:
    """Law in force on any of `days` is accepted. With none, the newest text held is the law."""
    references = await asyncio.to_thread(extract, text, default_rules)
    if not references:
        return []
    judged_on = [Day(day, True) for day in dict.fromkeys(days)] or [Day(dates.today(), False)]
    evidence = await _gather(law, references, judged_on)

    def judged() -> list[Citation]:
        _share_out(references, evidence, judged_on[0])
        return [
            _citation(text, each, _judge(each, evidence, judged_on), evidence.cited_by.get(each.start))
            for each in references
        ]

    return await asyncio.to_thread(judged)


def _share_out(references: list[Reference], evidence: _Evidence, day: Day) -> None:
    """A quotation given to `§§ 101, 103` goes to the section that has it."""

    def has(reference: Reference, claim: Claim) -> bool:
        held = evidence.held[reference.target.whole, day].versions if isinstance(reference.target, Place) else ()
        return any(quotations.find(claim.words, each.text).kind == "exact" for each in held)

    lists: list[list[Reference]] = []
    for reference in references:
        if reference.listed and lists:
            lists[-1].append(reference)
        else:
            lists.append([reference])
    for members in (each for each in lists if len(each) > 1):
        for reference, claim in [(member, claim) for member in members for claim in member.quotations]:
            source = next((each for each in (reference, *members) if has(each, claim)), reference)
            reference.quotations.remove(claim)
            source.quotations.append(claim)


def _days_for(reference: Reference, days: list[Day]) -> list[Day]:
    """`17 U.S.C. § 601 (2006)` cites the law of that edition."""
    if not reference.year or reference.year > dates.today().year:
        return days
    return [*days, Day(min(date(reference.year, 12, 31), dates.today()), True)]


def _places(reference: Reference, place: Place) -> list[Place]:
    return [place.whole, *([replace(place.whole, section=reference.range_to)] if reference.range_to else [])]


def _case_page(reference: Reference) -> Page | None:
    target = reference.target
    return target.official if isinstance(target, Page) and target.reporter not in _SESSION_PAGES else None


async def _each(keys: Iterable[K], ask: Callable[[K], Awaitable[V]]) -> dict[K, V]:
    """Asks once for each key, a few at a time."""
    waiting, found = iter(dict.fromkeys(keys)), {}

    async def work() -> None:
        for key in waiting:
            found[key] = await ask(key)

    await asyncio.gather(*(work() for _ in range(4)))
    return found


async def _gather(law: Law, references: list[Reference], days: list[Day]) -> _Evidence:
    evidence = _Evidence(StatementReader(law.searches.local, "en"))
    provisions = [(each, each.target) for each in references if isinstance(each.target, Place)]
    wanted = [
        (place, day) for each, cited in provisions for place in _places(each, cited) for day in _days_for(each, days)
    ]
    evidence.held = await _each(wanted, lambda key: law.provision(key[0], key[1].date if key[1].stated else None))
    described = [place.whole for each, place in provisions if each.subject]
    evidence.known_as = await _each(described, lambda place: law.read(_known_as, place))
    printed = [each.target for each in references if isinstance(each.target, Page | PublicLaw) and not _case_page(each)]
    evidence.published = await _each(
        printed, lambda key: law.on_page(key) if isinstance(key, Page) else law.public_law(key)
    )
    if pages := list(dict.fromkeys(filter(None, map(_case_page, references)))):
        evidence.pages = await caselaw.on_pages(law, pages)
    evidence.cases = await law.read(_identify_cases, references, evidence.pages)
    evidence.cited_by = await law.read(_count_citing, references, evidence)

    async def text_of(case: Case) -> tuple[Decision | None, list[str]]:
        problems: list[str] = []
        return await caselaw.text_of(law, case, problems), problems

    quoted = [evidence.cases[each.start][1] for each in references if each.quotations and each.start in evidence.cases]
    evidence.texts = await _each(filter(None, quoted), text_of)
    return evidence


def _count_citing(
    db: sqlite3.Connection, references: list[Reference], evidence: _Evidence
) -> dict[int, CitedBy | None]:
    count = cache(partial(cited_by, db))
    full = (each.start for each in references if each.start in evidence.cases and not (each.short or each.parallel))
    return {start: count(case) for start in full if (case := evidence.cases[start][1])}


def _known_as(db: sqlite3.Connection, place: Place) -> list[str]:
    everyday = [name for name in everyday_names() if name.place == place]
    return [name.name for name in (*everyday, *popular_names(db, place))] if place.code == "usc" else []


def _identify_cases(
    db: sqlite3.Connection, references: list[Reference], pages: dict[Page, OnPage]
) -> dict[int, tuple[Assessment, Case | None]]:
    joined: dict[tuple[Decision, ...], Case] = {}
    named, no_table = cache(partial(caselaw.cases_named, db)), not has_overrulings(db)
    found: dict[int, tuple[Assessment, Case | None]] = {}
    for reference in references:
        if page := _case_page(reference):
            identified: Identified = identify(reference, page, pages[page])
            if identified.records and identified.records not in joined:
                joined[identified.records] = caselaw.case_of(db, identified.records)
            finding = identified.finding
            if finding.verdict is Verdict.MISMATCH and _is_a_companion(db, reference, pages[page].starting):
                finding = finding.doubted(message("may-be-companion"))
            if (
                not (identified.records or reference.short or reference.history)
                and reference.plaintiff
                and reference.defendant
            ):
                finding = _with_its_place(finding, reference, named(reference.plaintiff, reference.defendant))
            if no_table and not reference.short and any(each.court_id == "scotus" for each in identified.records):
                finding = combined([finding, ok(_NO_TABLE, "history_unchecked")])
            found[reference.start] = finding, joined.get(identified.records)
        elif reference.unknown_reporter and reference.plaintiff:
            finding = unknown_reporter(reference.unknown_reporter)
            namesakes = named(reference.plaintiff, reference.defendant)
            found[reference.start] = _with_its_place(finding, reference, namesakes), None
        elif reference.kind == "case_name" and reference.plaintiff:
            found[reference.start] = _by_name(db, reference, named(reference.plaintiff, reference.defendant))
    return found


def _is_a_companion(db: sqlite3.Connection, reference: Reference, starting: list[Decision]) -> bool:
    """One opinion may decide several cases. It then names their parties, and never with a citation elsewhere."""
    party = next(iter(distinctive_words(reference.name or "")), None)
    if not party or reference.year not in (None, *(each.year for each in starting)):
        return False
    text = " ".join(opinion.text for each in starting for opinion in with_opinions(db, each).opinions)
    named = rf"(?=[A-Z])(?i:{re.escape(party)})\b"
    joined_below = re.search(rf"(?:No\. \d[\d-]*|[Tt]ogether with)[.,]? (?:\w+ v\. )?{named}", text)
    return bool(joined_below) or (
        len(re.findall(named, text)) > 2 and not re.search(rf"{named}[^;]{{0,50}}?\d+ U\. ?S\. ", text)
    )


def _with_its_place(finding: Assessment, reference: Reference, namesakes: list[Case]) -> Assessment:
    """A real case under a mistyped volume or page: says where the library has it."""
    for decision in (case.decision for case in namesakes):
        if decision.cites and reference.year in (None, decision.year) and str(decision.cites[0]) not in finding.note:
            return replace(
                finding,
                note=joined(message("namesake-at", citation=f"{decision.cites[0]} ({decision.year})"), finding.note),
            )
    return finding


def _by_name(db: sqlite3.Connection, reference: Reference, cases: list[Case]) -> tuple[Assessment, Case | None]:
    """A name alone identifies a case only if it is the one such case, or far the most cited."""
    fitting = [case for case in cases if reference.year in (None, case.decision.year)]
    if not fitting:
        others = message("library-has", title=cases[0].decision.title) if cases else ""
        return unverified(joined(message("name-unknown"), others)), None
    if len(fitting) > 1 and caselaw.weight(db, fitting[0]) < 5 * max(1, caselaw.weight(db, fitting[1])):
        return unverified(message("name-shared", count=len(fitting))), None
    cite = next(iter(fitting[0].decision.cites), None)
    return ok(message("by-name-alone.as" if cite else "by-name-alone", citation=cite), "name_only"), fitting[0]


def _judge(reference: Reference, evidence: _Evidence, days: list[Day]) -> Assessment:
    target = reference.target
    if reference.start in evidence.cases:
        finding, case = evidence.cases[reference.start]
        if case:
            page = _case_page(reference)
            text, problems = evidence.texts.get(case, (None, []))
            latest = max(day.date for day in days)
            checked = check_case(reference, case, evidence.pages[page] if page else None, text, problems, latest)
            finding = combined([checked, finding], checked.source)
    elif isinstance(target, Place):
        finding = _on_any_day(reference, target, evidence, _days_for(reference, days))
    elif target:
        published = evidence.published[target]
        finding = (not published.found and out_of_its_time(target)) or _publication(reference, published)
    elif reference.of_another_law:
        finding = unverified(message("outside-what-is-checked"))
    else:
        finding = unverified(_UNRESOLVED.get(reference.kind, message("law-unnamed")))
    return finding.doubted(message("reference-inferred")) if reference.inferred else finding


def _on_any_day(reference: Reference, place: Place, evidence: _Evidence, days: list[Day]) -> Assessment:
    findings = []
    for day in days:
        first, *last = _places(reference, place)
        aids = Aids(evidence.known_as.get(first, []), evidence.reader)
        found = [check_provision(reference, place, evidence.held[first, day], day, aids)]
        if last and reference.quotations:
            found = [found[0].doubted(message("range-first-section"))]
        found += [missing(end, evidence.held[end, day], day) for end in last if not evidence.held[end, day].versions]
        findings.append(combined(found, found[0].source))
    best = min(findings, key=lambda finding: finding.verdict.gravity)
    if best.verdict == Verdict.OK and any(finding.verdict != Verdict.OK for finding in findings):
        other = next(day for day, finding in zip(days, findings, strict=True) if finding.verdict != Verdict.OK)
        return combined([best, ok(message("accepted-as-of", day=days[findings.index(best)].date, other=other.date))])
    return best


def _publication(reference: Reference, published: Published) -> Assessment:
    if not published.found:
        return unverified(joined(message("no-source-has-it"), *published.problems))
    starting = [each for each in published.found if each.first == reference.target] or published.found
    paper, law = starting[0], reference.law
    if law and all(each.number not in ("", f"{law.congress}-{law.number}") for each in published.found):
        note = message("page-in-other-law", number=paper.number, cited=law)
        return combined([mismatch(note, "wrong_law")], paper.url or message("library-copy", citation=paper.first))
    inside = isinstance(reference.target, Page) and paper.first != reference.target
    where = f", {paper.first}" if paper.first else ""
    title = excerpt(paper.title, 200).rstrip(".") + where
    findings = [ok(message("page-inside-publication", title=title) if inside else f"{title}.")]
    if reference.section and not paper.text:
        findings.append(unverified(message("section-unchecked", section=reference.section)))
    elif reference.section and re.search(rf"(?i)\bSec(?:\.|tion)\s*{reference.section}\.", paper.text):
        findings.append(ok(message("section-present", section=reference.section)))
    elif reference.section:
        # The first section of an act is often printed without its number.
        absent = mismatch(message("section-absent", section=reference.section), "no_such_subsection")
        findings.append(absent.doubted(message("section-may-be-unnumbered")) if reference.section == "1" else absent)
    if texts := "\n".join(each.text for each in published.found).strip():
        findings += quotations.check_each(
            reference.quotations,
            lambda claim: quotations.judge(claim, quotations.find(claim.words, texts), message("the-text")),
        )
    else:
        why = message("text-not-held")
        findings += [quotations.unchecked(claim, why) for claim in reference.quotations]
    if reference.described:
        findings.append(unverified(message("holding-unchecked"), "paraphrase_unchecked"))
    return combined(findings, paper.url or message("library-copy", citation=paper.first))


def _citation(text: str, reference: Reference, finding: Assessment, cited: CitedBy | None) -> Citation:
    if cited:
        finding = combined([finding, ok(message("cited-by", count=f"{cited.count:,}", source=cited.source))])
    return Citation(
        text=text[reference.start : reference.end],
        span=(reference.start, reference.end),
        kind=reference.kind,
        normalized=reference.normalized,
        verdict=finding.verdict,
        flags=finding.flags,
        note=finding.note,
        source=finding.source,
        range_to=reference.range_to,
        plaintiff=reference.plaintiff,
        defendant=reference.defendant,
        year=reference.year,
        court=reference.court,
        pin=reference.pin,
        quotation=max(reference.quotations, key=lambda claim: claim.tie).words if reference.quotations else None,
    )
