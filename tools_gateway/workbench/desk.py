"""What a consultation brings to the gateway: its own folder and memory, and no way to name any other."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from pydantic import BaseModel

from tools_gateway.gateway import Caller, Handle
from tools_gateway.registry import ToolError
from tools_gateway.workspace import Folder


class Remembered(BaseModel):
    id: str
    text: str
    speaker: str
    kind: str


class Memories(Protocol):
    """`correct` and `forget` raise `LookupError` for an id that is not in use."""

    async def inspect(self, about: str) -> list[Remembered]: ...

    async def correct(self, memory: str, text: str) -> None: ...

    async def forget(self, memory: str) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Desk(Caller):
    folder: Folder
    memories: Memories
    was_given: Callable[[str], bool]
    """Whether the user wrote this address, or a search returned it."""
    findings: Callable[[str], str | None]
    """What a step of the current plan found, by the step's id."""
    chinese: bool = False


def desk_of(handle: Handle) -> Desk:
    if not isinstance(handle.caller, Desk):
        raise ToolError("consultation-only")
    return handle.caller
