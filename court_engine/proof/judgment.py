"""Writes the decision. It is composed from the computed ruling, so its words can never disagree with the record."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from importlib.resources import files

from jinja2 import FunctionLoader, StrictUndefined, Template
from jinja2.sandbox import ImmutableSandboxedEnvironment

from court_engine.case.model import Claim, Element
from court_engine.hearing import moves as m
from court_engine.hearing.turns import BrainName
from court_engine.hearing.view import SeatView
from court_engine.procedure.phrasing import Voice, capitalised, clause, excerpt, fill
from court_engine.proof.findings import Balance, Counted, Discount, balances, evidence_turns
from court_engine.proof.ledger import Ledger, assessed
from moot_base.text.numerals import number

FORMS = files("court_engine.procedure") / "forms"
WITHIN_QUOTES = str.maketrans('"“”', "'‘’")
NUMERALS = "〇一二三四五六七八九十"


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


def form_names() -> list[str]:
    return sorted(entry.name.removesuffix(".jinja") for entry in FORMS.iterdir() if not entry.name.startswith("_"))


@cache
def form(decision: str) -> Template:
    """A shipped form by its name, or a procedure's own template. Raises `jinja2.TemplateError`."""
    environment = ImmutableSandboxedEnvironment(
        loader=FunctionLoader(_shipped), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(clause=clause, cap=capitalised, numeral=_numeral, long_date=_long_date, basis=_basis)
    return environment.get_template(decision) if decision in form_names() else environment.from_string(decision)


def _shipped(name: str) -> str | None:
    known = {entry.name: entry for entry in FORMS.iterdir()}
    return known[f"{name}.jinja"].read_text(encoding="utf-8") if f"{name}.jinja" in known else None


def compose(view: SeatView, moves: Sequence[m.Move], brain: BrainName) -> str:
    """The decision that follows once the judge has made these moves."""
    dossier = view.dossier
    ledger = assessed(view.record.ledger, moves, brain)
    ruling = replace(view.record, ledger=ledger).outcome(dossier)
    voice = Voice(dossier.procedure)
    writer = _Writer(view, ledger, voice)
    findings = {finding.element: finding for finding in ruling.findings}
    won = {result.claim for result in ruling.claims if result.succeeded}
    # A defence that only lessens an award is not reached when there is none.
    reached = {name: c for name, c in dossier.claims.items() if c.reduces_by is None or won & set(c.against)}
    open_ = {name for claim in reached.values() for name in claim.elements} & set(findings)
    issues = [
        writer.issue(each, findings[name].turns) for name, each in balances(dossier, ledger).items() if name in open_
    ]
    dispositions = []
    for result in (each for each in ruling.claims if each.claim in reached):
        claim = dossier.claims[result.claim]
        amount = voice.money(result.amount) if result.amount is not None else None
        order = claim.order if result.succeeded else claim.refusal
        order = clause(fill(order, amount=amount or "").replace("元元", "元")) if order else None
        dispositions.append(Disposition(claim, result.succeeded, amount, order, result.amount != claim.amount))
    decided: list[Claim | Element] = [*reached.values(), *(x for name, x in dossier.elements.items() if name in open_)]
    cited = dict.fromkeys(name for each in decided for name in each.law)
    claimed = sum(c.amount or 0 for c in dossier.claims.values() if c.by == dossier.first)
    text = form(dossier.procedure.decision).render(
        case=dossier.heading,
        first=dossier.parties[dossier.first],
        second=dossier.parties[dossier.second],
        first_wins=ruling.winner == dossier.first,
        ruling=ruling,
        issues=issues,
        claims=[each for each in dispositions if not each.claim.against],
        defences=[each for each in dispositions if each.claim.against],
        exhibits=[tender for tender in ledger.exhibits.values() if tender.turns],
        witnesses=[dossier.witnesses[name] for name in view.record.sitting.called],
        on_motion=bool(ledger.dismissed),
        law=[dossier.authorities[name].citation for name in cited],
        recovered=min(1, (ruling.amount or 0) / claimed) if claimed else float(ruling.winner == dossier.first),
        money=voice.money,
        listed=voice.listed,
    )
    # A form marks its paragraphs with blank lines, and may wrap them as it likes.
    paragraphs = (("" if voice.chinese else " ").join(map(str.strip, part.split("\n"))) for part in text.split("\n\n"))
    return voice.paragraphs(map(str.strip, paragraphs))


class _Writer:
    def __init__(self, view: SeatView, ledger: Ledger, voice: Voice) -> None:
        self.dossier, self.ledger, self.voice = view.dossier, ledger, voice

    def issue(self, standing: Balance, turns: Sequence[int]) -> Issue:
        dossier, element = self.dossier, standing.element
        concession = self.ledger.concessions.get(element.id)
        counted = [each for each in standing.counted if each.weight or "cumulative" not in each.discounts]
        return Issue(
            element=element,
            basis=standing.basis,
            proved=standing.proved,
            holder=dossier.called(element.burden),
            standard=dossier.standard(element).title,
            law="; ".join(dossier.authorities[name].citation for name in element.law),
            winning=[self._reason(each) for each in counted if standing.favours(each.point.side) and each.weight],
            losing=[self._reason(each) for each in counted if not standing.favours(each.point.side)],
            conceded_by=dossier.called(concession.side) if concession else "",
            turns=self._cited(turns),
        )

    def _reason(self, counted: Counted) -> Reason:
        point, ledger = counted.point, self.ledger
        labels = [ledger.exhibits[name].paper.label for name in point.evidence if name in ledger.exhibits]
        witnesses = (ledger.testimony[name].witness for name in point.evidence if name in ledger.testimony)
        names = [self.dossier.witnesses[name].name for name in dict.fromkeys(witnesses) if name]
        rejection = "" if point.weight else point.reason
        # What the court found is no account of what counsel said, when it found against them.
        stated = ("" if point.words else point.finding) if rejection else point.reason or point.finding
        if rejection and not stated:
            labels, names = [], []  # They are the sources of the point that counsel failed to make.
        return Reason(
            text=clause(stated or excerpt(point.words or "").translate(WITHIN_QUOTES)),
            rejection=clause(rejection) if rejection else "",
            party=self.dossier.called(point.side),
            counts=counted.weight > 0,
            foreseen=bool(stated),
            discount=counted.discounts[0] if counted.discounts else None,
            sources=("、" if self.voice.chinese else "; ").join(
                [*labels, *(self.voice.say("judgment.testimony", name=n) for n in names)]
            ),
            turns=self._cited([*evidence_turns(ledger, point.evidence), point.turn]),
        )

    def _cited(self, turns: Sequence[int]) -> str:
        """Turns as the transcript numbers them, from 1."""
        return ("、" if self.voice.chinese else ", ").join(f"#{turn + 1}" for turn in sorted(set(turns)))


def _basis(citations: Sequence[str]) -> str:
    """A PRC legal basis: each instrument once, its articles in order; statutes first, substance before procedure."""
    articles: dict[str, dict[str, None]] = {}
    for citation in citations:
        title, mark, article = citation.partition("》")
        articles.setdefault(title + mark, {})[article] = None
    titles = sorted(articles, key=lambda title: ("诉讼" in title, not title.startswith("《中华人民共和国")))
    return "，".join(title + "、".join(sorted(articles[title], key=_article_number)) for title in titles)


def _article_number(article: str) -> int:
    found = re.match("第(.+?)条", article)
    return (found and number(found[1].replace("零", ""))) or 0


def _numeral(value: int) -> str:
    if value <= 10:
        return NUMERALS[value]
    tens, units = divmod(value, 10)
    return (NUMERALS[tens] if tens > 1 else "") + "十" + (NUMERALS[units] if units else "")


def _long_date(day: date, language: str = "en") -> str:
    if language == "zh":
        return (
            f"{''.join(NUMERALS[int(digit)] for digit in str(day.year))}年{_numeral(day.month)}月{_numeral(day.day)}日"
        )
    return f"{day:%B} {day.day}, {day.year}"
