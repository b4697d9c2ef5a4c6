"""`statute_vectors`: how far the library is embedded for search by meaning, and the order to go on with it."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from moot_base.messages import Message
from tools_gateway.registry import Exposure, Tool, ToolError

if TYPE_CHECKING:
    from tools_gateway.search.dense import Dense


class VectorOrder(BaseModel):
    action: Literal["report", "continue", "build", "rebuild"] = "report"
    """`continue` builds what a model is at hand for, and is never refused."""


class VectorState(BaseModel):
    model: str
    stored_model: str | None
    asked_for: bool
    """A model is at hand, so that whatever is imported is embedded."""
    embedded: int
    passages: int
    building: bool
    error: Message | None


def _state(order: VectorOrder, collections: list[Dense]) -> VectorState:
    held = [each for each in collections if each.wanted().keys.size]
    if order.action == "continue":
        for each in held:
            each.keep_up_with(object())
    elif order.action != "report":
        if not held:
            raise ToolError("nothing-to-embed")
        for each in [each for each in held if each.embedder.ready] or held:
            each.start(rebuild=order.action == "rebuild")
    building = any(each.building() for each in held)
    signatures = [signature for each in held if (signature := each.store.signature())]
    return VectorState(
        model=", ".join(each.embedder.name for each in held or collections[:1]),
        stored_model=", ".join(each.model for each in signatures) or None,
        asked_for=any(each.embedder.ready for each in held),
        embedded=sum(each.embedded() for each in held),
        passages=sum(each.wanted().keys.size for each in held),
        building=building,
        error=next((each.error for each in held if each.error), None),
    )


def vector_tool(collections: Callable[[], list[Dense]]) -> Tool[VectorOrder, VectorState]:
    return Tool(
        name="statute_vectors",
        description="Report on the statutes' vectors, or start to build them.",
        input=VectorOrder,
        output=VectorState,
        exposure=frozenset({Exposure.INTERNAL}),
        run=lambda order, handle: asyncio.to_thread(lambda: _state(order, collections())),
    )
