"""`moot mcp`: alone, it serves the public tools on standard input and output.

Other modules add commands with `@mcp.app.command()`.
"""

import asyncio

import typer

from moot.bootstrap import open_gateway
from moot.settings import Settings
from tools_gateway.mcp_stdio import serve_stdio

app = typer.Typer()


@app.callback(invoke_without_command=True)
def serve(context: typer.Context) -> None:
    """Serve the law tools to an MCP client, on standard input and output."""
    if context.invoked_subcommand is not None:
        return

    asyncio.run(serve_stdio(open_gateway(Settings())))
