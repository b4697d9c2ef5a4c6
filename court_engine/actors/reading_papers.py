"""Reads each paper of a case, alone, for what its passages have to say on the elements."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from court_engine.case.dossier import Dossier
from court_engine.case.model import Case
from court_engine.case.passages import Passage
from court_engine.case.preparation import Bearing, Direction, Source
from court_engine.language.meaning import Judgement, Meaning
from court_engine.language.relevance.bearings import bearings
from court_engine.language.relevance.claims import Parties
from court_engine.language.relevance.inputs import Issue, Paper
from court_engine.language.relevance.items import Items
from court_engine.procedure.phrasing import Phraser
from court_engine.proof.weights import WeighedBearing, weighed
from moot_base.text.figures import with_sums

ByModel = Mapping[str, Sequence[Bearing]]
"""What a chat model made of the passages that it read, by their ids. It reads a paper whole or not at all."""


@dataclass(frozen=True)
class _SubjectsOnly:
    """Where an author has weighed the arguments, the papers are read only for what they are about."""

    meaning: Meaning

    @property
    def source(self) -> Source:
        return self.meaning.source

    def nearness(self, text: str, passages: Sequence[str]) -> list[float]:
        return self.meaning.nearness(text, passages)

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        return [Judgement()] * len(pairs)


class PaperReader:
    """No paper is read beside another, so a private one cannot colour what is made of the rest."""

    def __init__(self, case: Case, dossier: Dossier, meaning: Meaning) -> None:
        self.case, self.dossier, self.meaning = case, dossier, meaning
        self.authored = {argument.element for argument in case.arguments}
        self.names = {side: (party.name, dossier.called(side)) for side, party in dossier.parties.items()}
        self.items = Items(dossier, self.authored)
        self.issues = [self._issue(name) for name in dossier.elements]
        self.disputed = [each for each in self.issues if not each.settled and each.element not in self.authored]

    def papers(self, passages: Sequence[Passage]) -> Iterator[Paper]:
        for (kind, source), run in groupby(passages, key=lambda each: (each.kind, each.source)):
            yield self._paper(kind, source, tuple(run))

    def read(self, passages: Sequence[Passage], by_model: ByModel) -> Iterator[WeighedBearing]:
        for paper in self.papers(passages):
            kind, source = paper.passages[0].kind, paper.passages[0].source
            by_id = {each.id: each for each in paper.passages}
            exhibit = self.case.exhibit[source].kind if kind == "exhibit" else ""
            subjects = self._subjects(paper)
            if paper.passages[0].id in by_model:
                found = [*(each for name in by_id for each in by_model[name]), *subjects]
            else:
                found = self.items.sifted([*self._bearings(paper, self.meaning), *subjects], paper.passages)
            found = [self._as_to_who(each, by_id[each.passage]) for each in found]
            for each in self._with_the_authors(paper, found):
                yield weighed(
                    self.dossier, by_id[each.passage], each, slight=each.element in self.authored, kind=exhibit
                )

    def _as_to_who(self, bearing: Bearing, passage: Passage) -> Bearing:
        """To stipulate that someone broke in is not to stipulate that the accused did."""
        dossier = self.dossier
        criminal = any(each.role == "prosecution" for each in dossier.parties.values())
        if not (criminal and passage.kind == "agreed" and bearing.direct):
            return bearing
        accused = Parties(
            {side: self.names[side] for side in dossier.aligned("respondent")}, dossier.procedure.language
        )
        statement = dossier.elements[bearing.element].statement
        unnamed = accused.masked(statement) != statement and accused.masked(passage.text) == passage.text
        return bearing.model_copy(update={"direction": "near", "direct": False}) if unnamed else bearing

    def _issue(self, name: str) -> Issue:
        dossier = self.dossier
        holders = [side for side in dossier.parties if dossier.holds(side, name)]
        written = next((each.denial for each in self.case.elements if each.id == name), "")
        alleged, answered = (
            tuple(filter(None, (dossier.parties[side].pleading for side in sides)))
            for sides in (holders, dossier.contesting[name])
        )
        element = dossier.elements[name]
        # Evidence of a smaller sum is evidence of the loss, and the award is cut to it.
        claimed = {each.amount for each in dossier.claims.values() if name in each.elements and each.amount}
        statement = with_sums(
            element.statement, dict.fromkeys(claimed, Phraser(dossier.procedure).say("default.a_sum"))
        )
        return Issue(
            name, statement, element.denial if written else None, tuple(holders), alleged, answered, element.admitted
        )

    def _paper(self, kind: str, source: str, passages: tuple[Passage, ...]) -> Paper:
        if kind == "exhibit":
            return Paper(self.case.exhibit[source].title, passages, purpose=self.case.exhibit[source].purpose)
        if kind == "agreed":
            return Paper("", passages)
        return Paper(self.case.witness[source].name, passages, role=self.case.witness[source].role)

    def _bearings(self, paper: Paper, meaning: Meaning, *, authored: bool = False) -> list[Bearing]:
        issues = [each for each in self.issues if (each.element in self.authored) == authored]
        return bearings(paper, issues, self.names, self.dossier.procedure.language, meaning) if issues else []

    def _subjects(self, paper: Paper) -> list[Bearing]:
        near = self._bearings(paper, _SubjectsOnly(self.meaning), authored=True)
        return [each.model_copy(update={"direction": "near", "direct": False}) for each in near]

    def _with_the_authors(self, paper: Paper, found: list[Bearing]) -> list[Bearing]:
        """Where the author says that evidence is `about` an element and whom it helps, that stands."""
        first = paper.passages[0]
        said = []
        if first.kind == "testimony":
            facts = [self.case.fact[each.id] for each in paper.passages]
            said = [(fact.id, name, fact.helps) for fact in facts if fact.helps for name in fact.about]
        elif first.kind == "exhibit":
            exhibit, texts = self.case.exhibit[first.source], [each.text for each in paper.passages]
            for name in exhibit.about:
                if all(each.element != name or each.direction == "near" for each in found):
                    nearness = self.meaning.nearness(self.dossier.elements[name].statement, texts)
                    said.append((paper.passages[nearness.index(max(nearness))].id, name, exhibit.party))
        directed = {(each.passage, each.element): each for each in found}
        for passage, name, party in said:
            direction: Direction = "supports" if self.dossier.holds(party, name) else "opposes"
            if (read := directed.get((passage, name))) is None or read.direction != direction:
                directed[passage, name] = Bearing(passage=passage, element=name, direction=direction, nearness=1)
        return list(directed.values())
