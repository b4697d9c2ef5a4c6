"""What a case's own words imply where its fields are silent: an insurer's cover, a share of fault, a state's court."""

import re
from typing import Any

from court_engine.case.fault_shares import pleaded_share
from court_engine.case.model import Case, Claim, Element
from court_engine.procedure.phrasing import clause, phrasebook
from moot_base.text.figures import sums

STATE = re.compile(
    r"\b(?:(?:State|Commonwealth) of|(?:County|Parish),(?= (?:\w+ )?\w+$)(?!.*(?:Division|Court|Part|Term|District)$)) "
    r"((?:[A-Z][a-z]+)(?: (?!County|Court)[A-Z][a-z]+)?)"
)
FEDERAL = re.compile(r"(?i)\b(?:united states|u\.s\.|federal)")
LOCAL = re.compile(r"(?i)\b(?:county|superior|circuit court|common pleas|justice court|municipal|small claims)\b")


class Implied:
    def __init__(self, case: Case, language: str) -> None:
        self._case, self._language, self._book = case, language, phrasebook("court_engine", language)

    def of_claim(self, claim: Claim) -> dict[str, Any]:
        case, found = self._case, dict[str, Any]()
        owed = [
            x for x in case.claims if x.by == claim.by and x.amount is not None and not x.defeats and x is not claim
        ]
        insurers = claim.against and all(self._says("insurer", case.party[name].name) for name in claim.against)
        others = [x for x in owed if set(x.against) != set(claim.against)]
        if insurers and claim.amount is None and not (claim.covers or claim.defeats) and others:
            found["covers"] = tuple(each.id for each in others)
        earlier = (x for x in others if x.amount == claim.amount and case.claims.index(x) < case.claims.index(claim))
        if not claim.alternative_to and self._says("guarantee", claim.title) and (debt := next(earlier, None)):
            found["alternative_to"] = debt.alternative_to or debt.id
        stated = " ".join([claim.title, *(each.statement for each in case.elements if each.id in claim.elements)])
        if claim.reduces_by == 0 and self._says("fault", stated):
            found["reduces_by_percent"] = claim.reduces_by_percent or pleaded_share(stated, self._language)
        if case.party[claim.by].role == "appellant" and self._says("remand", claim.title):
            found["remands"] = True
        if case.party[claim.by].role == "prosecution" and not claim.sentencing and claim.involving is None:
            found["involving"] = self._involved(case.party[claim.by].pleading)
        return found

    def state(self) -> str | None:
        """The U.S. state that prosecutes, or in whose court the case is brought."""
        named = (STATE.search(text) for text in (self._case.court or "", *(x.name for x in self._case.parties[:1])))
        if FEDERAL.search(self._case.court or "") or not self._case.procedure.startswith("us-c"):
            return None
        return next((each[1] for each in named if each), "this state" if LOCAL.search(self._case.court or "") else None)

    def is_common_ground(self, element: Element) -> bool:
        """A contract that both sides sue on, a request about sentence, or mitigation that the indictment states."""
        case = self._case
        claims = [each for each in case.claims if element.id in each.elements]
        contracts = {each.id for each in case.elements if self._says("contract", each.statement)}
        suing = {case.party[x.by].alignment for x in case.claims if not x.defeats and contracts & set(x.elements)}
        if element.id in contracts and len(suing) == 2 and not case.arguments:
            return True
        if not claims or not all(each.sentencing for each in claims):
            return False
        theirs = (x.pleading for x in self._case.parties if x.role == "prosecution" and x.id != claims[0].by)
        return self._says("sentence_request", element.statement) or any(clause(element.statement) in x for x in theirs)

    def _involved(self, indictment: str) -> float | None:
        """The total, else the value, else the largest sum that it names."""
        named = sums(indictment)
        for key in ("total", "value"):
            if found := [x.amount for x in named if self._says(key, indictment[max(0, x.start - 10) : x.start])]:
                return max(found)
        return max((each.amount for each in named), default=None)

    def _says(self, key: str, text: str) -> bool:
        return any(re.search(pattern, text, re.IGNORECASE) for pattern in self._book.get(f"implied.{key}", ()))
