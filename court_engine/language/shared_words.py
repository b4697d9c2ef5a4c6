"""Meaning with no model: shared words, numbers and negation. It says little, and is mostly unsure."""

import math
from collections.abc import Sequence
from functools import cache

from court_engine.case.preparation import Source
from court_engine.language.matching import term_size, terms_for
from court_engine.language.meaning import Judgement
from moot_base.text.sentences import plain, sentences

COVERED = 0.85
"""How much of a claim must be in one sentence of the premise for that sentence to speak to it."""
SURE = 0.9


class SharedWords:
    source: Source = "words"

    def __init__(self, language: str) -> None:
        self._terms = terms_for(language)

    def nearness(self, text: str, passages: Sequence[str]) -> list[float]:
        own = self._terms.of(text)
        return [_cosine(own, self._terms.of(passage)) for passage in passages]

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        return [self._judged(premise, claim) for premise, claim in pairs]

    def _judged(self, premise: str, claim: str) -> Judgement:
        terms = self._terms
        closest = max(sentences(premise), key=lambda each: terms.overlap(claim, each), default="")
        if terms.overlap(claim, closest) < COVERED:
            return Judgement()
        same_way = terms.lexicon.negated(plain(closest)) == terms.lexicon.negated(plain(claim))
        return Judgement(supports=SURE) if same_way else Judgement(contradicts=SURE)


def _cosine(one: frozenset[str], other: frozenset[str]) -> float:
    shared, *sizes = (math.fsum(map(term_size, terms)) for terms in (one & other, one, other))
    return shared / math.sqrt(math.prod(sizes)) if shared else 0


shared_words = cache(SharedWords)
