"""`moot mcp setup`: tell MCP clients about Moot's law tools."""

import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from moot.cli.client_config import ConfigError, add_server
from moot.cli.console import err, fail, out
from moot.settings import Settings
from moot_base.messages import joined, message


class Client(StrEnum):
    CLAUDE_DESKTOP = "claude-desktop"
    CLAUDE_CODE = "claude-code"
    CURSOR = "cursor"
    WINDSURF = "windsurf"
    KIRO = "kiro"
    VSCODE = "vscode"
    ZED = "zed"


_KEYS = ("GOVINFO_API_KEY", "COURTLISTENER_TOKEN", "CONGRESS_API_KEY")
_SECTIONS = {Client.VSCODE: "servers", Client.ZED: "context_servers"}


def config_file(client: Client, project: Path, platform: str = sys.platform) -> Path:
    home = Path.home()
    unix = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config")
    windows = Path(os.environ.get("APPDATA") or home / "AppData" / "Roaming")
    applications = {"win32": windows, "darwin": home / "Library" / "Application Support"}.get(platform, unix)
    return {
        Client.CLAUDE_DESKTOP: _claude_desktop(applications, platform),
        Client.CLAUDE_CODE: home / ".claude.json",
        Client.CURSOR: project / ".cursor" / "mcp.json",
        Client.WINDSURF: home / ".codeium" / "windsurf" / "mcp_config.json",
        Client.KIRO: project / ".kiro" / "settings" / "mcp.json",
        Client.VSCODE: project / ".vscode" / "mcp.json",
        Client.ZED: (windows / "Zed" if platform == "win32" else unix / "zed") / "settings.json",
    }[client]


def _claude_desktop(applications: Path, platform: str) -> Path:
    """Installed on Windows as an MSIX package, it reads its own copy of the file, and the usual one only without it."""
    file = Path("Claude", "claude_desktop_config.json")
    usual = applications / file
    if platform != "win32":
        return usual
    packages = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local") / "Packages"
    candidates = [*(each / "LocalCache" / "Roaming" / file for each in sorted(packages.glob("Claude_*"))), usual]
    return next((each for each in candidates if each.exists()), candidates[0])


def setup(
    clients: Annotated[list[Client] | None, typer.Argument(help="Leave out to be asked for keys and clients.")] = None,
    project: Annotated[
        Path,
        typer.Option(exists=True, file_okay=False, help="For Cursor, Kiro and VS Code: the project's folder."),
    ] = Path(),
    with_keys: Annotated[bool, typer.Option("--with-keys", help="Copy your law-service keys into the entry.")] = False,
) -> None:
    settings, failed = Settings(), False
    keys = {name: key for name, key in settings.service_keys().items() if with_keys and name in _KEYS}
    if not clients:
        if not sys.stdin.isatty():
            fail(message("name-clients", clients=", ".join(Client)))
        keys |= _ask_for_keys()
        clients = [client for client in Client if typer.confirm(f"{client} ({config_file(client, project)})?")]
        if not clients:
            out.print(message("no-client-chosen"))
    for client in dict.fromkeys(clients):
        path = config_file(client, project)
        try:
            changed, backup = add_server(
                path, _SECTIONS.get(client, "mcpServers"), "moot", _entry(client, settings, keys)
            )
        except ConfigError as error:
            err.print(
                message("client-left-alone", client=client.value, file=path, why=error.message),
                style="red",
                soft_wrap=True,
            )
            failed = True
            continue
        done = message("client-added" if changed else "client-up-to-date", client=client.value, file=path)
        out.print(joined(done, message("client-backup", file=backup) if backup else None), soft_wrap=True)
    raise typer.Exit(int(failed))


def _ask_for_keys() -> dict[str, str]:
    out.print(message("about-keys"))
    typed = {}
    for name in _KEYS:
        out.print(message(f"about-keys.{name}"), style="dim", soft_wrap=True)
        typed[name] = typer.prompt(name, default="", show_default=False, hide_input=True).strip()
    return {name: key for name, key in typed.items() if key}


def _entry(client: Client, settings: Settings, keys: dict[str, str]) -> dict[str, object]:
    """A client starts the server without the user's shell, so the entry names the interpreter and the data folder."""
    env = {"MOOT_HOME": str(settings.home.absolute())} if os.environ.get("MOOT_HOME") else {}
    env |= {"MOOT_OFFLINE": "1"} if settings.offline and os.environ.get("MOOT_OFFLINE") else {}
    env |= keys
    kind = {"type": "stdio"} if client in (Client.VSCODE, Client.CLAUDE_CODE) else {}
    # -P keeps a `moot` folder in the client's working directory from being imported instead.
    return {**kind, "command": sys.executable, "args": ["-P", "-m", "moot", "mcp"], **({"env": env} if env else {})}
