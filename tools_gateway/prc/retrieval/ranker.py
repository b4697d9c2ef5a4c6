"""Weighs a candidate's features into a score: a linear term and one small hidden layer.

`bench/stard.py --fit` writes the weights.
"""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from moot_base.text.bm25 import Floats


class Ranker(NamedTuple):
    linear: Floats
    hidden: Floats
    bias: Floats
    output: Floats

    def scores(self, features: Floats) -> Floats:
        """Log-odds, comparable only among the candidates for one question."""
        scores: Floats = features @ self.linear + np.tanh(features @ self.hidden + self.bias) @ self.output
        return scores


class Rankers(NamedTuple):
    by_words: Ranker
    by_meaning: Ranker


@cache
def shipped_rankers() -> Rankers:
    weights = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return Rankers(
        *(Ranker(*(np.array(weights[way][name], np.float32) for name in Ranker._fields)) for way in Rankers._fields)
    )
