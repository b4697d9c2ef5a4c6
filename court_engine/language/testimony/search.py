"""Finds the sentences of a witness's papers that bear on a question."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import mul, truediv

from court_engine.language import fitted
from court_engine.language.content_words import UNLIKE, content_words, grammar, negated, share, size, telling_words
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import CALENDAR, compare, names, particulars
from court_engine.language.questions.english.words import tagged
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.facts import OWN, Fact, facts_of, same_paper, same_paragraph
from court_engine.language.testimony.knowledge import Knowledge
from court_engine.language.testimony.reading import heard
from court_engine.language.testimony.tables import pattern, table

KINDS_WANTED: dict[str, dict[str, float]] = {
    "duration": {"duration": 1, "year": 0.8},
    "age": {"age": 1, "count": 0.6, "year": 0.5},
    "length": {"length": 1, "duration": 0.3},
    "number": {"count": 1, "weight": 1, "percent": 1, "speed": 1, "money": 0.8, "length": 0.6, "duration": 0.5},
    "speed": {"speed": 1, "length": 0.5, "count": 0.3},
    "money": {"money": 1, "count": 0.6, "weight": 0.6, "percent": 0.6},
    "clock": {"clock": 1},
    "time": {"day": 1, "month": 1, "year": 1, "clock": 1, "weekday": 1, "duration": 0.5},
}
"""By what a question wants, how well each kind of particular supplies it."""
LOOKS_BACK = 3
MOST_WORDS = 12
STRANGE = 0.85
"""From this strangeness, a word of the question is like nothing in the papers."""
RUNS_ON = 0.15
"""How much of a question the next sentence must add, for the question to be about both."""


@dataclass(frozen=True)
class Candidate:
    at: int
    """Its place among the facts."""
    fact: Fact
    features: fitted.Features
    signs: fitted.Features
    """What its score is made of: its features, and how it follows on from the last answer."""
    score: float
    chance: float
    """That it is the sentence sought, if any is."""


class Search:
    def __init__(self, knowledge: Knowledge, asked: Asked, meaning: Meaning) -> None:
        self.knowledge, self.asked, self.meaning = knowledge, asked, meaning
        self.facts = facts_of(knowledge)
        self._places = range(len(self.facts))
        self._spread = Counter(term for fact in self.facts for term in fact.terms)
        figures = " ".join(each.words for each in particulars(asked.claim) if each.kind not in CALENDAR)
        # Figures are compared by value, and the "something" that stands for a question word was never said.
        self.terms = content_words(asked.claim) - content_words(figures)
        self.terms -= _light(knowledge.language) - content_words(asked.words)
        self.elliptical = 1 / (1 + max(0, size(self.terms - _light(knowledge.language)) - 0.7) ** 2)
        """From 0 to 1, how little the question says by itself: 1 for "Why not?"."""
        self.bare = asked.kind == "open" and not self.terms - _light(knowledge.language)
        self.last = last_spoken_of(knowledge, meaning)
        self._about_me = bool(pattern(knowledge.language, "papers.speaker").match(asked.claim))
        self._likeness = self._likenesses()
        self.ranked = self._ranked()

    def _likenesses(self) -> dict[str, dict[str, float]]:
        """For each word of the question, how nearly each word of the papers means the same: bicycle, cyclist."""
        known = sorted({word for fact in self.facts for word in telling_words(fact.text)})
        named = content_words(" ".join(names(self.asked.claim)))
        asked = [word for word in telling_words(self.asked.claim) if content_words(word) & self.terms - named][
            :MOST_WORDS
        ]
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

    def strangeness(self) -> dict[str, float]:
        """How many of the question's words have nothing like them in the papers, and how far the worst has not."""
        anywhere = self.echoes(" ".join(fact.text for fact in self.facts))
        return {
            "unheard_of": min(3, math.fsum(1 - each for each in anywhere)) / 3,
            "strangest": 1 - min(anywhere, default=1),
        }

    def premise(self, chosen: Sequence[Candidate]) -> str:
        """The chosen sentences in the papers' order, the first of them with the one that it leans on."""
        places = {each.at for each in chosen} | {each.at - 1 for each in chosen[:1] if each.fact.leans}
        return ("" if self.knowledge.language == "zh" else " ").join(self.facts[at].text for at in sorted(places))

    def run_on(self, chosen: Sequence[Candidate]) -> list[Candidate]:
        """The next sentence of the first one's paragraph, if it has a part of the question that they all lack."""
        first, lacking = chosen[0], self.terms.difference(*(each.fact.terms for each in chosen))
        after = (each for each in self.ranked if each.at == first.at + 1 and same_paragraph(first.fact, each.fact))
        return [each for each in after if self.cover(each.fact.terms & lacking) >= RUNS_ON]

    def _ranked(self) -> list[Candidate]:
        columns = self._nearness() | {"distinct": self._distinct()}
        features = [self._features(at) | {name: each[at] for name, each in columns.items()} for at in self._places]
        anchors = _shares([6 * (each["near_question"] + each["echo"]) for each in features])
        for at, each in enumerate(features):
            each |= self._beside(at, anchors)
            each["wanted_here"] = each["wanted"] * (anchors[at] + each["after_anchor"] + each["before_anchor"])
        signs = [self._signs(at, each) for at, each in enumerate(features)]
        model = fitted.weights(__package__)[f"search-{self.knowledge.language}"]
        sums = [fitted.score(model, each) for each in signs]
        found = map(Candidate, self._places, self.facts, features, signs, sums, _shares(sums))
        return sorted(found, key=lambda each: -each.score)

    def _signs(self, at: int, features: fitted.Features) -> fitted.Features:
        """A question that says nothing by itself is near some sentence only by chance."""
        if self.last is None:
            return features
        kept = 0 if self.bare else 1 - self.elliptical / 2
        return {name: x * kept for name, x in features.items()} | self._following_on(at, self.last, features)

    def _beside(self, at: int, anchors: list[float]) -> dict[str, float]:
        """What answers a question is often next to the sentence that has its words."""
        paragraph = [each for each in self._places if same_paragraph(self.facts[each], self.facts[at])]
        after, before = (anchors[each] if each in paragraph else 0 for each in (at - 1, at + 1))
        next_paragraph = at and at - 1 not in paragraph and same_paper(self.facts[at - 1], self.facts[at])
        unsaid = self.asked.wants in ("reason", "speech")
        return {
            "after_anchor": after,
            "before_anchor": before,
            "after_anchor_open": after * (self.asked.kind == "open"),
            "after_anchor_leaning": after * self.facts[at].leans,
            "beside_anchor_unsaid": (after + before) * unsaid,
            "in_paragraph": math.fsum(anchors[each] for each in paragraph),
            "next_paragraph": anchors[at - 1] if next_paragraph else 0,
        }

    def _following_on(self, at: int, last: int, own: fitted.Features) -> dict[str, float]:
        """ "Why not?" is answered by the sentence that was last spoken of, or by one close to it."""
        close = same_paper(self.facts[at], self.facts[last]) / (1 + abs(at - last - 0.3))
        features = {
            "last": at == last,
            "next": at == last + 1 and close > 0,
            "close": close,
            "close_in_paragraph": same_paragraph(self.facts[at], self.facts[last]),
            "close_wanted": math.sqrt(close) * own["wanted"],
        }
        return {name: x * self.elliptical for name, x in features.items()}

    def _nearness(self) -> dict[str, list[float]]:
        asked, texts = self.asked, [fact.text for fact in self.facts]
        near = self.meaning.nearness(asked.claim, texts)
        for at, fact in enumerate(self.facts):
            if fact.passage and (written := self.knowledge.asks_for.get(fact.passage.id)):
                near[at] = max(near[at], *self.meaning.nearness(asked.words, written))
        # A question takes up one clause of a long sentence, and the other clauses would hide it.
        parts = [clauses(text) for text in texts]
        of_clauses = iter(self.meaning.nearness(asked.claim, [clause for each in parts for clause in each]))
        in_context = [f"{texts[at - 1]} {texts[at]}" if self._follows(at) else texts[at] for at in self._places]
        # An embedding makes more of a name than of what its bearer did.
        gist = ("" if self.knowledge.language == "zh" else " ").join(self._likeness) or asked.claim
        return {
            "near": near,
            "near_clause": [max(next(of_clauses) for _ in each) for each in parts],
            "near_in_context": self.meaning.nearness(asked.claim, in_context),
            "near_gist": self.meaning.nearness(gist, texts),
            "near_question": self.meaning.nearness(f"{asked.words}?", texts) if asked.kind == "open" else near,
        }

    def _distinct(self) -> list[float]:
        """How far each sentence stands out from the others in having the question's words, or words like them."""
        echoes = [[each**2 + 0.02 for each in self.echoes(fact.text)] for fact in self.facts]
        usual = [math.fsum(column) / len(echoes) for column in zip(*echoes, strict=True)]
        scale = math.sqrt(len(usual) or 1)
        return [math.fsum(math.log1p(each) for each in map(truediv, row, usual)) / scale for row in echoes]

    def _follows(self, at: int) -> bool:
        return at > 0 and (self.facts[at].leans or same_paragraph(self.facts[at - 1], self.facts[at]))

    def _features(self, at: int) -> dict[str, float]:
        fact, asked = self.facts[at], self.asked
        before = self.facts[at - 1] if self._follows(at) else fact
        figures, named = compare(asked.claim, fact.text), names(asked.claim)
        cover, echo, is_open = self.cover(fact.terms), self.echo(fact.text), asked.kind == "open"
        in_hand = fact.kind == "exhibit" and bool(fact.passage and fact.passage.source == self.knowledge.in_hand)
        wanted = self._supplies(fact)
        return {
            "cover": cover + self.cover(fact.terms, content_words(asked.setting)) / 3,
            "cover_before": self.cover(fact.terms | before.terms) - cover,
            "echo": echo,
            "echo_before": self.echo(f"{before.text} {fact.text}") - echo,
            "named": any(name in f"{before.text} {fact.text}" for name in named),
            "matched": min(1, len(figures.matched)),
            "matched_sum": any(is_open or own.kind in ("money", "day", "percent") for own, _ in figures.matched),
            # A closed question may have a figure wrong. An open one uses it to say what it is about.
            "clashing": min(1, len(figures.clashing)) * (not is_open),
            "wanted": wanted,
            "wanted_figure": wanted * (asked.wants in KINDS_WANTED),
            "adds": min(1, size(fact.terms - self.terms) / 4) * is_open,
            "length": math.log1p(size(fact.terms)) / 2,
            "about_me": self._about_me and bool(pattern(self.knowledge.language, "papers.speaker").search(fact.text)),
            "spoken": is_open and any(fact.text in each.answer for each in self.knowledge.earlier[-LOOKS_BACK:]),
            "denies": negated(fact.text) and not is_open,
            "denies_too": negated(fact.text) and asked.negative,
            "denies_open": negated(fact.text) and is_open and not negated(asked.claim),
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
        if wants == "reason" and language == "en" and _gives_a_purpose(fact.text):
            return 0.6
        cue = f"papers.{wants}"
        return 0.6 * bool(cue in table(language) and pattern(language, cue).search(fact.text))


def _gives_a_purpose(english: str) -> bool:
    """As "I got up to shut the door" does."""
    words, governing = tagged(english), pattern("en", "papers.takes_infinitive")
    return any(
        to.text == "to" and verb.tag == "VB" and not governing.match(before.text)
        for before, to, verb in zip(words, words[1:], words[2:], strict=False)
    )


def _shares(sums: Sequence[float]) -> list[float]:
    odds = [math.exp(each - max(sums)) for each in sums]
    total = math.fsum(odds)
    return [each / total for each in odds]


def _light(language: str) -> frozenset[str]:
    return content_words(table(language)["hear.light"][0])


def clauses(text: str) -> list[str]:
    return [each.strip() for each in grammar("clause_break").split(text) if size(content_words(each)) >= 1] or [text]


def last_spoken_of(knowledge: Knowledge, meaning: Meaning) -> int | None:
    """The place of the fact that the last exchange was about, which a bare yes does not name."""
    if not knowledge.earlier or (exchange := knowledge.earlier[-1]).stance == "does_not_know":
        return None
    facts = facts_of(knowledge)
    if named := [at for at, fact in enumerate(facts) if fact.passage and fact.passage.id in exchange.passages]:
        return named[-1]
    before = replace(knowledge, earlier=knowledge.earlier[-LOOKS_BACK:-1])
    asked = heard(before, exchange.question)
    return last_spoken_of(before, meaning) if asked.kind == "confirm" else Search(before, asked, meaning).ranked[0].at


def following(knowledge: Knowledge, last: int | None) -> Fact | None:
    """The next sentence of the witness's own story that they have not yet told."""
    told = {each for exchange in knowledge.earlier for each in exchange.passages}
    rest = facts_of(knowledge)[0 if last is None else last + 1 :]
    return next((fact for fact in rest if fact.passage and fact.kind in OWN and fact.passage.id not in told), None)
