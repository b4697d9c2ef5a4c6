"""The reading models, as the gateway's search and citation checker use them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from court_engine.language.meaning import Judgement
from moot.models.local.catalogue import READING
from moot.models.local.folder import ModelFolder
from moot.models.local.reading import LocalMeaning, local_meaning
from moot.settings import Settings
from moot_base.messages import Language
from tools_gateway.search.embedding import EmbeddingError

_LONGEST_PASSAGE = {"en": 1000, "zh": 130}
"""In characters. The Chinese model was trained on short texts, and an article states its subject first."""


@dataclass(frozen=True)
class GatewayModels:
    settings: Settings

    def embedder(self, language: Language) -> LocalEmbedder:
        return LocalEmbedder(self, language)

    def judge(self, language: Language, pairs: Sequence[tuple[str, str]]) -> list[Judgement] | None:
        return self.meaning(language).judge(pairs) if self.has(language) else None

    def has(self, language: Language) -> bool:
        return self.settings.reading == "local" and all(map(self._folder.has, READING[language]))

    def meaning(self, language: Language) -> LocalMeaning:
        return local_meaning(language, folder=self._folder)

    @cached_property
    def _folder(self) -> ModelFolder:
        return ModelFolder.at(self.settings.models_dir)


@dataclass(frozen=True)
class LocalEmbedder:
    models: GatewayModels
    language: Language

    @property
    def name(self) -> str:
        return READING[self.language].embedding.repository

    @property
    def ready(self) -> bool:
        return self.models.has(self.language)

    def embed(self, texts: Sequence[str], *, query: bool = False) -> NDArray[np.float32]:
        """Passages give way to anyone who is waiting."""
        if not self.ready:
            raise EmbeddingError("reading-models-absent")
        network = self.models.meaning(self.language).embedding
        if query:
            return network.run_each(texts, background=False)
        return network.run_each([text[: _LONGEST_PASSAGE[self.language]] for text in texts], background=True)
