"""`moot tool`: call the public tools from a script."""

from __future__ import annotations

import asyncio
import codecs
import json
import sys
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from moot.cli.calls import open_handle
from moot.cli.console import fail, out, print_json
from moot_base.messages import message
from moot_base.text.decoding import decode, decode_short
from tools_gateway.gateway import Handle
from tools_gateway.registry import ToolError
from tools_gateway.schemas import lean_schema


def tool(
    name: Annotated[str | None, typer.Argument(help="Leave out to list the tools.")] = None,
    explain: Annotated[bool, typer.Option(help="Print the tool's description and schemas instead.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="List the tools as one JSON value.")] = False,
) -> None:
    """A refused line prints {"error": ...} in its place, and exits 2. A result that reports a failure exits 1."""
    handle = open_handle("public")
    tools = {tool.name: tool for tool in handle.tools(unadvertised=True)}
    if name is None and as_json:
        print_json([{"name": tool.name, "description": tool.description} for tool in tools.values()])
    elif name is None:
        for listed in tools.values():
            out.print(listed.name, style="bold")
            out.print(f"    {listed.description}", soft_wrap=True)
    elif name not in tools:
        fail(message("tool-not-listed", name=repr(name)))
    elif explain:
        chosen = tools[name]
        schemas = {"input": lean_schema(chosen.input), "output": lean_schema(chosen.output)}
        print_json({"name": name, "description": chosen.description, **schemas})
    else:
        with asyncio.Runner() as runner:
            codes = [runner.run(_answer(handle, name, number, line)) for number, line in _lines()]
        raise typer.Exit(max(codes, default=0))


def _lines() -> Iterator[tuple[int, bytes]]:
    """Each line as it arrives, so that a program can hold a conversation through a pipe."""
    for number, line in enumerate(sys.stdin.buffer, 1):
        # UTF-16, which PowerShell writes, cannot be cut at a byte: it is read whole.
        if number == 1 and line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            whole = decode(line + sys.stdin.buffer.read())
            yield from ((at, part.encode()) for at, part in enumerate(whole.split("\n"), 1) if part.strip())
        elif line.strip():
            yield number, line


async def _answer(handle: Handle, name: str, number: int, line: bytes) -> int:

    try:
        arguments: Any = json.loads(decode_short(line))
    except ValueError as error:
        print_json({"error": message("line-not-json", number=number, cause=error)})
        return 2
    try:
        result = await handle.call(name, arguments)
    except ToolError as error:
        print_json({"error": message("line-refused", number=number, why=error.message)})
        return 2
    print_json(result.json())
    return int(result.failed)
