"""Counts what a hearing spends on models, over all its branches, and stops it at the cap."""

import asyncio
import math

from court_engine import events as e
from court_engine.archive import Archive, Docket
from moot import metrics
from moot.brains.chat import ChatModel, Completion, Request
from moot.brains.contract import NeedsAttentionError
from moot.settings import Settings
from moot.storage.outages import patiently
from projections.memory.recall import tokens_in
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


class Metered:
    """A model on one hearing's account. The call that crosses the cap is finished, and the next is refused."""

    def __init__(self, model: ChatModel, archive: Archive, hearing: str, settings: Settings) -> None:
        self._model, self._archive, self._hearing, self._settings = model, archive, hearing, settings

    async def complete(self, request: Request) -> Completion:
        calls, caps = (await asyncio.to_thread(self._archive.docket, self._hearing)).calls, self._settings
        if sum(call.cost or 0 for call in calls) >= caps.max_cost:
            raise _capped(f"${caps.max_cost:,.2f}")
        if sum(call.input_tokens + call.output_tokens for call in calls) >= caps.max_tokens:
            raise _capped(f"{caps.max_tokens:,} tokens")
        completion = await self._model.complete(request)
        # Some local servers report no usage, and the cap must still hold.
        called = e.ModelCalled(
            input_tokens=completion.input_tokens or tokens_in(f"{request.messages}{request.tools}"),
            output_tokens=completion.output_tokens or tokens_in(f"{completion.text}{completion.calls or ''}"),
            cost=completion.cost,
        )
        metrics.tokens_spent(called.input_tokens, called.output_tokens)
        await patiently(lambda: asyncio.to_thread(self._archive.note, self._hearing, called))
        return completion


def _capped(cap: str) -> NeedsAttentionError:
    return NeedsAttentionError(f"This hearing has reached its cap of {cap}. Raise the cap in Settings, then resume.")
