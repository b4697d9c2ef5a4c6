"""What lies on counsel's table at one moment: the case file, the exhibits and the issues as they stand."""

from collections.abc import Collection
from datetime import date
from typing import Literal

from court_engine.case.model import Authority, Judge, Paper, Person
from court_engine.case.papers import received_as
from court_engine.case.preparation import Direction
from court_engine.hearing.view import CounselView
from court_engine.procedure.grounds import Ground
from court_engine.procedure.labels import translated
from court_engine.proof.balance import Balance, Basis, Discount, balances
from court_engine.proof.evidence import Point
from court_engine.proof.prevailing import case_margin
from projections.quotes import Quote, quote
from projections.readable import Readable, Titled
from projections.wording import phraser_of, role_name, source_name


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


class ExhibitLine(Readable):
    paper: Paper
    status: Literal["held", "exchanged", "offered", "heard", "reserved", "admitted", "weakened", "excluded"]
    """`held` is unseen by the other side; `exchanged` is known to both counsel but not yet offered."""
    purpose: str | None
    challenges: list[Ground]
    reason: str
    turns: list[int]


class PlannedQuestion(Readable):
    id: str
    topic: str
    covered: bool


class TestimonyLine(Readable):
    turn: int
    question: str
    text: str
    status: Literal["in", "struck", "impeached"]


class WitnessLine(Readable):
    person: Person
    statement: list[str]
    testimony: list[TestimonyLine]
    """What the witness has said on the stand, to be set beside the statement."""
    called: bool
    outline: list[PlannedQuestion]


class PartyLine(Readable):
    id: str
    role: str
    name: str
    counsel: str
    pleading: str


class ClaimLine(Titled):
    relief: bool
    """It is a claim or a charge, and not a defence or a plea about sentence."""


class Desk(Readable):
    turns: int
    """How many turns are on the record at this moment."""
    stage: str
    estimate: bool
    """The judge has not yet weighed the points, so the issues show the case file's weights."""
    winning: bool
    court: str
    docket: str
    cause: str
    summary: str
    event_date: date
    hearing_date: date
    agreed: list[str]
    bench: list[Judge]
    parties: list[PartyLine]
    claims: list[ClaimLine]
    brief: str
    issues: list[IssueLine]
    exhibits: list[ExhibitLine]
    witnesses: list[WitnessLine]
    authorities: list[Authority]


def desk(view: CounselView, correctable: Collection[str] = ()) -> Desk:
    dossier, record, file = view.dossier, view.record, view.file
    heading, standing = dossier.heading, balances(dossier, record.ledger)
    return Desk(
        turns=len(record.turns),
        stage=record.floor.stage,
        estimate=record.ruling is None,
        winning=case_margin(dossier, standing, view.side) > 0,
        **{
            name: getattr(heading, name)
            for name in ("court", "docket", "cause", "summary", "event_date", "hearing_date")
        },
        agreed=list(heading.agreed),
        bench=list(heading.bench),
        parties=[
            PartyLine(
                id=side, role=role_name(view, side), name=party.name, counsel=party.counsel, pleading=party.pleading
            )
            for side, party in dossier.parties.items()
        ],
        claims=[
            ClaimLine(id=name, title=x.title, relief=not (x.defeats or x.sentencing))
            for name, x in dossier.claims.items()
        ],
        brief=file.client.brief,
        issues=[_issue(view, each, correctable) for name, each in standing.items() if name not in dossier.moot],
        exhibits=_exhibits(view),
        witnesses=[
            WitnessLine(
                person=person,
                statement=list(file.statements.get(name, ())),
                testimony=_testimony(view, name),
                called=name in record.sitting.called,
                outline=[
                    PlannedQuestion(id=line.id, topic=line.topic, covered=record.ledger.has(line.id))
                    for line in file.lines.values()
                    if line.witness == name
                ],
            )
            for name, person in dossier.witnesses.items()
        ],
        authorities=list(dossier.authorities.values()),
    )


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


def _testimony(view: CounselView, witness: str) -> list[TestimonyLine]:
    """Every answer with its question, even one that only repeats what was in evidence already."""
    record = view.record
    # An answer that gives several passages has the status of the author's testimony in it.
    statuses = {said.turn: said.status for said in reversed(record.ledger.testimony.values())}
    return [
        TestimonyLine(
            turn=turn,
            question=asked.text,
            text=record.turns[turn].text,
            status=statuses.get(turn, "struck" if asked.outcome == "struck" else "in"),
        )
        for asked in record.sitting.asked
        if asked.witness == witness and (turn := asked.answered_in) is not None
    ]


def _issue(view: CounselView, standing: Balance, correctable: Collection[str]) -> IssueLine:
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


def _exhibits(view: CounselView) -> list[ExhibitLine]:
    lines = []
    papers = [own.paper for own in view.file.exhibits.values()] + [theirs.paper for theirs in view.file.theirs.values()]
    for paper in sorted(papers, key=lambda paper: not view.dossier.is_claimant(paper.side)):
        own, tender = view.file.exhibits.get(paper.id), view.record.ledger.exhibits.get(paper.id)
        line = ExhibitLine(
            paper=paper,
            status=tender.status if tender else "held" if own and not own.exchanged else "exchanged",
            purpose=own.purpose if own else None,
            challenges=list(dict.fromkeys(challenge.ground for challenge in tender.challenges)) if tender else [],
            reason=tender.reason if tender else "",
            turns=list(tender.turns) if tender else [],
        )
        lines.append(line)
    return lines
