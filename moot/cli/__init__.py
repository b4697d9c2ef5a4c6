"""The `moot` command."""

import io
import sys

import typer

from moot.cli.errors import Reporting
from moot.cli.lazy import LazyGroup, Listed

SERVER = "Running a server"


class _Commands(Reporting, LazyGroup):
    listed = {
        "serve": Listed("serve:serve", "Serve the web app, the API and /mcp."),
        "play": Listed("play:play", "Argue a case in the terminal."),
        "ask": Listed("ask:ask", "Ask a question of U.S. or PRC law, and get an answer with checked sources."),
        "tool": Listed("tool:tool", "Call a tool: JSON arguments in, one object a line; one JSON result a line out."),
        "verify": Listed("verify:verify", "Check the U.S. and PRC citations in a file against the law itself."),
        "cases": Listed("cases:app", "List, show, draft and check cases."),
        "hearings": Listed("hearings:app", "List, export, import and delete your hearings."),
        "scenarios": Listed("scenarios:app", "Play scripts against their expected findings."),
        "law": Listed("law:app", "Import, download, search and read the law."),
        "models": Listed("models:app", "Fetch and list the models that run on this machine."),
        "mcp": Listed("mcp:app", "Serve the law tools to an MCP client, on standard input and output."),
        "worker": Listed("serve:worker", "Take the court's turns for the servers that share this database.", SERVER),
        "backup": Listed(
            "backup:backup",
            "Copy hearings, consultations, accounts, cases, files and settings into one file. "
            "It is safe while serving.",
            SERVER,
        ),
        "restore": Listed(
            "backup:restore",
            "Put a backup into a Moot that holds no hearings, on either database. It is safe while serving.",
            SERVER,
        ),
        "rebuild": Listed(
            "backup:rebuild",
            "Make the lists of hearings and consultations anew from the events. It is safe while serving.",
            SERVER,
        ),
        "doctor": Listed(
            "doctor:doctor",
            "Check the data folder, the database and every stored event. Exits 1 if there is a problem.",
            SERVER,
        ),
        "users": Listed("users:app", "Accounts, for a server that others use.", SERVER),
    }


app = typer.Typer(
    cls=_Commands,
    help="Rehearse a hearing, and check its law.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback()
def moot() -> None:
    """Rehearse a hearing, and check its law."""


def main() -> None:
    # A pipe on Windows, or the C locale, would otherwise stop at the first Chinese character.
    if isinstance(sys.stdout, io.TextIOWrapper) and not "法".encode(sys.stdout.encoding, "ignore"):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    app()
