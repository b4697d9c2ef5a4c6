"""Verdicts on citations of statutes, regulations, rules and the Constitution."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from moot_base.messages import has_message, joined, message
from tools_gateway.citations.statements import StatementReader
from tools_gateway.citations.verdicts import Verdict
from tools_gateway.us.checking import quotations
from tools_gateway.us.checking.assessments import Assessment, combined, mismatch, ok, unverified
from tools_gateway.us.checking.figures import check_figures
from tools_gateway.us.checking.plausibility import implausible
from tools_gateway.us.checking.statements import check_statement
from tools_gateway.us.checking.subjects import check_subject
from tools_gateway.us.outline import Path, follows_closely, outline
from tools_gateway.us.places import RULE_SETS, Place
from tools_gateway.us.reading.references import Claim, Reference, Tie
from tools_gateway.us.records import Provision
from tools_gateway.us.store.provisions import Held, leading_number
from tools_gateway.us.timeline import TextThen, ended_on, text_on
from tools_gateway.us.words import excerpt

_OLD_EDITION = timedelta(days=5 * 365)
_TITLES = {"usc": 54, "cfr": 50}


@dataclass(frozen=True)
class Day:
    """A day as of which to judge. `stated` is False for today, when nobody named one."""

    date: date
    stated: bool


@dataclass(frozen=True)
class Aids:
    """What helps to compare a description of a provision with its text."""

    known_as: list[str]
    reader: StatementReader


def check_provision(reference: Reference, place: Place, held: Held, day: Day, aids: Aids) -> Assessment:
    if not held.versions:
        return missing(place, held, day)
    then = text_on(held.versions, day.date) if day.stated else TextThen(held.versions[0], True)
    if _has_gone(held, then, day):
        return Assessment(
            Verdict.MISMATCH,
            message(
                "provision-gone", earlier=then.provision.edition.label, later=held.covering and held.covering.label
            ),
            ("repealed",),
        )
    # A few numbers name two sections of one edition, and the citation may mean either.
    twins = [each for each in held.versions if each.edition == then.provision.edition]
    findings = [_against(reference, place, replace(then, provision=each), held, day, aids) for each in twins]
    best = min(findings, key=lambda finding: finding.verdict.gravity)
    if len(twins) > 1:
        return combined(
            [best, ok(message("number-shared", count=len(twins), headings="; ".join(each.heading for each in twins)))]
        )
    return best


def _has_gone(held: Held, then: TextThen, day: Day) -> bool:
    newest, covering = held.versions[0].edition.as_of, held.covering.as_of if held.covering else None
    return bool(newest and covering and newest < covering <= day.date and not then.provision.status)


def missing(place: Place, held: Held, day: Day) -> Assessment:
    edition = held.covering
    number = int(place.title.removesuffix("a")) if place.code in _TITLES else 0
    if not edition:
        if number > _TITLES.get(place.code, 0):
            return implausible(message("no-such-title", number=number, last=_TITLES[place.code]))
        return unverified(joined(_not_held(place), *held.problems))
    absent = message("provision-absent", provision=place.whole, edition=edition.label)
    nearest = held.neighbours and message(
        "nearest.two" if len(held.neighbours) > 1 else "nearest.one", first=held.neighbours[0], last=held.neighbours[-1]
    )
    finding = Assessment(Verdict.NOT_FOUND, joined(absent, nearest or None), (), edition.label)
    if day.stated and edition.since and day.date < edition.since + timedelta(days=730):
        return finding.doubted(message("title-renumbered", since=edition.since))
    if day.stated and place.code == "cfr" and edition.as_of and day.date < edition.as_of:
        return finding.doubted(message("regulation-removed"))
    plausible = not held.neighbours or leading_number(place.section) <= 2 * leading_number(held.neighbours[-1]) + 20
    if edition.as_of and day.date - edition.as_of > _OLD_EDITION and plausible:
        return finding.doubted(message("too-old-for-provision"))
    return finding


def _not_held(place: Place) -> str:
    if place.code == "usc" and place.unit == "section" and not place.title.endswith("a"):
        return message("title-incomplete", title=place.title)
    if place.code == "rule":
        return message("rules-incomplete", rules=RULE_SETS[place.title])
    if place.code == "cfr":
        return message("part-not-held", part=place.part, title=place.title)
    return (
        message("constitution-not-held")
        if place.code == "constitution"
        else message("provision-not-held", provision=place.whole)
    )


def _against(reference: Reference, place: Place, then: TextThen, held: Held, day: Day, aids: Aids) -> Assessment:
    provision = then.provision
    if provision.status and not (place.note and provision.notes):
        return replace(_of_a_stub(reference, place, provision, day), source=provision.source)
    if then.enacted_later:
        finding = mismatch(message("enacted-later", enacted=then.enacted_later, day=day.date), "not_yet_in_force")
        since = provision.edition.since
        renumbered = since and day.date < since
        return replace(
            finding.doubted(message("title-had-other-sections")) if renumbered else finding, source=provision.source
        )
    findings = [
        ok(message("heading-in-edition", heading=provision.heading.rstrip("."), edition=provision.edition.label))
    ]
    if place.note and not provision.notes:
        findings.append(unverified(message("no-notes")))
    paths = [] if place.note else [place.path, *reference.siblings]
    as_of = provision.edition.as_of
    old = bool(as_of and day.date - as_of > _OLD_EDITION) and not then.later_changes
    checks = [_subsection(provision, path, old) for path in paths if path]
    checks += quotations.check_each(reference.quotations, lambda claim: _quotation(claim, provision, place))
    if reference.subject and not place.note and place.unit == "section":
        subject = check_subject(reference.subject.words, provision, aids.known_as)
        sure = reference.subject.tie is Tie.FIRM and place.code != "constitution" and not reference.range_to
        checks.append(subject if sure else subject.doubted(message("description-loose")))
    if not (place.note or reference.range_to):
        narrowed = reference.remarks and not reference.siblings and _subdivision(provision, place)
        checks += check_figures(reference.remarks, narrowed or provision.text)
    if reference.statement and not (place.note or reference.range_to) and place.unit == "section":
        cited = None if reference.siblings else _subdivision(provision, place)
        checks += check_statement(reference.statement, cited or provision.text, aids.reader)
    if not then.exact:
        checks = [each.doubted(message("changed-since", day=day.date)) for each in checks]
        if not any(change <= day.date for each in held.versions for change in each.changes):
            findings.append(unverified(message("force-unknown", day=day.date)))
        else:
            findings.append(ok(message("amended-since", day=day.date), "amended_since"))
    elif day.stated and held.versions[0].status:
        findings.append(ok(message("in-force-then", day=day.date, heading=held.versions[0].heading), "since_repealed"))
    return combined(findings + checks, provision.source)


def _of_a_stub(reference: Reference, place: Place, stub: Provision, day: Day) -> Assessment:
    if stub.status in ("reserved", "vacant"):
        finding = Assessment(Verdict.NOT_FOUND, message("number-reserved", edition=stub.edition.label), ("reserved",))
        earlier = day.stated and stub.edition.as_of and day.date < stub.edition.as_of
        return finding.doubted(message("text-earlier")) if earlier else finding
    flag = "repealed" if stub.status in ("repealed", "abrogated") else stub.status
    said = (
        stub.heading.rstrip(".") + "." + ("" if flag == "repealed" else f" {excerpt(_first_note(stub), 220)}".rstrip())
    )
    ended = ended_on(stub)
    if day.stated and ended and day.date < ended:
        if place.path or reference.quotations:
            return unverified(joined(message("in-force-not-held", day=day.date), said), "since_repealed")
        return ok(message("in-force-then", day=day.date, heading=said.removesuffix(".")), "since_repealed")
    finding = mismatch(said, flag)
    undated = day.stated and not ended and day.date < (stub.edition.as_of or day.date)
    return finding.doubted(message("may-have-stood", day=day.date)) if undated else finding


def _first_note(stub: Provision) -> str:
    return next((line for line in stub.notes.split("\n") if not line.startswith("#")), "")


def _subsection(provision: Provision, path: Path, old_edition: bool) -> Assessment:
    code = provision.place.code
    tree = outline(provision.text, code)
    depth = tree.depth_of(path)
    cited = replace(provision.place, path=path[: depth + 1])
    if gone := next((tree.paths[path[:n]] for n in range(1, depth + 1) if tree.paths.get(path[:n])), None):
        return mismatch(
            message(
                "provision-marked",
                provision=cited,
                status=message(f"status.{gone}") if has_message(f"status.{gone}") else gone,
            ),
            "repealed" if gone != "reserved" else gone,
        )
    if depth == len(path):
        return ok()
    present = [level for level in tree.children(path[:depth]) if level]
    if code == "constitution":
        finding = mismatch(message("no-such-provision", provision=cited), "no_such_subsection")
        numbered = present or (depth == 0 and path[0])
        return finding if numbered else finding.doubted(message("clauses-unnumbered"))
    note = (
        message("subsection-outside", provision=cited, first=f"({present[0]})", last=f"({present[-1]})")
        if present
        else message("no-subsections", provision=cited)
    )
    finding = mismatch(note, "no_such_subsection")
    if old_edition and follows_closely(path[depth], present[-1] if present else None):
        return finding.doubted(message("too-old-for-subsection"))
    return finding.doubted(message("numbering-unreliable")) if "from PDF" in provision.edition.label else finding


def _subdivision(provision: Provision, place: Place) -> str | None:
    return outline(provision.text, place.code).text_of(place.path) if place.path and not place.note else None


def _quotation(claim: Claim, provision: Provision, place: Place) -> Assessment:
    if place.unit != "section":
        return quotations.unchecked(claim, message("quotation-needs-section"))
    match = quotations.find(claim.words, provision.notes if place.note else f"{provision.heading}\n{provision.text}")
    if match.kind == "exact":
        cited = _subdivision(provision, place)
        if cited and quotations.find(claim.words, cited).kind != "exact":
            return unverified(message("quotation-outside-subsection"), "other_subsection")
    elif claim.tie > Tie.POSSIBLE and quotations.find(claim.words, provision.notes).kind == "exact":
        return unverified(message("quotation-in-notes"), "quoted_from_notes")
    return quotations.judge(claim, match, message("the-text"))
