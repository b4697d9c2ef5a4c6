"""From the balance on each element to findings, and from findings to a result."""

from collections.abc import Mapping
from typing import Literal

from pydantic import ConfigDict, computed_field

from court_engine.case.dossier import Dossier
from court_engine.proof.awards import accrued, awards, once_each
from court_engine.proof.balance import Balance, Basis, balances, settling
from court_engine.proof.claims import counterclaims, principal_claims
from court_engine.proof.ledger import Ledger
from court_engine.proof.prevailing import prevailing, winner_among
from court_engine.proof.sentences import Sentence, sentences
from moot_base.frozen import Frozen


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
    """What this party must pay on it."""
    interest: float | None = None
    """What has accrued by the day of the hearing, where the claim gives its rate and date."""
    withdrawn: bool = False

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
    """What passes between the two sides on balance, or what they settle for."""
    settled: bool = False
    terms: str | None = None
    """How a settlement is to be paid, in the parties' words."""
    withdrawn: bool = False
    also_won: tuple[str, ...] = ()
    """The parties beside `winner` that have won, such as a defendant who is cleared while another is liable."""
    sentences: tuple[Sentence, ...] = ()

    def result_for(self, side: str) -> Literal["won", "lost", "settled", "drawn"]:
        """It is drawn if it was withdrawn, or if neither side prevails on balance."""
        return "settled" if self.settled else "won" if self.is_won_by(side) else "lost" if self.winner else "drawn"

    def is_won_by(self, side: str) -> bool:
        return side == self.winner or side in self.also_won


def rule(dossier: Dossier, ledger: Ledger, last_turns: Mapping[str, int]) -> Ruling:
    """The ruling that the record calls for. `last_turns` gives each side's last turn, where it left an element bare."""
    standing = balances(dossier, ledger)
    awarded, pending = awards(dossier, standing), {claim.id for claim in dossier.pending}
    results = tuple(
        ClaimResult(
            claim=name,
            against=party,
            succeeds=party in each.liable and name in pending,
            amount=each.parts.get(party),
            interest=run[1] if party in each.liable and (run := accrued(dossier, awarded, each.claim)) else None,
            withdrawn=name not in pending,
        )
        for name, each in awarded.items()
        for party in each.claim.against
    )
    if is_spent(dossier):
        return Ruling(winner=None, claims=results, withdrawn=True)
    paid = [x for x in awarded.values() if x.parts and not x.claim.defeats]
    main = once_each((x.claim, x.total) for x in paid if dossier.is_claimant(x.claim.by))
    counter = once_each((x.claim, x.total) for x in paid if any(map(dossier.is_claimant, x.liable)))
    winner = winner_among(dossier, winners := prevailing(dossier, standing))
    return Ruling(
        winner=winner,
        findings=tuple(
            _finding(dossier, ledger, x, last_turns) for x in standing.values() if x.element.id not in dossier.moot
        ),
        claims=results,
        amount=round(abs(main - counter), 2) if paid else None,
        also_won=tuple(side for side in winners if side != winner),
        sentences=tuple(sentences(dossier, ledger, standing)),
    )


def is_spent(dossier: Dossier) -> bool:
    """Every claim has been withdrawn."""
    return not principal_claims(dossier) and not counterclaims(dossier)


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
