"""How a tool is declared, and the one list of all tools."""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import BaseModel

from moot_base.errors import MootError, NotFoundError
from moot_base.messages import joined

if TYPE_CHECKING:
    from tools_gateway.gateway import Handle

In = TypeVar("In", bound=BaseModel)
Out = TypeVar("Out", bound=BaseModel)


class Exposure(StrEnum):
    """A kind of caller. A tool names the kinds that may list and call it."""

    AGENT = "agent"
    COURT = "court"
    PLAN_AND_SOLVE = "plan_and_solve"
    OCP_REVIEWER = "ocp_reviewer"
    INTERNAL = "internal"
    PUBLIC = "public"


EVERYONE = frozenset(Exposure)


class ToolError(MootError):
    """A call that could not be served. The message is for the caller: it names the cause and what can be done."""

    status, exit_code = 400, 2


class NotHeldError(NotFoundError, ToolError):
    """What was asked for is not in the library."""


class UnconfirmedError(ToolError):
    """An authority that was asked for could not be had. The verdict says whether a source rules it out."""

    def __init__(self, verdict: str, *why: str) -> None:
        super().__init__("unconfirmed", verdict=verdict, why=joined(*why))
        self.exit_code = 3 if verdict == "UNVERIFIED" else 1


@dataclass(frozen=True)
class Tool(Generic[In, Out]):
    """One tool. `run` gets validated arguments and the caller's own handle, so it can never widen its reach."""

    name: str
    description: str
    input: type[In]
    output: type[Out]
    exposure: frozenset[Exposure]
    run: Callable[[In, Handle], Awaitable[Out]]
    advertised: bool = True
    """False keeps a rarely used tool out of the list; it can still be discovered and called."""
    untrusted: bool = False
    """True when the result holds text from outside, which a model must treat as data."""
    failed: Callable[[Out], bool] | None = None
    """Tells a result that is complete but reports a failure, such as a citation that was not found."""


class Registry:
    def __init__(self, tools: Iterable[Tool[Any, Any]]) -> None:
        """The tools are taken on first use, so a generator may open their files as it goes."""
        self._lock = threading.Lock()
        self.replace(tools)

    def replace(self, tools: Iterable[Tool[Any, Any]]) -> None:
        """A call that is under way ends with the tool that it began with."""
        with self._lock:
            self._given = tools
            self._taken: dict[str, Tool[Any, Any]] | None = None

    @property
    def _tools(self) -> dict[str, Tool[Any, Any]]:
        with self._lock:
            if self._taken is None:
                self._given = tools = list(self._given)
                if twice := [name for name, count in Counter(tool.name for tool in tools).items() if count > 1]:
                    raise ValueError(f"Two tools are named {twice[0]}.")
                self._taken = {tool.name: tool for tool in tools}
            return self._taken

    def __iter__(self) -> Iterator[Tool[Any, Any]]:
        yield from self._tools.values()

    def find(self, name: str, exposure: Exposure) -> Tool[Any, Any] | None:
        tool = self._tools.get(name)
        return tool if tool and exposure in tool.exposure else None

    def exposed_to(self, exposure: Exposure) -> Iterator[Tool[Any, Any]]:
        return (tool for tool in self._tools.values() if exposure in tool.exposure)
