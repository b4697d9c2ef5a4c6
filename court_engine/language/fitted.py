"""Small linear models, whose weights a script in `bench/` fits and writes to a package's `weights.yaml`."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

import yaml

Features = Mapping[str, float]


@cache
def weights(package: str) -> dict[str, dict[str, float]]:
    return dict(yaml.safe_load((files(package) / "weights.yaml").read_text(encoding="utf-8")))


def score(model: Features, features: Features) -> float:
    return math.fsum(model.get(name, 0) * x for name, x in features.items())


def by_outcome(outcomes: Iterable[str], features: Features) -> dict[str, Features]:
    """One set of features as a candidate for each outcome, so that each outcome has weights of its own."""
    return {outcome: {f"{outcome}.{name}": x for name, x in features.items()} for outcome in outcomes}


def chances(model: Features, candidates: Mapping[str, Features]) -> dict[str, float]:
    """How likely each candidate is to be the right one, the likeliest first."""
    scores = {key: score(model, each) for key, each in candidates.items()}
    odds = {key: math.exp(score - max(scores.values())) for key, score in scores.items()}
    return {key: odds[key] / math.fsum(odds.values()) for key in sorted(odds, key=lambda key: -odds[key])}
