"""Counts what is spent on a model, and stops at the cap."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

from moot import metrics
from moot.models.chat import ChatModel, Completion, Request
from moot.settings import Settings
from moot_base.errors import NeedsAttentionError
from projections.memory.recall import tokens_in


class Spent(Protocol):
    @property
    def input_tokens(self) -> int: ...
    @property
    def output_tokens(self) -> int: ...
    @property
    def cost(self) -> float | None: ...


class Metered(ABC):
    """A model on one matter's account. The call that crosses the cap is finished, and the next is refused."""

    def __init__(self, model: ChatModel, caps: Settings, matter: str) -> None:
        self._model, self._caps, self._matter = model, caps, matter

    @abstractmethod
    async def spent(self) -> Sequence[Spent]: ...

    @abstractmethod
    async def charge(self, input_tokens: int, output_tokens: int, cost: float | None) -> None: ...

    async def complete(self, request: Request) -> Completion:
        calls = await self.spent()
        if sum(call.cost or 0 for call in calls) >= self._caps.max_cost:
            raise NeedsAttentionError("cost-cap", matter=self._matter, cap=f"{self._caps.max_cost:,.2f}")
        if sum(call.input_tokens + call.output_tokens for call in calls) >= self._caps.max_tokens:
            raise NeedsAttentionError("token-cap", matter=self._matter, cap=f"{self._caps.max_tokens:,}")
        completion = await self._model.complete(request)
        sent, received = tokens_of(request, completion)
        metrics.tokens_spent(sent, received)
        await self.charge(sent, received, completion.cost)
        return completion


def tokens_of(request: Request, completion: Completion) -> tuple[int, int]:
    """Sent and received. Some local servers report no usage, and a cap must still hold."""
    sent = completion.input_tokens or tokens_in(f"{request.messages}{request.tools}")
    return sent, completion.output_tokens or tokens_in(f"{completion.text}{completion.calls or ''}")
