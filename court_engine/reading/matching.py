"""Finds which of a few dozen known things a sentence speaks of, by the telling words that they share."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from court_engine.reading.lexicon import lexicon, plain

Tokenise = Callable[[str], Sequence[str]]
"""The application's one tokeniser: stemmed words, and Chinese as characters and pairs of them."""
Key = tuple[str, str]
"""What kind of thing an entry is, and its id."""
Entries = tuple[tuple[Key, tuple[str, ...]], ...]

UNKNOWN_TERM = 0.7
"""The rarity given to a word that no entry has. Such words make it less likely that a sentence is about any of them."""


def _size(term: str) -> float:
    """A Chinese word gives a pair and two characters, which together count about as much as an English word."""
    if not "\u3400" <= term[0] <= "\u9fff":
        return 1.0
    return 0.22 if len(term) == 1 else 0.5


class Terms:
    """The words of a text that carry its subject."""

    def __init__(self, tokenise: Tokenise, language: str) -> None:
        self.lexicon = lexicon(language)
        self._tokenise = tokenise
        self._filler = frozenset(tokenise(self.lexicon.filler))
        self._particles = frozenset(
            word for word in self.lexicon.filler.split() if len(word) == 1 and not word.isascii()
        )
        self.of = lru_cache(maxsize=8192)(self._of)
        self.index = lru_cache(maxsize=256)(self._index)

    def _of(self, text: str) -> frozenset[str]:
        # "1,500" is one word, as "1500" is.
        terms = self._tokenise(plain(text).replace(",0", "0").replace(",5", "5"))
        return frozenset(term for term in terms if term not in self._filler and self._particles.isdisjoint(term))

    def _index(self, entries: Entries) -> "Index":
        return Index(self, entries)

    def size(self, terms: Iterable[str]) -> float:
        """About how many words these terms are."""
        return math.fsum(map(_size, terms))

    def overlap(self, text: str, other: str) -> float:
        """The share of a text's words that the other text has too."""
        terms = self.of(text)
        return self.size(terms & self.of(other)) / self.size(terms) if terms else 0


@lru_cache(maxsize=8)
def terms_for(tokenise: Tokenise, language: str) -> Terms:
    return Terms(tokenise, language)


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
        self._weights = {t: _size(t) * math.log((total + 1) / n) / math.log(total + 1) for t, n in spread.items()}

    def mass(self, terms: Iterable[str]) -> float:
        # fsum, because the order of a set differs between processes and a reading must not.
        return math.fsum(self._weights.get(term, UNKNOWN_TERM * _size(term)) for term in terms)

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
