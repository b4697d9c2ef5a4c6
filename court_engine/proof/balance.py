"""How one element stands: the judge weighs, and the engine adds up."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from court_engine.case.dossier import Dossier
from court_engine.case.model import Element
from court_engine.case.papers import received_as
from court_engine.procedure.model import Standard
from court_engine.proof.evidence import Concession, DoubtKind, Point
from court_engine.proof.ledger import Ledger
from court_engine.proof.weights import STIPULATED

SLIGHT_CAP = 2
"""What slight points can add to an element between them, unless a person or a model has weighed them."""
SILENCE = "/silence"
"""Stands for the source of every argument from silence, so that making a second adds nothing."""
FURTHER = {True: 2 / 3, False: 1 / 2}
"""What each further passage of one source is worth beside the last, if it is argued and if it is not."""
SETTLED_MARGIN = 12.0
STEP = 0.125
"""Half the smallest difference between totals, so that a margin is never exactly zero."""

Discount = Literal["unsupported", "impeached", "limited", "cumulative", "weakened", "answered"] | DoubtKind
LEFT: dict[Discount, float] = {
    "weakened": 0.5,
    "answered": 0.5,
    "inconsistency": 0,
    "omission": 0.5,
    "bias": 0.75,
    "interest": 0.75,
    "conviction": 0.75,
}
"""The share of a point's weight that each discount leaves."""
Basis = Literal["weighed", "admitted", "conceded", "motion"]


@dataclass(frozen=True, slots=True)
class Counted:
    point: Point
    weight: float
    discounts: tuple[Discount, ...]


@dataclass(frozen=True, slots=True)
class Balance:
    element: Element
    basis: Basis
    proved: bool
    support: float
    opposition: float
    margin: float
    """Above zero by as much as the party with the burden has to spare, and below by as much as it lacks."""
    counted: tuple[Counted, ...]
    holders: frozenset[str]
    """The parties that want it proved."""
    conceding: frozenset[str]

    def favours(self, side: str) -> bool:
        return self.margin_for(side) > 0

    def margin_for(self, side: str, against: str | None = None) -> float:
        """A concession binds only the party that made it."""
        if self.basis in ("weighed", "motion") and (side in self.conceding or against in self.conceding):
            return -SETTLED_MARGIN if side in self.conceding else SETTLED_MARGIN
        return self.margin if side in self.holders else -self.margin


def balance(dossier: Dossier, ledger: Ledger, element: Element) -> Balance:
    points = [point for point in ledger.points.values() if point.element == element.id]
    points += [point for point in ledger.untied.get(element.id, ()) if point.weight and point.id not in ledger.points]
    holders = dossier.holders[element.id]
    holder = _count(ledger, [point for point in points if point.side in holders])
    other = _count(ledger, [point for point in points if point.side not in holders])
    support, opposition = sum(c.weight for c in holder), sum(c.weight for c in other)
    margin = margin_of(dossier.standard(element), support, opposition)
    basis: Basis = "weighed"
    if element.admitted:
        basis, margin = "admitted", SETTLED_MARGIN
    elif concession := settling(dossier, ledger, element.id):
        basis, margin = "conceded", -SETTLED_MARGIN if concession.side == element.burden else SETTLED_MARGIN
    elif element.id in ledger.dismissed:
        basis, margin = "motion", -SETTLED_MARGIN
    conceding = frozenset(party for party, name in ledger.concessions if name == element.id)
    if (margin > 0 or conceding - holders) and lacks_evidence(dossier, ledger, element):
        basis, margin, conceding = "weighed", min(margin, -STEP), conceding & holders
    return Balance(element, basis, margin > 0, support, opposition, margin, (*holder, *other), holders, conceding)


def margin_of(standard: Standard, support: float, opposition: float) -> float:
    lead = support - opposition
    return min(support - standard.minimum + STEP, lead - standard.lead + STEP, lead - STEP)


def lacks_evidence(dossier: Dossier, ledger: Ledger, element: Element) -> bool:
    """Nothing that the prosecution must prove is proved by a plea, an admission or an argument alone."""
    if dossier.parties[element.burden].role != "prosecution":
        return False
    own_word = dossier.procedure.confessions
    papers = (x.paper for x in ledger.exhibits.values() if ledger.fate(x) != "excluded")
    heard = (dossier.witnesses[x.witness] for x in ledger.testimony.values() if x.witness and x.status != "struck")
    if own_word is None:
        return not (any(papers) or any(heard) or dossier.heading.agreed)
    corroborated = any(x.side == element.burden and not re.search(own_word, x.title) for x in papers)
    return not (corroborated or any(not x.accused and x.side == element.burden for x in heard))


def balances(dossier: Dossier, ledger: Ledger) -> dict[str, Balance]:
    return {name: balance(dossier, ledger, element) for name, element in dossier.elements.items()}


def settling(dossier: Dossier, ledger: Ledger, element: str) -> Concession | None:
    """The concession that settles an element for everyone: that of its holder, or the last of all who contest it."""
    if not ledger.concessions:
        return None
    if own := ledger.concessions.get((dossier.elements[element].burden, element)):
        return own
    given = [each for party in dossier.contesting[element] if (each := ledger.concessions.get((party, element)))]
    return max(given, key=lambda each: each.turn) if len(given) == len(dossier.contesting[element]) else None


def is_disputed(dossier: Dossier, ledger: Ledger, element: str) -> bool:
    settled = dossier.elements[element].admitted or element in dossier.moot
    return not settled and settling(dossier, ledger, element) is None


def is_stipulated(ledger: Ledger, element: str) -> bool:
    """A stipulation says outright how it stands, so neither the bench nor the rules spend time on it."""
    return len({each.side for each in ledger.untied.get(element, ()) if each.weight >= STIPULATED}) == 1


def _count(ledger: Ledger, points: list[Point]) -> list[Counted]:
    """One side's points on one element.

    Independent sources add up. Each further passage of one source counts for less than the last, and repetition
    adds nothing.
    """
    if any(point.foreseen for point in points):
        # The author's weights already stand for the evidence behind their arguments.
        points = [point for point in points if point.argued]
    counted = []
    used: set[str] = set()
    drawn_on: Counter[str] = Counter()
    room: float = SLIGHT_CAP
    for each in sorted((_discounted(ledger, point) for point in points), key=lambda c: -c.weight):
        point, weight = each.point, each.weight
        sources = (
            point.evidence or (point.law if not point.foreseen else ()) or (SILENCE if point.silence else point.id,)
        )
        if all(name in used or received_as(name) in used for name in sources):
            weight = 0
        if weight and point.source is not None:
            weight = math.floor(weight * FURTHER[point.argued] ** drawn_on[point.source] / (2 * STEP)) * 2 * STEP
            drawn_on[point.source] += 1
        if point.slight and point.weighed_by not in ("model", "human"):
            weight = min(weight, room)
            room -= weight
        used.update(sources if weight else ())
        if weight or point.argued:
            counted.append(each if weight == each.weight else Counted(point, weight, (*each.discounts, "cumulative")))
    return counted


def _discounted(ledger: Ledger, point: Point) -> Counted:
    if lost := _lost(ledger, point):
        return Counted(point, 0, (lost,))
    discounts: list[Discount] = []
    # A flaw tells against the side that offered the exhibit, not against the side that points it out.
    tenders = filter(None, map(ledger.tender_of, point.evidence))
    if any(each.paper.side == point.side and ledger.fate(each) == "weakened" for each in tenders):
        discounts.append("weakened")
    if point.foreseen and any(not _lost(ledger, answer) for answer in ledger.answering(point)):
        discounts.append("answered")
    doubts = (each for name in point.evidence for each in ledger.doubts_on(name) if each.side != point.side)
    # An author's weights allow for who the witnesses are.
    discounts += dict.fromkeys(each.kind for each in doubts if each.undoes or not point.foreseen)
    return Counted(point, point.weight * math.prod(LEFT[each] for each in discounts), tuple(discounts))


def _lost(ledger: Ledger, point: Point) -> Discount | None:
    for name in point.evidence:
        if said := ledger.testimony.get(name):
            # The side that exposed a false answer may still argue from the fact that it was given.
            if said.status == "struck" or (said.status == "impeached" and said.side == point.side):
                return "unsupported" if said.status == "struck" else "impeached"
            if said.limited_to is not None and point.element not in said.limited_to:
                return "limited"
        elif ledger.fate(tender) == "excluded" if (tender := ledger.tender_of(name)) else not ledger.has(name):
            return "unsupported"
    return None
