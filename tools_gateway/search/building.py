"""How far the library is embedded for search by meaning, and which of its collections an order would build."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel

from moot_base.messages import Message
from tools_gateway.registry import ToolError
from tools_gateway.search.dense import Dense

Action = Literal["report", "continue", "build", "rebuild"]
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


def vector_state(collections: Sequence[Dense]) -> VectorState:
    held = _with_texts(collections)
    signatures = [signature for each in held if (signature := each.store.signature())]
    return VectorState(
        model=", ".join(each.embedder.name for each in held or collections[:1]),
        stored_model=", ".join(each.model for each in signatures) or None,
        asked_for=any(each.embedder.ready for each in held),
        building=any(each.building() for each in held),
        embedded=sum(each.embedded() for each in held),
        passages=sum(each.wanted().keys.size for each in held),
        error=None,
    )


def to_build(collections: Sequence[Dense], action: Action) -> list[Dense]:
    """Raises `ToolError` for an order that cannot be carried out."""
    if action == "report":
        return []
    held = _with_texts(collections)
    ready = [each for each in held if each.embedder.ready]
    if action == "continue":
        return list(filter(_can_go_on, ready))
    if not held:
        raise ToolError("nothing-to-embed")
    for each in ready:
        if action == "build":
            each.checked_signature()
        elif each.building():
            raise ToolError("vectors-busy")
    return ready or held


def _with_texts(collections: Sequence[Dense]) -> list[Dense]:
    return [each for each in collections if each.wanted().keys.size]


def _can_go_on(collection: Dense) -> bool:
    # A search reports whatever is wrong with the stored vectors.
    with suppress(ToolError):
        collection.checked_signature()
        return collection.embedded() < collection.wanted().keys.size
    return False
