"""Checks what a clause says happened against the record."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from court_engine.hearing.turns import Support
from court_engine.language.argument.sources import Source
from court_engine.language.content_words import content_words, negated, share, size
from court_engine.language.lexicon import Lexicon
from court_engine.language.meaning import Judgement, Meaning
from court_engine.language.particulars import compare, names, restated
from court_engine.language.questions.statements import allegations

PASSAGES, MARGIN = 4, 0.22
"""How many passages a claim is judged against, and how far below the nearest one may be."""
SURE = 0.6
SAME_WORDS = 0.85
FAR = 0.2
"""A claim that is no nearer than this to any passage is not worth judging."""
ON_POINT = 0.5
"""An entailment model calls many an unrelated claim a contradiction, so only a passage this near can deny one."""


@dataclass(frozen=True, slots=True)
class Check:
    support: Support
    sources: tuple[Source, ...] = ()
    nearness: float = 0


class Checker:
    def __init__(self, sources: Sequence[Source], lexicon: Lexicon, meaning: Meaning) -> None:
        self._sources, self._lexicon, self._meaning = sources, lexicon, meaning
        self._terms = [content_words(f"{each.heading} {each.text}") for each in sources]
        self._spread = Counter(term for terms in self._terms for term in terms)

    def check(self, claim: str) -> Check:
        """The claim as a whole or, if that is not borne out, each thing that it asserts."""
        whole = self._checked(claim)
        bare = self._lexicon.without("attribution", claim)
        parts = allegations(bare, (), "zh" if self._lexicon.chinese else "en") if bare else []
        if whole.support == "supported" or parts in ([], [claim]):
            return whole
        checks = []
        for part in parts:
            checks.append(found := self._checked(part))
            if found.support != "supported":
                return whole if whole.support == "contradicted" else found
        return Check("supported", tuple(dict.fromkeys(each for check in checks for each in check.sources)), 1)

    def _checked(self, claim: str) -> Check:
        terms = content_words(claim)
        nearness = self._meaning.nearness(claim, [each.text for each in self._sources])
        scores = [(near + self._share(terms, known)) / 2 for near, known in zip(nearness, self._terms, strict=True)]
        best = max(scores, default=0)
        if best < FAR:
            return Check("unsupported", nearness=best)
        ranked = sorted(range(len(scores)), key=lambda at: -scores[at])
        chosen = [at for at in ranked[:PASSAGES] if scores[at] > best - MARGIN]
        denial = None
        for group in self._groupings(chosen):
            judgement = self._judged(self._premise(group), claim, self._sources[group[0]].text)
            if judgement.supports > SURE:
                return Check("supported", self._covering(terms, group), best)
            if judgement.contradicts > SURE and scores[group[0]] >= ON_POINT:
                denial = denial or Check("contradicted", (self._sources[group[0]],), best)
        return denial or Check("unsupported", nearness=best)

    def _groupings(self, chosen: list[int]) -> Iterator[list[int]]:
        """Witnesses disagree, and one who bears a claim out is enough. So each paper is tried alone, then all."""
        papers: dict[str, list[int]] = {}
        for at in chosen:
            papers.setdefault(self._sources[at].heading, []).append(at)
        yield from list(papers.values())[:2]
        if len(papers) > 1:
            yield chosen

    def _premise(self, group: list[int]) -> str:
        """Each passage comes with the one before it in its paper, which says who "he" is and what "that day" was."""
        sources = self._sources
        before = (at - 1 for at in group[:2] if at and sources[at - 1].heading == sources[at].heading)
        papers = groupby((sources[at] for at in sorted({*group, *before})), key=lambda each: each.heading)
        return " ".join(" ".join([heading, *(each.text for each in run)]) for heading, run in papers).strip()

    def _judged(self, premise: str, claim: str, nearest: str) -> Judgement:
        """Figures are compared in code. A wrong one contradicts if the claim holds with the right one in its place."""
        figures = compare(claim, premise)
        (judgement,) = self._meaning.judge([(premise, restated(claim, figures.matched + figures.clashing))])
        if figures.clashing:
            return Judgement(contradicts=max(judgement.supports, self._echo(premise, claim)))
        if judgement.relation == "silent" and not figures.missing:
            return Judgement(supports=max(judgement.supports, self._echo(premise, claim)))
        # To a model, any other word for a thing contradicts. A denial, or the same words in another order, does.
        opposed = negated(claim) != negated(nearest) or share(content_words(claim), content_words(premise)) >= SAME_WORDS
        return judgement if opposed else Judgement(supports=judgement.supports)

    def _echo(self, premise: str, claim: str) -> float:
        """Shared words seldom judge anything, so with them a claim stands if it is told in the passages' own words."""
        if self._meaning.source != "words" or (negated(claim) and not negated(premise)):
            return 0
        known = all(name in premise for name in names(claim))
        return share(content_words(claim), content_words(premise)) if known else 0

    def _covering(self, terms: frozenset[str], group: list[int]) -> tuple[Source, ...]:
        """The nearest passage, and any other that accounts for more of the claim's words."""
        kept: list[Source] = []
        for at in group:
            if not kept or size(terms & self._terms[at]) >= 1.5:
                kept.append(self._sources[at])
                terms -= self._terms[at]
        return tuple(kept)

    def _share(self, terms: frozenset[str], known: frozenset[str]) -> float:
        """How much of the claim a passage has, counting a rare word for more."""
        weights = {term: size([term]) * math.log(1 + len(self._terms) / (1 + self._spread[term])) for term in terms}
        return math.fsum(weights[term] for term in terms & known) / (math.fsum(weights.values()) or 1)
