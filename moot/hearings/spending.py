"""What a hearing spends on models, over all its branches."""

import asyncio
import math
from collections.abc import Sequence

from court_engine.hearing import events as e
from moot.models.chat import ChatModel
from moot.models.metering import Metered, Spent
from moot.settings import Settings
from moot.storage.archive import Archive, Docket
from moot.storage.outages import patiently
from projections.readable import Readable

ROUNDED_TO = 1000


class Usage(Readable):
    """Totals, rounded up. Exact figures, or figures by seat, would tell the length of the other side's brief."""

    input_tokens: int
    output_tokens: int
    cost: float
    """In U.S. dollars, by litellm's price list."""
    unpriced: bool
    """Some of the tokens went to a model with no known price, and are not in `cost`."""
    max_tokens: int
    max_cost: float


def usage_of(docket: Docket, settings: Settings) -> Usage:
    return Usage(
        input_tokens=math.ceil(sum(call.input_tokens for call in docket.calls) / ROUNDED_TO) * ROUNDED_TO,
        output_tokens=math.ceil(sum(call.output_tokens for call in docket.calls) / ROUNDED_TO) * ROUNDED_TO,
        cost=math.ceil(round(sum(call.cost or 0 for call in docket.calls) * 100, 6)) / 100,
        unpriced=any(call.cost is None for call in docket.calls),
        max_tokens=settings.max_tokens,
        max_cost=settings.max_cost,
    )


class HearingAccount(Metered):
    def __init__(self, model: ChatModel, archive: Archive, hearing: str, settings: Settings) -> None:
        super().__init__(model, settings, "hearing")
        self._archive, self._hearing = archive, hearing

    async def spent(self) -> Sequence[Spent]:
        return (await asyncio.to_thread(self._archive.docket, self._hearing)).calls

    async def charge(self, input_tokens: int, output_tokens: int, cost: float | None) -> None:
        called = e.ModelCalled(input_tokens=input_tokens, output_tokens=output_tokens, cost=cost)
        await patiently(lambda: asyncio.to_thread(self._archive.note, self._hearing, called))
