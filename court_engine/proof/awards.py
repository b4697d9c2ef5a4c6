"""What each party must pay on each claim: the sum proved, less fault and payments, and never more than was asked."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from court_engine.case.dossier import Dossier
from court_engine.case.model import Claim
from court_engine.proof.claims import Standing, claim_margin, own_margin
from court_engine.proof.figures import figures_for
from moot_base.text.figures import sums


@dataclass(frozen=True, slots=True)
class Award:
    claim: Claim
    liable: tuple[str, ...]
    parts: dict[str, float] = field(default_factory=dict)
    """What each of them pays, if the claim is for money."""
    proved: float | None = None
    fault: float = 0
    """The claimant's own, in per cent."""
    deducted: float = 0
    """What has been paid or set off."""
    total: float = 0
    """What the claimant recovers. Those who are jointly liable pay it once between them."""

    @property
    def counts(self) -> bool:
        """It gains the claimant something."""
        return bool(self.liable) and (self.proved is None or self.total > 0)


def awards(dossier: Dossier, standing: Standing) -> dict[str, Award]:
    reckoning = _Reckoning(dossier, standing)
    return {name: reckoning.award(claim) for name, claim in dossier.claims.items()}


def asked(dossier: Dossier, claim: Claim) -> float | None:
    return dossier.asked.get(claim.id, claim.amount)


def once_each(figures: Iterable[tuple[Claim, float]]) -> float:
    """The sum of these figures, with the largest alone for claims that are alternatives."""
    losses: dict[str, float] = {}
    for claim, figure in figures:
        loss = claim.alternative_to or claim.id
        losses[loss] = max(figure, losses.get(loss, 0))
    return round(sum(losses.values()), 2)


def accrued(dossier: Dossier, awarded: dict[str, Award], claim: Claim) -> tuple[float, float] | None:
    """The sum that bears this claim's interest, and the interest on it up to the day of the hearing."""
    if claim.interest is None or not awarded[claim.id].liable:
        return None
    bearing = [claim.id] if claim.amount is not None else claim.requires
    base = once_each((awarded[name].claim, awarded[name].total) for name in bearing)
    days = max(0, (dossier.heading.hearing_date - claim.interest.since).days)
    return base, round(base * claim.interest.rate / 100 * days / 365, 2)


class _Reckoning:
    """A payment or a policy's limit is used up claim by claim, in the order in which they are pleaded."""

    def __init__(self, dossier: Dossier, standing: Standing) -> None:
        self.dossier, self.standing = dossier, standing
        self._drawn: dict[tuple[str, str], float] = {}

    def award(self, claim: Claim) -> Award:
        dossier, standing, most = self.dossier, self.standing, asked(self.dossier, claim)
        liable = tuple(name for name in claim.against if claim_margin(dossier, standing, claim, name) > 0)
        if not liable or most is None:
            return Award(claim, liable)
        partial = (each for each in dossier.pending if claim.id in each.defeats and each.is_partial)
        upheld = [each for each in partial if claim_margin(dossier, standing, each, claim.by) > 0]
        # Several findings on the claimant's fault are views of one share, and do not add up.
        proved, fault = self._proved(claim, most), max((each.reduces_by_percent or 0 for each in upheld), default=0)
        insurers, others = self._apportioned(claim, liable, proved, fault)
        deducted = 0.0
        for defence in (each for each in upheld if each.reduces_by):
            paid = self._draw(defence.id, defence.reduces_by, claim, _together(claim, insurers, others))
            deducted += paid
            _credit(claim, defence.by, paid, insurers, others)
        owed = _together(claim, insurers, others)
        scale = min(1, most / owed) if owed else 1
        parts = {name: round((insurers | others).get(name, 0) * scale, 2) for name in liable}
        return Award(claim, liable, parts, proved, fault, deducted, round(owed * scale, 2))

    def _proved(self, claim: Claim, most: float) -> float:
        """The sum pleaded, unless an element names it and the evidence on that element adds up to less."""
        pleaded = most if claim.amount is None else claim.amount
        for name in claim.elements:
            standing = self.standing[name]
            if standing.basis == "weighed" and any(x.amount == pleaded for x in sums(standing.element.statement)):
                figures = self._figures(claim, [name])
                pleaded = min(pleaded, sum(figures) or pleaded)
        # A claim that was raised in court has only what the evidence itself puts a figure on.
        return max([pleaded, *(each for each in self._figures(claim, claim.elements) if pleaded < each <= most)])

    def _figures(self, claim: Claim, elements: Iterable[str]) -> set[float]:
        standing = (self.standing[name] for name in elements)
        points = (x.point for each in standing for x in each.counted if x.weight and x.point.side in each.holders)
        return {each for point in points for each in figures_for(self.dossier, claim, point.passage)}

    def _apportioned(
        self, claim: Claim, liable: tuple[str, ...], loss: float, fault: float
    ) -> tuple[dict[str, float], dict[str, float]]:
        """What the insurers pay, and the others: compulsory cover first, then the fault is shared, then other cover."""
        dossier = self.dossier
        covers = [
            (cover, name)
            for name in liable
            for cover in dossier.covering(claim, name)
            if own_margin(dossier, self.standing, cover, name) > 0
        ]
        insurers = dict.fromkeys((name for _, name in covers), 0.0)
        for cover, name in (each for each in covers if each[0].compulsory):
            paid = self._draw(cover.id, cover.limit, claim, loss)
            insurers[name] += paid
            loss -= paid
        loss *= 1 - fault / 100
        shares = {name: claim.shares.get(name, 0) for name in liable if name not in insurers}
        whole = sum(shares.values())
        others = {name: loss * share / whole if whole else loss for name, share in shares.items()}
        for cover, name in (each for each in covers if not each[0].compulsory):
            insured = dossier.insured(cover) or ""
            paid = self._draw(cover.id, cover.limit, claim, others.get(insured, 0 if others else loss))
            insurers[name] += paid
            others |= {x: others[x] - paid for x in others if x == insured or not whole}
        return insurers, others

    def _draw(self, fund: str, size: float | None, claim: Claim, wanted: float) -> float:
        loss = claim.alternative_to or claim.id
        used = sum(drawn for (name, on), drawn in self._drawn.items() if name == fund and on != loss)
        drawn = wanted if size is None else max(0, min(wanted, size - used))
        self._drawn[fund, loss] = max(drawn, self._drawn.get((fund, loss), 0))
        return drawn


def _together(claim: Claim, insurers: dict[str, float], others: dict[str, float]) -> float:
    several = any(name in claim.shares for name in others)
    return sum(insurers.values()) + (sum(others.values()) if several else max(others.values(), default=0))


def _credit(claim: Claim, payer: str, paid: float, insurers: dict[str, float], others: dict[str, float]) -> None:
    """A payment comes off the payer's own part first. What one joint debtor pays, all have paid."""
    joint = not any(name in claim.shares for name in others)
    for name in sorted([*others, *insurers], key=lambda name: name != payer):
        parts = insurers if name in insurers else others
        taken = min(paid, parts[name])
        for each in others if joint and parts is others else [name]:
            parts[each] -= taken
        paid -= taken
