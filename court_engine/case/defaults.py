"""Fills in what a plain case leaves out, from its public parts alone."""

import re
from typing import Any

from court_engine.case.implied import Implied
from court_engine.case.model import Case, Claim, Element, Heading, Judge, Party, Person, Witness
from court_engine.case.pleaded_words import as_question
from court_engine.procedure.model import Procedure
from court_engine.procedure.phrasing import Phraser, clause, phrasebook

PANEL = 3


class Defaults:
    def __init__(self, case: Case, procedure: Procedure) -> None:
        self._case, self._procedure, self._say = case, procedure, Phraser(procedure).say
        self._book = phrasebook("court_engine", procedure.language)
        self._implied = Implied(case, procedure.language)

    def heading(self) -> Heading:
        case = self._case
        size = PANEL if self._procedure.closed_record or self._procedure.panel else 1
        names = self._unused("default.judges")[len(case.bench) : size if self._procedure.panel or not case.bench else 0]
        others = (Judge(id=f"judge-{at}", name=name) for at, name in enumerate(names, len(case.bench) + 1))
        claims = [self._claim(claim) for claim in case.claims]
        filled: dict[str, Any] = {
            "court": case.court or self._say("default.court"),
            "docket": case.docket or self._say("default.docket"),
            "jurisdiction": case.jurisdiction or self._implied.state(),
            "cause": case.cause or case.claims[0].title,
            "summary": case.summary or self._summary(),
            "bench": (*case.bench, *others),
            "claims": tuple(_with_insurers(claim, claims) for claim in claims),
            "elements": tuple(map(self._element, case.elements)),
        }
        return Heading.model_construct(**{name: getattr(case, name) for name in Heading.model_fields} | filled)

    def parties(self) -> list[Party]:
        names = self._unused("default.counsel")
        parties = []
        for at, client in enumerate(sorted(self._case.parties, key=lambda each: each.alignment)):
            public = {name: getattr(client, name) for name in Party.model_fields}
            public["counsel"] = client.counsel or names[at % len(names)]
            parties.append(Party.model_construct(**public))
        return parties

    def person(self, witness: Witness) -> Person:
        party = self._case.party[witness.party]
        in_person = witness.name == party.name
        prosecuted = any(each.role == "prosecution" for each in self._case.parties) and party.role == "defendant"
        return Person(
            id=witness.id,
            name=witness.name,
            side=witness.party,
            role=witness.role,
            aliases=witness.aliases,
            is_party=witness.is_party or in_person,
            accused=witness.accused or (in_person and prosecuted),
            expert=witness.expert,
        )

    def _unused(self, key: str) -> list[str]:
        """These names, with any last that shares a first name or a surname with someone in the case."""
        names = [each.name for each in self._case.parties] + [each.name for each in self._case.witnesses]
        taken = {word for name in names for word in name.split()}
        return sorted(self._book[key], key=lambda name: not taken.isdisjoint(name.split()))

    def _summary(self) -> str:
        titles = [claim.title for claim in self._case.claims if not claim.defeats]
        return self._say("default.summary", title=self._case.title, claims=Phraser(self._procedure).listed(titles))

    def _claim(self, claim: Claim) -> Claim:
        case = self._case
        defeated = [each.by for each in case.claims if each.id in claim.defeats and each.by != claim.by]
        facing = [each for each in case.parties if each.alignment != case.party[claim.by].alignment]
        sued = [each.id for each in facing if each.role != "third_party"] or [each.id for each in facing]
        against = claim.against or tuple(claim.shares) or tuple(dict.fromkeys(defeated or sued))
        return claim.model_copy(update=self._implied.of_claim(claim) | {"against": against})

    def _element(self, element: Element) -> Element:
        statement = self._as_clause(element.statement)
        brought_by = (claim.by for claim in self._case.claims if element.id in claim.elements)
        asked = as_question(statement, (each.name for each in self._case.parties), self._procedure.language)
        filled = {
            "statement": statement,
            "denial": self._as_clause(element.denial) or self._say("default.denial", statement=statement),
            "issue": element.issue or asked or self._say("default.issue", statement=statement),
            "burden": element.burden or next(brought_by),
            "admitted": element.admitted or self._implied.is_common_ground(element),
        }
        return element.model_copy(update=filled)

    def _as_clause(self, text: str) -> str:
        """ "The store gave no warning." follows "that" as "the store gave no warning". A name keeps its capital."""
        first = re.match(r"[A-Z][a-z]*\b", text)
        common = first is not None and first[0].lower() in self._book["default.sentence_openers"][0].split()
        ends_in_abbreviation = re.search(r"\b(?:Inc|Co|Corp|Ltd|Jr|Sr|[ap]\.m)\.$", text)
        text = text if ends_in_abbreviation else clause(text)
        return text[0].lower() + text[1:] if common else text


def _with_insurers(claim: Claim, claims: list[Claim]) -> Claim:
    insurers = (name for each in claims if claim.id in each.covers for name in each.against)
    return claim.model_copy(update={"against": tuple(dict.fromkeys([*claim.against, *insurers]))})


def with_the_accused(case: Case, procedure: Procedure) -> Case:
    """An accused who is to be sentenced is questioned, even if the papers hold no statement of theirs."""
    present = {x.party for x in case.witnesses if x.accused or x.name == case.party[x.party].name}
    absent = [x for x in case.parties if x.role == "defendant" and x.id not in present]
    if not (procedure.sentencing and absent):
        return case
    say = Phraser(procedure).say
    accused = (
        Witness(id=f"accused-{at}", name=x.name, party=x.id, statement=(say("default.accused", name=x.name),))
        for at, x in enumerate(absent, 1)
    )
    fields: dict[str, Any] = {name: getattr(case, name) for name in Case.model_fields}
    fields["witnesses"] = (*case.witnesses, *accused)
    return Case.model_construct(**fields)
