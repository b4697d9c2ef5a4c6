"""Writes the decision. It is composed from the computed ruling, so its words can never disagree with the record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from court_engine.case.dossier import Dossier
from court_engine.case.model import Claim, Element
from court_engine.procedure.decision_forms import form
from court_engine.procedure.phrasing import Phraser, clause, fill
from court_engine.proof.balance import Balance, Counted, Discount, balances, settling
from court_engine.proof.citing import quotable, quoted, words_of
from court_engine.proof.evidence import Point
from court_engine.proof.findings import Ruling, evidence_turns
from court_engine.proof.ledger import Ledger

LONGEST_POINT = 420
MOST_REASONS, TELLING = 4, 0.35
"""How many pieces of evidence are recited unasked, and the least share of the best one's weight that they have."""


@dataclass(frozen=True, slots=True)
class Reason:
    """One point, as the decision deals with it."""

    text: str
    party: str
    counts: bool
    foreseen: bool
    discount: Discount | None
    sources: str
    turns: str
    rejection: str = ""
    """Why the judge gave it no weight, if they said."""


@dataclass(frozen=True, slots=True)
class Issue:
    element: Element
    basis: str
    proved: bool
    holder: str
    standard: str
    law: str
    winning: list[Reason]
    losing: list[Reason]
    conceded_by: str
    turns: str


@dataclass(frozen=True, slots=True)
class Disposition:
    claim: Claim
    succeeded: bool
    amount: str | None
    order: str | None
    partial: bool
    by: str
    liable: str
    """The names of those against whom it succeeds."""


def compose(dossier: Dossier, ledger: Ledger, ruling: Ruling, called: Sequence[str], counsel: Mapping[str, str]) -> str:
    """The decision that gives this ruling, after these witnesses were called and counsel gave these names."""
    parties = {
        side: x.model_copy(update={"counsel": counsel.get(side, x.counsel)}) for side, x in dossier.parties.items()
    }
    phraser = Phraser(dossier.procedure)
    writer = _Writer(dossier, ledger, phraser)
    findings = {finding.element: finding for finding in ruling.findings}
    won = {result.claim for result in ruling.claims if result.succeeds}
    # A defence that only lessens an award is not reached when there is none.
    reached = {name: c for name, c in dossier.claims.items() if c.reduces_by is None or won & set(c.defeats)}
    open_ = {name for claim in reached.values() for name in claim.elements} & set(findings)
    issues = [
        writer.issue(each, findings[name].turns) for name, each in balances(dossier, ledger).items() if name in open_
    ]
    dispositions = []
    for claim in reached.values():
        results = [each for each in ruling.claims if each.claim == claim.id]
        liable = [each for each in results if each.succeeds]
        award = max((each.amount for each in liable if each.amount is not None), default=None)
        amount = phraser.money(award) if award is not None else None
        order = claim.order if liable else claim.refusal
        order = clause(fill(order, amount=amount or "").replace("元元", "元")) if order else None
        names = [dossier.parties[each.against].name for each in liable]
        partial = award != claim.amount or 0 < len(liable) < len(results)
        by = dossier.parties[claim.by].name
        dispositions += (
            [Disposition(claim, bool(liable), amount, order, partial, by, phraser.listed(names))] if results else []
        )
    decided: list[Claim | Element] = [*reached.values(), *(x for name, x in dossier.elements.items() if name in open_)]
    cited = dict.fromkeys(name for each in decided for name in each.law)
    claimed = sum(c.amount or 0 for c in dossier.claims.values() if dossier.is_claimant(c.by))
    claimants_win = ruling.winner is not None and dossier.is_claimant(ruling.winner)
    text = form(dossier.procedure.decision).render(
        case=dossier.heading,
        claimants=[parties[name] for name in dossier.aligned("claimant")],
        respondents=[parties[name] for name in dossier.aligned("respondent")],
        claimants_win=claimants_win,
        winner=dossier.parties.get(ruling.winner or ""),
        ruling=ruling,
        issues=issues,
        claims=[each for each in dispositions if not each.claim.defeats],
        defences=[each for each in dispositions if each.claim.defeats],
        exhibits=[tender for tender in ledger.exhibits.values() if tender.turns],
        stipulated=[tender.paper for tender in ledger.exhibits.values() if not tender.turns],
        witnesses=[dossier.witnesses[name] for name in called],
        on_motion=bool(ledger.dismissed),
        law=[dossier.authorities[name].citation for name in cited],
        recovered=min(1, (ruling.amount or 0) / claimed) if claimed else float(claimants_win),
        money=phraser.money,
        listed=phraser.listed,
        names=lambda parties: phraser.listed([party.name for party in parties if party.role != "third_party"]),
    )
    # A form marks its paragraphs with blank lines, and may wrap them as it likes.
    paragraphs = (
        ("" if phraser.chinese else " ").join(map(str.strip, part.split("\n"))) for part in text.split("\n\n")
    )
    return phraser.paragraphs(map(str.strip, paragraphs))


class _Writer:
    def __init__(self, dossier: Dossier, ledger: Ledger, phraser: Phraser) -> None:
        self.dossier, self.ledger, self.phraser = dossier, ledger, phraser

    def issue(self, standing: Balance, turns: Sequence[int]) -> Issue:
        dossier, element = self.dossier, standing.element
        concession = settling(dossier, self.ledger, element.id)
        counted = [each for each in standing.counted if each.weight or "cumulative" not in each.discounts]

        def prevails(each: Counted) -> bool:
            return standing.proved == (each.point.side in standing.holders)

        return Issue(
            element=element,
            basis=standing.basis,
            proved=standing.proved,
            holder=dossier.called(element.burden),
            standard=dossier.standard(element).title,
            law="; ".join(dossier.authorities[name].citation for name in element.law),
            winning=self._reasons([each for each in counted if prevails(each) and each.weight]),
            losing=self._reasons([each for each in counted if not prevails(each)]),
            conceded_by=dossier.called(concession.side) if concession else "",
            turns=self._cited(turns),
        )

    def _reasons(self, points: list[Counted]) -> list[Reason]:
        """The weightiest first. Every point that was argued is dealt with, and of the rest only the telling ones."""
        points = sorted(points, key=lambda each: -each.weight)
        least = points[0].weight * TELLING if points else 0
        told = (x for at, x in enumerate(points) if x.point.argued or (x.weight >= least and at < MOST_REASONS))
        reasons, quoted_already = [], set()
        for each in told:
            # One sentence of counsel's may rest on several passages, and is quoted once.
            again = bool(each.point.passage) and each.point.words in quoted_already
            quoted_already.add(each.point.words)
            reasons.append(self._reason(replace(each, point=replace(each.point, words=None)) if again else each))
        return reasons

    def _reason(self, counted: Counted) -> Reason:
        point, ledger = counted.point, self.ledger
        labels = list(dict.fromkeys(each.paper.label for each in map(ledger.tender_of, point.evidence) if each))
        witnesses = (ledger.testimony[name].witness for name in point.evidence if name in ledger.testimony)
        names = [self.dossier.witnesses[name].name for name in dict.fromkeys(witnesses) if name]
        rejection = "" if point.weight else point.reason
        # A model judge's own account of a point is the court's. An author's is nobody's, since nobody said it.
        stated = point.reason if point.weighed_by == "model" and not rejection else ""
        if not point.words:
            stated = stated or point.finding
        if rejection and not stated:
            labels, names = [], []  # They are the sources of the point that counsel failed to make.
        evidence = point.evidence[0] if point.passage else None if stated else point.cited
        if passage := point.passage or (evidence and words_of(self.dossier, ledger, evidence)):
            stated, labels, names = self._from_passage(point, evidence or "", passage), [], []
        return Reason(
            text=stated if passage else clause(stated) or quotable(point.words or "", LONGEST_POINT),
            rejection=clause(rejection) if rejection else "",
            party=self.dossier.called(point.side),
            counts=counted.weight > 0,
            foreseen=bool(stated),
            discount=next((each for each in counted.discounts if each != "cumulative"), None),
            sources=("、" if self.phraser.chinese else "; ").join(
                [*labels, *(self.phraser.say("judgment.testimony", name=n) for n in names)]
            ),
            turns=self._cited([*evidence_turns(ledger, point.evidence), *([point.turn] if point.argued else [])]),
        )

    def _from_passage(self, point: Point, name: str, passage: str) -> str:
        """The passage as it was received, and what counsel made of it if they did more than read it out."""
        evidence = quoted(self.phraser, self.dossier, self.ledger, name, passage, "judgment")
        said = self.ledger.testimony.get(name)
        read_out = any(quotable(text) in (point.words or "") for text in (passage, said.text if said else "") if text)
        if not point.words or read_out:
            return evidence
        party, words = self.dossier.called(point.side), quotable(point.words, LONGEST_POINT)
        return self.phraser.say("judgment.argued", evidence=evidence, party=party, words=words)

    def _cited(self, turns: Sequence[int]) -> str:
        """Turns as the transcript numbers them, from 1."""
        return ("、" if self.phraser.chinese else ", ").join(f"#{turn + 1}" for turn in sorted(set(turns)))
