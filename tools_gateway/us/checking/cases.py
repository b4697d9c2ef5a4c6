"""Verdicts on case citations: the page, the name, the year, the court, the pin page, quotations and later history."""

import re
from dataclasses import dataclass, replace
from datetime import date

from tools_gateway.citations.verdicts import Verdict
from tools_gateway.us.caselaw import Case, OnPage
from tools_gateway.us.checking import quotations
from tools_gateway.us.checking.findings import Finding, combined, mismatch, ok, unverified
from tools_gateway.us.checking.plausibility import out_of_its_time
from tools_gateway.us.courts import level_of
from tools_gateway.us.names import Likeness, compare
from tools_gateway.us.passages import on_page, page_at
from tools_gateway.us.places import Page
from tools_gateway.us.reading.references import Reference
from tools_gateway.us.reading.reporters import cap_collection, letters
from tools_gateway.us.records import Decision

_LAST_YEAR_CITED_BY_TERM = 1900
_LONGEST_PIN_RANGE = 2
_NICKNAME = re.compile(r"(?!.* v\. )(?:The .*|.* Cases?)", re.I)


@dataclass(frozen=True)
class Identified:
    """Which records a citation means, if any, and what finding them showed."""

    finding: Finding
    records: tuple[Decision, ...] = ()


def identify(reference: Reference, page: Page, found: OnPage) -> Identified:
    def likeness(decision: Decision) -> Likeness:
        return compare(reference.plaintiff, reference.defendant, decision)

    if not page.number_or_pin and not found.starting:
        return Identified(unverified("It has no page number that a source could confirm."))
    named = [each for each in found.starting if each.name or each.full_name]
    if same := [each for each in named if likeness(each) == Likeness.SAME]:
        return Identified(ok(), tuple(same))
    if found.starting and not reference.plaintiff:
        if all(each.shares_page for each in found.starting) and page.number:
            return Identified(unverified("No name is given, and several orders can share this page."))
        return Identified(ok("No name was given to compare."), tuple(named[:1] or found.starting))
    if inside := [each for each in found.before if _spans(each, page, reference) and likeness(each) == Likeness.SAME]:
        if page.number is None:
            return Identified(ok(), tuple(inside))
        begins = _own_cite(inside[0], page)
        note = f"{inside[0].title} begins at {begins}; page {page.page} is inside it."
        certain = inside[0].last_page or inside[0].source == "CourtListener"
        if certain:
            return Identified(ok(note, "pin_page"), tuple(inside))
        return Identified(unverified(f"No listed case begins on this page. {inside[0].title} begins at {begins}."))
    if named:
        nearest = max(
            named, key=lambda each: (likeness(each), not each.name.split()[0].isupper() if each.name else False)
        )
        return Identified(_another_case(reference, page, found, nearest, likeness(nearest)))
    if found.starting:
        return Identified(
            unverified("A case begins on this page, but its source gives no name."), tuple(found.starting)
        )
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


def _another_case(reference: Reference, page: Page, found: OnPage, nearest: Decision, likeness: Likeness) -> Finding:
    finding = replace(
        mismatch(f"The case at {page} is {nearest.title}.", "wrong_name"), source=nearest.url or nearest.source
    )
    if reference.history:
        return finding.doubted("A caption can change from one court to the next.")
    if not reference.defendant and not (reference.plaintiff or "").startswith(("In re", "Ex ")):
        return finding.doubted("The words before the citation may not be its name.")
    if not found.settled or any(
        not (each.name or each.full_name) for each in found.starting if each.source == "CourtListener"
    ):
        return finding.doubted("Other cases that are not listed may share the page.")
    if _NICKNAME.fullmatch(nearest.name) and reference.year in (None, nearest.year):
        return finding.doubted("The source names the case, not its parties.")
    if likeness == Likeness.ONE_PARTY and reference.year in (None, nearest.year):
        return finding.doubted("One party agrees; the caption may name the other differently.")
    return finding


def _no_case(reference: Reference, page: Page, found: OnPage) -> Finding:
    searched = f"Searched: {', '.join(found.searched)}."
    around = [each for each in found.before if _last_page(each, page) and _spans(each, page, reference)]
    if around:
        within = f"Page {page.number or reference.pin} is inside {around[0].title}, {_own_cite(around[0], page)}."
        finding = replace(mismatch(within, "wrong_name"), source=around[0].url or around[0].source)
        if not reference.plaintiff:
            return replace(finding, verdict=Verdict.UNVERIFIED, flags=("pin_page",))
        firm = found.whole and reference.defendant and not reference.history
        return finding if firm else finding.doubted("The name may be a short form, or the page shared.")
    if found.whole and page.number:
        note = f"No case begins on or spans this page, and the whole of {page.volume} {page.reporter} was searched."
        return Finding(Verdict.NOT_FOUND, f"{note} {searched}", source="Caselaw Access Project")
    if odd := out_of_its_time(page, reference.year, next(iter(found.before), None)):
        return odd
    if page.in_a_database:
        return unverified("No source at hand lists this Westlaw or Lexis number. Look it up there, or on the docket.")
    note = f"No source lists it, and none is complete for that volume. {searched}"
    volume = cap_collection(page, reference.year) if len(found.searched) == 1 else None
    hint = [f"`moot law fetch {volume}` gets the volume."] if volume else []
    return unverified(" ".join([note, *found.problems, *hint]))


def check_case(
    reference: Reference, case: Case, found: OnPage | None, text: Decision | None, problems: list[str], day: date
) -> Finding:
    decision = case.decision
    court = f", {decision.court}" if decision.court else ""
    # A short form gives no year or court: a mistake in those belongs to the full citation alone.
    stated = [] if reference.short else [_year(reference, case), _court(reference, decision)]
    findings = [ok(f"{decision.title}{court}."), *stated, _overruled(case, day)]
    if decision.decided[:10] > str(day):
        findings.append(ok(f"It had not been decided on {day}.", "not_yet_decided"))
    if found and isinstance(reference.target, Page):
        findings.append(_pin(reference, reference.target.official, case, found))
    if text:
        findings += quotations.check_each(
            reference.quotations, lambda claim: quotations.in_opinions(claim, text, reference.remarks)
        )
        findings += [_page_of_the_words(reference, each.words, text) for each in reference.quotations if each.tie]
    else:
        why = " ".join(["The opinion's text is not held, so the quotation was not checked.", *problems])
        findings += [quotations.unchecked(claim, why) for claim in reference.quotations]
    if reference.described:
        findings.append(ok("What the parenthetical says of it was not checked.", "paraphrase_unchecked"))
    source = text or case.records[0]
    return combined(findings, source.url or source.source)


def _page_of_the_words(reference: Reference, words: str, text: Decision) -> Finding:
    """Only where the text marks the page cited. Footnotes are printed apart from their pages, so it is only a note."""
    if not (reference.pin and on_page(text, reference.pin)):
        return ok()
    having = [each for each in enumerate(text.opinions) if quotations.find(words, each[1].text).kind == "exact"]
    places = ((index, at) for index, each in having for at in quotations.offsets(words, each.text))
    pages = list(filter(None, (page_at(text, *place) for place in places)))
    if not pages or any(-1 <= page - reference.pin <= _LONGEST_PIN_RANGE for page in pages):
        return ok()
    return ok(f"The copy held has the words on page {pages[0]}, not {reference.pin}.", "other_page")


def _year(reference: Reference, case: Case) -> Finding:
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
    return mismatch(f"It was decided in {case.decision.year}, not {reference.year}.", "wrong_year")


def _court(reference: Reference, decision: Decision) -> Finding:
    cited, actual = reference.court, decision.court_id
    if (
        cited
        and actual
        and cited != actual
        and {level_of(cited), level_of(actual)} <= {"supreme", "circuit", "district"}
    ):
        return mismatch(f"It was decided by the {decision.court}.", "wrong_court")
    return ok()


def _pin(reference: Reference, page: Page, case: Case, found: OnPage) -> Finding:
    first = next((cite.number for each in case.records if (cite := _own_cite(each, page))), None)
    if not (reference.pin and first):
        return ok()
    last = max(filter(None, (_last_page(each, page) for each in case.records)), default=None)
    if first <= reference.pin <= (last or found.next_start or 10**9):
        return ok()
    if reference.pin < first or last:
        runs = f"runs from {first} to {last}" if last else f"begins at {first}"
        finding = mismatch(
            f"Page {reference.pin} is outside it: it {runs}.",
            "wrong_pin",
        )
    else:
        finding = unverified(
            f"Page {reference.pin} seems to be outside it: another case begins at {found.next_start}.", "wrong_pin"
        )
    return (
        finding.doubted("The short form may point at another source.") if reference.kind in ("id", "supra") else finding
    )


def _overruled(case: Case, day: date) -> Finding:
    findings = [ok()]
    for entry in case.overrulings:
        how = " in part" if entry.in_part else ""
        if entry.by_year and entry.by_year > day.year:
            findings.append(ok(f"Later overruled{how} by {entry.by}.", "since_overruled"))
        else:
            findings.append(ok(f"Overruled{how} by {entry.by}.", "overruled", *(["in_part"] if entry.in_part else [])))
    return combined(findings)
