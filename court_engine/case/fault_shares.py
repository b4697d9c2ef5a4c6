"""The share of the fault that a defence lays on the claimant, in per cent."""

import re
from collections.abc import Iterator

from court_engine.procedure.phrasing import phrasebook
from moot_base.text.numerals import number

PERCENT = re.compile(r"(?<![\d.])([1-9]\d?(?:\.\d+)?) ?(?:[%％]|percent\b)|([一二两三四五六七八九])成(?![年立本品])")
CLAUSE_BREAK = re.compile(r"[，。；;]|[,.] ")
USUAL = 30.0


def pleaded_share(plea: str, language: str) -> float | None:
    """From a figure for either side's fault, and for nothing else: 我公司最多承担60%的责任 gives 40."""
    for clause, claimants in _on_fault(plea, language):
        if found := PERCENT.search(clause):
            share = float(found[1]) if found[1] else 10.0 * (number(found[2]) or 0)
            return share if claimants or _says(language, "lessened", clause) else 100 - share
    return None


def estimated_share(plea: str, language: str) -> float:
    """Moot's own figure for the degree of fault that is pleaded. A share that has been found outranks an adjective."""
    clauses = list(_on_fault(plea, language))
    for clause, claimants in clauses:
        for share in _shares(language, "found", clause):
            return share if claimants else 100 - share
    own = (clause for clause, claimants in clauses if claimants)
    return max((share for clause in own for share in _shares(language, "degree", clause)), default=USUAL)


def _on_fault(plea: str, language: str) -> Iterator[tuple[str, bool]]:
    """Each clause about fault, and whether the claimant's. One that names nobody is about whoever was last named."""
    book, claimants = phrasebook("court_engine", language), True
    named = re.compile(f"(?P<claimant>{book['fault.claimant'][0]})|{book['fault.defendant'][0]}", re.IGNORECASE)
    for clause in CLAUSE_BREAK.split(plea):
        if subject := _says(language, "subject", clause):
            figure = PERCENT.search(clause)
            parties = list(named.finditer(clause[: figure.start() if figure else subject.end()]))
        else:
            parties = list(named.finditer(clause))
        claimants = bool(parties[-1]["claimant"]) if parties else claimants
        if subject:
            yield clause, claimants


def _says(language: str, key: str, text: str) -> re.Match[str] | None:
    return re.search(phrasebook("court_engine", language)[f"fault.{key}"][0], text, re.IGNORECASE)


def _shares(language: str, table: str, clause: str) -> list[float]:
    rows = ((key, x[0]) for key, x in phrasebook("court_engine", language).items() if key.startswith(f"fault.{table}."))
    return [float(key.rpartition(".")[2]) for key, words in rows if re.search(words, clause, re.IGNORECASE)]
