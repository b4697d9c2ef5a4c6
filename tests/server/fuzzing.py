"""Quick and seeded by default. `MOOT_FUZZ=100` runs a hundred times as many examples, at random."""

import os

from hypothesis import HealthCheck, Phase, settings

TIMES = int(os.environ.get("MOOT_FUZZ", 0))


def fuzzing(examples):
    return settings(
        max_examples=examples * (TIMES or 1),
        derandomize=not TIMES,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
