"""Ranks memories by fusing several signals with a table of weights. Every statistic comes from the memories given."""

import hashlib
import re
from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from moot_base.text.bm25 import KeywordIndex
from moot_base.text.tokens import Tokenise
from projections.memory.entities import asks_when, entities, nearness, tells_when
from projections.memory.memories import Memory, terms_of
from projections.memory.recall import Recalled
from projections.memory.weights import Weights

Scores = NDArray[np.float64]
K1, B = 0.9, 0.4
VECTORS_KEPT = 20_000


class Embedder(Protocol):
    def embed(self, texts: Sequence[str], *, query: bool = False) -> NDArray[np.float32]: ...


class Vectors:
    """Remembers embeddings by a digest of their text, so that each turn embeds only what is new."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._kept: dict[bytes, NDArray[np.float32]] = {}

    def embed(self, texts: Sequence[str], *, query: bool = False) -> NDArray[np.float32]:
        if query:
            return self._embedder.embed(texts, query=True)
        kept = self._kept = self._kept if len(self._kept) < VECTORS_KEPT else {}
        keys = [hashlib.blake2b(text.encode(errors="replace"), digest_size=16).digest() for text in texts]
        if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in kept}:
            kept.update(zip(new, self._embedder.embed(list(new.values())), strict=True))
        return np.array([kept[key] for key in keys])


class Index:
    """Memories in the order in which they were made, ready to be asked."""

    def __init__(self, memories: Sequence[Memory], tokenise: Tokenise, embedder: Embedder | None = None) -> None:
        self.memories = live = [memory for memory in memories if memory.superseded_by is None]
        self._tokenise, self._embedder = tokenise, embedder if live else None
        self._keywords = KeywordIndex.build([memory.text for memory in live], K1, B)
        self._lengths = np.array([len(terms_of(memory.text, tokenise)) + 1.0 for memory in live])
        self._episodes = np.unique([memory.episode for memory in live], return_inverse=True)[1]
        self._asks = np.array([bool(re.search("[?？]", memory.text)) for memory in live], float)
        self._dated = np.array([tells_when(memory.text) for memory in live], float)
        self._entities = [entities(memory.text) | set(memory.tags) for memory in live]
        texts = [f"{memory.speaker}: {memory.text}" for memory in live]
        self._vectors = self._embedder.embed(texts) if self._embedder else None

    def ranked(self, query: str, weights: Weights, tags: Sequence[str] = ()) -> list[Recalled]:
        if not self.memories:
            return []
        parts = {name: getattr(weights, name) * each for name, each in self.signals(query, weights, tags).items()}
        total = np.sum(list(parts.values()), axis=0)
        rounded = {name: each.round(2).tolist() for name, each in parts.items()}
        return [
            Recalled(self.memories[at], float(total[at]), {name: v[at] for name, v in rounded.items() if v[at] > 0})
            for at in np.argsort(-total, kind="stable")
        ]

    def signals(self, query: str, weights: Weights, tags: Sequence[str] = ()) -> dict[str, Scores]:
        memories = self.memories
        named = {who for who in {memory.speaker for memory in memories} if who and _names(query, who)}
        # A speaker's name says whose words are wanted. As a keyword it would find only those who address them.
        names = {term for who in named for term in self._tokenise(who)}
        keyword = _standard(self._bm25([term for term in self._tokenise(query) if term not in names]))
        meaning = np.zeros(len(memories))
        if self._embedder and self._vectors is not None:
            meaning = _standard((self._vectors @ self._embedder.embed([query], query=True)[0]).astype(float))
        relevance = keyword + meaning
        best = np.zeros(self._episodes.max() + 1)
        np.maximum.at(best, self._episodes, relevance)
        wanted = (entities(query) | set(tags)) - named
        days = {day: nearness(query, day) for day in {memory.day for memory in memories} if day}
        ages = max(memory.at for memory in memories) - np.array([memory.at for memory in memories])
        return {
            "keyword": keyword,
            "meaning": meaning,
            "entity": np.sqrt([float(len(wanted & held)) for held in self._entities]),
            "speaker": np.array([memory.speaker in named for memory in memories], float),
            "before": self._shifted(relevance.clip(0) * (0.4 + 0.6 * self._asks), 1),
            "after": self._shifted(relevance.clip(0), -1),
            "nearby": np.maximum(self._shifted(relevance.clip(0), 2), self._shifted(relevance.clip(0), -2)),
            "episode": best[self._episodes],
            "date": np.array([days[memory.day] if memory.day else 0.0 for memory in memories]),
            "time": self._dated * asks_when(query),
            "substance": _standard(np.log(self._lengths)),
            "recency": 0.5 ** (ages / weights.half_life),
            "priority": np.array([memory.priority for memory in memories]),
        }

    def _bm25(self, terms: Sequence[str]) -> Scores:
        found = self._keywords.look_up(list(dict.fromkeys(terms)))
        return self._keywords.scores(found, found.idf).astype(np.float64)

    def _shifted(self, scores: Scores, by: int) -> Scores:
        """Each memory gets the score of the one `by` places earlier in its episode."""
        origin = np.arange(len(scores)) - by
        held = origin.clip(0, len(scores) - 1)
        shifted: Scores = scores[held] * ((origin == held) & (self._episodes[held] == self._episodes))
        return shifted


def _names(query: str, speaker: str) -> bool:
    return re.search(rf"(?<![A-Za-z]){re.escape(speaker)}(?![A-Za-z])", query) is not None


def _standard(scores: Scores) -> Scores:
    spread = scores.std()
    return (scores - scores.mean()) / spread if spread > 1e-9 else np.zeros(len(scores))
