"""Meaning, as the local models read it."""

import hashlib
import json
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from court_engine.case.preparation import Source
from court_engine.language.meaning import Judgement
from moot.models.local.catalogue import READING
from moot.models.local.folder import ModelFolder
from moot.models.local.kept import KeptJudgements
from moot.models.local.network import Network
from moot.models.local.priority import Priority, Queue
from moot.settings import Settings

REMEMBERED = 20_000
"""Results for each model: about 35 MB of sentence vectors."""
EMBEDDING_TOKENS, ENTAILMENT_TOKENS = 256, 512
_priority = Priority()


class CachedNetwork:
    """Loads on first use, and remembers its latest results by digest, so that it holds nobody's words."""

    def __init__(self, folder: Path, most_tokens: int) -> None:
        self._folder, self._most_tokens = folder, most_tokens
        self._network: Network | None = None
        self._results: LRUCache[bytes, NDArray[np.float32]] = LRUCache(REMEMBERED)
        self._loading, self._remembering = threading.Lock(), threading.Lock()
        self._queue = Queue(_priority)

    def run(self, *texts: str, background: bool, kept: KeptJudgements | None = None) -> NDArray[np.float32]:
        digest = hashlib.sha256(json.dumps([self._folder.name, *texts]).encode()).digest()
        if (figures := self._remembered(digest)) is not None:
            return figures

        def infer() -> list[float]:
            return self._loaded().run(*texts)

        with self._queue.inference(background=background):
            # Whoever was ahead in the queue may have asked the same, as a class does that opens one case together.
            if (figures := self._remembered(digest)) is None:
                figures = np.array(kept.of(digest, infer) if kept else infer(), np.float32)
                with self._remembering:
                    self._results[digest] = figures
        return figures

    def run_each(self, texts: Sequence[str], *, background: bool) -> NDArray[np.float32]:
        """Remembers nothing: a library's passages would push a hearing's sentences out."""
        network, rows = self._loaded(), []
        for text in texts:
            with _priority.call(background=background), self._queue.inference(background=background):
                rows.append(network.run(text))
        return np.array(rows, np.float32)

    def _remembered(self, digest: bytes) -> NDArray[np.float32] | None:
        with self._remembering:
            return self._results.get(digest)

    def _loaded(self) -> Network:
        with self._loading:
            self._network = self._network or Network(self._folder, self._most_tokens)
            return self._network


_shared = cached({}, lock=threading.Lock())(CachedNetwork)


@dataclass(frozen=True)
class LocalMeaning:
    embedding: CachedNetwork
    entailment: CachedNetwork
    background: bool
    kept: KeptJudgements | None = None
    source: Source = "local"

    def nearness(self, text: str, passages: Sequence[str]) -> list[float]:
        if not passages:
            return []
        with _priority.call(background=self.background):
            vector, *others = (self.embedding.run(each, background=self.background) for each in (text, *passages))
        return [min(1.0, max(0.0, float(vector.astype(float) @ other))) for other in others]

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        with _priority.call(background=self.background):
            judged = (self.entailment.run(*pair, background=self.background, kept=self.kept) for pair in pairs)
            return [Judgement(*each.tolist()) for each in judged]


def local_meaning(
    language: str, *, background: bool = False, folder: ModelFolder | None = None, kept: KeptJudgements | None = None
) -> LocalMeaning:
    """The installed models, which all callers in a process share. `background` gives way between inferences."""
    folder, models = folder or ModelFolder.at(Settings().models_dir), READING[language]
    return LocalMeaning(
        _shared(folder.installed(models.embedding), EMBEDDING_TOKENS),
        _shared(folder.installed(models.entailment), ENTAILMENT_TOKENS),
        background,
        kept,
    )
