"""What one side's counsel holds at a given moment, and nothing of the other side's. It is built by listing."""

from dataclasses import dataclass
from functools import lru_cache

from court_engine.case.dossier import narrowed
from court_engine.case.model import Argument, Defect, Fact, Paper, Side
from court_engine.hearing.record import Record
from court_engine.hearing.state import Matter
from court_engine.proof.ledger import defects_of


@dataclass(frozen=True, slots=True)
class OwnExhibit:
    paper: Paper
    purpose: str
    risky: bool
    exchanged: bool
    foundation: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TheirExhibit:
    paper: Paper
    defects: tuple[Defect, ...]
    comment: str | None


@dataclass(frozen=True, slots=True)
class Line:
    """A question that counsel plans to put. The answer is the witness's own."""

    id: str
    witness: str
    topic: str
    about: tuple[str, ...]
    ask: str
    lead: str | None
    cues: tuple[str, ...]
    unwise: bool
    """A careful advocate would see that it is objectionable, or that the statement will contradict the answer."""


@dataclass(frozen=True, slots=True)
class Contradiction:
    """Testimony that has been given, and the lines of the witness's statement that it departs from."""

    id: str
    fact: str
    witness: str
    lines: tuple[int, ...]
    ask: str


@dataclass(frozen=True, slots=True)
class PreparedAnswer:
    text: str
    argument: str | None


@dataclass(frozen=True, slots=True)
class SideFile:
    side: Side
    exhibits: dict[str, OwnExhibit]
    theirs: dict[str, TheirExhibit]
    arguments: dict[str, Argument]
    """`answers` lists only points that have been raised."""
    rejoinders: frozenset[str]
    """Arguments that are best kept until the other side has committed itself."""
    lines: dict[str, Line]
    contradictions: tuple[Contradiction, ...]
    statements: dict[str, tuple[str, ...]]
    answer: PreparedAnswer | None
    """To the question that the bench has just put to this side."""


@dataclass(frozen=True, slots=True)
class _Prepared:
    """The part of a side's file that does not change during a hearing."""

    side: Side
    exhibits: dict[str, OwnExhibit]
    lines: dict[str, Line]
    statements: dict[str, tuple[str, ...]]
    others: tuple[tuple[TheirExhibit, bool], ...]
    known: frozenset[str]


@lru_cache(maxsize=512)
def _prepared(matter: Matter, side: str) -> _Prepared:
    case, own = matter.case, matter.case.sides[side]
    if side == matter.setup.side and matter.setup.notes:
        own = own.model_copy(update={"brief": f"{own.brief}\n\n{matter.setup.notes}"})
    exhibits = {
        x.id: OwnExhibit(narrowed(x, Paper), x.purpose, x.risky, x.exchanged, x.foundation)
        for x in case.exhibits
        if x.side == side
    }
    others = tuple(
        (TheirExhibit(narrowed(x, Paper), tuple(map(_without_response, defects_of(x))), x.comment), x.exchanged)
        for x in case.exhibits
        if x.side != side
    )
    lines = {f.id: _line(w.id, f) for w in case.witnesses for f in w.testimony if f.helps == side}
    exchanged = [theirs.paper.id for theirs, is_exchanged in others if is_exchanged]
    statements = {witness.id: witness.statement for witness in case.witnesses}
    return _Prepared(own, exhibits, lines, statements, others, frozenset([*exhibits, *exchanged, *lines]))


def _line(witness: str, fact: Fact) -> Line:
    unwise = bool(fact.impeachment or (fact.objection and not fact.objection.excuse))
    return Line(fact.id, witness, fact.topic, fact.about, fact.ask, fact.lead, fact.cues, unwise)


def _without_response(defect: Defect) -> Defect:
    return defect.model_copy(update={"response": None})


def side_file(matter: Matter, record: Record, side: str) -> SideFile:
    case, ledger, prepared = matter.case, record.ledger, _prepared(matter, side)
    contradictions = tuple(
        Contradiction(found.id, said.id, said.witness, found.lines, found.ask)
        for said in ledger.testimony.values()
        if said.witness and said.side != side and said.id in case.fact and (found := case.fact[said.id].impeachment)
    )
    # An argument would give away the evidence that it rests on, so it joins the file only when that is known.
    known = {*prepared.known, *ledger.exhibits, *ledger.testimony, *(found.id for found in contradictions)}
    arguments = [a for a in case.arguments if a.side == side and known.issuperset(a.evidence)]
    inquiry = record.sitting.inquiries[-1] if record.sitting.inquiries else None
    asked = case.question[inquiry.question] if inquiry and inquiry.question and inquiry.side == side else None
    return SideFile(
        side=prepared.side,
        exhibits=prepared.exhibits,
        theirs={x.paper.id: x for x, exchanged in prepared.others if exchanged or x.paper.id in ledger.exhibits},
        arguments={
            a.id: a.model_copy(update={"answers": tuple(n for n in a.answers if n in ledger.points)})
            if a.answers
            else a
            for a in arguments
        },
        rejoinders=frozenset(a.id for a in arguments if a.answers),
        lines=prepared.lines,
        contradictions=contradictions,
        statements=prepared.statements,
        answer=PreparedAnswer(asked.answer, asked.argument) if asked else None,
    )
