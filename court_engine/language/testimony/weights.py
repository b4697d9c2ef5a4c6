"""The fitted weights in `weights.yaml`, which `bench/witness_weights.py` writes."""

import math
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import yaml

Features = Mapping[str, float]


@cache
def models() -> dict[str, dict[str, dict[str, float]]]:
    text = (files("court_engine.language.testimony") / "weights.yaml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(text))


def scores(model: str, features: Features) -> dict[str, float]:
    """For each of the model's outcomes, the weighted sum of the features."""
    return {
        outcome: math.fsum(weight * features.get(name, 0) for name, weight in weights.items())
        for outcome, weights in models()[model].items()
    }


def chances(model: str, features: Features) -> dict[str, float]:
    odds = {outcome: math.exp(score) for outcome, score in scores(model, features).items()}
    return {outcome: each / math.fsum(odds.values()) for outcome, each in odds.items()}
