"""Holds a person's answer to their statement and the stipulations.

The question, and each thing that the answer asserts, is put to a witness who keeps to those papers, just as an
advocate's question is put to Moot's own. To call a true answer a departure is the worse mistake, so one doubtful
verdict never does: it takes a sure one, or two that agree.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from court_engine.actors.assertions import Assertion, Said
from court_engine.actors.formulas import formula
from court_engine.case.passages import Passage
from court_engine.hearing.moves import Stance
from court_engine.hearing.turns import Statement
from court_engine.language.content_words import content_words, negated, overlap, size, telling_words
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import compare, particulars
from court_engine.language.testimony.affirming import affirmed
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.knowledge import Exchange, Knowledge
from court_engine.language.testimony.lapses import (
    ON_THE_SUBJECT,
    UNHEARD,
    answering,
    disclaims,
    either_way,
    forgotten,
    is_plain,
)
from court_engine.language.testimony.search import Candidate, Search
from court_engine.language.testimony.tables import table
from court_engine.language.testimony.weighing import BEARING, Verdict, traced, weighed

SURE, LIKELY, DOUBTFUL = 0.85, 0.7, 0.5
RETOLD = 0.6
NEW_WORDS = 3
"""So many words that no paper has, in what the papers do not bear out, make an addition."""
BASES_TRIED = 3
MANY_ANSWERS = ("", "speech")
"""What an open question may ask for, and have more than one true answer."""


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
        return is_plain(self.verdict)


@dataclass(frozen=True, slots=True)
class _Put:
    """How a yes or a no stands with the papers."""

    wrong: float
    """The chance that it is wrong or, below zero, that it is right."""
    basis: Passage | None
    plainly: bool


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

    def read(self, text: str, said: Said, *, is_so: bool = False) -> Heard:
        """`is_so` says that the case's author wrote the question as one to which the true answer is yes."""
        found = {each: self._asserted(each) for each in said.assertions}
        borne = {each: self._basis(x, "supports") for each, x in found.items() if x.true >= LIKELY}
        supported = [Statement(words=x.words, support="supported", sources=(at.id,)) for x, at in borne.items() if at]
        if said.stance == "does_not_know":
            return self._not_knowing(text, said, found, supported)
        put = _Put(-1, None, plainly=True) if is_so and said.stance == "agrees" else self._put(said.stance)
        # The surer of the two knows better which sentence to read out.
        by_stance, sure = self._wrong_way(text, said, put, found), put is not None and put.wrong >= SURE
        if against := (by_stance if sure else None) or self._wrong_fact(put, found) or by_stance:
            return Heard(said.stance, (against,))
        right = put is not None and put.wrong <= -LIKELY
        kept = (put.basis.id,) if right and put and put.basis else ()
        if not (right or supported) and (against := self._other_answer(said, found)):
            return Heard(said.stance, (against,))
        return Heard(said.stance, (*supported, *self._addition(found, NEW_WORDS + bool(right or supported))), kept)

    def _not_knowing(self, text: str, said: Said, found: dict[Assertion, _Weighed], told: list[Statement]) -> Heard:
        """Their reason for not knowing is not held against them, but "I forget, perhaps ten" has given a figure."""
        figures = {each: x for each, x in found.items() if particulars(each.claim)}
        if against := self._wrong_fact(None, figures):
            return Heard("tells", (against,))
        lapse = self._forgotten(said)
        if lapse and (any(x.true >= LIKELY for x in figures.values()) or any(lapse.id in x.sources for x in told)):
            return Heard(None, tuple(told))
        return Heard(said.stance, (_against(text, lapse),) if lapse else ())

    def _put(self, stance: Stance | None) -> _Put | None:
        if stance not in ("agrees", "disagrees"):
            return None
        if self.aim and self.asked.leading:
            return _Put(1 if stance == "disagrees" else -1, self.aim, plainly=True)
        found = self._question
        right, wrong = (found.true, found.false) if stance == "agrees" else (found.false, found.true)
        basis = traced(self.search, found.verdict).basis.fact.passage if max(right, wrong) >= DOUBTFUL else None
        return _Put(wrong if wrong > right else -right, basis, found.plainly)

    def _wrong_way(self, text: str, said: Said, put: _Put | None, found: dict[Assertion, _Weighed]) -> Statement | None:
        """A yes or a no that seems wrong is let pass if all that is said to explain it is true."""
        if put is None or put.basis is None:
            return None
        explained = bool(found) and all(each.true >= SURE for each in found.values())
        alone = put.wrong >= SURE and said.firm and (put.plainly or not explained)
        doubted = any(each.false >= DOUBTFUL for each in found.values())
        unexplained = (
            put.wrong >= LIKELY and said.firm and bool(found) and all(x.true < UNHEARD for x in found.values())
        )
        return _against(text, put.basis) if alone or unexplained or (put.wrong >= DOUBTFUL and doubted) else None

    def _wrong_fact(self, put: _Put | None, found: dict[Assertion, _Weighed]) -> Statement | None:
        """To a model, what the papers never touch seems denied by them, so they must have some of its words."""
        least = (1 + SURE) / 2 if put and put.wrong <= -SURE else SURE
        for assertion, each in found.items():
            denied = each.false >= least and each.verdict.features["echo"] >= ON_THE_SUBJECT
            if denied and (passage := self._basis(each, "contradicts")) and not self._fits_beside(assertion, passage):
                return _against(assertion.words, passage)
        return None

    def _other_answer(self, said: Said, found: dict[Assertion, _Weighed]) -> Statement | None:
        """The first thing said is on the question's subject, whatever its words, and is held to the papers' answer."""
        first = next((x for x, each in found.items() if each.true < DOUBTFUL), None)
        if first is None or first is not said.assertions[0] or not (passage := self._answer(DOUBTFUL)):
            return None
        premise = self.search.premise([each for each in self.search.ranked if each.fact.passage == passage])
        against = max(self.meaning.judge([(premise, first.claim)])[0].contradicts, found[first].false)
        denied = against >= SURE or found[first].false >= LIKELY
        return _against(first.words, passage) if denied and not self._fits_beside(first, passage) else None

    def _fits_beside(self, assertion: Assertion, passage: Passage) -> bool:
        """Whether it is new matter that can be true along with the passage, and so at most an addition.

        A model takes a mere change of subject for a denial, but seldom both ways round.
        """
        claim, one_answer = assertion.claim, self.asked.kind == "open" and self.asked.wants not in MANY_ANSWERS
        if assertion.completes or one_answer or negated(claim) or compare(claim, passage.text).clashing:
            return False
        if len(self._new_words(assertion, [each.text for each in self.search.facts])) < NEW_WORDS - 1:
            return False
        both_ways = self.meaning.judge([(passage.text, claim), (claim, passage.text)])
        return min(each.contradicts for each in both_ways) < DOUBTFUL

    def _answer(self, least: float) -> Passage | None:
        fact = None if self.aim else answering(self.search, least)
        return fact.passage if fact else self.aim

    @cached_property
    def _question(self) -> _Weighed:
        return self._closed(self.search)

    def _closed(self, search: Search) -> _Weighed:
        verdict = weighed(search)
        return _Weighed(search, verdict, *either_way(search, verdict))

    def _asserted(self, assertion: Assertion) -> _Weighed:
        """Papers seem to a model to bear out many a denial, so it is also asked whether they say the thing denied."""
        found = self._closed(self._searched(assertion.claim))
        if self.meaning.source == "words":
            return replace(found, true=0, false=1) if self._has_another_figure(found) else found
        if not negated(assertion.claim):
            return found
        if found.false >= SURE or (found.true >= SURE and found.plainly):
            return found
        thing = self._closed(self._searched(affirmed(assertion.claim, self.language)))
        if thing.true >= SURE and thing.verdict.features["supports"] > max(SURE, found.verdict.features["supports"]):
            return replace(thing, true=0, false=thing.true, denied=True)
        return found

    def _has_another_figure(self, found: _Weighed) -> bool:
        """By shared words: it is much like one sentence, but for a figure that the witness has nowhere."""
        claim, nearest = found.search.asked.claim, found.search.ranked[0]
        known = {own for own, _ in compare(claim, *self._known).matched}
        wrong = any(own not in known for own, _ in compare(claim, nearest.fact.text).clashing)
        return wrong and nearest.features["cover"] >= RETOLD and not negated(claim)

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
        rivals += [each for each in found.search.ranked[:1] if each is not best and each not in rivals]
        if found.verdict.correction:
            return found.verdict.basis.fact.passage
        if rivals:
            judged = self.meaning.judge([(found.search.premise([each]), claim) for each in (best, *rivals)])
            pairs = zip((best, *rivals), judged, strict=True)
            # Many a sentence seems to contradict a claim by itself, and few seem to bear it out.
            weight = BEARING * (3 if relation == "supports" else 1)
            best = max(pairs, key=lambda each: nearness(each[0]) + weight * getattr(each[1], relation))[0]
        return best.fact.passage

    def _forgotten(self, said: Said) -> Passage | None:
        """The sentence of the statement that plainly answers the question, unless it says that they do not know."""
        if self.aim:
            excused = disclaims(self.search, self.aim.text) and not (said.lapse and self.asked.kind == "closed")
            passage = None if excused else self.aim
        else:
            fact = forgotten(self.search, once_known=said.lapse)
            passage = fact.passage if fact else None
        return passage if passage and passage.kind == "statement" else None

    def _addition(self, found: dict[Assertion, _Weighed], fewest: int) -> list[Statement]:
        """A denial adds nothing, and nor does a feeling."""
        if self.meaning.source == "words" and (self.aim or self.search.ranked[0].features["cover"] >= ON_THE_SUBJECT):
            return []  # Shared words cannot tell new matter from the statement's answer in other words.
        unborne = (x for x, each in found.items() if each.true < LIKELY and not _is_colour(x.claim, self.language))
        strange = {
            each: words
            for each in unborne
            if len(words := self._new_words(each, self._known)) >= NEW_WORDS * negated(each.claim)
            if max(self.meaning.nearness(each.claim, self.elsewhere), default=0) < RETOLD
        }
        if len({word for words in strange.values() for word in words}) < fewest:
            return []
        newest = max(strange, key=lambda each: len(strange[each]))
        partly_true = any(x.words == newest.words and each.true >= LIKELY for x, each in found.items())
        return [Statement(words=newest.own_words if partly_true else newest.words, support="unsupported")]

    def _new_words(self, assertion: Assertion, papers: list[str]) -> list[str]:
        known = " ".join((*papers, self.asked.words, self.asked.setting))
        words = (each for each in telling_words(assertion.claim) if size(content_words(each)) >= DOUBTFUL)
        return [each for each in words if overlap(each, known) < RETOLD]

    @cached_property
    def _known(self) -> list[str]:
        papers = (each.text for each in self.search.facts)
        return [*papers, *self.elsewhere, *table(self.language)["papers.manner"]]


def _against(words: str, passage: Passage) -> Statement:
    return Statement(words=words, support="contradicted", sources=(passage.id,))


def _is_colour(claim: str, language: str) -> bool:
    return bool(formula(language, "colour").search(claim))
