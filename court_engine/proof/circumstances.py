"""Which circumstances of a sentence the record establishes, and which were raised in vain."""

import re
from collections.abc import Iterator

from court_engine.case.dossier import Dossier
from court_engine.case.passages import pieces
from court_engine.procedure.sentencing import Circumstance, SentencingRules
from court_engine.proof.claims import Standing, own_margin
from court_engine.proof.ledger import Ledger
from moot_base.frozen import Frozen
from moot_base.text.figures import dates

CLAUSE_BREAK = re.compile(r"[，；。：;:]|,(?!\d{3})")


class Considered(Frozen):
    id: str
    title: str
    established: bool
    raised: bool
    percent: float = 0
    """What it changed. One that another replaces changes nothing."""
    words: str | None = None
    """The passage, or the finding, that establishes it."""
    counted_in: str | None = None
    """The title of the circumstance that replaces it."""


def states(rules: SentencingRules, pattern: str, text: str) -> bool:
    """Whether some clause says it, without denying or supposing it."""
    for clause in CLAUSE_BREAK.split(text):
        if (found := re.search(pattern, clause)) and not re.search(rules.denying, clause[: found.start()]):
            return True
    return False


class Circumstances:
    def __init__(self, dossier: Dossier, ledger: Ledger, standing: Standing, accused: str) -> None:
        assert dossier.procedure.sentencing is not None
        self.dossier, self.ledger, self.standing, self.accused = dossier, ledger, standing, accused
        self.rules = dossier.procedure.sentencing
        self.pleas = [x for x in dossier.pending if x.sentencing and accused in (x.by, *x.against)]
        self.submissions = [x for x in ledger.submissions if x.side == accused or dossier.is_claimant(x.side)]
        self.indictment = [x for side in dossier.aligned("claimant") for x in pieces(dossier.parties[side].pleading)]

    def considered(self) -> list[Considered]:
        found = {name: x for name, rule in self.rules.circumstances.items() if (x := self._one(name, rule))}
        for name in [name for name, each in found.items() if each.established]:
            for lesser in self.rules.circumstances[name].replaces:
                if lesser in found and found[lesser].established:
                    found[lesser] = found[lesser].model_copy(update={"percent": 0, "counted_in": found[name].title})
        return list(found.values())

    def upholds(self, pattern: str) -> bool | None:
        """Whether a plea of this title is made out. None if there is no such plea."""
        named = [each for each in self.pleas if re.search(pattern, each.title)]
        return any(own_margin(self.dossier, self.standing, x, x.against[0]) > 0 for x in named) if named else None

    def pleaded_before_trial(self) -> bool:
        named = self.rules.circumstances[self.rules.plea].named
        return (
            bool(self.upholds(named))
            or self._first(self.rules.circumstances[self.rules.plea], self.indictment) is not None
        )

    def _one(self, name: str, rule: Circumstance) -> Considered | None:
        upheld, confessed = self.upholds(rule.named), self.accused in self.dossier.pleading_guilty
        raised = upheld is not None or any(name in each.circumstances for each in self.submissions)
        # The indictment binds the prosecution, and binds the accused only once they have admitted it.
        words = self._first(rule, self.indictment) if rule.percent < 0 or confessed else None
        raised = raised or words is not None
        if upheld and not words:
            plea = next(each for each in self.pleas if re.search(rule.named, each.title))
            words = self.dossier.elements[plea.elements[0]].statement
        elif upheld is None and not words:
            words = self._first(rule, list(self._record()))
        established = words is not None
        if name == self.rules.plea and confessed:
            established = raised = True
        percent = rule.percent / (1 if raised or rule.law else 2) if established else 0
        if not (raised or established):
            return None
        return Considered(
            id=name, title=rule.title, established=established, raised=raised, percent=percent, words=words
        )

    def _first(self, rule: Circumstance, passages: list[str]) -> str | None:
        dossier, offence = self.dossier, self.dossier.heading.event_date
        alone = sum(each.role == "defendant" for each in dossier.parties.values()) == 1
        for text in passages:
            if states(self.rules, rule.shown, text) and (alone or dossier.parties[self.accused].name in text):
                since = ((offence - day).days for day in dates(text))
                if not rule.within_years or any(0 <= days <= rule.within_years * 365 + 1 for days in since):
                    return text
        return None

    def _record(self) -> Iterator[str]:
        """The accused's own word establishes nothing in their favour."""
        dossier, ledger = self.dossier, self.ledger
        yield from (*dossier.heading.agreed, *filter(None, [dossier.parties[self.accused].details]))
        for tender in ledger.exhibits.values():
            yield from pieces(tender.paper.text) if ledger.fate(tender) == "admitted" else ()
        for said in ledger.testimony.values():
            if said.status == "in" and said.witness and not dossier.witnesses[said.witness].accused:
                yield said.text
