"""How commands reach the gateway."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tools_gateway.gateway import Handle


def open_handle(exposure: str) -> Handle:
    from moot.bootstrap import open_gateway
    from moot.settings import Settings
    from tools_gateway.gateway import Caller
    from tools_gateway.registry import Exposure

    return open_gateway(Settings()).bind(Caller(Exposure(exposure), "cli"))


def call(handle: Handle, tool: str, /, **arguments: Any) -> dict[str, Any]:
    """A tool's result as JSON data."""
    import asyncio

    return asyncio.run(handle.call(tool, arguments)).json()
