"""Holds a person's answer to their statement and the stipulations.

The question, and each thing that the answer asserts, is put to a witness who keeps to those papers, just as an
advocate's question is put to Moot's own. To call a true answer a departure is the worse mistake, so one doubtful
verdict never does: it takes a sure one, or two that agree.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from court_engine.actors.assertions import Assertion, Said
from court_engine.case.passages import Passage
from court_engine.hearing.moves import Stance
from court_engine.hearing.turns import Statement
from court_engine.language.content_words import content_words, negated, overlap, size, telling_words
from court_engine.language.meaning import Meaning
from court_engine.language.testimony.affirming import affirmed
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.knowledge import Exchange, Knowledge
from court_engine.language.testimony.search import Candidate, Search
from court_engine.language.testimony.tables import pattern, table
from court_engine.language.testimony.telling import answered_by
from court_engine.language.testimony.weighing import BEARING, Verdict, is_unfounded, traced, weighed

OPPOSITE: dict[Stance | None, Stance] = {"agrees": "disagrees", "disagrees": "agrees"}
SURE, LIKELY, DOUBTFUL = 0.85, 0.7, 0.5
PLAIN, SAME_WORDS = 0.985, 0.75
"""An entailment this sure, from so many of the claim's own words, stands whatever else the answer says."""
ON_THE_SUBJECT = 0.25
UNHEARD, RETOLD = 0.35, 0.6
NEW_WORDS = 3
"""So many words that no paper has, in what the papers do not bear out, make an addition."""
FORGOTTEN, UNKNOWN = 0.5, 0.9
"""How likely it must be that the statement answers a question, for "I don't recall" and "I don't know" to be lapses."""
BASES_TRIED = 3


@dataclass(frozen=True, slots=True)
class Heard:
    """An answer as it was read, by the rules or by a model."""

    stance: Stance | None
    statements: tuple[Statement, ...] = ()
    confirms: tuple[str, ...] = ()
    """The passages to which its yes or no keeps."""


@dataclass(frozen=True, slots=True)
class _Weighed:
    search: Search
    verdict: Verdict
    true: float
    false: float
    """The chances that the papers bear it out, and that they say otherwise."""
    denied: bool = False
    """The search and the verdict are of what it denies."""

    @property
    def plainly(self) -> bool:
        signs = self.verdict.features
        return max(signs["supports"], signs["contradicts"]) >= PLAIN and signs["echo"] >= SAME_WORDS


class AnswerCheck:
    def __init__(
        self, knowledge: Knowledge, asked: Asked, meaning: Meaning, aim: Passage | None, elsewhere: list[str]
    ) -> None:
        """`aim` is the passage that counsel made the question from. `elsewhere` is all else that the witness has."""
        self.knowledge, self.asked, self.meaning, self.aim = knowledge, asked, meaning, aim
        self.language, self.elsewhere = knowledge.language, elsewhere

    @cached_property
    def search(self) -> Search:
        return Search(self.knowledge, self.asked, self.meaning)

    def read(self, text: str, said: Said) -> Heard:
        found = {each: self._asserted(each) for each in said.assertions}
        borne = {each: self._basis(x, "supports") for each, x in found.items() if x.true >= LIKELY}
        supported = [Statement(words=x.words, support="supported", sources=(at.id,)) for x, at in borne.items() if at]
        put = self._put(said.stance)
        if against := self._contradiction(text, said, put, found):
            return Heard(said.stance, (against,))
        if said.stance == "does_not_know":
            lapse = self._forgotten(said)
            if lapse and lapse not in borne.values() and not any(x.completes for x in borne):
                return Heard(said.stance, (Statement(words=text, support="contradicted", sources=(lapse.id,)),))
            return Heard(None if supported and lapse else said.stance, tuple(supported))
        kept = [put[1]] if put and put[1] and put[0] <= -LIKELY else []
        return Heard(said.stance, (*supported, *self._addition(found)), tuple(each.id for each in kept))

    def _put(self, stance: Stance | None) -> tuple[float, Passage | None, bool] | None:
        """How surely a yes or a no is wrong (or, below zero, right), by which passage, and whether that is plain."""
        if stance not in OPPOSITE:
            return None
        if self.aim and self.asked.leading:
            return 1 if stance == "disagrees" else -1, self.aim, True
        found = self._closed(self.search)
        right, wrong = (found.true, found.false) if stance == "agrees" else (found.false, found.true)
        basis = traced(self.search, found.verdict).basis.fact.passage if max(right, wrong) >= DOUBTFUL else None
        return wrong if wrong > right else -right, basis, found.plainly

    def _contradiction(
        self, text: str, said: Said, put: tuple[float, Passage | None, bool] | None, found: dict[Assertion, _Weighed]
    ) -> Statement | None:
        wrong, basis, plainly = put or (0, None, False)
        explained = bool(found) and all(each.true >= SURE for each in found.values())
        doubted = any(each.false >= DOUBTFUL for each in found.values())
        alone = wrong >= SURE and said.firm and (plainly or not explained)
        if basis and (alone or (wrong >= DOUBTFUL and doubted)):
            return Statement(words=text, support="contradicted", sources=(basis.id,))
        for at, (assertion, each) in enumerate(found.items()):
            # The first thing said is on the question's subject, whatever its words.
            direct = at == 0 and put is None and said.stance is None and self._is_on_the_papers()
            topical = each.verdict.features["echo"] >= ON_THE_SUBJECT or (direct and not self._is_new([assertion]))
            least = LIKELY if direct else SURE if wrong > -SURE else (1 + SURE) / 2
            if each.false >= least and topical and (passage := self._basis(each, "contradicts")):
                return Statement(words=assertion.words, support="contradicted", sources=(passage.id,))
        return None

    def _is_on_the_papers(self) -> bool:
        return bool(self.aim) or self.search.strangeness()["unheard_of"] < LIKELY

    def _closed(self, search: Search) -> _Weighed:
        verdict = weighed(search)
        if (verdict.stance == "tells" and search.asked.negative) or is_unfounded(search, verdict):
            return _Weighed(search, verdict, 0, 0)
        # The fitted chances can make much of a claim that the entailment itself does not find denied.
        denied = max(verdict.features[name] for name in ("contradicts", "corrected")) >= UNHEARD
        return _Weighed(search, verdict, verdict.chances["agrees"], verdict.chances["disagrees"] * denied)

    def _asserted(self, assertion: Assertion) -> _Weighed:
        """Papers seem to a model to bear out many a denial, so it is also asked whether they say the thing denied."""
        found = self._closed(self._searched(assertion.claim))
        if not negated(assertion.claim) or found.false >= SURE or (found.true >= SURE and found.plainly):
            return found
        thing = self._closed(self._searched(affirmed(assertion.claim, self.language)))
        if thing.true >= SURE and thing.verdict.features["supports"] > max(SURE, found.verdict.features["supports"]):
            return replace(thing, true=0, false=thing.true, denied=True)
        return found

    def _searched(self, claim: str) -> Search:
        """ "I never saw it" takes its subject from the question."""
        subject = self.aim or self.search.ranked[0].fact.passage
        earlier = (Exchange(self.asked.words, "", "agrees", (subject.id,)),) if subject else ()
        asked = Asked("closed", claim, claim, negative=negated(claim), setting=self.asked.words)
        return Search(replace(self.knowledge, earlier=earlier), asked, self.meaning)

    def _basis(self, found: _Weighed, relation: str) -> Passage | None:
        """The one sentence that decides a claim, of those that are near both to it and to the question."""
        asked_about = {each.at: math.log(each.chance) for each in self.search.ranked}

        def nearness(each: Candidate) -> float:
            aimed = self.aim is not None and each.fact.passage == self.aim
            return math.log(each.chance) + (0 if aimed else max(asked_about[each.at], -BEARING) - bool(self.aim))

        claim, relation = found.search.asked.claim, "supports" if found.denied else relation
        if relation == "contradicts" and found.verdict.ground:
            claim, relation, _ = found.verdict.ground
        best, *rivals = sorted(found.search.ranked, key=nearness, reverse=True)[:BASES_TRIED]
        rivals = [each for each in rivals if nearness(each) > nearness(best) - BEARING / 2]
        if found.verdict.correction:
            return found.verdict.basis.fact.passage
        if rivals:
            judged = self.meaning.judge([(found.search.premise([each]), claim) for each in (best, *rivals)])
            pairs = zip((best, *rivals), judged, strict=True)
            best = max(pairs, key=lambda each: nearness(each[0]) + BEARING * getattr(each[1], relation))[0]
        return best.fact.passage

    def _forgotten(self, said: Said) -> Passage | None:
        """The sentence of the statement that plainly answers the question, unless it says that they do not know."""
        least, passage = FORGOTTEN if said.lapse else UNKNOWN, self.aim
        if passage is None and self.asked.kind == "closed":
            found = self._closed(self.search)
            sure = max(found.true, found.false) >= (1 + least) / 2
            if sure and (said.lapse or found.plainly):
                passage = traced(self.search, found.verdict).basis.fact.passage
        elif passage is None and (fact := answered_by(self.search, least)):
            passage = fact.passage
        if passage is None or passage.kind != "statement":
            return None
        disclaimed = pattern(self.language, "papers.ignorance").search(passage.text)
        return None if disclaimed and not (said.lapse and self.asked.kind == "closed") else passage

    def _addition(self, found: dict[Assertion, _Weighed]) -> list[Statement]:
        strange = [x for x, each in found.items() if each.true < UNHEARD and not negated(x.claim)]
        strange = [x for x in strange if max(self.meaning.nearness(x.claim, self.elsewhere), default=0) < RETOLD]
        if not self._is_new(strange):
            return []
        return [Statement(words=max(strange, key=lambda each: len(self._new_words(each))).words, support="unsupported")]

    def _is_new(self, assertions: list[Assertion]) -> bool:
        return len({word for each in assertions for word in self._new_words(each)}) >= NEW_WORDS

    def _new_words(self, assertion: Assertion) -> list[str]:
        known = " ".join((*self._known, self.asked.words, self.asked.setting))
        words = (each for each in telling_words(assertion.claim) if size(content_words(each)) >= DOUBTFUL)
        return [each for each in words if overlap(each, known) < RETOLD]

    @cached_property
    def _known(self) -> list[str]:
        papers = (each.text for each in self.search.facts)
        return [*papers, *self.elsewhere, *table(self.language)["papers.manner"]]
