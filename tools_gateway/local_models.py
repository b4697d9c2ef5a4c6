"""The models that run on this machine. The application has them, and hands them to the gateway."""

from collections.abc import Sequence
from typing import Protocol

from moot_base.messages import Language
from tools_gateway.search.embedding import Embedder


class Entailment(Protocol):
    @property
    def supports(self) -> float: ...

    @property
    def contradicts(self) -> float: ...


class LocalModels(Protocol):
    def embedder(self, language: Language) -> Embedder:
        """Cheap. It is `ready` once its model is installed."""

    def judge(self, language: Language, pairs: Sequence[tuple[str, str]]) -> Sequence[Entailment] | None:
        """What each premise says of its claim, or None until the model is installed. It blocks."""
