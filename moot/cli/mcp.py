"""`moot mcp`: alone, it serves the public tools on standard input and output."""

import asyncio

import typer

from moot.cli import startup
from moot.cli.lazy import LazyGroup, Listed
from moot.open_tools import open_gateway
from tools_gateway.mcp_stdio import serve_stdio


class _Commands(LazyGroup):
    listed = {
        "setup": Listed(
            "mcp_setup:setup",
            "Add Moot to an MCP client's settings, after a backup. Nothing else in the file is touched.",
        ),
    }


app = typer.Typer(cls=_Commands)


@app.callback(invoke_without_command=True)
def serve(context: typer.Context) -> None:
    if context.invoked_subcommand is not None:
        return

    asyncio.run(serve_stdio(open_gateway(startup.settings())))
