"""The evidence and the points on the record: all that a ruling is computed from.

The ledger is public. A piece of the case file is copied in at the moment when a move makes it public, and not before.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from court_engine.case.model import Case, Defect, Exhibit, Paper
from court_engine.case.papers import AGREED, received_as
from court_engine.procedure.grounds import Admission, Excuse
from court_engine.procedure.model import Procedure
from court_engine.proof import effects as fx
from court_engine.proof.evidence import Concession, Doubt, Opposition, Point, Submission, Tender, Testimony
from court_engine.proof.weights import Bearings
from moot_base.frozen import changed


@dataclass(frozen=True)
class Ledger:
    exhibits: dict[str, Tender] = field(default_factory=dict)
    testimony: dict[str, Testimony] = field(default_factory=dict)
    points: dict[str, Point] = field(default_factory=dict)
    untied: dict[str, tuple[Point, ...]] = field(default_factory=dict)
    """By element, what the evidence that has come in says for itself. What is only near the element weighs nothing."""
    concessions: dict[tuple[str, str], Concession] = field(default_factory=dict)
    """By party and element."""
    positions: dict[tuple[str, str], int] = field(default_factory=dict)
    """The last turn in which a side addressed an element."""
    dismissed: dict[str, int] = field(default_factory=dict)
    """Elements decided on a motion for judgment."""
    sought: Testimony | None = None
    """What a yes to the bench's last question concedes."""
    doubts: tuple[Doubt, ...] = ()
    submissions: tuple[Submission, ...] = ()

    def weighable(self) -> dict[str, Point]:
        """The points that were made, and the evidence that counts for a party although nobody argued from it."""
        return {each.id: each for on_one in self.untied.values() for each in on_one if each.weight} | self.points

    def awaiting(self, *statuses: str) -> list[Tender]:
        return [tender for tender in self.exhibits.values() if tender.status in statuses]

    @property
    def received(self) -> list[Paper]:
        """The exhibits that the judge has let in."""
        return [tender.paper for tender in self.awaiting("admitted", "weakened")]

    def has(self, evidence: str) -> bool:
        """Whether counsel may argue from it: it has come in, and has not been put out."""
        if said := self.testimony.get(evidence):
            return said.status != "struck"
        tender = self.tender_of(evidence)
        return tender.status != "excluded" if tender else evidence.startswith(AGREED)

    def tender_of(self, evidence: str) -> Tender | None:
        """The exhibit that this evidence is, or is a passage of."""
        return self.exhibits.get(received_as(evidence))

    def conceded_by(self, side: str) -> dict[str, Concession]:
        return {element: each for (party, element), each in self.concessions.items() if party == side}

    def doubts_on(self, evidence: str) -> list[Doubt]:
        """The reasons that the court has heard to believe this answer less, one of each kind."""
        said = self.testimony.get(evidence) if self.doubts else None
        own = (x for x in self.doubts if said and x.witness == said.witness and x.undoes in (None, evidence))
        return list({each.kind: each for each in own if self.has(each.evidence)}.values())

    def answering(self, point: Point) -> list[Point]:
        """The points that were raised against this one, before it or after."""
        return [each for each in self.points.values() if point.id in each.answers or each.id in point.answered_by]

    def upheld(self, tender: Tender) -> Opposition | None:
        """The gravest challenge to an exhibit that nothing in the record has met."""
        live = [c for c in tender.challenges if c.defect and not self.cured(c.defect, tender.excuse)]
        return min(live, key=lambda c: c.defect is not None and c.defect.effect != "exclude", default=None)

    def cured(self, defect: Defect, excuse: Excuse | None) -> bool:
        if not defect.cured_by and not defect.excuse:
            return False
        return all(map(self.has, defect.cured_by)) and defect.excuse in (None, excuse)

    def fate(self, tender: Tender) -> Admission:
        """The judge's ruling on an exhibit or, until there is one, the ruling that the record calls for."""
        if tender.status == "admitted" or tender.status == "weakened" or tender.status == "excluded":
            return tender.status
        upheld = self.upheld(tender)
        if upheld is None or upheld.defect is None:
            return "admitted"
        return "excluded" if upheld.defect.effect == "exclude" else "weakened"


def opening_ledger(case: Case, procedure: Procedure) -> Ledger:
    received = [exhibit for exhibit in case.exhibits if exhibit.stipulated or procedure.closed_record]
    return Ledger(exhibits={exhibit.id: Tender(exhibit.paper, "admitted") for exhibit in received})


def defects_of(exhibit: Exhibit) -> tuple[Defect, ...]:
    """The written defects, and the want of foundation that an exhibit has until its witnesses have spoken."""
    if not exhibit.foundation:
        return exhibit.defects
    unfounded = Defect(ground="foundation", effect="exclude", cured_by=exhibit.foundation)
    return (*exhibit.defects, unfounded)


def with_bearings(ledger: Ledger, bearings: Bearings) -> Ledger:
    """The ledger with this reading of the papers, in place of any earlier one."""
    came_in = {name: 0 for name in bearings if name.startswith(AGREED)}
    came_in |= {name: min(tender.turns, default=0) for name, tender in ledger.exhibits.items()}
    came_in |= {name: said.turn for name, said in ledger.testimony.items()}
    ledger = changed(ledger, untied={})
    for name, turn in came_in.items():
        ledger = _speaking_for_itself(ledger, name, turn, bearings)
    return ledger


def _speaking_for_itself(ledger: Ledger, evidence: str, turn: int, bearings: Bearings) -> Ledger:
    untied = dict(ledger.untied)
    for each in bearings.get(evidence, ()):
        point = each.point(each.helps or "", turn, each.untied, argued=False)
        untied[each.element] = (*(x for x in untied.get(each.element, ()) if x.id != point.id), point)
    return changed(ledger, untied=untied)


def enter(ledger: Ledger, effects: Iterable[fx.Effect], turn: int, brain: str, bearings: Bearings) -> Ledger:
    """Folds the effects of one turn, which this brain took."""
    for effect in effects:
        ledger = _apply(ledger, effect, turn, brain, bearings)
    return ledger


def _apply(ledger: Ledger, effect: fx.Effect, turn: int, brain: str, bearings: Bearings) -> Ledger:
    match effect:
        case fx.PositionTaken():
            return changed(ledger, positions=ledger.positions | {(effect.party, effect.element): turn})
        case fx.Conceded() if (key := (effect.party, effect.element)) not in ledger.concessions:
            return changed(ledger, concessions=ledger.concessions | {key: Concession(*key, turn, effect.words)})
        case fx.PointRaised(point=point):
            points = ledger.points if point.id in ledger.points else ledger.points | {point.id: point}
            return changed(ledger, points=points, positions=ledger.positions | {(point.side, point.element): turn})
        case fx.Weighed(point=name) if name in ledger.points:
            # A weight that a person leaves as it was proposed is still the rules'.
            by = "rules" if brain == "human" and effect.weight == ledger.points[name].weight else brain
            point = replace(ledger.points[name], weight=effect.weight, weighed_by=by, reason=effect.reason)
            return changed(ledger, points=ledger.points | {name: point})
        case fx.Weighed(point=name) if unargued := ledger.weighable().get(name):
            point = replace(unargued, weight=effect.weight, weighed_by=brain, reason=effect.reason)
            on_it = tuple(point if each.id == name else each for each in ledger.untied[point.element])
            return changed(ledger, untied=ledger.untied | {point.element: on_it})
        case fx.ExhibitOffered(paper=paper):
            offers = ledger.exhibits[paper.id].offers + 1 if paper.id in ledger.exhibits else 1
            ledger = _amended(ledger, [Tender(paper, "offered", (turn,), offers)])
            return _speaking_for_itself(ledger, paper.id, turn, bearings)
        case fx.ExhibitsHeard():
            theirs = (tender for tender in ledger.awaiting("offered") if tender.paper.side != effect.party)
            return _amended(ledger, [replace(tender, status="heard") for tender in theirs])
        case fx.ExhibitChallenged() | fx.ExhibitRuled() if effect.exhibit in ledger.exhibits:
            return _amended(ledger, [_dealt_with(ledger.exhibits[effect.exhibit], effect, turn)])
        case fx.ChallengeAnswered():
            challenged = (tender for tender in ledger.awaiting("heard") if tender.challenges)
            return _amended(ledger, [replace(tender, excuse=effect.excuse) for tender in challenged])
        case fx.Testified(testimony=said) if not ledger.has(said.id):
            ledger = changed(ledger, testimony=ledger.testimony | {said.id: said})
            return _speaking_for_itself(ledger, said.id, turn, bearings)
        case fx.Impeached(evidence=name, admission=said) if (
            name in ledger.testimony and said.id not in ledger.testimony
        ):
            changes = {name: replace(ledger.testimony[name], status="impeached"), said.id: said}
            return changed(ledger, testimony=ledger.testimony | changes)
        case fx.SentenceArgued():
            return changed(ledger, submissions=(*ledger.submissions, effect.submission))
        case fx.Doubted():
            return changed(ledger, doubts=(*ledger.doubts, effect.doubt))
        case fx.Struck(evidence=name) if name in ledger.testimony:
            return replace(
                ledger, testimony=ledger.testimony | {name: replace(ledger.testimony[name], status="struck")}
            )
        case fx.QuestionPut():
            return changed(ledger, sought=effect.seeks)
        case fx.QuestionAffirmed() if sought := ledger.sought:
            return changed(ledger, testimony={sought.id: replace(sought, turn=turn)} | ledger.testimony)
        case fx.Dismissed():
            return changed(ledger, dismissed=ledger.dismissed | dict.fromkeys(effect.elements, turn))
    return ledger


def _amended(ledger: Ledger, tenders: list[Tender]) -> Ledger:
    return changed(ledger, exhibits=ledger.exhibits | {tender.paper.id: tender for tender in tenders})


def _dealt_with(tender: Tender, effect: fx.ExhibitChallenged | fx.ExhibitRuled, turn: int) -> Tender:
    turns = tender.turns if turn in tender.turns else (*tender.turns, turn)
    if isinstance(effect, fx.ExhibitRuled):
        return replace(tender, status=effect.status, reason=effect.reason, turns=turns)
    made = [Opposition(effect.ground, turn, defect) for defect in effect.defects or (None,)]
    return replace(tender, challenges=(*tender.challenges, *made), turns=turns)
