"""Writes the decision. It is composed from the computed ruling, so its words can never disagree with the record."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from court_engine.case.dossier import Dossier
from court_engine.case.model import Claim, Element
from court_engine.case.pleaded_words import in_third_person
from court_engine.procedure.decision_forms import form
from court_engine.procedure.phrasing import Phraser, clause, phrasebook
from court_engine.proof.awards import Award, asked, awards
from court_engine.proof.balance import Balance, Counted, Discount, balances, is_stipulated, settling
from court_engine.proof.citing import quotable, quoted, words_of
from court_engine.proof.claims import unstated_prayers
from court_engine.proof.evidence import Point
from court_engine.proof.findings import Ruling, evidence_turns
from court_engine.proof.ledger import Ledger
from court_engine.proof.orders import Orders
from court_engine.proof.terms import written
from moot_base.text.figures import sums, with_sums

LONGEST_POINT = 420
MOST_REASONS, TELLING = 4, 0.35
"""How many pieces of evidence are recited unasked, and the least share of the best one's weight that they have."""


@dataclass(frozen=True, slots=True)
class Reason:
    """One point, as the decision deals with it."""

    text: str
    party: str
    counts: bool
    argued: bool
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
    found: str
    """Its statement as it is found: with the sum that the evidence bore out, if that is less."""
    holder: str
    standard: str
    law: str
    winning: list[Reason]
    losing: list[Reason]
    conceded_by: str
    turns: str
    bound: str
    """Those who conceded it, where that did not settle it for everyone."""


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


def compose(
    dossier: Dossier,
    ledger: Ledger,
    ruling: Ruling,
    called: Sequence[str],
    counsel: Mapping[str, str],
    written_on: str | None = None,
) -> str:
    """The decision that gives this ruling, after these witnesses were called and counsel gave these names.

    `written_on` is another form than the procedure's decision, such as a jury's verdict.
    """
    parties = {
        side: x.model_copy(update={"counsel": counsel.get(side, x.counsel), "pleading": _recited(dossier, side)})
        for side, x in dossier.parties.items()
    }
    phraser = Phraser(dossier.procedure)
    writer = _Writer(dossier, ledger, phraser)
    findings = {finding.element: finding for finding in ruling.findings}
    standing = balances(dossier, ledger)
    orders = Orders(dossier, awarded := awards(dossier, standing))
    # A defence that only lessens an award is not reached when there is none, nor a plea about sentence without guilt.
    won = {name for name, each in awarded.items() if each.liable and not each.claim.sentencing}
    reached = {
        c.id: c
        for c in dossier.pending
        if not (c.is_partial and won.isdisjoint(c.defeats)) and (won or not c.sentencing)
    }
    unreached = {name for claim in dossier.claims.values() for name in claim.elements}
    unreached -= {
        name for c in reached.values() for name in c.elements if not (c.sentencing and dossier.elements[name].admitted)
    }
    open_ = set(findings) - unreached
    idle = _idle_sums(dossier, standing) & open_ if dossier.procedure.decision == "prc-civil" else set()
    open_ -= idle
    issues = [writer.issue(each, findings[name].turns, awarded) for name, each in standing.items() if name in open_]
    dispositions = [_disposition(dossier, orders, awarded[name]) for name in reached if ruling.findings]
    decided: list[Claim | Element] = [*reached.values(), *(x for name, x in dossier.elements.items() if name in open_)]
    cited = dict.fromkeys(name for each in decided for name in each.law)
    claimants_win = ruling.winner is not None and dossier.is_claimant(ruling.winner)
    text = form(written_on or dossier.procedure.decision).render(
        dossier=dossier,
        ledger=ledger,
        orders=orders,
        awarded=awarded,
        case=dossier.heading,
        claimants=[parties[name] for name in dossier.aligned("claimant")],
        respondents=[parties[name] for name in dossier.aligned("respondent")],
        claimants_win=claimants_win,
        winner=dossier.parties.get(ruling.winner or ""),
        ruling=ruling,
        issues=issues,
        idle=[each.issue for name, each in dossier.elements.items() if name in idle],
        claims=[each for each in dispositions if not each.claim.defeats and not each.claim.sentencing],
        defences=[each for each in dispositions if each.claim.defeats],
        exhibits=[tender for tender in ledger.exhibits.values() if tender.turns],
        stipulated=[tender.paper for tender in ledger.exhibits.values() if not tender.turns],
        witnesses=[dossier.witnesses[name] for name in called],
        on_motion=bool(ledger.dismissed),
        law=[dossier.authorities[name].citation for name in cited],
        recovered=orders.recovered(),
        prayers=partial(unstated_prayers, dossier),
        day=phraser.day,
        term=written,
        money=phraser.money,
        listed=phraser.listed,
        names=lambda parties: phraser.listed([party.name for party in parties if party.role != "third_party"]),
    )
    # A form marks its paragraphs with blank lines, and may wrap them as it likes.
    paragraphs = (
        ("" if phraser.chinese else " ").join(map(str.strip, part.split("\n"))) for part in text.split("\n\n")
    )
    return phraser.paragraphs(map(str.strip, paragraphs))


def _idle_sums(dossier: Dossier, standing: Mapping[str, Balance]) -> set[str]:
    """The elements that only measure the loss on claims that fail for want of liability."""

    def is_idle(name: str, claim: Claim) -> bool:
        measures = any(each.amount == claim.amount for each in sums(dossier.elements[name].statement))
        unproved = (not standing[each].favours(claim.by) for each in claim.elements[: claim.elements.index(name)])
        return measures and claim.needs == "all" and any(unproved)

    needing = {name: [x for x in dossier.pending if name in x.elements] for name in dossier.elements}
    return {name for name, claims in needing.items() if claims and all(is_idle(name, each) for each in claims)}


def _recited(dossier: Dossier, side: str) -> str:
    """A party's pleading as the court tells it."""
    text = dossier.parties[side].pleading.strip()
    for pattern in phrasebook("court_engine", dossier.procedure.language).get("implied.signing_off", ()):
        text = re.sub(pattern, "", text.replace("\n", ""))
    # One of several defendants is called by its whole name, which is too long to repeat.
    own = dossier.role(side) if dossier.called(side) == dossier.role(side) else "其"
    return in_third_person(text, own, dossier.called(dossier.opponents[side][0]))


def _disposition(dossier: Dossier, orders: Orders, award: Award) -> Disposition:
    claim, phraser = award.claim, orders.phraser
    return Disposition(
        claim=claim,
        succeeded=bool(award.liable),
        amount=phraser.money(award.total) if award.parts else None,
        order=orders.own_order(award),
        partial=award.total != (asked(dossier, claim) or 0) or 0 < len(award.liable) < len(claim.against),
        by=dossier.parties[claim.by].name,
        liable=phraser.listed([dossier.parties[name].name for name in award.liable]),
    )


class _Writer:
    def __init__(self, dossier: Dossier, ledger: Ledger, phraser: Phraser) -> None:
        self.dossier, self.ledger, self.phraser = dossier, ledger, phraser

    def issue(self, standing: Balance, turns: Sequence[int], awarded: Mapping[str, Award]) -> Issue:
        dossier, element = self.dossier, standing.element
        concession = settling(dossier, self.ledger, element.id)
        conceding = [side for side in dossier.parties if side in standing.conceding]
        counted = [each for each in standing.counted if each.weight or "cumulative" not in each.discounts]

        # What the parties have stipulated outright is no issue. A PRC court still deals with any evidence against it.
        agreed = standing.basis == "weighed" and standing.proved and not (self.phraser.chinese and standing.opposition)
        agreed = agreed and is_stipulated(self.ledger, element.id)

        own = (x for x in awarded.values() if element.id in x.claim.elements)
        less = {x.claim.amount: x.proved for x in own if x.proved and x.claim.amount and x.proved < x.claim.amount}

        def prevails(each: Counted) -> bool:
            return standing.proved == (each.point.side in standing.holders)

        return Issue(
            element=element,
            basis="admitted" if agreed else standing.basis,
            proved=standing.proved,
            found=with_sums(element.statement, {claimed: self.phraser.money(x) for claimed, x in less.items()}),
            holder=dossier.called(element.burden),
            standard=dossier.standard(element).title,
            law="; ".join(dossier.authorities[name].citation for name in element.law),
            winning=self._reasons([each for each in counted if prevails(each) and each.weight]),
            losing=self._reasons([each for each in counted if not prevails(each)]),
            conceded_by=dossier.called_together(conceding) if concession else "",
            turns=self._cited(turns),
            bound=dossier.called_together(conceding) if conceding and standing.basis == "weighed" else "",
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
            stated, labels, names = self._from_passage(point, evidence or "", passage, stated), [], []
        return Reason(
            text=stated if passage else clause(stated) or quotable(point.words or "", LONGEST_POINT),
            rejection=clause(rejection) if rejection else "",
            party=self.dossier.called(point.side),
            counts=counted.weight > 0,
            argued=point.argued,
            foreseen=bool(stated),
            discount=next((each for each in counted.discounts if each != "cumulative"), None),
            sources=("、" if self.phraser.chinese else "; ").join(
                [*labels, *(self.phraser.say("judgment.testimony", name=n) for n in names)]
            ),
            turns=self._cited([*evidence_turns(ledger, point.evidence), *([point.turn] if point.argued else [])]),
        )

    def _from_passage(self, point: Point, name: str, passage: str, stated: str) -> str:
        """The passage as received, and what the judge made of it, or else counsel if they did more than read it out."""
        evidence = quoted(self.phraser, self.dossier, self.ledger, name, passage, "judgment")
        if stated and stated == point.reason:
            return self.phraser.join([self.phraser.sentence(evidence), clause(stated)])
        said = self.ledger.testimony.get(name)
        texts = (passage, passage.partition("：")[2], said.text if said else "")
        read_out = any(quotable(text) in (point.words or "") for text in texts if text)
        if not point.words or read_out:
            return evidence
        party, words = self.dossier.called(point.side), quotable(point.words, LONGEST_POINT)
        return self.phraser.say("judgment.argued", evidence=evidence, party=party, words=words)

    def _cited(self, turns: Sequence[int]) -> str:
        """Turns as the transcript numbers them, from 1."""
        return ("、" if self.phraser.chinese else ", ").join(f"#{turn + 1}" for turn in sorted(set(turns)))
