"""Whether a provision bears out what a text says that it provides, as the local entailment model reads the two."""

from dataclasses import dataclass
from typing import Literal

from moot_base.messages import Language
from tools_gateway.local_models import LocalModels

Reading = Literal["supports", "contradicts", "silent"]
SURE = 0.8
MOST_READ = 40
"""Statements of one text. Each takes up to a second, and the rest are compared by their words."""


@dataclass
class StatementReader:
    """One for each text and language."""

    models: LocalModels | None
    language: Language

    def __post_init__(self) -> None:
        self._readings: dict[tuple[str, str], Reading] = {}

    def read(self, provision: str, statement: str) -> Reading | None:
        """None if there is no model to ask."""
        pair = provision, statement
        if pair not in self._readings and self.models and len(self._readings) < MOST_READ:
            for said in self.models.judge(self.language, [pair]) or ():
                self._readings[pair] = (
                    "supports" if said.supports >= SURE else "contradicts" if said.contradicts >= SURE else "silent"
                )
        return self._readings.get(pair)
