"""The MCP server on standard input and output."""

import asyncio
from typing import Any

import anyio
from mcp.server.stdio import stdio_server

from tools_gateway.gateway import Gateway
from tools_gateway.mcp_server import build_server

GRACE_SECONDS = 120


async def serve_stdio(gateway: Gateway) -> None:
    """Serves until standard input closes. Meanwhile anything else that is printed goes to standard error.

    The library drops calls in progress when its input ends, so the end is held back until they have been answered.
    """

    server = build_server(gateway)
    unanswered: set[object] = set()
    to_server, requests = anyio.create_memory_object_stream[Any]()
    replies, from_server = anyio.create_memory_object_stream[Any]()
    answered = asyncio.Event()

    async def pass_in() -> None:
        async with to_server:
            async for item in incoming:
                message: Any = getattr(item, "message", None)
                if hasattr(message, "method") and hasattr(message, "id"):
                    unanswered.add(message.id)
                elif getattr(message, "method", None) == "notifications/cancelled":
                    unanswered.discard((message.params or {}).get("requestId"))
                await to_server.send(item)
            with anyio.move_on_after(GRACE_SECONDS):
                while unanswered:
                    answered.clear()
                    await answered.wait()

    async def pass_out() -> None:
        async with outgoing:
            async for item in from_server:
                await outgoing.send(item)
                if not hasattr(item.message, "method"):
                    unanswered.discard(item.message.id)
                    answered.set()

    async with stdio_server() as (incoming, outgoing), anyio.create_task_group() as tasks:
        tasks.start_soon(pass_in)
        tasks.start_soon(pass_out)
        async with replies:
            await server.run(requests, replies, server.create_initialization_options())
