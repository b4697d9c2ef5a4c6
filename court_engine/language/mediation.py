"""Reads terms in mediation. An accepted sum ends the case, so one that counsel refuses is never read as an offer."""

import re

from court_engine.hearing import moves as m
from court_engine.hearing.view import CounselView
from court_engine.language.lexicon import Lexicon
from court_engine.procedure.phrasing import Phraser, clause
from moot_base.text.figures import with_sums
from moot_base.text.numerals import number, quantity
from moot_base.text.sentences import normalised, plain, sentences

UNITS = {"k": 1e3, "thousand": 1e3, "million": 1e6, "千": 1e3, "万": 1e4}
CLAUSE_BREAK = re.compile(r",(?!\d{3})|[;:]")


def read_terms(view: CounselView, lexicon: Lexicon, text: str) -> m.Mediate | m.Rest:
    clauses = [part for sentence in sentences(text) for part in CLAUSE_BREAK.split(plain(sentence))]
    standing = [each for each in clauses if not lexicon.find("refused", each)]
    paying = [each for each in standing if lexicon.find("payment", each)]
    offered = [amount for each in standing if each not in paying for amount in _sums(lexicon, each)]
    offered = offered or _instalments(lexicon, paying)
    # Of several sums, the one that gives least away.
    amount = (max if view.dossier.is_claimant(view.side) else min)(offered) if offered else None
    terms = _in_their_words(view, text, paying, amount)
    if amount is not None:
        return m.Mediate(amount=amount, terms=terms)
    plainly = [each for each in clauses if not _sums(lexicon, each)]
    willing = terms or any(lexicon.find("mediate", each) for each in plainly)
    if not willing or any(lexicon.find("unwilling", each) and not lexicon.find("payment", each) for each in plainly):
        return m.Rest()
    agreeing = len(plainly) == len(clauses) and any(lexicon.find("agreeing", each) for each in clauses)
    if not agreeing:
        return m.Mediate(terms=terms)
    sitting, others = view.record.sitting, view.dossier.opponents[view.side]
    return m.Mediate(amount=sitting.named_by(others), terms=terms or sitting.payment_by(others))


def _instalments(lexicon: Lexicon, paying: list[str]) -> list[float]:
    """The whole, where only its parts are named: a sum for each of so many instalments, or a first and a rest."""
    parts = [amount for each in paying for amount in _sums(lexicon, each)]
    count = lexicon.find("instalments", " ".join(paying))
    if len(parts) == 1 and count and any(lexicon.find("each_time", x) and _sums(lexicon, x) for x in paying):
        return [parts[0] * (number(count["count"]) or 1)]
    return [max(parts) if 2 * max(parts) == sum(parts) and len(parts) > 2 else sum(parts)] if parts else []


def _in_their_words(view: CounselView, text: str, paying: list[str], whole: float | None) -> str | None:
    """Without the whole sum, which a later offer may change."""
    written = (part for sentence in sentences(text) for part in CLAUSE_BREAK.split(normalised(sentence)))
    kept = [
        clause(with_sums(each, {whole or 0: ""})) for each in written if plain(each).strip() in map(str.strip, paying)
    ]
    return ("，" if Phraser(view.dossier.procedure).chinese else ", ").join(kept)[:1000] or None


def _sums(lexicon: Lexicon, said: str) -> list[float]:
    sums = []
    for found in lexicon.find_all("money", said):
        unit = UNITS.get(found["unit"], 1)
        # 18万5 and 18万5千 are both 185,000.
        tail = (number(found.groupdict().get("tail") or "") or 0) * unit / 10
        amount = (quantity(found["number"].replace(",", "")[:15]) or 0) * unit + tail
        sums += [amount] if amount >= 100 and not said[found.end() :].startswith("年") else []
    return sums
