"""Reads terms in mediation. An accepted sum ends the case, so one that counsel refuses is never read as an offer."""

import re

from court_engine.hearing import moves as m
from court_engine.hearing.view import CounselView
from court_engine.language.lexicon import Lexicon
from moot_base.text.numerals import number, quantity
from moot_base.text.sentences import plain, sentences

UNITS = {"k": 1e3, "thousand": 1e3, "million": 1e6, "千": 1e3, "万": 1e4}
CLAUSE_BREAK = re.compile(r",(?!\d{3})|[;:]")


def read_terms(view: CounselView, lexicon: Lexicon, text: str) -> m.Mediate | m.Rest:
    clauses = [clause for sentence in sentences(text) for clause in CLAUSE_BREAK.split(plain(sentence))]
    offered = [amount for clause in clauses if not lexicon.find("refused", clause) for amount in _sums(lexicon, clause)]
    if offered:
        # Of several sums, the one that gives least away.
        return m.Mediate(amount=max(offered) if view.dossier.is_claimant(view.side) else min(offered))
    plainly = [clause for clause in clauses if not _sums(lexicon, clause)]
    if any(lexicon.find("unwilling", clause) for clause in plainly) or not any(
        lexicon.find("mediate", c) for c in plainly
    ):
        return m.Rest()
    agreeing = len(plainly) == len(clauses) and any(lexicon.find("agreeing", clause) for clause in clauses)
    return m.Mediate(amount=view.record.sitting.named_by(view.dossier.opponents[view.side]) if agreeing else None)


def _sums(lexicon: Lexicon, clause: str) -> list[float]:
    sums = []
    for found in lexicon.find_all("money", clause):
        unit = UNITS.get(found["unit"], 1)
        # 18万5 and 18万5千 are both 185,000.
        tail = (number(found.groupdict().get("tail") or "") or 0) * unit / 10
        amount = (quantity(found["number"].replace(",", "")[:15]) or 0) * unit + tail
        sums += [amount] if amount >= 100 and not clause[found.end() :].startswith("年") else []
    return sums
