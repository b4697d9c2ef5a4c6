"""Verdicts on case citations: the page, the name, the year, the court, the pin page, quotations and later history."""

import re
from dataclasses import dataclass, replace
from datetime import date

from moot_base.messages import joined, listed, message
from tools_gateway.citations.verdicts import Verdict
from tools_gateway.us.caselaw import Case, OnPage
from tools_gateway.us.checking import quotations
from tools_gateway.us.checking.assessments import Assessment, combined, mismatch, ok, unverified
from tools_gateway.us.checking.pins import check_page_of, check_pins
from tools_gateway.us.checking.plausibility import out_of_its_time
from tools_gateway.us.courts import level_of
from tools_gateway.us.names import Likeness, compare, stray_words
from tools_gateway.us.places import Page
from tools_gateway.us.reading.references import Reference
from tools_gateway.us.reading.reporters import cap_collection, letters
from tools_gateway.us.records import Decision

_LAST_YEAR_CITED_BY_TERM = 1900
_NICKNAME = re.compile(r"(?!.* v\. )(?:The .*|.* Cases?)", re.I)


@dataclass(frozen=True)
class Identified:
    """Which records a citation means, if any, and what finding them showed."""

    finding: Assessment
    records: tuple[Decision, ...] = ()


def identify(reference: Reference, page: Page, found: OnPage) -> Identified:
    def likeness(decision: Decision) -> Likeness:
        return compare(reference.plaintiff, reference.defendant, decision)

    if not page.number_or_pin and not found.starting:
        return Identified(unverified(message("no-page-number")))
    named = [each for each in found.starting if each.name or each.full_name]
    if same := [each for each in named if likeness(each) == Likeness.SAME]:
        if stray := stray_words(reference.plaintiff, reference.defendant, same):
            note = message("name-has-other-words", words=" ".join(stray), page=page, title=same[0].title)
            return Identified(unverified(note, "wrong_name"), tuple(same))
        return Identified(ok(), tuple(same))
    if found.starting and not reference.plaintiff:
        if all(each.shares_page for each in found.starting) and page.number:
            return Identified(unverified(message("unnamed-order")))
        return Identified(ok(message("no-name-given")), tuple(named[:1] or found.starting))
    if inside := [each for each in found.before if _spans(each, page, reference) and likeness(each) == Likeness.SAME]:
        if page.number is None:
            return Identified(ok(), tuple(inside))
        begins = _own_cite(inside[0], page)
        note = message("page-inside-case", title=inside[0].title, begins=begins, page=page.page)
        certain = inside[0].last_page or inside[0].source == "CourtListener"
        if certain:
            return Identified(ok(note, "pin_page"), tuple(inside))
        return Identified(unverified(message("no-case-begins-here", title=inside[0].title, begins=begins)))
    if named:
        nearest = max(
            named, key=lambda each: (likeness(each), not each.name.split()[0].isupper() if each.name else False)
        )
        return Identified(_another_case(reference, page, found, nearest, likeness(nearest)))
    if found.starting:
        return Identified(unverified(message("case-unnamed")), tuple(found.starting))
    return Identified(_no_case(reference, page, found))


def _own_cite(decision: Decision, page: Page) -> Page | None:
    same = (
        cite
        for cite in decision.cites
        if (cite.volume, letters(cite.reporter)) == (page.volume, letters(page.reporter))
    )
    return next(same, None)


def _last_page(decision: Decision, page: Page) -> int | None:
    return decision.last_page if decision.cites and _own_cite(decision, page) == decision.cites[0] else None


def _spans(decision: Decision, page: Page, reference: Reference) -> bool:
    return (page.number or reference.pin or 0) <= (_last_page(decision, page) or 10**9)


def _another_case(reference: Reference, page: Page, found: OnPage, nearest: Decision, likeness: Likeness) -> Assessment:
    finding = replace(
        mismatch(message("case-at-page", page=page, title=nearest.title), "wrong_name"),
        source=nearest.url or nearest.source,
    )
    if reference.history:
        return finding.doubted(message("caption-may-change"))
    if not reference.defendant and not (reference.plaintiff or "").startswith(("In re", "Ex ")):
        return finding.doubted(message("words-may-not-be-name"))
    if not found.settled or any(
        not (each.name or each.full_name) for each in found.starting if each.source == "CourtListener"
    ):
        return finding.doubted(message("page-may-be-shared"))
    if _NICKNAME.fullmatch(nearest.name) and reference.year in (None, nearest.year):
        return finding.doubted(message("source-names-case"))
    if likeness == Likeness.ONE_PARTY and reference.year in (None, nearest.year):
        return finding.doubted(message("one-party-agrees"))
    return finding


def _no_case(reference: Reference, page: Page, found: OnPage) -> Assessment:
    searched = message("searched", sources=listed(found.searched))
    around = [each for each in found.before if _last_page(each, page) and _spans(each, page, reference)]
    if around:
        within = message(
            "page-inside", page=page.number or reference.pin, title=around[0].title, citation=_own_cite(around[0], page)
        )
        finding = replace(mismatch(within, "wrong_name"), source=around[0].url or around[0].source)
        if not reference.plaintiff:
            return replace(finding, verdict=Verdict.UNVERIFIED, flags=("pin_page",))
        firm = found.whole and reference.defendant and not reference.history
        return finding if firm else finding.doubted(message("name-may-be-short"))
    if found.whole and page.number:
        note = message("no-case-in-volume", volume=page.volume, reporter=page.reporter)
        return Assessment(Verdict.NOT_FOUND, joined(note, searched, *found.problems), source=message("source-cap"))
    if odd := out_of_its_time(page, reference.year, next(iter(found.before), None)):
        return odd
    if page.in_a_database:
        return unverified(message("vendor-number-unlisted"))
    note = joined(message("no-source-lists-it"), searched)
    volume = cap_collection(page, reference.year) if len(found.searched) == 1 else None
    hint = [message("fetch-volume", volume=volume)] if volume else []
    return unverified(joined(note, *found.problems, *hint))


def check_case(
    reference: Reference, case: Case, found: OnPage | None, text: Decision | None, problems: list[str], day: date
) -> Assessment:
    decision = case.decision
    named = (
        message("case-and-court", title=decision.title, court=decision.court)
        if decision.court
        else f"{decision.title}."
    )
    # A short form gives no year or court: a mistake in those belongs to the full citation alone.
    stated = [] if reference.short else [_year(reference, case), _court(reference, decision)]
    findings = [ok(named), *stated, _overruled(case, day)]
    if decision.decided[:10] > str(day):
        findings.append(ok(message("not-yet-decided", day=day), "not_yet_decided"))
    findings.append(_pins(reference, case, found, text))
    if text:
        findings += quotations.check_each(
            reference.quotations, lambda claim: quotations.in_opinions(claim, text, reference.remarks)
        )
        # A parallel citation's pages are another reporter's.
        paged = reference.quotations if not reference.parallel else []
        findings += [check_page_of(each.words, reference, text) for each in paged if each.tie]
    else:
        why = joined(message("opinion-not-held"), *problems)
        findings += [quotations.unchecked(claim, why) for claim in reference.quotations]
    if reference.described:
        findings.append(unverified(message("holding-unchecked"), "paraphrase_unchecked"))
    source = text or case.records[0]
    return combined(findings, source.url or source.source)


def _year(reference: Reference, case: Case) -> Assessment:
    dated = [each for each in case.records if each.year]
    if not (reference.year and dated):
        return ok()
    exact = [each for each in dated if len(each.decided) > 4]
    years = {each.year or 0 for each in exact or dated} | {
        each.year or 0 for each in dated if each.key.startswith("conan")
    }
    # An index that gives only a year often gives the term's, and so did the reports themselves before 1900.
    slack = 1 if not exact or reference.year < _LAST_YEAR_CITED_BY_TERM else 0
    if any(abs(reference.year - year) <= slack for year in years):
        return ok()
    return mismatch(message("year-differs", decided=case.decision.year, cited=reference.year), "wrong_year")


def _court(reference: Reference, decision: Decision) -> Assessment:
    cited, actual = reference.court, decision.court_id
    if (
        cited
        and actual
        and cited != actual
        and {level_of(cited), level_of(actual)} <= {"supreme", "circuit", "district"}
    ):
        return mismatch(message("court-differs", court=decision.court), "wrong_court")
    return ok()


def _pins(reference: Reference, case: Case, found: OnPage | None, text: Decision | None) -> Assessment:
    if not (found and isinstance(reference.target, Page)):
        return check_pins(reference, None, None, None, text)
    page = reference.target.official
    first = next((cite.number for each in case.records if (cite := _own_cite(each, page))), None)
    last = max(filter(None, (_last_page(each, page) for each in case.records)), default=None)
    return check_pins(reference, first, last, found.next_start, text)


def _overruled(case: Case, day: date) -> Assessment:
    findings = [ok()]
    for entry in case.overrulings:
        how = ".in-part" if entry.in_part else ""
        if entry.by_year and entry.by_year > day.year:
            findings.append(ok(message(f"later-overruled{how}", by=entry.by), "since_overruled"))
        else:
            findings.append(
                ok(message(f"overruled{how}", by=entry.by), "overruled", *(["in_part"] if entry.in_part else []))
            )
    return combined(findings)
