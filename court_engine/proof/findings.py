"""From the balance on each element to findings, and from findings to a result."""

from collections.abc import Iterator, Mapping

from pydantic import ConfigDict, computed_field

from court_engine.case.dossier import Dossier
from court_engine.case.model import Claim
from court_engine.proof.balance import Balance, Basis, balances, settling
from court_engine.proof.ledger import Ledger
from moot_base.frozen import Frozen

Standing = Mapping[str, Balance]


class Finding(Frozen):
    element: str
    proved: bool
    turns: tuple[int, ...]
    basis: Basis = "weighed"
    support: float = 0
    opposition: float = 0
    evidence: tuple[str, ...] = ()
    """The exhibits, passages and answers that were given weight, for it and against."""


class ClaimResult(Frozen):
    model_config = ConfigDict(extra="ignore")

    claim: str
    against: str
    succeeds: bool
    amount: float | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def succeeded(self) -> bool:
        """The same as `succeeds`, under the name that a ruling of format 1 has."""
        return self.succeeds


class Ruling(Frozen):
    winner: str | None
    findings: tuple[Finding, ...] = ()
    claims: tuple[ClaimResult, ...] = ()
    """One for each claim and party that it is against."""
    amount: float | None = None
    """What those who brought the case are awarded, or settle for."""
    settled: bool = False


def claim_margin(dossier: Dossier, standing: Standing, claim: Claim, against: str | None = None) -> float:
    """Above zero if the claim succeeds against this party, or against any: its weakest link, counting the defences."""
    if against not in claim.against:
        return max(claim_margin(dossier, standing, claim, party) for party in claim.against)
    own = [standing[name].margin_for(claim.by, against) for name in claim.elements]
    links = [min(own) if claim.needs == "all" else max(own)]
    links += [claim_margin(dossier, standing, dossier.claims[name], against) for name in claim.requires]
    whole = (defence for defence in _defences(dossier, claim, against) if defence.reduces_by is None)
    return min([*links, *(-claim_margin(dossier, standing, defence, claim.by) for defence in whole)])


def case_margin(dossier: Dossier, standing: Standing, side: str) -> float:
    """Above zero if this party would win as things stand."""
    claims = principal_claims(dossier)
    if dossier.is_claimant(side):
        return max(claim_margin(dossier, standing, c) for c in [c for c in claims if c.by == side] or claims)
    return -max(claim_margin(dossier, standing, c, side) for c in [c for c in claims if side in c.against] or claims)


def has_won(dossier: Dossier, ruling: Ruling, side: str) -> bool:
    """A ruling names one winner, but a defendant who is cleared has won even if another is liable."""
    if ruling.winner in (None, side) or len(dossier.parties) == 2:
        return ruling.winner == side
    brought_by = {claim.id: claim.by for claim in principal_claims(dossier)}
    results = [each for each in ruling.claims if each.claim in brought_by]
    own = [each for each in results if side in (brought_by[each.claim], each.against)]
    return any(each.succeeds for each in own or results) == dossier.is_claimant(side)


def principal_claims(dossier: Dossier) -> list[Claim]:
    return [c for c in dossier.claims.values() if dossier.is_claimant(c.by) and not c.defeats and not c.secondary]


def _defences(dossier: Dossier, claim: Claim, against: str | None) -> Iterator[Claim]:
    """Of several defendants, each has the benefit of its own defences alone."""
    for defence in dossier.claims.values():
        if claim.id in defence.defeats and (defence.by == against or defence.by not in claim.against):
            yield defence


def rule(dossier: Dossier, ledger: Ledger, last_turns: Mapping[str, int]) -> Ruling:
    """The ruling that the record calls for. `last_turns` gives each side's last turn, where it left an element bare."""
    standing = balances(dossier, ledger)
    results = [_result(dossier, standing, claim, party) for claim in dossier.claims.values() for party in claim.against]
    awards: dict[str, float] = {}
    for each in results:
        if each.amount is not None and dossier.is_claimant(dossier.claims[each.claim].by):
            loss = dossier.claims[each.claim].alternative_to or each.claim
            awards[loss] = max(each.amount, awards.get(loss, 0))
    return Ruling(
        winner=next(side for side in dossier.parties if case_margin(dossier, standing, side) > 0),
        findings=tuple(_finding(dossier, ledger, each, last_turns) for each in standing.values()),
        claims=tuple(results),
        amount=sum(awards.values()) if awards else None,
    )


def _result(dossier: Dossier, standing: Standing, claim: Claim, against: str) -> ClaimResult:
    succeeds, amount = claim_margin(dossier, standing, claim, against) > 0, None
    if succeeds and claim.amount is not None:
        upheld = (d for d in _defences(dossier, claim, against) if claim_margin(dossier, standing, d, claim.by) > 0)
        amount = max(0, claim.amount - sum(defence.reduces_by or 0 for defence in upheld))
    return ClaimResult(claim=claim.id, against=against, succeeds=succeeds, amount=amount)


def _finding(dossier: Dossier, ledger: Ledger, standing: Balance, last_turns: Mapping[str, int]) -> Finding:
    name = standing.element.id
    turns: set[int] = set()
    counted = standing.counted if standing.basis == "weighed" else ()
    if standing.basis == "conceded" and (concession := settling(dossier, ledger, name)):
        turns = {concession.turn}
    elif standing.basis == "motion":
        turns = {ledger.dismissed[name]}
    for point in (each.point for each in counted):
        turns.update(evidence_turns(ledger, point.evidence), [point.turn] if point.argued else [])
    turns = turns or {turn for (_, element), turn in ledger.positions.items() if element == name}
    return Finding(
        element=name,
        proved=standing.proved,
        turns=tuple(sorted(turns or {last_turns.get(standing.element.burden, 0)})),
        basis=standing.basis,
        support=standing.support,
        opposition=standing.opposition,
        evidence=tuple(dict.fromkeys(name for each in counted if each.weight for name in each.point.evidence)),
    )


def evidence_turns(ledger: Ledger, evidence: tuple[str, ...]) -> list[int]:
    """The turns in which this evidence came in."""
    offered = [tender.turns[:1] for tender in map(ledger.tender_of, evidence) if tender]
    said = [ledger.testimony[name].turn for name in evidence if name in ledger.testimony]
    return [turn for turns in offered for turn in turns] + said
