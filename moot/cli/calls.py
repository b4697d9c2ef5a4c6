"""How commands reach the gateway."""

from __future__ import annotations

import asyncio
from typing import Any

from moot.cli import startup
from moot.open_tools import open_gateway
from tools_gateway.gateway import Caller, Handle
from tools_gateway.registry import Exposure


def open_handle(exposure: str) -> Handle:
    return open_gateway(startup.settings()).bind(Caller(Exposure(exposure), "cli"))


def call(handle: Handle, tool: str, /, **arguments: Any) -> dict[str, Any]:
    """A tool's result as JSON data."""
    return asyncio.run(handle.call(tool, arguments)).json()
