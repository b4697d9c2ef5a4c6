"""The two questions that the engine asks about words. Whoever calls the engine supplies the answers' source."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from court_engine.case.preparation import Source

Relation = Literal["supports", "contradicts", "silent"]


@dataclass(frozen=True, slots=True)
class Judgement:
    """How likely it is that a premise supports a claim, and that it contradicts it. The rest is that it is silent."""

    supports: float = 0
    contradicts: float = 0

    @property
    def silent(self) -> float:
        return max(0, 1 - self.supports - self.contradicts)

    @property
    def relation(self) -> Relation:
        likeliest = max(self.silent, self.supports, self.contradicts)
        return "silent" if likeliest == self.silent else "supports" if likeliest == self.supports else "contradicts"


class Meaning(Protocol):
    """Reads one language. The same texts get the same figures, whatever else is asked with them. Calls block."""

    @property
    def source(self) -> Source: ...

    def nearness(self, text: str, passages: Sequence[str]) -> list[float]:
        """For each passage, from 0, another subject, to 1, the same words. Denials are near what they deny."""

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        """For each premise and claim, what the premise says of the claim."""
