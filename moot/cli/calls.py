"""How commands reach the gateway."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from moot.cli.console import fail, printable

if TYPE_CHECKING:
    from tools_gateway.gateway import Handle

_EXIT_CODES = {"[NOT_FOUND]": 1, "[MISMATCH]": 1, "[UNVERIFIED]": 3}


def open_handle(exposure: str) -> Handle:
    from moot.bootstrap import open_gateway
    from moot.settings import Settings
    from tools_gateway.gateway import Caller
    from tools_gateway.registry import Exposure

    return open_gateway(Settings()).bind(Caller(Exposure(exposure), "cli"))


def call(handle: Handle, tool: str, /, **arguments: Any) -> dict[str, Any]:
    """A tool's result as JSON data. A call that is refused ends the command, with the exit code of any verdict."""
    import asyncio

    from tools_gateway.registry import ToolError

    try:
        return asyncio.run(handle.call(tool, arguments)).json()
    except ToolError as error:
        fail(printable(str(error)), _EXIT_CODES.get(str(error).partition(" ")[0], 2))
