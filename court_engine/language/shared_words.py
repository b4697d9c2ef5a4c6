"""Meaning with no model: shared words, numbers and negation. It says little, and is mostly unsure."""

import math
import re
from collections.abc import Sequence
from functools import cache, lru_cache

import rjieba

from court_engine.case.preparation import Source
from court_engine.language.content_words import content_words, grammar, negated, share, size
from court_engine.language.meaning import Judgement
from court_engine.language.particulars import compare, names, restated
from moot_base.text.sentences import sentences
from moot_base.text.tokens import RUN

COVERED = 0.85
"""How much of a claim must be in one sentence of the premise for that sentence to speak to it."""
FEWEST_WORDS = 1.5
"""A shorter claim is in too many sentences by chance."""
MOSTLY = 0.6
SURE = 0.9
PRONOUN = r"(?i:\b(?:I|me|we|us|he|she|they)\b)|[我他她]"


class SharedWords:
    source: Source = "words"

    def __init__(self, language: str) -> None:
        self.language = language

    def nearness(self, text: str, passages: Sequence[str]) -> list[float]:
        return [_cosine(text, passage) for passage in passages]

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        return [_judged(premise, claim) for premise, claim in pairs]


def _judged(premise: str, claim: str) -> Judgement:
    parts = (part for sentence in sentences(premise) for part in grammar("contrast").split(sentence))
    verdicts = {_same_way(part, claim) for part in parts} - {None}
    if len(verdicts) != 1:
        return Judgement()
    return Judgement(supports=SURE) if verdicts.pop() else Judgement(contradicts=SURE)


def _same_way(sentence: str, claim: str) -> bool | None:
    """Whether the sentence affirms the claim or denies it. None unless it plainly does one or the other."""
    figures = compare(claim, sentence)
    claim = restated(claim, figures.matched + figures.clashing)
    terms = content_words(claim)
    clauses = [clause for clause in grammar("clause_break").split(sentence) if terms & content_words(clause)]
    clauses = [clause for clause in clauses if share(terms, content_words(clause)) >= COVERED] or clauses
    said, ways = " ".join(clauses), {negated(clause) for clause in clauses}
    if len(ways) != 1 or _distancing(said) != _distancing(claim) or not _same_people(sentence, claim):
        return None
    denied, known = ways.pop(), content_words(said)
    has_claim, is_all_in_claim = share(terms, known) >= COVERED, share(known, terms) >= COVERED
    if size(terms & known) + len(figures.matched + figures.clashing) < FEWEST_WORDS and terms != known:
        return None
    if figures.clashing:
        return False if has_claim and not denied and not negated(claim) else None
    # A denial reaches as far as its own words: "I did not see the driver's face" does not deny that I saw the driver.
    if denied:
        reaches = is_all_in_claim and not compare(said, claim).missing
        return negated(claim) if reaches or (has_claim and share(known, terms) > MOSTLY) else None
    return not negated(claim) if has_claim and not figures.missing else None


def _distancing(text: str) -> set[str]:
    return {found[0].lower() for found in grammar("distancing").finditer(text)}


def _same_people(sentence: str, claim: str) -> bool:
    """Whether the sentence has the claim's people, in its order: "he paid me" does not say that I paid him."""
    named = names(claim)
    known = iter(_people(sentence, named))
    return all(person in known for person in _people(claim, named))


def _people(text: str, named: list[str]) -> list[str]:
    """The pronouns and these names, in order. "Ames's son" and 我老伴 are other people than Ames and 我."""
    found = []
    for person in re.finditer("|".join([PRONOUN, *map(re.escape, named)]), text):
        rest = text[person.end() :]
        owns = rest.startswith(("'s", "’s", "的")) or (RUN.match(rest) and rjieba.tag(rest, False)[0][1] in ("n", "nr"))
        found.append(person[0].lower() + "'s" * bool(owns))
    return found


def _cosine(one: str, other: str) -> float:
    shared = content_words(one) & content_words(other)
    return size(shared) / math.sqrt(_size_of(one) * _size_of(other)) if shared else 0


@lru_cache(maxsize=8192)
def _size_of(text: str) -> float:
    return size(content_words(text))


shared_words = cache(SharedWords)
