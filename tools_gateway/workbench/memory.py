"""Tools that look back over a consultation: at its memory, and at the steps of its plan."""

from typing import Any

from pydantic import BaseModel, Field

from tools_gateway.gateway import Handle
from tools_gateway.registry import Exposure, Tool, ToolError
from tools_gateway.workbench.desk import Remembered, desk_of


class Topic(BaseModel):
    about: str = Field("", max_length=500, description="Leave out for what the user has told you.")


class Recalled(BaseModel):
    memories: list[Remembered]


class Which(BaseModel, coerce_numbers_to_str=True):
    id: str = Field(max_length=40)


class Correction(Which):
    text: str = Field(min_length=1, max_length=2000, description="The whole statement, as it should read.")


class StepResult(BaseModel):
    findings: str


async def inspect_memory(topic: Topic, handle: Handle) -> Recalled:
    return Recalled(memories=await desk_of(handle).memories.inspect(topic.about))


async def correct_memory(correction: Correction, handle: Handle) -> Recalled:
    try:
        await desk_of(handle).memories.correct(correction.id, correction.text)
    except LookupError:
        raise ToolError("no-such-memory.tool") from None
    return await inspect_memory(Topic(), handle)


async def forget_memory(which: Which, handle: Handle) -> Recalled:
    try:
        await desk_of(handle).memories.forget(which.id)
    except LookupError:
        raise ToolError("no-such-memory.tool") from None
    return await inspect_memory(Topic(), handle)


async def read_step(which: Which, handle: Handle) -> StepResult:
    if (findings := desk_of(handle).findings(which.id)) is None:
        raise ToolError("no-such-step")
    return StepResult(findings=findings)


_DIRECT, _PLANNED = frozenset({Exposure.AGENT}), frozenset({Exposure.PLAN_AND_SOLVE})
TOOLS: list[Tool[Any, Any]] = [
    Tool(
        "inspect_memory", "Search the memory of this consultation.", Topic, Recalled, _DIRECT | _PLANNED, inspect_memory
    ),
    Tool(
        "correct_memory", "Replace a memory that the user says is wrong.", Correction, Recalled, _DIRECT, correct_memory
    ),
    Tool("forget_memory", "Forget a memory, if the user asks you to.", Which, Recalled, _DIRECT, forget_memory),
    Tool(
        "read_step", "Read what another step of the plan found.", Which, StepResult, _PLANNED, read_step, untrusted=True
    ),
]
