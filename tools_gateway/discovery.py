"""`discover_tools` and `execute_tool`: the way to the tools that are kept out of the list.

Both work through the caller's own handle, so they show and run nothing that the caller could not call directly.
"""

import re
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, RootModel

from tools_gateway.gateway import Handle
from tools_gateway.registry import EVERYONE, Tool, ToolError
from tools_gateway.schemas import lean_schema

_STEM = 5
_BEST = 5
_SMALL_WORDS = frozenset({"the", "and", "for", "with", "from", "what", "which", "how", "its", "get", "find", "tool"})


class Need(BaseModel):
    query: str = Field("", max_length=500, description="What you need to do. Leave out to list them all.")


class Offer(BaseModel):
    name: str
    description: str
    input_schema: dict[str, Any]


class Offers(BaseModel):
    tools: list[Offer]
    others: list[str]
    """The names of those that matched less well."""


class Order(BaseModel):
    model_config = ConfigDict(extra="forbid")

    tool: str = Field(max_length=80)
    args: dict[str, Any] = Field({}, repr=False)


class Outcome(RootModel[dict[str, Any]]):
    """The tool's own result."""

    _failed: bool = PrivateAttr(False)


def _stems(text: str) -> set[str]:
    words = re.findall(r"[a-z]{3,}|[一-鿿]", text.lower())
    return {re.sub("(?:ies|es|s|y|e)$", "", word)[:_STEM] for word in words if word not in _SMALL_WORDS}


async def discover_tools(need: Need, handle: Handle) -> Offers:
    hidden = [tool for tool in handle.tools(unadvertised=True) if not tool.advertised]
    described = {tool.name: _stems(f"{tool.name} {tool.description}") for tool in hidden}
    wanted = _stems(need.query)

    def score(tool: Tool[Any, Any]) -> float:
        """A word counts for more the fewer tools have it, and double in a name."""
        shared = wanted & described[tool.name]
        return sum(
            (1 + (word in _stems(tool.name))) / sum(word in each for each in described.values()) for word in shared
        )

    best = sorted(filter(score, hidden), key=score, reverse=True)[:_BEST] or hidden
    offers = [
        Offer(name=tool.name, description=tool.description, input_schema=lean_schema(tool.input)) for tool in best
    ]
    return Offers(tools=offers, others=[tool.name for tool in hidden if tool not in best])


async def execute_tool(order: Order, handle: Handle) -> Outcome:
    if order.tool == "execute_tool":
        raise ToolError("execute-itself")
    result = await handle.call(order.tool, order.args)
    outcome = Outcome(result.json())
    outcome._failed = result.failed
    return outcome


TOOLS: list[Tool[Any, Any]] = [
    Tool(
        name="discover_tools",
        description="Find more tools: public laws, bills, CFR versions and structure, agencies, history, act names.",
        input=Need,
        output=Offers,
        exposure=EVERYONE,
        run=discover_tools,
    ),
    Tool(
        name="execute_tool",
        description="Run a tool that discover_tools found.",
        input=Order,
        output=Outcome,
        exposure=EVERYONE,
        run=execute_tool,
        untrusted=True,
        failed=lambda outcome: outcome._failed,
    ),
]
