"""The `moot` command."""

import io
import sys

import typer

from moot.cli import ask, backup, cases, doctor, hearings, law, mcp, models, play, scenarios, serve, tool, users, verify
from moot.cli import lookup as lookup
from moot.cli import mcp_setup as mcp_setup
from moot.cli.errors import Reporting

SERVER = "Running a server"

app = typer.Typer(
    cls=Reporting,
    help="Rehearse a hearing, and check its law.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(play.play)
app.add_typer(cases.app, name="cases")
app.add_typer(hearings.app, name="hearings")
app.add_typer(scenarios.app, name="scenarios")
app.add_typer(law.app, name="law")
app.add_typer(models.app, name="models")
app.add_typer(mcp.app, name="mcp")
app.command()(ask.ask)
app.command()(tool.tool)
app.command()(verify.verify)
app.add_typer(users.app, name="users", rich_help_panel=SERVER)
for command in (serve.worker, backup.backup, backup.restore, backup.rebuild, doctor.doctor):
    app.command(rich_help_panel=SERVER)(command)


@app.callback()
def moot() -> None:
    """Rehearse a hearing, and check its law."""


def main() -> None:
    # A pipe on Windows, or the C locale, would otherwise stop at the first Chinese character.
    if isinstance(sys.stdout, io.TextIOWrapper) and not "法".encode(sys.stdout.encoding, "ignore"):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    app()
