"""Verdicts on citations of statutes, regulations, rules and the Constitution."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from tools_gateway.citations.verdicts import Verdict
from tools_gateway.us.checking import quotations
from tools_gateway.us.checking.figures import check_figures
from tools_gateway.us.checking.findings import Finding, combined, mismatch, ok, unverified
from tools_gateway.us.checking.plausibility import implausible
from tools_gateway.us.checking.subjects import check_subject
from tools_gateway.us.outline import Path, follows_closely, outline
from tools_gateway.us.places import RULE_SETS, Place
from tools_gateway.us.reading.references import Claim, Reference, Tie
from tools_gateway.us.records import Provision
from tools_gateway.us.shelf.provisions import Held, leading_number
from tools_gateway.us.timeline import TextThen, ended_on, text_on
from tools_gateway.us.words import excerpt

_OLD_EDITION = timedelta(days=5 * 365)
_TITLES = {"usc": 54, "cfr": 50}


@dataclass(frozen=True)
class Day:
    """A day as of which to judge. `stated` is False for today, when nobody named one."""

    date: date
    stated: bool


def check_provision(reference: Reference, place: Place, held: Held, day: Day, known_as: list[str]) -> Finding:
    if not held.versions:
        return missing(place, held, day)
    then = text_on(held.versions, day.date) if day.stated else TextThen(held.versions[0], True)
    if _has_gone(held, then, day):
        return Finding(
            Verdict.MISMATCH,
            f"It was in {then.provision.edition.label}, but is not in {held.covering and held.covering.label}.",
            ("repealed",),
        )
    # A few numbers name two sections of one edition, and the citation may mean either.
    twins = [each for each in held.versions if each.edition == then.provision.edition]
    findings = [_against(reference, place, replace(then, provision=each), held, day, known_as) for each in twins]
    best = min(findings, key=lambda finding: finding.verdict.gravity)
    if len(twins) > 1:
        return combined(
            [best, ok(f"The number belongs to {len(twins)} sections: {'; '.join(each.heading for each in twins)}.")]
        )
    return best


def _has_gone(held: Held, then: TextThen, day: Day) -> bool:
    newest, covering = held.versions[0].edition.as_of, held.covering.as_of if held.covering else None
    return bool(newest and covering and newest < covering <= day.date and not then.provision.status)


def missing(place: Place, held: Held, day: Day) -> Finding:
    edition = held.covering
    number = int(place.title.removesuffix("a")) if place.code in _TITLES else 0
    if not edition:
        if number > _TITLES.get(place.code, 0):
            return implausible(f"No source has a title {number}: the titles end at {_TITLES[place.code]}.")
        return unverified(" ".join([_not_held(place), *held.problems]))
    between = (
        f" The nearest {'are' if len(held.neighbours) > 1 else 'is'} {' and '.join(held.neighbours)}."
        if held.neighbours
        else ""
    )
    finding = Finding(Verdict.NOT_FOUND, f"There is no {place.whole} in {edition.label}.{between}", (), edition.label)
    if day.stated and edition.since and day.date < edition.since + timedelta(days=730):
        return finding.doubted(f"The title was renumbered on {edition.since}, and its earlier sections are not held.")
    if day.stated and place.code == "cfr" and edition.as_of and day.date < edition.as_of:
        return finding.doubted("A regulation that has been removed leaves no trace in a later edition.")
    plausible = not held.neighbours or leading_number(place.section) <= 2 * leading_number(held.neighbours[-1]) + 20
    if edition.as_of and day.date - edition.as_of > _OLD_EDITION and plausible:
        return finding.doubted("That edition is too old to rule out a newer provision.")
    return finding


def _not_held(place: Place) -> str:
    if place.code == "usc" and place.unit == "section" and not place.title.endswith("a"):
        return f"No complete copy of title {place.title} is held (`moot law fetch usc-{place.title}` gets one)."
    if place.code == "rule":
        return f"No complete copy of {RULE_SETS[place.title]} is held (see `moot law fetch`)."
    if place.code == "cfr":
        return f"Part {place.part} of {place.title} C.F.R. is not held."
    return (
        "The Constitution is not held (`moot law fetch us-constitution` gets it)."
        if place.code == "constitution"
        else f"{place.whole} is not among the texts held."
    )


def _against(reference: Reference, place: Place, then: TextThen, held: Held, day: Day, known_as: list[str]) -> Finding:
    provision = then.provision
    if provision.status and not (place.note and provision.notes):
        return replace(_of_a_stub(reference, place, provision, day), source=provision.source)
    if then.enacted_later:
        finding = mismatch(f"It was enacted on {then.enacted_later}, after {day.date}.", "not_yet_in_force")
        since = provision.edition.since
        renumbered = since and day.date < since
        return replace(
            finding.doubted("The title had other sections then.") if renumbered else finding, source=provision.source
        )
    findings = [ok(f"{provision.heading.rstrip('.')} ({provision.edition.label}).")]
    if place.note and not provision.notes:
        findings.append(unverified("The copy held has no notes under it."))
    paths = [] if place.note else [place.path, *reference.siblings]
    as_of = provision.edition.as_of
    old = bool(as_of and day.date - as_of > _OLD_EDITION) and not then.later_changes
    checks = [_subsection(provision, path, old) for path in paths if path]
    checks += quotations.check_each(reference.quotations, lambda claim: _quotation(claim, provision, place))
    if reference.subject and not place.note and place.unit == "section":
        subject = check_subject(reference.subject.words, provision, known_as)
        sure = reference.subject.tie is Tie.FIRM and place.code != "constitution" and not reference.range_to
        checks.append(subject if sure else subject.doubted("The description may be loose."))
    if not (place.note or reference.range_to):
        narrowed = reference.remarks and not reference.siblings and _subdivision(provision, place)
        checks += check_figures(reference.remarks, narrowed or provision.text)
    if not then.exact:
        checks = [each.doubted(f"Its text on {day.date} is not held, and has changed since.") for each in checks]
        if not any(change <= day.date for each in held.versions for change in each.changes):
            findings.append(unverified(f"No text held shows that it was in force on {day.date}."))
        else:
            findings.append(
                ok(f"It has been amended since {day.date}; the text of that day is not held.", "amended_since")
            )
    elif day.stated and held.versions[0].status:
        findings.append(ok(f"In force on {day.date}; since then: {held.versions[0].heading}.", "since_repealed"))
    return combined(findings + checks, provision.source)


def _of_a_stub(reference: Reference, place: Place, stub: Provision, day: Day) -> Finding:
    if stub.status in ("reserved", "vacant"):
        finding = Finding(
            Verdict.NOT_FOUND, f"The number is reserved, with no text, in {stub.edition.label}.", ("reserved",)
        )
        earlier = day.stated and stub.edition.as_of and day.date < stub.edition.as_of
        return finding.doubted("It may have had one earlier.") if earlier else finding
    flag = "repealed" if stub.status in ("repealed", "abrogated") else stub.status
    said = (
        stub.heading.rstrip(".") + "." + ("" if flag == "repealed" else f" {excerpt(_first_note(stub), 220)}".rstrip())
    )
    ended = ended_on(stub)
    if day.stated and ended and day.date < ended:
        if place.path or reference.quotations:
            return unverified(f"In force on {day.date}, but its text is not held. {said}", "since_repealed")
        return ok(f"In force on {day.date}; since then: {said}", "since_repealed")
    finding = mismatch(said, flag)
    undated = day.stated and not ended and day.date < (stub.edition.as_of or day.date)
    return finding.doubted(f"It may still have stood here on {day.date}.") if undated else finding


def _first_note(stub: Provision) -> str:
    return next((line for line in stub.notes.split("\n") if not line.startswith("#")), "")


def _subsection(provision: Provision, path: Path, old_edition: bool) -> Finding:
    code = provision.place.code
    tree = outline(provision.text, code)
    depth = tree.depth_of(path)
    cited = replace(provision.place, path=path[: depth + 1])
    if gone := next((tree.paths[path[:n]] for n in range(1, depth + 1) if tree.paths.get(path[:n])), None):
        return mismatch(f"{cited} is marked {gone}.", "repealed" if gone != "reserved" else gone)
    if depth == len(path):
        return ok()
    present = [level for level in tree.children(path[:depth]) if level]
    if code == "constitution":
        finding = mismatch(f"There is no {cited}.", "no_such_subsection")
        numbered = present or (depth == 0 and path[0])
        return finding if numbered else finding.doubted("Its clauses are not numbered in the text.")
    runs = f"it runs from ({present[0]}) to ({present[-1]})" if present else "it has no such divisions"
    finding = mismatch(f"There is no {cited}: {runs}.", "no_such_subsection")
    if old_edition and follows_closely(path[depth], present[-1] if present else None):
        return finding.doubted("That edition is too old to rule out a newer subsection.")
    return finding.doubted("That copy's numbering is unreliable.") if "from PDF" in provision.edition.label else finding


def _subdivision(provision: Provision, place: Place) -> str | None:
    return outline(provision.text, place.code).text_of(place.path) if place.path and not place.note else None


def _quotation(claim: Claim, provision: Provision, place: Place) -> Finding:
    if place.unit != "section":
        return quotations.unchecked(claim, "A quotation is checked only against a section.")
    match = quotations.find(claim.words, provision.notes if place.note else f"{provision.heading}\n{provision.text}")
    if match.kind == "exact":
        cited = _subdivision(provision, place)
        if cited and quotations.find(claim.words, cited).kind != "exact":
            return ok("The quotation is in the section, though not wholly in the subsection cited.", "other_subsection")
    elif claim.tie > Tie.POSSIBLE and quotations.find(claim.words, provision.notes).kind == "exact":
        return unverified("The words quoted are in its notes, which are not the law.", "quoted_from_notes")
    return quotations.judge(claim, match, "the text")
