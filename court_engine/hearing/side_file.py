"""What one side's counsel holds at a given moment, and nothing of the other side's. It is built by listing."""

from dataclasses import dataclass
from functools import lru_cache

from court_engine.case.model import Argument, Client, Defect, Fact, Paper
from court_engine.case.papers import received_as
from court_engine.case.passages import Passage
from court_engine.hearing.preparation import Plan, Preparation
from court_engine.hearing.state import Hearing, Matter
from court_engine.procedure.phrasing import Phraser, clause, excerpt
from court_engine.proof.ledger import defects_of
from court_engine.proof.weights import WeighedBearing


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
    client: Client
    exhibits: dict[str, OwnExhibit]
    theirs: dict[str, TheirExhibit]
    arguments: dict[str, Argument]
    """`answers` lists only points that have been raised."""
    rejoinders: frozenset[str]
    """Arguments that are best kept until the other side has committed itself."""
    lines: dict[str, Line]
    contradictions: tuple[Contradiction, ...]
    statements: dict[str, tuple[str, ...]]
    passages: dict[str, Passage]
    """Those of the stipulations, the statements, and the exhibits that this side has seen."""
    bearings: tuple[WeighedBearing, ...]
    """Of those passages."""
    ties: dict[str, WeighedBearing]
    """For each of `arguments` that counsel prepared from the papers, the passage that it ties to its element."""
    answer: PreparedAnswer | None
    """To the question that the bench has just put to this side."""


@dataclass(frozen=True, slots=True)
class _Prepared:
    """The part of a side's file that does not change during a hearing."""

    client: Client
    exhibits: dict[str, OwnExhibit]
    lines: dict[str, Line]
    statements: dict[str, tuple[str, ...]]
    others: tuple[tuple[TheirExhibit, bool], ...]
    known: frozenset[str]
    arguments: tuple[Argument, ...]
    ties: dict[str, WeighedBearing]


@lru_cache(maxsize=512)
def _prepared(matter: Matter, preparation: Preparation, side: str) -> _Prepared:
    case, own, plan = matter.case, matter.case.party[side], preparation.plans.get(side, Plan())
    if side in matter.setup.sides:
        written = (own.brief, case.origin.notes if case.origin else "", matter.setup.notes)
        own = own.model_copy(update={"brief": "\n\n".join(filter(None, written))})
    exhibits = {
        x.id: OwnExhibit(x.paper, x.purpose or _purpose(matter, plan, x.id), x.risky, x.exchanged, x.foundation)
        for x in case.exhibits
        if x.party == side
    }
    others = tuple(
        (TheirExhibit(x.paper, tuple(map(_without_response, defects_of(x))), x.comment), x.exchanged)
        for x in case.exhibits
        if x.party != side
    )
    lines = {f.id: _line(w.id, f) for w in case.witnesses for f in w.testimony if f.helps == side}
    for each in plan.questions:
        topic = clause(excerpt(preparation.passages[each.passage].text, 80))
        lines[each.passage] = Line(each.passage, each.witness, topic, each.about, each.ask, each.lead, (), False)
    exchanged = [theirs.paper.id for theirs, is_exchanged in others if is_exchanged]
    statements = {witness.id: witness.statement for witness in case.witnesses}
    held = (name for name, each in preparation.passages.items() if each.kind in ("agreed", "statement"))
    arguments = (*(each for each in case.arguments if each.party == side), *plan.arguments)
    known = frozenset([*exhibits, *exchanged, *lines, *held])
    ties = {each.point_id(side): each for each in preparation.weighed}
    return _Prepared(own, exhibits, lines, statements, others, known, arguments, ties)


def _purpose(matter: Matter, plan: Plan, exhibit: str) -> str:
    """What counsel means to argue from it or, if nothing, what it is."""
    uses = [each.element for each in plan.arguments if received_as(each.evidence[0]) == exhibit]
    party, phraser = matter.case.exhibit[exhibit].party, Phraser(matter.procedure)
    positions = [matter.dossier.position(party, element) for element in dict.fromkeys(uses)]
    return phraser.listed(positions[:2], clauses=True) or phraser.say("default.purpose")


@lru_cache(maxsize=512)
def _seen(preparation: Preparation, exhibits: frozenset[str]) -> tuple[dict[str, Passage], tuple[WeighedBearing, ...]]:
    passages = {
        name: each
        for name, each in preparation.passages.items()
        if each.kind in ("agreed", "statement") or (each.kind == "exhibit" and each.source in exhibits)
    }
    return passages, tuple(each for each in preparation.weighed if each.passage in passages)


def _line(witness: str, fact: Fact) -> Line:
    unwise = bool(fact.impeachment or (fact.objection and not fact.objection.excuse))
    return Line(fact.id, witness, fact.topic, fact.about, fact.ask, fact.lead, fact.cues, unwise)


def _without_response(defect: Defect) -> Defect:
    return defect.model_copy(update={"response": None})


def side_file(hearing: Hearing, side: str) -> SideFile:
    ledger, inquiries = hearing.record.ledger, hearing.record.sitting.inquiries
    question = inquiries[-1].question if inquiries and inquiries[-1].side == side else None
    offered, given, raised = frozenset(ledger.exhibits), tuple(ledger.testimony), frozenset(ledger.points)
    return _side_file(hearing.matter, hearing.preparation, side, offered, given, raised, question)


@lru_cache(maxsize=512)
def _side_file(
    matter: Matter,
    preparation: Preparation,
    side: str,
    offered: frozenset[str],
    given: tuple[str, ...],
    raised: frozenset[str],
    question: str | None,
) -> SideFile:
    """Most turns change none of these, and each needs the file twice."""
    case, prepared = matter.case, _prepared(matter, preparation, side)
    contradictions = tuple(
        Contradiction(found.id, name, case.witness_to[name].id, found.lines, found.ask)
        for name in given
        if name in case.fact and (found := case.fact[name].impeachment) and case.witness_to[name].party != side
    )
    # An argument would give away the evidence that it rests on, so it joins the file only when that is known.
    known = {*prepared.known, *offered, *given, *(found.id for found in contradictions)}
    arguments = [a for a in prepared.arguments if known.issuperset(map(received_as, a.evidence))]
    asked = case.question[question] if question else None
    theirs = {x.paper.id: x for x, exchanged in prepared.others if exchanged or x.paper.id in offered}
    passages, bearings = _seen(preparation, frozenset([*prepared.exhibits, *theirs]))
    return SideFile(
        client=prepared.client,
        exhibits=prepared.exhibits,
        theirs=theirs,
        arguments={
            a.id: a.model_copy(update={"answers": tuple(n for n in a.answers if n in raised)}) if a.answers else a
            for a in arguments
        },
        rejoinders=frozenset(a.id for a in arguments if a.answers),
        lines=prepared.lines,
        contradictions=contradictions,
        statements=prepared.statements,
        passages=passages,
        bearings=bearings,
        ties={a.id: prepared.ties[a.id] for a in arguments if a.id in prepared.ties},
        answer=PreparedAnswer(asked.answer, asked.argument) if asked else None,
    )
