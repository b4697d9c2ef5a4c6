"""Finds which of a few dozen known things a sentence speaks of, by the telling words that they share."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from court_engine.language.lexicon import lexicon
from court_engine.procedure.phrasing import phrasebook
from moot_base.text.numerals import in_figures
from moot_base.text.sentences import plain
from moot_base.text.tokens import tokens

Key = tuple[str, str]
"""What kind of thing an entry is, and its id."""
Entries = tuple[tuple[Key, tuple[str, ...]], ...]

WORD = re.compile(r"\w+")
CODE = re.compile(r"\b\d+ u\.? ?s\.? ?c\b")
"""Every section of a title shares these words, which so tell no argument from another."""
UNKNOWN_TERM = 0.7
"""The rarity given to a word that no entry has. Such words make it less likely that a sentence is about any of them."""


def term_size(term: str) -> float:
    """A Chinese word gives a pair and two characters, which together count about as much as an English word."""
    if not "\u3400" <= term[0] <= "\u9fff":
        return 0.6 if term[0] == "~" else 1.0
    return 0.22 if len(term) == 1 else 0.5


class Terms:
    """The words of a text that carry its subject. A word with synonyms also gives a term, `~n`, that they share."""

    def __init__(self, language: str) -> None:
        self.lexicon = lexicon(language)
        self._filler = frozenset(tokens(self.lexicon.filler) if self.lexicon.chinese else self.lexicon.filler.split())
        self._particles = frozenset(w for w in self.lexicon.filler.split() if len(w) == 1 and not w.isascii())
        thesaurus = phrasebook("court_engine.language", f"synonyms-{language}")
        self._groups = [
            (f"~{number}", frozenset(group.split() if self.lexicon.chinese else tokens(group)))
            for number, group in enumerate(thesaurus["groups"])
        ]
        self._everyday = self._of(thesaurus["everyday"][0])
        self.of = lru_cache(maxsize=8192)(self._of)
        self.index = lru_cache(maxsize=256)(self._index)
        self.topics = lru_cache(maxsize=64)(self._topics)

    def _of(self, text: str) -> frozenset[str]:
        said = in_figures(CODE.sub(" ", plain(text)))
        if self.lexicon.chinese:
            terms = {t for t in tokens(said) if t not in self._filler and self._particles.isdisjoint(t)}
            return frozenset(terms | {name for name, words in self._groups if any(word in said for word in words)})
        # Filler goes before stemming, which would make "willful" into "will".
        terms = set(tokens(" ".join(word for word in WORD.findall(said) if word not in self._filler)))
        return frozenset(terms | {name for name, words in self._groups if not words.isdisjoint(terms)})

    def unfamiliar(self, terms: frozenset[str], known: frozenset[str]) -> float:
        """How many telling words are among these terms that `known` lacks, even as a synonym."""
        shared = [words for name, words in self._groups if name in terms and name in known]
        left = [term for term in terms - known - self._everyday if term[0] != "~"]
        if not self.lexicon.chinese:
            return sum(all(term not in words for words in shared) for term in left)
        # Pairs of characters straddle words, so only single ones tell what is new.
        synonyms = "".join(word for words in shared for word in words)
        return sum((len(term) == 1 or term.isascii()) and term not in synonyms for term in left) / 2

    def _topics(self, sources: "Sources") -> "Topics":
        return Topics(self, sources)

    def _index(self, entries: Entries) -> "Index":
        return Index(self, entries)

    def size(self, terms: Iterable[str]) -> float:
        """About how many words these terms are."""
        return math.fsum(term_size(term) for term in terms if term[0] != "~")

    def overlap(self, text: str, other: str) -> float:
        """The share of a text's words that the other text has too."""
        terms = self.of(text)
        return math.fsum(map(term_size, terms & self.of(other))) / math.fsum(map(term_size, terms)) if terms else 0


@lru_cache(maxsize=8)
def terms_for(language: str) -> Terms:
    return Terms(language)


@dataclass(frozen=True, slots=True)
class Match:
    kind: str
    id: str
    score: float
    """Roughly the number of telling words shared, doubled where they make up a whole wording."""
    share: float
    """How much of the sentence those words are."""
    terms: frozenset[str]


class Index:
    def __init__(self, terms: Terms, entries: Entries) -> None:
        self._wordings = {key: [found for text in texts if (found := terms.of(text))] for key, texts in entries}
        self._counts = {key: Counter(t for wording in found for t in wording) for key, found in self._wordings.items()}
        spread = Counter(term for counts in self._counts.values() for term in counts)
        total = max(len(entries), 8)
        self._weights = {t: term_size(t) * math.log((total + 1) / n) / math.log(total + 1) for t, n in spread.items()}

    def mass(self, terms: Iterable[str]) -> float:
        # fsum, because the order of a set differs between processes and a reading must not.
        return math.fsum(self._weights.get(term, UNKNOWN_TERM * term_size(term)) for term in terms)

    def rank(self, terms: frozenset[str]) -> list[Match]:
        whole = self.mass(terms)
        matches = []
        for key, counts in self._counts.items():
            if shared := frozenset(terms & counts.keys()):
                central = math.fsum(self._weights[t] * min(1.2, 0.5 + 0.2 * counts[t]) for t in shared)
                phrase = max(self.mass(w & terms) ** 2 / self.mass(w) for w in self._wordings[key])
                matches.append(Match(*key, central + phrase, self.mass(shared) / whole, shared))
        return sorted(matches, key=lambda match: -match.score)

    def best(self, terms: frozenset[str]) -> Match | None:
        return next(iter(self.rank(terms)), None)


Sources = tuple[tuple[str, float, str], ...]
"""A topic, how much this text says of it, and the text. The topic "" soaks up names and the like."""


class Topics:
    """Tells a handful of topics apart, by how much more one of them uses a word than the others do."""

    def __init__(self, terms: Terms, sources: Sources) -> None:
        counts: dict[str, dict[str, float]] = {}
        for topic, weight, text in sources:
            for term in terms.of(text):
                uses = counts.setdefault(term, {})
                uses[topic] = uses.get(topic, 0) + weight
        self._strengths = {
            term: {
                topic: term_size(term) * min(1.25, 0.4 + 0.2 * count) * (count / sum(uses.values())) ** 1.3
                for topic, count in uses.items()
                if topic
            }
            for term, uses in counts.items()
        }

    def scores(self, terms: Iterable[str]) -> dict[str, float]:
        """The best first."""
        totals: dict[str, float] = {}
        for term in sorted(terms):
            for topic, strength in self._strengths.get(term, {}).items():
                totals[topic] = totals.get(topic, 0) + strength
        return dict(sorted(totals.items(), key=lambda item: -item[1]))
