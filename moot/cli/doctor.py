"""`moot doctor`."""

import typer
from rich.text import Text

from moot.cli import startup
from moot.cli.cases import AsJson
from moot.cli.console import out, print_json
from moot.doctor import examine

STYLES = {"ok": "green", "warning": "yellow", "problem": "red"}


def doctor(as_json: AsJson = False) -> None:
    """Check the data folder, the database and every stored event. Exits 1 if there is a problem."""

    findings = list(examine(startup.services()))
    if as_json:
        print_json([each.model_dump() for each in findings])
    for each in () if as_json else findings:
        out.print(
            Text.assemble((f"{each.status:8}", STYLES[each.status]), f"{each.check}: {each.detail}"), soft_wrap=True
        )
    raise typer.Exit(int(any(each.status == "problem" for each in findings)))
