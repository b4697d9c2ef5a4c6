"""The evidence and the points on the record: all that a ruling is computed from.

The ledger is public. A piece of the case file is copied in at the moment when a move makes it public, and not before.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from court_engine.case.dossier import narrowed
from court_engine.case.model import Case, Defect, Exhibit, Objection, Paper
from court_engine.hearing import moves as m
from court_engine.hearing.turns import BrainName, Turn
from court_engine.procedure.grounds import Excuse, Ground
from court_engine.procedure.model import Procedure

DEFAULT_WEIGHT = {"document": 2, "physical": 2, "expert": 2, "inspection": 2}
"""For a point that the case does not foresee. Any other kind of evidence, and an authority alone, weighs 1."""


@dataclass(frozen=True, slots=True)
class Opposition:
    ground: Ground
    turn: int
    defect: Defect | None
    """The flaw that the challenge has hit, if there is one."""


@dataclass(frozen=True, slots=True)
class Tender:
    """An exhibit that has been put before the court."""

    paper: Paper
    status: Literal["offered", "heard"] | m.Admission
    """`heard` once the other side has had its say and until the judge rules."""
    turns: tuple[int, ...] = ()
    offers: int = 1
    challenges: tuple[Opposition, ...] = ()
    excuse: Excuse | None = None
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Testimony:
    """Something that a witness has said, or that counsel has conceded to the bench."""

    id: str
    witness: str | None
    side: str
    """The side whose witness, or whose concession, it is."""
    text: str
    turn: int
    about: tuple[str, ...] = ()
    status: Literal["in", "struck", "impeached"] = "in"
    objection: Objection | None = None


@dataclass(frozen=True, slots=True)
class Point:
    """An argument that has been raised."""

    id: str
    side: str
    element: str
    title: str
    finding: str
    weight: int
    evidence: tuple[str, ...]
    law: tuple[str, ...]
    turn: int
    words: str | None = None
    foreseen: bool = True
    weighed_by: BrainName | None = None
    """The brain of the judge who assessed it. Until then the weight is an estimate."""
    reason: str = ""
    answered_by: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Concession:
    side: str
    turn: int
    words: str | None


@dataclass(frozen=True, slots=True)
class Ledger:
    exhibits: dict[str, Tender] = field(default_factory=dict)
    testimony: dict[str, Testimony] = field(default_factory=dict)
    points: dict[str, Point] = field(default_factory=dict)
    concessions: dict[str, Concession] = field(default_factory=dict)
    positions: dict[tuple[str, str], int] = field(default_factory=dict)
    """The last turn in which a side addressed an element."""
    dismissed: dict[str, int] = field(default_factory=dict)
    """Elements decided on a motion for judgment."""

    def awaiting(self, *statuses: str) -> list[Tender]:
        return [tender for tender in self.exhibits.values() if tender.status in statuses]

    @property
    def received(self) -> list[Paper]:
        """The exhibits that the judge has let in."""
        return [tender.paper for tender in self.awaiting("admitted", "weakened")]

    def has(self, evidence: str) -> bool:
        """Whether counsel may argue from it: it has come in, and has not been put out."""
        if tender := self.exhibits.get(evidence):
            return tender.status != "excluded"
        return evidence in self.testimony and self.testimony[evidence].status != "struck"

    def upheld(self, tender: Tender) -> Opposition | None:
        """The gravest challenge to an exhibit that nothing in the record has met."""
        live = [c for c in tender.challenges if c.defect and not self.cured(c.defect, tender.excuse)]
        return min(live, key=lambda c: c.defect is not None and c.defect.effect != "exclude", default=None)

    def cured(self, defect: Defect, excuse: Excuse | None) -> bool:
        if not defect.cured_by and not defect.excuse:
            return False
        return all(map(self.has, defect.cured_by)) and defect.excuse in (None, excuse)

    def fate(self, tender: Tender) -> m.Admission:
        """The judge's ruling on an exhibit or, until there is one, the ruling that the record calls for."""
        if tender.status == "admitted" or tender.status == "weakened" or tender.status == "excluded":
            return tender.status
        upheld = self.upheld(tender)
        if upheld is None or upheld.defect is None:
            return "admitted"
        return "excluded" if upheld.defect.effect == "exclude" else "weakened"


def opening_ledger(case: Case, procedure: Procedure) -> Ledger:
    received = [exhibit for exhibit in case.exhibits if exhibit.stipulated or procedure.closed_record]
    return Ledger(exhibits={exhibit.id: Tender(narrowed(exhibit, Paper), "admitted") for exhibit in received})


def defects_of(exhibit: Exhibit) -> tuple[Defect, ...]:
    """The written defects, and the want of foundation that an exhibit has until its witnesses have spoken."""
    if not exhibit.foundation:
        return exhibit.defects
    unfounded = Defect.model_construct(
        ground="foundation", effect="exclude", speech="", reason="", cured_by=exhibit.foundation
    )
    return (*exhibit.defects, unfounded)


def enter(ledger: Ledger, case: Case, turn: Turn, sought: str | None = None) -> Ledger:
    """Folds a turn's moves into the ledger. `sought` is the prepared question, if any, that the turn replies to."""
    if turn.task == "challenge":
        ledger = _heard(ledger, turn)
    for move in turn.moves:
        ledger = _apply(ledger, case, turn, move, sought)
    return ledger


def _heard(ledger: Ledger, turn: Turn) -> Ledger:
    # Silence on an exhibit waives the challenge, unless the bench is about to ask what counsel meant.
    if not turn.moves and any(fault.kind == "unclear" for fault in turn.faults):
        return ledger
    theirs = [tender for tender in ledger.awaiting("offered") if tender.paper.side != turn.side]
    return replace(ledger, exhibits=ledger.exhibits | {t.paper.id: replace(t, status="heard") for t in theirs})


def _apply(ledger: Ledger, case: Case, turn: Turn, move: m.Move, sought: str | None) -> Ledger:
    side = turn.side or ""
    match move:
        case m.Assert(element=element) | m.Deny(element=element):
            return replace(ledger, positions=ledger.positions | {(side, element): turn.index})
        case m.Concede(element=element) if element not in ledger.concessions:
            return replace(ledger, concessions=ledger.concessions | {element: Concession(side, turn.index, move.words)})
        case m.Argue():
            return _raised(ledger, case, turn, move)
        case m.Offer() | m.Challenge() | m.RuleOnExhibit():
            tender = _tender(ledger, case, turn, move)
            return replace(ledger, exhibits=ledger.exhibits | {move.exhibit: tender}) if tender else ledger
        case m.Respond(excuse=excuse) if excuse and turn.task == "defend":
            answered = {t.paper.id: replace(t, excuse=excuse) for t in ledger.awaiting("heard") if t.challenges}
            return replace(ledger, exhibits=ledger.exhibits | answered)
        case m.Answer(fact=str(fact), manner="plain" | "impeached"):
            return _testified(ledger, case, turn, fact, impeached=move.manner == "impeached")
        case m.Reply(stance="yes") if sought and (text := case.question[sought].concession):
            conceded = Testimony(sought, None, side, text, turn.index, (case.question[sought].element,))
            return replace(ledger, testimony={sought: conceded} | ledger.testimony)
        case m.Rule(sustained=True, strikes=str(fact)) if fact in ledger.testimony:
            struck = replace(ledger.testimony[fact], status="struck")
            return replace(ledger, testimony=ledger.testimony | {fact: struck})
        case m.RuleOnMotion(granted=True):
            return replace(ledger, dismissed=ledger.dismissed | dict.fromkeys(move.elements, turn.index))
        case m.Weigh():
            return assessed(ledger, [move], turn.brain)
    return ledger


def assessed(ledger: Ledger, moves: Sequence[m.Move], brain: BrainName) -> Ledger:
    """The ledger with the judge's weights and rulings on exhibits, which a decision is written from."""
    points, exhibits = dict(ledger.points), dict(ledger.exhibits)
    for move in moves:
        if isinstance(move, m.Weigh) and move.point in points:
            points[move.point] = replace(points[move.point], weight=move.weight, weighed_by=brain, reason=move.reason)
        elif isinstance(move, m.RuleOnExhibit) and move.exhibit in exhibits:
            exhibits[move.exhibit] = replace(exhibits[move.exhibit], status=move.status, reason=move.reason)
    return replace(ledger, points=points, exhibits=exhibits)


def _tender(ledger: Ledger, case: Case, turn: Turn, move: m.Offer | m.Challenge | m.RuleOnExhibit) -> Tender | None:
    exhibit, tender = case.exhibit[move.exhibit], ledger.exhibits.get(move.exhibit)
    if isinstance(move, m.Offer):
        return Tender(narrowed(exhibit, Paper), "offered", (turn.index,), tender.offers + 1 if tender else 1)
    if tender is None:
        return None
    turns = tender.turns if turn.index in tender.turns else (*tender.turns, turn.index)
    if isinstance(move, m.RuleOnExhibit):
        return replace(tender, status=move.status, reason=move.reason, turns=turns)
    hit = [Opposition(move.ground, turn.index, d) for d in defects_of(exhibit) if d.ground == move.ground]
    challenges = (*tender.challenges, *(hit or [Opposition(move.ground, turn.index, None)]))
    return replace(tender, challenges=challenges, turns=turns)


def _testified(ledger: Ledger, case: Case, turn: Turn, name: str, *, impeached: bool) -> Ledger:
    fact, witness = case.fact[name], case.witness_to[name]
    earlier = ledger.testimony.get(name)
    if not impeached:
        if earlier and earlier.status != "struck":
            return ledger
        said = Testimony(name, witness.id, witness.side, turn.text, turn.index, fact.about, objection=fact.objection)
        return replace(ledger, testimony=ledger.testimony | {name: said})
    if fact.impeachment is None or earlier is None or fact.impeachment.id in ledger.testimony:
        return ledger
    admission = Testimony(fact.impeachment.id, witness.id, witness.side, turn.text, turn.index, fact.about)
    changes = {name: replace(earlier, status="impeached"), admission.id: admission}
    return replace(ledger, testimony=ledger.testimony | changes)


def _raised(ledger: Ledger, case: Case, turn: Turn, move: m.Argue) -> Ledger:
    point = _point(ledger, case, turn, move)
    positions = ledger.positions | {(point.side, point.element): turn.index}
    if point.id in ledger.points:
        return replace(ledger, positions=positions)
    points = dict(ledger.points)
    if move.argument:
        for name in case.argument[point.id].answers:
            if name in points:
                points[name] = replace(points[name], answered_by=(*points[name].answered_by, point.id))
        rejoinders = [name for name in points if name in case.argument and point.id in case.argument[name].answers]
        point = replace(point, answered_by=tuple(rejoinders))
    return replace(ledger, points=points | {point.id: point}, positions=positions)


def _point(ledger: Ledger, case: Case, turn: Turn, move: m.Argue) -> Point:
    if move.argument:
        a = case.argument[move.argument]
        return Point(a.id, a.side, a.element, a.title, a.finding, a.weight, a.evidence, a.law, turn.index, move.words)
    side, element, words = turn.side or "", move.element or "", move.words or turn.text
    weights = [_default_weight(ledger, side, element, evidence) for evidence in move.evidence]
    weights += [1 for found in case.elements if found.id == element and set(found.law) & set(move.law)]
    return Point(
        id=f"{turn.index}/{turn.moves.index(move)}",
        side=side,
        element=element,
        title=words[:120],
        finding="",
        weight=max(weights, default=0),
        evidence=move.evidence,
        law=move.law,
        turn=turn.index,
        words=words,
        foreseen=False,
    )


def _default_weight(ledger: Ledger, side: str, element: str, evidence: str) -> int:
    if tender := ledger.exhibits.get(evidence):
        paper = tender.paper
        return DEFAULT_WEIGHT.get(paper.kind, 1) if paper.side == side and element in paper.about else 0
    said = ledger.testimony.get(evidence)
    return 1 if said and said.side == side and element in said.about else 0
