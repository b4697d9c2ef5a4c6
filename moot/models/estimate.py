"""What a whole hearing is likely to cost with the models that are set."""

from moot.models.client import listing_of
from moot.settings import ModelSeat, Settings
from projections.readable import Readable

USUAL: dict[ModelSeat, tuple[int, int]] = {
    "judge": (13, 56_000),
    "opponent": (14, 57_000),
    "witness": (10, 13_000),
    "checker": (4, 5_000),
    "reader": (14, 29_000),
    "assistant": (17, 68_000),
}
"""Calls and input tokens: rough means from `bench/model_use.py` for a U.S. trial, a PRC trial and an appeal."""
WRITTEN = 400
"""Tokens allowed for each reply, with some thinking."""


class Estimate(Readable):
    """For a case of the size of those that come with Moot, with no discount for caching."""

    tokens: int
    """0 if no model plays."""
    cost: float
    """In U.S. dollars, by litellm's price list."""
    unpriced: bool
    """Some of the tokens go to a model with no known price, and are not in `cost`."""


def estimate(settings: Settings, *, auto: bool) -> Estimate:
    """With `auto` the assistant speaks for the user, so there is no speech to read."""
    tokens, cost, unpriced = 0, 0.0, False
    for seat, (calls, sent) in USUAL.items():
        if seat != ("reader" if auto else "assistant") and (name := settings.endpoint(seat).model):
            listed = listing_of(name)
            reading, writing = (listed.get(f"{way}_cost_per_token") or 0 for way in ("input", "output"))
            tokens += sent + calls * WRITTEN
            cost += sent * reading + calls * WRITTEN * writing
            unpriced |= not reading
    return Estimate(tokens=round(tokens, -3), cost=round(cost, 2), unpriced=unpriced)
