"""What passes between a seat and a model, whoever provides it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

Message = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Request:
    messages: Sequence[Message]
    tools: Sequence[dict[str, Any]] = ()
    """Function definitions, for native tool calls."""
    schema: dict[str, Any] | None = None
    """The reply is to be held to this JSON Schema, if the provider can do that."""
    moment: str = ""
    """Who is asked for what, and where in the hearing. It is not sent, and no wording of a prompt changes it."""
    routine: bool = False
    """The answer needs little thought, and someone is waiting for it."""
    hear: Callable[[str], None] | None = None
    """Told the reply's text so far, again and again as it is written, if the model can stream it."""
    form: dict[str, Any] | None = None
    """A JSON Schema that a small model is held to from the start, and a capable one keeps to unasked."""


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: str
    """JSON, as the model wrote it."""


@dataclass(frozen=True, slots=True)
class Completion:
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    ending: str = "stop"
    """`stop`, `length` or `refusal`."""
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None
    """In U.S. dollars, or None if the model's price is not known."""
    whole: Message | None = None
    """The provider's own message, with its reasoning and signatures, which it requires back in the next round."""


class ChatModel(Protocol):
    async def complete(self, request: Request) -> Completion:
        """Raises the errors of `moot.models.contract`, or `NoToolsError`."""


class NoToolsError(Exception):
    """The model takes no native tool calls, so it must be asked for JSON actions."""
