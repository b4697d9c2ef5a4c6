"""Meaning, as the local models read it."""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from court_engine.case.preparation import Source
from court_engine.language.meaning import Judgement, Meaning
from moot.models.local.catalogue import READING
from moot.models.local.folder import ModelFolder
from moot.models.local.network import Network


class LocalMeaning:
    source: Source = "local"

    def __init__(self, language: str) -> None:
        self._models, self._folder = READING[language], ModelFolder.at(None)
        self._vector = cache(lambda text: np.array(self._embedding.run(text)))

    @cached_property
    def _embedding(self) -> Network:
        return Network(self._folder.installed(self._models.embedding), 256)

    @cached_property
    def _entailment(self) -> Network:
        return Network(self._folder.installed(self._models.entailment), 512)

    def nearness(self, text: str, passages: Sequence[str]) -> list[float]:
        return [min(1.0, max(0.0, float(self._vector(text) @ self._vector(passage)))) for passage in passages]

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        return [Judgement(*self._entailment.run(*pair)) for pair in pairs]


@cache
def local_meaning(language: str) -> Meaning:
    return LocalMeaning(language)
