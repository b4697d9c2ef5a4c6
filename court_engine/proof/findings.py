"""The judge weighs, the engine adds up: from points to findings, and from findings to a result."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from court_engine.case.dossier import Dossier
from court_engine.case.model import Claim, Element
from court_engine.proof.ledger import Ledger, Point
from moot_base.frozen import Frozen

UNFORESEEN_CAP = 2
"""What points that the case does not foresee can add to an element, unless a model judge has weighed them."""

Discount = Literal["unsupported", "impeached", "cumulative", "weakened", "answered"]
Basis = Literal["weighed", "admitted", "conceded", "motion"]


@dataclass(frozen=True, slots=True)
class Counted:
    point: Point
    weight: float
    discounts: tuple[Discount, ...]


@dataclass(frozen=True, slots=True)
class Balance:
    """How one element stands."""

    element: Element
    basis: Basis
    proved: bool
    support: float
    opposition: float
    margin: float
    """Above zero by as much as the side with the burden has to spare, and below by as much as it lacks."""
    counted: tuple[Counted, ...]

    def favours(self, side: str) -> bool:
        return self.proved == (self.element.burden == side)

    def margin_for(self, side: str) -> float:
        return self.margin if self.element.burden == side else -self.margin


class Finding(Frozen):
    element: str
    proved: bool
    turns: tuple[int, ...]
    basis: Basis = "weighed"
    support: float = 0
    opposition: float = 0


class ClaimResult(Frozen):
    claim: str
    succeeded: bool
    amount: float | None = None


class Ruling(Frozen):
    winner: str | None
    findings: tuple[Finding, ...] = ()
    claims: tuple[ClaimResult, ...] = ()
    amount: float | None = None
    """What the first side is awarded, or settles for."""
    settled: bool = False


SETTLED_MARGIN = 12.0
STEP = 0.125
"""Half the smallest difference between totals, so that a margin is never exactly zero."""


def balance(dossier: Dossier, ledger: Ledger, element: Element) -> Balance:
    points = [point for point in ledger.points.values() if point.element == element.id]
    holder = _count(ledger, [point for point in points if point.side == element.burden])
    other = _count(ledger, [point for point in points if point.side != element.burden])
    support, opposition = sum(c.weight for c in holder), sum(c.weight for c in other)
    standard = dossier.standard(element)
    lead = support - opposition
    margin = min(support - standard.minimum + STEP, lead - standard.lead + STEP, lead - STEP)
    basis: Basis = "weighed"
    if element.admitted:
        basis, margin = "admitted", SETTLED_MARGIN
    elif concession := ledger.concessions.get(element.id):
        basis, margin = "conceded", -SETTLED_MARGIN if concession.side == element.burden else SETTLED_MARGIN
    elif element.id in ledger.dismissed:
        basis, margin = "motion", -SETTLED_MARGIN
    return Balance(element, basis, margin > 0, support, opposition, margin, (*holder, *other))


def balances(dossier: Dossier, ledger: Ledger) -> dict[str, Balance]:
    return {name: balance(dossier, ledger, element) for name, element in dossier.elements.items()}


def _count(ledger: Ledger, points: list[Point]) -> list[Counted]:
    """One side's points on one element. Independent sources add up; repetition adds nothing."""
    counted = []
    used: set[str] = set()
    room: float = UNFORESEEN_CAP
    for each in sorted((_discounted(ledger, point) for point in points), key=lambda c: -c.weight):
        point, weight = each.point, each.weight
        sources = set(point.evidence or (point.law if not point.foreseen else ()) or (point.id,))
        if weight and sources <= used:
            weight = 0
        if not point.foreseen and point.weighed_by != "model":
            weight = min(weight, room)
            room -= weight
        used |= sources if weight else set()
        counted.append(each if weight == each.weight else Counted(point, weight, (*each.discounts, "cumulative")))
    return counted


def _discounted(ledger: Ledger, point: Point) -> Counted:
    if lost := _lost(ledger, point):
        return Counted(point, 0, (lost,))
    discounts: list[Discount] = []
    # A flaw tells against the side that offered the exhibit, not against the side that points it out.
    tenders = [ledger.exhibits[name] for name in point.evidence if name in ledger.exhibits]
    if any(ledger.fate(each) == "weakened" and each.paper.side == point.side for each in tenders):
        discounts.append("weakened")
    if any(not _lost(ledger, ledger.points[name]) for name in point.answered_by):
        discounts.append("answered")
    return Counted(point, point.weight / 2 ** len(discounts), tuple(discounts))


def _lost(ledger: Ledger, point: Point) -> Discount | None:
    for name in point.evidence:
        if tender := ledger.exhibits.get(name):
            if ledger.fate(tender) == "excluded":
                return "unsupported"
        elif not ledger.has(name):
            return "unsupported"
        # The side that exposed a false answer may still argue from the fact that it was given.
        elif ledger.testimony[name].status == "impeached" and ledger.testimony[name].side == point.side:
            return "impeached"
    return None


def claim_margin(dossier: Dossier, standing: Mapping[str, Balance], claim: Claim) -> float:
    """Above zero if the claim succeeds: its weakest link, counting the defences to it."""
    own = [standing[name].margin_for(claim.by) for name in claim.elements]
    links = [min(own) if claim.needs == "all" else max(own)]
    links += [claim_margin(dossier, standing, dossier.claims[name]) for name in claim.requires]
    links += [-claim_margin(dossier, standing, d) for d in _defences(dossier, claim) if d.reduces_by is None]
    return min(links)


def case_margin(dossier: Dossier, standing: Mapping[str, Balance], side: str) -> float:
    """Above zero if this side would win as things stand."""
    best = max(claim_margin(dossier, standing, claim) for claim in principal_claims(dossier))
    return best if side == dossier.first else -best


def principal_claims(dossier: Dossier) -> list[Claim]:
    return [c for c in dossier.claims.values() if c.by == dossier.first and not c.against and not c.secondary]


def _defences(dossier: Dossier, claim: Claim) -> list[Claim]:
    return [defence for defence in dossier.claims.values() if claim.id in defence.against]


def rule(dossier: Dossier, ledger: Ledger, last_turns: Mapping[str, int]) -> Ruling:
    """The ruling that the record calls for. `last_turns` gives each side's last turn, where it left an element bare."""
    standing = balances(dossier, ledger)
    succeeded = {name: claim_margin(dossier, standing, claim) > 0 for name, claim in dossier.claims.items()}
    results = []
    for claim in dossier.claims.values():
        amount = None
        if succeeded[claim.id] and claim.amount is not None:
            amount = max(0, claim.amount - sum(d.reduces_by or 0 for d in _defences(dossier, claim) if succeeded[d.id]))
        results.append(ClaimResult(claim=claim.id, succeeded=succeeded[claim.id], amount=amount))
    awards = [r.amount for r in results if r.amount is not None and dossier.claims[r.claim].by == dossier.first]
    return Ruling(
        winner=dossier.first if case_margin(dossier, standing, dossier.first) > 0 else dossier.second,
        findings=tuple(_finding(ledger, each, last_turns) for each in standing.values()),
        claims=tuple(results),
        amount=sum(awards) if awards else None,
    )


def _finding(ledger: Ledger, standing: Balance, last_turns: Mapping[str, int]) -> Finding:
    name = standing.element.id
    turns: set[int] = set()
    if standing.basis == "conceded":
        turns = {ledger.concessions[name].turn}
    elif standing.basis == "motion":
        turns = {ledger.dismissed[name]}
    elif standing.basis == "weighed":
        for counted in standing.counted:
            turns |= {counted.point.turn, *evidence_turns(ledger, counted.point.evidence)}
    turns = turns or {turn for (_, element), turn in ledger.positions.items() if element == name}
    return Finding(
        element=name,
        proved=standing.proved,
        turns=tuple(sorted(turns or {last_turns.get(standing.element.burden, 0)})),
        basis=standing.basis,
        support=standing.support,
        opposition=standing.opposition,
    )


def evidence_turns(ledger: Ledger, evidence: tuple[str, ...]) -> list[int]:
    """The turns in which this evidence came in."""
    offered = [ledger.exhibits[name].turns[:1] for name in evidence if name in ledger.exhibits]
    said = [ledger.testimony[name].turn for name in evidence if name in ledger.testimony]
    return [turn for turns in offered for turn in turns] + said
