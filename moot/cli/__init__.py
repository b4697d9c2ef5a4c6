"""The `moot` command. Each command imports what it needs when it runs, so that `--help` stays quick."""

import typer

app = typer.Typer(
    help="Rehearse a hearing, and check its law.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback()
def moot() -> None:
    """Rehearse a hearing, and check its law."""


def main() -> None:
    app()
