"""How each element stands for one side: its evidence, its points, and what is still to be argued."""

from collections.abc import Collection

from court_engine.case.papers import received_as
from court_engine.case.preparation import Direction
from court_engine.hearing.view import CounselView
from court_engine.procedure.labels import translated
from court_engine.proof.balance import Balance, Basis, Discount
from court_engine.proof.evidence import Point
from projections.quotes import Quote, quote
from projections.readable import Readable
from projections.wording import phraser_of, source_name


class PointLine(Readable):
    id: str
    side: str
    title: str
    weight: float
    discounts: list[Discount]
    turn: int
    argued: bool
    """Otherwise it is evidence that counts a little by being in, and would count fully if counsel tied it."""
    source: str | None
    """Where its passage comes from, if it rests on one."""


class EvidenceLine(Readable):
    quote: Quote
    direction: Direction
    """Whether it makes the element more likely or less. `near` is on the subject, and helps whoever argues from it."""
    tied_by: list[str]
    """The parties that have argued from it on this element."""
    corrected: bool
    """The direction is the user's, in place of the court's."""


class PlannedArgument(Readable):
    id: str
    title: str
    evidence: list[str]
    """The names of what it rests on."""
    missing: list[str]
    """Those that are not yet in evidence."""


class IssueLine(Readable):
    element: str
    issue: str
    statement: str
    burden: str
    wanted: bool
    """The user's party wants it proved, whoever has the burden."""
    standard: str
    claims: list[str]
    basis: Basis
    proved: bool
    favours_me: bool
    support: float
    opposition: float
    needed: float
    """The support at which it would be proved, against the present opposition."""
    points: list[PointLine]
    evidence: list[EvidenceLine]
    """All that is in and bears on it, in the order in which it came in."""
    unraised: list[PlannedArgument]
    """The user's own arguments that have not been made."""
    correctable: bool
    """The user may say which way each passage points on it."""


def issue_line(view: CounselView, standing: Balance, correctable: Collection[str]) -> IssueLine:
    element, dossier, ledger = standing.element, view.dossier, view.record.ledger
    standard = dossier.standard(element)
    return IssueLine(
        element=element.id,
        issue=element.issue,
        statement=element.statement,
        burden=element.burden,
        wanted=view.side in standing.holders,
        standard=translated(standard.title, view.language),
        claims=[claim.title for claim in dossier.claims.values() if element.id in claim.elements],
        basis=standing.basis,
        proved=standing.proved,
        favours_me=standing.favours(view.side),
        support=standing.support,
        opposition=standing.opposition,
        needed=max(standard.minimum, standing.opposition + max(standard.lead, 0.25)),
        points=[
            PointLine(
                id=c.point.id,
                side=c.point.side,
                title=c.point.title,
                weight=c.weight,
                discounts=list(c.discounts),
                turn=c.point.turn,
                argued=c.point.argued,
                source=source_name(view, c.point.evidence[0]) if c.point.passage else None,
            )
            for c in standing.counted
        ],
        evidence=_evidence(view, standing),
        unraised=[
            PlannedArgument(
                id=argument.id,
                title=argument.title,
                evidence=[evidence_name(view, name) for name in argument.evidence],
                missing=[evidence_name(view, name) for name in argument.evidence if not ledger.has(name)],
            )
            for argument in view.file.arguments.values()
            if argument.element == element.id and argument.id not in ledger.points
        ],
        correctable=element.id in correctable,
    )


def _evidence(view: CounselView, standing: Balance) -> list[EvidenceLine]:
    ledger, element = view.record.ledger, standing.element.id
    argued = [point for point in ledger.points.values() if point.element == element]
    corrected = {each.passage for each in view.file.bearings if each.element == element and each.as_read}
    # One answer can give several passages, and is listed once.
    uses: dict[Quote, list[Point]] = {}
    for point in (*ledger.untied.get(element, ()), *argued):
        for name in filter(ledger.has, point.evidence):
            if quoted := quote(view, name, len(view.record.turns)):
                uses.setdefault(quoted, []).append(point)

    def line(quoted: Quote, points: list[Point]) -> EvidenceLine:
        tied_by = list(dict.fromkeys(point.side for point in points if point.argued))
        helped = [point.side for point in points if point.side and not point.argued] or tied_by
        ways: set[Direction] = {"supports" if side in standing.holders else "opposes" for side in helped}
        changed = any(name in corrected for point in points for name in point.evidence)
        direction = ways.pop() if len(ways) == 1 else "near"
        return EvidenceLine(quote=quoted, direction=direction, tied_by=tied_by, corrected=changed)

    return sorted((line(*each) for each in uses.items()), key=lambda each: each.quote.turn or 0)


def evidence_name(view: CounselView, evidence: str) -> str:
    """What to call a piece of evidence that this side knows of."""
    file, witnesses, phraser = view.file, view.dossier.witnesses, phraser_of(view)
    if known := file.exhibits.get(received_as(evidence)) or file.theirs.get(received_as(evidence)):
        return known.paper.label
    if (
        (passage := file.passages.get(evidence))
        and passage.kind == "statement"
        and not view.record.ledger.has(evidence)
    ):
        return phraser.say("evidence.statement", name=witnesses[passage.source].name, line=passage.line)
    if passage:
        return source_name(view, evidence) or evidence
    if line := file.lines.get(evidence):
        return phraser.say("evidence.planned", name=witnesses[line.witness].name, topic=line.topic)
    if found := next((each for each in file.contradictions if each.id == evidence), None):
        return phraser.say("evidence.contradiction", name=witnesses[found.witness].name, line=found.lines[0])
    return source_name(view, evidence) or evidence
