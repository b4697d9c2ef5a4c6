"""`moot mcp setup`: tell MCP clients about Moot's law tools."""

import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from moot.cli import mcp
from moot.cli.client_config import ConfigError, add_server
from moot.cli.console import err, fail, out


class Client(StrEnum):
    CLAUDE_DESKTOP = "claude-desktop"
    CLAUDE_CODE = "claude-code"
    CURSOR = "cursor"
    WINDSURF = "windsurf"
    KIRO = "kiro"
    VSCODE = "vscode"
    ZED = "zed"


_SECTIONS = {Client.VSCODE: "servers", Client.ZED: "context_servers"}


def config_file(client: Client, project: Path, platform: str = sys.platform) -> Path:
    home = Path.home()
    unix = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config")
    windows = Path(os.environ.get("APPDATA") or home / "AppData" / "Roaming")
    applications = {"win32": windows, "darwin": home / "Library" / "Application Support"}.get(platform, unix)
    return {
        Client.CLAUDE_DESKTOP: applications / "Claude" / "claude_desktop_config.json",
        Client.CLAUDE_CODE: home / ".claude.json",
        Client.CURSOR: project / ".cursor" / "mcp.json",
        Client.WINDSURF: project / ".windsurf" / "mcp.json",
        Client.KIRO: project / ".kiro" / "settings" / "mcp.json",
        Client.VSCODE: project / ".vscode" / "mcp.json",
        Client.ZED: (windows / "Zed" if platform == "win32" else unix / "zed") / "settings.json",
    }[client]


@mcp.app.command()
def setup(
    clients: Annotated[list[Client] | None, typer.Argument(help="Leave out to be asked.")] = None,
    project: Annotated[
        Path,
        typer.Option(
            exists=True, file_okay=False, help="For Cursor, Windsurf, Kiro and VS Code: the project's folder."
        ),
    ] = Path(),
    with_keys: Annotated[bool, typer.Option("--with-keys", help="Copy your law-service keys into the entry.")] = False,
) -> None:
    """Add Moot to an MCP client's settings, after a backup. Nothing else in the file is touched."""
    failed = False
    for client in dict.fromkeys(clients or _ask(project)):
        path = config_file(client, project)
        try:
            changed, backup = add_server(path, _SECTIONS.get(client, "mcpServers"), "moot", _entry(client, with_keys))
        except ConfigError as error:
            err.print(f"{client}: {path} was left alone. {error}", style="red", soft_wrap=True)
            failed = True
            continue
        done = f"added to {path}. Restart the client." if changed else f"{path} is up to date."
        out.print(f"{client}: {done}{f' The backup is {backup}.' if backup else ''}", soft_wrap=True)
    raise typer.Exit(int(failed))


def _ask(project: Path) -> list[Client]:
    if not sys.stdin.isatty():
        fail(f"Name one or more clients: {', '.join(Client)}.")
    return [client for client in Client if typer.confirm(f"{client} ({config_file(client, project)})?")]


def _entry(client: Client, with_keys: bool) -> dict[str, object]:
    """A client starts the server without the user's shell, so the entry names the interpreter and the data folder."""
    from moot.settings import Settings

    settings = Settings()
    env = {"MOOT_HOME": str(settings.home.absolute())} if os.environ.get("MOOT_HOME") else {}
    env |= {"MOOT_OFFLINE": "1"} if settings.offline and os.environ.get("MOOT_OFFLINE") else {}
    env |= settings.service_keys() if with_keys else {}
    kind = {"type": "stdio"} if client in (Client.VSCODE, Client.CLAUDE_CODE) else {}
    # -P keeps a `moot` folder in the client's working directory from being imported instead.
    return {**kind, "command": sys.executable, "args": ["-P", "-m", "moot", "mcp"], **({"env": env} if env else {})}
