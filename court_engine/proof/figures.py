"""Which of the sums in a piece of evidence are a claim's loss."""

import re

from court_engine.case.dossier import Dossier
from court_engine.case.model import Claim
from court_engine.procedure.phrasing import phrasebook
from moot_base.text.figures import Sum, sums

RATE_BEFORE = re.compile(r"(?:每[日天月年]|[日月年]均?(?:工资|收入|薪|租)|单价|(?:hour|dai|week|month)ly \w+)\D{0,6}$")
RATE_AFTER = re.compile(r"\s*(?:[/／]|每[日天月年]|一[天个]|(?:an?|per|each) (?:hour|day|week|month|year)\b)")
CLAUSE_END = re.compile(r"[；;。、：]|[，,](?!\d{3})")


def figures_for(dossier: Dossier, claim: Claim, passage: str) -> set[float]:
    """An expert's report may prove a disability and give the expert's fee. The fee is no measure of the disability."""
    found = [each for each in sums(passage) if not _is_rate(passage, each)]
    if not found:
        return set()
    loss, own = claim.alternative_to or claim.id, _heads(dossier, claim.title)
    others = {x.amount for x in dossier.claims.values() if (x.alternative_to or x.id) != loss} - {claim.amount}

    def is_its(figure: Sum) -> bool:
        before, after = passage[: figure.start], CLAUSE_END.split(passage[figure.end :])[0]
        named = _heads(dossier, CLAUSE_END.split(before)[-1] + after) or _heads(dossier, before)
        return bool(own & named) if own and named else figure.amount not in others

    return {each.amount for each in found if each.amount == claim.amount or is_its(each)}


def _heads(dossier: Dossier, text: str) -> set[str]:
    heads = phrasebook("court_engine", dossier.procedure.language).get("implied.heads", ())
    return {each for each in heads if re.search(each, text)}


def _is_rate(text: str, figure: Sum) -> bool:
    """A monthly wage is what a loss is worked out from, and is not the loss."""
    return bool(RATE_BEFORE.search(text, 0, figure.start) or RATE_AFTER.match(text, figure.end))
