"""What lies on counsel's table at one moment: the case file, the exhibits and the issues as they stand."""

from collections.abc import Collection
from datetime import date
from typing import Literal

from court_engine.case.model import Authority, Judge, Paper, Person
from court_engine.hearing.view import CounselView
from court_engine.procedure.grounds import Ground
from court_engine.proof.balance import balances
from court_engine.proof.prevailing import case_margin
from projections.issues import IssueLine, issue_line
from projections.readable import Readable, Titled
from projections.wording import role_name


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
        issues=[issue_line(view, each, correctable) for name, each in standing.items() if name not in dossier.moot],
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
