"""The only way to a tool: exposure is enforced, arguments are validated and every call is audited."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from moot_base.messages import Message
from tools_gateway.audit import Audit, AuditEntry, Outcome
from tools_gateway.papers import Papers
from tools_gateway.registry import Exposure, Registry, Tool, ToolError


@dataclass(frozen=True)
class Caller:
    exposure: Exposure
    scope: str
    """Whose audit entries these are: `cli`, `mcp`, `web` or `hearing/<id>/<seat>`."""
    papers: Papers = field(default_factory=Papers)
    keys: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Service keys that came with this request, by their environment names."""


@dataclass(frozen=True)
class Result:
    value: BaseModel
    failed: bool = False
    untrusted: bool = False

    def json(self) -> dict[str, Any]:
        """Its messages stay messages, which a JSON encoder takes for strings."""
        data: dict[str, Any] = _plain(self.value.model_dump())
        return data


def _plain(value: object) -> Any:
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return value if isinstance(value, Message) else to_jsonable_python(value)


class UnknownToolError(ToolError):
    """The tool does not exist or is not exposed to this caller; the two look alike on purpose."""


class Gateway:
    def __init__(self, registry: Registry, audit: Audit) -> None:
        self._registry = registry
        self._audit = audit

    def take_tools_of(self, other: Gateway) -> None:
        """Every handle then has them, however long ago it was bound."""
        self._registry.replace(other._registry)

    def bind(self, caller: Caller) -> Handle:
        return Handle(self._registry, self._audit, caller)


class Handle:
    """The gateway as one caller may use it."""

    def __init__(self, registry: Registry, audit: Audit, caller: Caller) -> None:
        self._registry = registry
        self._audit = audit
        self.caller = caller

    def tools(self, *, unadvertised: bool = False) -> list[Tool[Any, Any]]:
        return [tool for tool in self._registry.exposed_to(self.caller.exposure) if tool.advertised or unadvertised]

    async def call(self, name: str, arguments: Mapping[str, Any]) -> Result:
        """Runs a tool. Raises `ToolError` for an unknown tool, wrong arguments or a call that cannot be served."""
        at, started = datetime.now(UTC), time.perf_counter()
        tool = self._registry.find(name, self.caller.exposure)
        outcome: Outcome = "refused"
        try:
            if tool is None:
                raise UnknownToolError("no-such-tool", name=repr(name[:80]))
            validated = _validated(tool, arguments)
            outcome = "error"
            value = await tool.run(validated, self)
            failed = bool(tool.failed and tool.failed(value))
            outcome = "failed" if failed else "ok"
            return Result(value, failed, tool.untrusted)
        finally:
            elapsed = (time.perf_counter() - started) * 1000
            self._audit(AuditEntry(at, self.caller.scope, self.caller.exposure, name[:80], outcome, elapsed))


def _validated(tool: Tool[Any, Any], arguments: Mapping[str, Any]) -> BaseModel:
    try:
        validated: BaseModel = tool.input.model_validate(arguments)
    except ValidationError as error:
        problems = "; ".join(f"{'.'.join(map(str, e['loc'])) or 'arguments'}: {e['msg']}" for e in error.errors())
        raise ToolError("tool-arguments", tool=tool.name, problems=problems) from None
    return validated
