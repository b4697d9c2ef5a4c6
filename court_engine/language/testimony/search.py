"""Finds the sentences of a witness's papers that bear on a question."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul

from court_engine.language.content_words import content_words, grammar, negated, share, size, telling_words
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import CALENDAR, compare, names, particulars
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.facts import OWN, Fact, facts_of, same_paper, same_paragraph
from court_engine.language.testimony.knowledge import Knowledge
from court_engine.language.testimony.tables import pattern, table
from court_engine.language.testimony.weights import Features, scores

KINDS_WANTED: dict[str, dict[str, float]] = {
    "duration": {"duration": 1, "year": 0.8},
    "age": {"age": 1, "count": 0.6, "year": 0.5},
    "length": {"length": 1, "duration": 0.3},
    "number": {"count": 1, "weight": 1, "percent": 1, "speed": 1, "money": 0.8, "length": 0.6, "duration": 0.5},
    "money": {"money": 1, "count": 0.6, "weight": 0.6, "percent": 0.6},
    "clock": {"clock": 1},
    "time": {"day": 1, "month": 1, "year": 1, "clock": 1, "weekday": 1, "duration": 0.5},
}
"""By what a question wants, how well each kind of particular supplies it."""
LOOKS_BACK = 3
MOST_WORDS = 12
UNLIKE = 0.35
"""The nearness of two words that have nothing to do with each other."""


@dataclass(frozen=True)
class Candidate:
    at: int
    """Its place among the facts."""
    fact: Fact
    features: Features
    score: float


class Search:
    def __init__(self, knowledge: Knowledge, asked: Asked, meaning: Meaning) -> None:
        self.knowledge, self.asked, self.meaning = knowledge, asked, meaning
        self.facts = facts_of(knowledge)
        self._spread = Counter(term for fact in self.facts for term in fact.terms)
        figures = " ".join(each.words for each in particulars(asked.claim) if each.kind not in CALENDAR)
        # Figures are compared by value, and the "something" that stands for a question word was never said.
        self.terms = content_words(asked.claim) - content_words(figures)
        self.terms -= _light(knowledge.language) - content_words(asked.words)
        self.elliptical = 1 / (1 + max(0, size(self.terms - _light(knowledge.language)) - 0.7) ** 2)
        """From 0 to 1, how little the question says by itself: 1 for "Why not?"."""
        self.last = last_spoken_of(knowledge, meaning)
        self._likeness = self._likenesses()
        self.ranked = self._ranked()

    def _likenesses(self) -> dict[str, dict[str, float]]:
        """For each word of the question, how nearly each word of the papers means the same: bicycle, cyclist."""
        known = sorted({word for fact in self.facts for word in telling_words(fact.text)})
        asked = [word for word in telling_words(self.asked.claim) if content_words(word) & self.terms][:MOST_WORDS]
        return {
            word: {
                other: max((near - UNLIKE) / (1 - UNLIKE), share(content_words(word), content_words(other)))
                for other, near in zip(known, self.meaning.nearness(word, known), strict=True)
            }
            for word in asked
        }

    def echoes(self, text: str) -> list[float]:
        """For each word of the question, how nearly the text has it."""
        own = telling_words(text)
        return [max((like.get(word, 0) for word in own), default=0) for like in self._likeness.values()]

    def echo(self, text: str) -> float:
        """How much of the question the text has, in the same words or others."""
        rarity = [
            1 / math.sqrt(self._spread.get(max(sorted(content_words(word)), key=len), 1)) for word in self._likeness
        ]
        return math.fsum(map(mul, rarity, self.echoes(text))) / math.fsum(rarity) if rarity else 0

    def cover(self, known: frozenset[str], terms: frozenset[str] | None = None) -> float:
        """How much of the question is in `known`. A word that many sentences have counts for less."""
        terms = self.terms if terms is None else terms
        weights = {term: size([term]) / math.sqrt(self._spread.get(term, 1)) for term in terms}
        return math.fsum(weights[term] for term in terms & known) / math.fsum(weights.values()) if terms else 0

    def unheard_of(self) -> frozenset[str]:
        """The question's words that are nowhere in the papers."""
        return self.terms - self._spread.keys()

    def premise(self, chosen: Sequence[Candidate]) -> str:
        """The chosen sentences in the papers' order, the first of them with the one that it leans on."""
        places = {each.at for each in chosen} | {each.at - 1 for each in chosen[:1] if each.fact.leans}
        return ("" if self.knowledge.language == "zh" else " ").join(self.facts[at].text for at in sorted(places))

    def _ranked(self) -> list[Candidate]:
        near, in_part = self._nearness(), self._nearness_of_clauses()
        features = [self._features(at, near) | {"near_clause": in_part[at]} for at in range(len(self.facts))]
        # What answers a question often comes straight after the sentence that has its words.
        odds = [math.exp(4 * (each["near"] + each["echo"])) for each in features]
        for at, each in enumerate(features):
            joined = at > 0 and same_paragraph(self.facts[at - 1], self.facts[at])
            each["after_likely"] = odds[at - 1] / math.fsum(odds) if joined else 0
        found = [
            Candidate(at, self.facts[at], each, scores("search", each)["score"]) for at, each in enumerate(features)
        ]
        return sorted(found, key=lambda each: -each.score)

    def _nearness(self) -> list[float]:
        near = self.meaning.nearness(self.asked.claim, [fact.text for fact in self.facts])
        for at, fact in enumerate(self.facts):
            if fact.passage and (written := self.knowledge.asks_for.get(fact.passage.id)):
                near[at] = max(near[at], *self.meaning.nearness(self.asked.words, written))
        return near

    def _nearness_of_clauses(self) -> list[float]:
        """A question takes up one clause of a long sentence, and the other clauses would hide it."""
        parts = [clauses(fact.text) for fact in self.facts]
        near = iter(self.meaning.nearness(self.asked.claim, [clause for each in parts for clause in each]))
        return [max(next(near) for _ in each) * (1 - self.elliptical / 2) for each in parts]

    def _features(self, at: int, near: list[float]) -> dict[str, float]:
        fact, asked = self.facts[at], self.asked
        before = self.facts[at - 1] if at and (fact.leans or same_paragraph(self.facts[at - 1], fact)) else None
        figures = compare(asked.claim, fact.text)
        cover, is_open = self.cover(fact.terms), asked.kind == "open"
        last = None if self.last is None else self.facts[self.last]
        follows = last is not None and self.last == at - 1 and same_paper(last, fact)
        spoken = any(fact.text in each.answer for each in self.knowledge.earlier[-LOOKS_BACK:])
        in_hand = fact.kind == "exhibit" and bool(fact.passage and fact.passage.source == self.knowledge.in_hand)
        return {
            "near": near[at] * (1 - self.elliptical / 2),
            "cover": cover + self.cover(fact.terms, content_words(asked.setting)) / 3,
            "cover_before": self.cover(fact.terms | before.terms) - cover if before else 0,
            "near_before": near[at - 1] if before else near[at],
            "echo": self.echo(fact.text),
            "echo_before": self.echo(f"{before.text} {fact.text}") - self.echo(fact.text) if before else 0,
            "matched": min(1, len(figures.matched)),
            "clashing": min(1, len(figures.clashing)),
            "wanted": self._supplies(fact),
            "adds": min(1, size(fact.terms - self.terms) / 4) * is_open,
            "follows_on": self.elliptical * (self.last == at),
            "follows_next": self.elliptical * follows,
            "same_paragraph": self.elliptical * bool(last and same_paragraph(last, fact)),
            "close_by": last is not None and same_paper(last, fact) and -1 <= at - (self.last or 0) <= 3,
            "spoken": spoken * is_open,
            "denies": negated(fact.text) and not is_open,
            "self": fact.kind == "self",
            "exhibit": fact.kind == "exhibit" and not in_hand,
            "agreed": fact.kind == "agreed",
        }

    def _supplies(self, fact: Fact) -> float:
        """Whether the sentence has the kind of thing that an open question asks for."""
        wants, language = self.asked.wants, self.knowledge.language
        if wants in KINDS_WANTED:
            put = particulars(self.asked.words)
            fresh = (each for each in particulars(fact.text) if not any(each.agrees_with(other) for other in put))
            return max((KINDS_WANTED[wants].get(each.kind, 0) for each in fresh), default=0)
        if wants == "person" and any(name not in self.asked.claim for name in names(fact.text)):
            return 0.6
        cue = f"papers.{wants}"
        return 0.6 * bool(cue in table(language) and pattern(language, cue).search(fact.text))


def _light(language: str) -> frozenset[str]:
    return content_words(table(language)["hear.light"][0])


def clauses(text: str) -> list[str]:
    return [each.strip() for each in grammar("clause_break").split(text) if size(content_words(each)) >= 1] or [text]


def last_spoken_of(knowledge: Knowledge, meaning: Meaning) -> int | None:
    """The place of the fact that the last exchange was about, which a bare yes does not name."""
    facts = facts_of(knowledge)
    for exchange in reversed(knowledge.earlier[-LOOKS_BACK:]):
        if named := [at for at, fact in enumerate(facts) if fact.passage and fact.passage.id in exchange.passages]:
            return named[-1]
        said = f"{exchange.question} {exchange.answer}"
        if exchange.stance == "does_not_know":
            return None
        if size(terms := content_words(said)) >= 1.5:
            near = meaning.nearness(said, [fact.text for fact in facts])
            fits = [each + size(terms & fact.terms) / size(terms) for each, fact in zip(near, facts, strict=True)]
            return fits.index(max(fits))
    return None


def following(knowledge: Knowledge, last: int | None) -> Fact | None:
    """The next sentence of the witness's own story that they have not yet told."""
    told = {each for exchange in knowledge.earlier for each in exchange.passages}
    rest = facts_of(knowledge)[0 if last is None else last + 1 :]
    return next((fact for fact in rest if fact.passage and fact.kind in OWN and fact.passage.id not in told), None)
